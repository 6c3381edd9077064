"""Runs the level, physics and input that docs/porting.md gives, and fills in its table."""
import re

from program import trace_text


def fenced(page: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)


def with_fresh_trace(page: str) -> str:
    level, physics = fenced(page, "json")
    rows = trace_text(level, physics, fenced(page, "text")[0]).splitlines()[1:]
    return re.sub(r"^\| (\d+) \|(?:[^|\n]*\|){5}", lambda row: f"| {' | '.join(rows[int(row[1])].split(',')[:6])} |",
                  page, flags=re.MULTILINE)
