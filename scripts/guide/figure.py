"""One SVG picture in the game's palette. It brings its own background, so any page suits it."""
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

from program import PROJECT, Point

WIDTH = 760
MARGIN = 20
HEADER = 48
PALETTE = {name: "#" + value for _, value, name in (
    line.split() for line in (PROJECT / "assets/source/palette.txt").read_text(encoding="utf-8").splitlines()[1:])}


@dataclass(frozen=True)
class Pen:
    """Each has a dash of its own, so that no two lines differ by colour alone."""
    colour: str
    dash: str = "none"
    width: float = 2.5


GOLD = Pen("yellow")
SKY = Pen("sky", "8 6")
ROSE = Pen("peach", "0.5 5.5", 3)
LIME = Pen("lime", "12 5 0.5 5")
GRID = Pen("dusk", width=1)
RULE = Pen("silver", "3 4", 1)
POINTER = Pen("silver", width=1)


def short(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def listed(values: Iterable[float], digits: int = 0) -> str:
    *most, last = (f"{value:.{digits}f}" for value in values)
    return f"{', '.join(most)} and {last}"


class Figure:
    def __init__(self, title: str, height: int, note: str = "") -> None:
        self.title = title
        self.height = height
        self.parts: list[str] = []
        self.quotes: list[str] = []
        self.rect(0, 0, WIDTH, height, "night", radius=10)
        self.text((MARGIN, 30), title, "cream", size=16, bold=True)
        if note:
            self.text((WIDTH - MARGIN, 30), note, "silver", "end", size=12)

    def quoted_as(self, *phrases: str) -> None:
        """What the guide's text must say, for its numbers to be this figure's."""
        self.quotes += phrases

    def rect(self, x: float, y: float, width: float, height: float, fill: str, opacity: float = 1, radius: float = 0,
             outline: str = "") -> None:
        extras = ((f' fill-opacity="{opacity}"' if opacity < 1 else "") + (f' rx="{radius}"' if radius else "") +
                  (f' stroke="{PALETTE[outline]}" stroke-width="1.5"' if outline else ""))
        self.parts.append(f'<rect x="{short(x)}" y="{short(y)}" width="{short(width)}" height="{short(height)}" '
                          f'fill="{PALETTE[fill]}"{extras}/>')

    def line(self, points: Iterable[Point], pen: Pen) -> None:
        dash = f' stroke-dasharray="{pen.dash}"' if pen.dash != "none" else ""
        self.parts.append(f'<polyline points="{_coordinates(points)}" fill="none" stroke="{PALETTE[pen.colour]}" '
                          f'stroke-width="{pen.width}"{dash}/>')

    def polygon(self, points: Iterable[Point], fill: str, opacity: float = 1) -> None:
        self.parts.append(f'<polygon points="{_coordinates(points)}" fill="{PALETTE[fill]}" fill-opacity="{opacity}"/>')

    def dot(self, at: Point, colour: str, radius: float, hollow: bool = False) -> None:
        paint = (f'fill="{PALETTE["ink"]}" stroke="{PALETTE[colour]}" stroke-width="2"' if hollow
                 else f'fill="{PALETTE[colour]}"')
        self.parts.append(f'<circle cx="{short(at[0])}" cy="{short(at[1])}" r="{radius}" {paint}/>')

    def text(self, at: Point, words: str, colour: str, anchor: str = "start", size: int = 13,
             bold: bool = False) -> None:
        weight = ' font-weight="bold"' if bold else ""
        for index, line in enumerate(words.split("\n")):
            self.parts.append(f'<text x="{short(at[0])}" y="{short(at[1] + index * (size + 4))}" font-size="{size}" '
                              f'fill="{PALETTE[colour]}" text-anchor="{anchor}"{weight}>{escape(line)}</text>')

    def svg(self) -> str:
        opening = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{self.height}" '
                   f'viewBox="0 0 {WIDTH} {self.height}" font-family="Verdana, DejaVu Sans, sans-serif" '
                   'stroke-linecap="round" stroke-linejoin="round" role="img">')
        return "\n".join([opening, f"<title>{escape(self.title)}</title>", *self.parts, "</svg>\n"])


def _coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{short(x)},{short(y)}" for x, y in points)
