"""The HTML that makes docs/guide.md playable: its code in five languages, its buttons, and their stages."""
import json
import re
import shlex
import textwrap
from collections.abc import Iterator
from html import escape
from pathlib import Path

import markdown

PROJECT = Path(__file__).resolve().parents[2]
# By the names of their pages in docs/languages, which Pygments knows them by too. The guide itself has the first.
LANGUAGES = ("cpp", "gdscript", "csharp", "javascript", "lua")
# A paragraph that begins "*In C++:*" is only for the readers of that language.
ASIDES = {"cpp": "C++", "gdscript": "GDScript"}
BLOCK = r"```(?P<kind>\w+)\n(?P<code>(?s:.*?))\n```"
BUTTON = re.compile(r"- \*\*(?P<label>[^*]+)\.\*\* (?P<text>[^`]+?)\n  `(?P<command>scripts/play .*)`"
                    r"(?: <!-- dims (?P<dims>.*) -->)?")


def hidden(language: str) -> str:
    return "" if language == LANGUAGES[0] else " hidden"


def highlighted(lines: list[str], language: str) -> list[str]:
    """Each line's HTML. Markdown would turn tabs into spaces, so it is not shown the indentation."""
    bare = "\n".join(line.strip() for line in lines)
    block = markdown.markdown(f"```{language}\n{bare}\n```", extensions=["fenced_code", "codehilite"])
    return block.partition("<code>")[2].rpartition("</code>")[0].splitlines()


def listing(block: re.Match[str], language: str) -> str:
    """A row knows how deep it is indented, so that a long one can wrap under itself."""
    rows = block["code"].split("\n")
    marks = [row[:1] if block["kind"] == "diff" else "" for row in rows]
    lines = textwrap.dedent("\n".join(row[2:] if block["kind"] == "diff" else row for row in rows)).split("\n")
    spans = []
    for mark, line, code in zip(marks, lines, highlighted(lines, language), strict=True):
        indent = line.removesuffix(line.lstrip())
        tag = {"+": "ins", "-": "del"}.get(mark, "span")
        spans.append(f'<{tag} style="--indent: {len(indent.expandtabs(2))}">{indent}{code}\n</{tag}>')
    return f'<pre data-language="{language}"{hidden(language)}><code>{"".join(spans)}</code></pre>'


def choice(button: re.Match[str]) -> str:
    _, stage, *words = shlex.split(button["command"])
    return (f'<div class="choice"><button data-stage="{Path(stage).stem}" data-words="{escape(" ".join(words))}" '
            f'data-dims="{button["dims"] or ""}">{escape(button["label"])}</button>'
            f'<p><b>{escape(button["label"])}.</b> {escape(button["text"])}</p>'
            f'<code>{escape(button["command"])}</code></div>')


class Playable:
    """`text` is the guide with a word in place of each piece of HTML, which `finish` puts in once that is converted."""

    def __init__(self, guide: str) -> None:
        self.pieces: list[str] = []
        self.others: dict[str, Iterator[re.Match[str]]] = {
            name: re.finditer(BLOCK, (PROJECT / f"docs/languages/{name}.md").read_text(encoding="utf-8"))
            for name in LANGUAGES[1:]}
        guide = re.sub(rf"<!-- code[\w ]* -->\n{BLOCK}", self._code, guide)
        guide = re.sub(r"<!-- try: sliders (.*); meters ([\w ]*)(; extra)? -->\n((?:.+\n)+)", self._buttons, guide)
        self.text = guide.replace("<!-- without the game -->\n", "WITHOUT-THE-GAME ")

    def _word_for(self, piece: str) -> str:
        self.pieces.append(piece)
        return f"PIECE-{len(self.pieces) - 1}"

    def _code(self, block: re.Match[str]) -> str:
        blocks = {LANGUAGES[0]: block} | {name: next(page) for name, page in self.others.items()}
        return self._word_for(f'<div class="code">{"".join(listing(blocks[name], name) for name in blocks)}</div>')

    def _buttons(self, block: re.Match[str]) -> str:
        choices = "".join(map(choice, BUTTON.finditer(block[4])))
        facts = f'data-sliders="{block[1]}" data-meters="{block[2]}" data-extra="{"yes" if block[3] else ""}"'
        return self._word_for(f'<div class="try" {facts}>{choices}</div>') + "\n"

    def finish(self, article: str) -> str:
        article = article.replace("<p>WITHOUT-THE-GAME ", '<p class="without-the-game">')
        for name, title in ASIDES.items():
            article = article.replace(f"<p><em>In {title}:", f'<p data-language="{name}"{hidden(name)}><em>In {title}:')
        article = re.sub(r"<p>(<img [^>]*>)</p>", r'<div class="figure"><div>\1</div></div>', article)
        stages = {file.stem: file.read_text(encoding="utf-8") for file in sorted(PROJECT.glob("docs/stages/*.json"))}
        return (re.sub(r"<p>PIECE-(\d+)</p>", lambda word: self.pieces[int(word[1])], article) +
                f'<div id="stages" data-texts="{escape(json.dumps(stages))}" hidden></div>')
