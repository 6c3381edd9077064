"""The difference between two controllers, a function at a time. It goes by indentation, so any language will do."""
import re
from difflib import SequenceMatcher
from itertools import groupby

# A function that is no longer than this is shown whole.
SHORT = 9
COMMENT = re.compile(r"\s*(//|--|#+ |/\*)")
# These hold the whole controller, so they are not blocks in it.
OUTER = re.compile(r"(\w+ )?class Player|public:|private:|{$")

Block = tuple[str, list[str]]


def plain_name(name: str) -> str:
    """move_x, moveX and _move_x are one."""
    return name.replace("_", "").lower()


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _end_of_block(lines: list[str], first: int) -> int:
    """One past its last line, which is the first if nothing is indented under that."""
    depth, end = _indent(lines[first]), first + 1
    for index in range(first + 1, len(lines)):
        line = lines[index]
        if line and _indent(line) <= depth and line.strip() != "{":
            closes_it = end > first + 1 and _indent(line) == depth and re.match(r"}|end$", line.strip())
            return index + 1 if closes_it else end
        end = index + 1 if line else end
    return end


def _blocks(text: str) -> list[Block]:
    """Each function or type by its name, with the comment above it. Any other line stands alone, with no name."""
    lines, first = text.splitlines(), 0
    blocks: list[Block] = []
    while first < len(lines):
        line = lines[first]
        end = first + 1 if not line or OUTER.match(line) or COMMENT.match(line) else _end_of_block(lines, first)
        name = ""
        comment: list[str] = []
        if end > first + 1:
            found = re.search(r"(?:struct|class|interface) (\w+)|(\w+)\(", line)
            name = plain_name(found[1] or found[2]) if found else "timers"
            while not blocks[-1][0] and COMMENT.match(blocks[-1][1][0]):
                comment.insert(0, blocks.pop()[1][0])
        blocks.append((name, comment + lines[first:end]))
        first = end
    return [block for block in blocks if block[1] != [""]]


def _rows(old: list[str], new: list[str]) -> list[str]:
    rows = []
    for kind, old_first, old_end, first, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind == "equal":
            rows += ["  " + line for line in new[first:end]]
        else:
            rows += ["- " + line for line in old[old_first:old_end]] + ["+ " + line for line in new[first:end]]
    return rows


def _shortened(rows: list[str]) -> list[str]:
    """Keeps the function's heading, and each change with a line on either side."""
    while rows[0].startswith(" ") and COMMENT.match(rows[0]):
        rows = rows[1:]
    if sum(row.startswith(" ") for row in rows) <= SHORT - 2:
        return rows
    heading = next(index for index, row in enumerate(rows) if not COMMENT.match(row[1:]))
    near = {index + step for index, row in enumerate(rows) if row[0] != " " for step in (-1, 0, 1)}
    kept = near | {heading} | {index for index, row in enumerate(rows) if row[2:] in (
        " " * _indent(rows[heading][2:]) + ending for ending in ("{", "}", "};", "end"))}
    shown = []
    for is_kept, run in groupby(range(len(rows)), kept.__contains__):
        some = [rows[index] for index in run]
        margin = min((row[:len(row) - len(row.lstrip())] for row in some if row.strip()), key=len, default="")
        shown += some if is_kept or len(some) == 1 else [margin + "..."]
    return shown


def changes(old_text: str, new_text: str) -> list[Block]:
    """The rows of a diff, in groups. Each has the name of its function, or none for lines that lie side by side."""
    old, new = _blocks(old_text), _blocks(new_text)
    old_keys, new_keys = ([name or lines[0] for name, lines in side] for side in (old, new))
    matcher = SequenceMatcher(None, old_keys, new_keys, autojunk=False)
    groups: list[Block] = []
    for kind, old_first, old_end, first, end in matcher.get_opcodes():
        before, after = old[old_first:old_end], new[first:end]
        if kind == "equal":
            groups += [(name, _shortened(_rows(was, now))) for (name, was), (_, now) in zip(before, after)
                       if was != now]
            continue
        marked = [(name, [mark + line for line in lines])
                  for mark, side in (("- ", before), ("+ ", after)) for name, lines in side]
        for name, run in groupby(marked, lambda block: block[0]):
            groups.append((name, [row for _, rows in run for row in rows]))
    return [(name, [row.rstrip() for row in rows]) for name, rows in groups]
