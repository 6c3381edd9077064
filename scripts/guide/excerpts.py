"""Copies code from the sources into a page, below each comment of one of these forms:

    <!-- excerpt src/sim/physics/arc.cpp: bare_arc -->
    <!-- excerpt src/sim/steps/run.cpp: "text in the first line" to "text in the last line" -->
"""
import re
import textwrap

from program import PROJECT

EXCERPT = re.compile(r"^(?P<comment><!-- excerpt (?P<file>\S+): (?P<part>[^\n]+) -->\n)"
                     r"(?:\[[^\n]*\n\n```cpp\n.*?^```\n)?", re.MULTILINE | re.DOTALL)


def _lines_with(pattern: str, lines: list[str], start: int = 0) -> list[int]:
    found = [index for index in range(start, len(lines)) if re.search(pattern, lines[index])]
    if not found:
        raise LookupError(f"no line matches {pattern}")
    return found


def _only_line_with(pattern: str, lines: list[str]) -> int:
    first, *others = _lines_with(pattern, lines)
    if others:
        raise LookupError(f"several lines match {pattern}")
    return first


def _span(part: str, lines: list[str]) -> tuple[int, int]:
    if ends := re.fullmatch(r'"(.+)" to "(.+)"', part):
        first = _only_line_with(re.escape(ends[1]), lines)
        return first, _lines_with(re.escape(ends[2]), lines, first)[0]
    first = _only_line_with(rf"^\w.*\b{re.escape(part)}\(.*[^;]$", lines)
    last = _lines_with(r"^(\w.*)?}$", lines, first)[0]
    while lines[first - 1].startswith("///"):
        first -= 1
    return first, last


def _fresh(excerpt: re.Match[str]) -> str:
    file = excerpt["file"]
    try:
        lines = (PROJECT / file).read_text(encoding="utf-8").splitlines()
        first, last = _span(excerpt["part"], lines)
    except (OSError, LookupError) as problem:
        raise LookupError(f"{excerpt['comment'].strip()}: {problem}. Mend that comment in docs/, "
                          "then run scripts/guide/make.py") from None
    code = textwrap.dedent("\n".join(lines[first:last + 1]))
    return f"{excerpt['comment']}[`{file}`](../{file})\n\n```cpp\n{code}\n```\n"


def with_fresh_excerpts(page: str) -> str:
    return EXCERPT.sub(_fresh, page)
