"""Copies the guide's code from exported controllers. Each part shows what its controller adds to the one before.

In docs/guide.md, `<!-- code cast hit -->` stands for the changes to those functions or types, and `<!-- code -->`
for all the others. The guide has them in C++, and a page in docs/languages has each other language."""
import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from changes import changes, plain_name
from program import PROGRAM, PROJECT

GUIDE = PROJECT / "docs/guide.md"
CODE = re.compile(r"^<!-- code(?P<names>[\w ]*) -->\n(?:```.*?^```\n)?", re.MULTILINE | re.DOTALL)
BUTTON = re.compile(r"^- \*\*(?P<label>[^*]+)\.\*\* (?P<text>[^`]+?)\n  `scripts/play (?P<words>.*)`"
                    r"(?: <!-- dims (?P<dims>.*) -->)?$", re.MULTILINE)


@dataclass(frozen=True)
class Language:
    name: str
    title: str
    engine: str
    controller: str


CPP = Language("cpp", "C++", "sdl", "player.hpp")
OTHERS = (Language("gdscript", "GDScript", "godot", "player/player.gd"),
          Language("csharp", "C#", "csharp", "Player.cs"),
          Language("javascript", "JavaScript", "phaser", "player.js"),
          Language("lua", "Lua", "love", "player.lua"))


@dataclass(frozen=True)
class Part:
    title: str
    text: str

    @property
    def anchor(self) -> str:
        return self.title.lower().replace(" ", "-")

    @property
    def is_extra(self) -> bool:
        """The later parts go on without it."""
        return "; extra -->" in self.text

    @property
    def stage(self) -> Path:
        """That of its first button."""
        return PROJECT / shlex.split(next(BUTTON.finditer(self.text))["words"])[0]


def parts_of(guide: str) -> list[Part]:
    return [Part(*text.split("\n", 1)) for text in guide.split("\n## ")[1:]]


@cache
def controller(language: Language, part: str, stage: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([PROGRAM, "export", language.engine, stage, "--preset", "textbook", "--part", part,
                        "--output", folder], check=True, capture_output=True)
        return Path(folder, language.controller).read_text(encoding="utf-8")


def blocks_of(part: Part, before: Part | None, language: Language) -> list[str]:
    """Markdown for each of its comments. The older controller gets the same numbers, so that none differs."""
    new = controller(language, part.anchor, part.stage)
    if before is None:
        return [f"```{language.name}\n{new}```\n"]
    groups = changes(controller(language, before.anchor, part.stage), new)
    wanted = [set(map(plain_name, code["names"].split())) for code in CODE.finditer(part.text)]
    rest = {name for name, _ in groups}.difference(*wanted)
    if rest and all(wanted):
        raise LookupError(f"{part.title} needs a <!-- code --> for the rest of its changes")
    chosen = [[rows for name, rows in groups if name in (names or rest)] for names in wanted]
    return ["```diff\n" + ("\n\n".join(map("\n".join, each)) or "  # Godot needs nothing here.") + "\n```\n"
            for each in chosen]


def code_of(guide: str, language: Language) -> dict[Part, list[str]]:
    code, before = {}, None
    for part in parts_of(guide):
        if CODE.search(part.text):
            code[part] = blocks_of(part, before, language)
            before = before if part.is_extra else part
    return code


def fresh_pages() -> dict[Path, str]:
    """The guide and the other languages' pages, as they should be."""
    guide = GUIDE.read_text(encoding="utf-8")
    blocks = (block for each in code_of(guide, CPP).values() for block in each)
    pages = {GUIDE: CODE.sub(lambda code: f"<!-- code{code['names']} -->\n{next(blocks)}", guide)}
    for language in OTHERS:
        sections = (f"\n## [{part.title}](../guide.md#{part.anchor})\n\n" + "\n".join(each)
                    for part, each in code_of(guide, language).items())
        pages[PROJECT / f"docs/languages/{language.name}.md"] = (
            f"# The guide's code in {language.title}\n\nRead this beside [the guide](../guide.md), which explains each "
            "block. `scripts/guide/make.py` writes this page.\n" + "".join(sections))
    return pages
