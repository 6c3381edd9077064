"""A rectangle of a figure with coordinates of its own, and the chart that is one with axes."""
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from figure import GRID, HEADER, MARGIN, POINTER, WIDTH, Figure, Pen, short
from program import Point


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    width: float
    height: float


def frame(figure: Figure, column: int = 0, columns: int = 1, row: int = 0, rows: int = 1) -> Frame:
    """One cell of a grid over the space under the title."""
    gap = 16
    width = (WIDTH - 2 * MARGIN + gap) / columns
    height = (figure.height - HEADER - MARGIN + gap) / rows
    return Frame(MARGIN + column * width, HEADER + row * height, width - gap, height - gap)


class Panel:
    def __init__(self, figure: Figure, area: Frame, top_left: Point, bottom_right: Point) -> None:
        self.figure, self.area, self.top_left, self.bottom_right = figure, area, top_left, bottom_right
        figure.rect(area.left, area.top, area.width, area.height, "ink")
        self.clip = f"panel{len(figure.parts)}"
        figure.parts.append(f'<clipPath id="{self.clip}"><rect x="{short(area.left)}" y="{short(area.top)}" '
                            f'width="{short(area.width)}" height="{short(area.height)}"/></clipPath>')

    def on_page(self, point: Point, offset: Point = (0, 0)) -> Point:
        (left, top), (right, bottom) = self.top_left, self.bottom_right
        return (self.area.left + (point[0] - left) / (right - left) * self.area.width + offset[0],
                self.area.top + (point[1] - top) / (bottom - top) * self.area.height + offset[1])

    @contextmanager
    def clipped(self) -> Iterator[None]:
        self.figure.parts.append(f'<g clip-path="url(#{self.clip})">')
        yield
        self.figure.parts.append("</g>")

    def line(self, points: Iterable[Point], pen: Pen) -> None:
        with self.clipped():
            self.figure.line(map(self.on_page, points), pen)

    def level_line(self, y: float, pen: Pen) -> None:
        self.figure.line(map(self.on_page, [(self.top_left[0], y), (self.bottom_right[0], y)]), pen)

    def upright_line(self, x: float, pen: Pen) -> None:
        self.figure.line(map(self.on_page, [(x, self.top_left[1]), (x, self.bottom_right[1])]), pen)

    def dots(self, points: Iterable[Point], colour: str, radius: float = 3.5, hollow: bool = False) -> None:
        with self.clipped():
            for point in points:
                self.figure.dot(self.on_page(point), colour, radius, hollow)

    def fill(self, corner: Point, opposite: Point, colour: str, opacity: float = 1, outline: str = "") -> None:
        (x0, y0), (x1, y1) = self.on_page(corner), self.on_page(opposite)
        self.figure.rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0), colour, opacity, outline=outline)

    def label(self, at: Point, words: str, colour: str, offset: Point = (0, -10), anchor: str = "middle") -> None:
        self.figure.text(self.on_page(at, offset), words, colour, anchor)

    def point_out(self, at: Point, words: str, offset: Point, colour: str = "cream") -> None:
        """Rings a point, and leads a line from it to the words."""
        self.figure.line([self.on_page(at), self.on_page(at, offset)], POINTER)
        self.figure.dot(self.on_page(at), colour, 4.5, hollow=True)
        side = 1 if offset[0] >= 0 else -1
        self.label(at, words, colour, (offset[0] + 5 * side, offset[1] + 4), "start" if side > 0 else "end")

    def heading(self, words: str, colour: str = "cream") -> None:
        self.figure.text((self.area.left + 10, self.area.top + 20), words, colour, bold=True)


@dataclass(frozen=True)
class Axis:
    name: str
    least: float
    most: float
    marks: Sequence[float]


def seconds(most: float, step: float, least: float = 0) -> Axis:
    return Axis("time (s)", least, most, [index * step for index in range(round(least / step), int(most / step) + 1)])


class Chart(Panel):
    def __init__(self, figure: Figure, area: Frame, across: Axis, up: Axis) -> None:
        inner = Frame(area.left + 54, area.top, area.width - 54, area.height - 30)
        super().__init__(figure, inner, (across.least, up.most), (across.most, up.least))
        for x in across.marks:
            self.upright_line(x, GRID)
            figure.text(self.on_page((x, up.least), (0, 16)), f"{x:g}", "silver", "middle", 12)
        for y in up.marks:
            self.level_line(y, GRID)
            figure.text(self.on_page((across.least, y), (-7, 4)), f"{y:g}".replace("-", "−"), "silver", "end", 12)
        figure.text((inner.left + inner.width / 2, inner.top + inner.height + 33), across.name, "silver", "middle", 12)
        figure.parts.append('<g transform="rotate(-90)">')
        figure.text((-inner.top - inner.height / 2, area.left + 8), up.name, "silver", "middle", 12)
        figure.parts.append("</g>")
