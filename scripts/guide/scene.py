"""A side view of a level, with the tile grid, the player's box and the way its feet went."""
import math
from collections.abc import Sequence
from itertools import groupby

from figure import GRID, Figure, Pen
from panel import Frame, Panel
from program import TILE, Level, Moment, Point

HALF_WIDTH, HEIGHT = 10, 28
TOP_COLOURS = {"#": "grass", "B": "red", "~": "sky"}


class Scene(Panel):
    def __init__(self, figure: Figure, area: Frame, level: Level, bottom_left: Point, zoom: float) -> None:
        """`bottom_left` is in tiles."""
        left, bottom = bottom_left[0] * TILE, bottom_left[1] * TILE
        right, top = left + area.width / zoom, bottom - area.height / zoom
        super().__init__(figure, area, (left, top), (right, bottom))
        self.level = level
        for column in range(math.floor(left / TILE) + 1, math.ceil(right / TILE)):
            self.upright_line(column * TILE, GRID)
        for row in range(math.floor(top / TILE) + 1, math.ceil(bottom / TILE)):
            self.level_line(row * TILE, GRID)
        with self.clipped():
            self._draw_tiles()
            self._draw_tops()

    def _tile(self, column: int, row: int) -> str:
        return self.level.tiles[row][column:column + 1] or "." if row >= 0 else "."

    def _runs(self) -> list[tuple[str, int, int, int]]:
        """Each stretch of equal tiles: its tile, row, first column and end."""
        runs = []
        for row, tiles in enumerate(self.level.tiles):
            for tile, group in groupby(range(len(tiles)), tiles.__getitem__):
                columns = list(group)
                runs.append((tile, row, columns[0], columns[-1] + 1))
        return runs

    def _draw_tiles(self) -> None:
        for tile, row, first, end in self._runs():
            left, top, right, bottom = first * TILE, row * TILE, end * TILE, (row + 1) * TILE
            if tile == "~":
                self.fill((left, top), (right, bottom), "blue", 0.35)
            elif tile in "#B":
                self.fill((left, top), (right, bottom), "bark", outline="bark")

    def _draw_tops(self) -> None:
        for tile, row, first, end in self._runs():
            for column in range(first, end):
                if tile in TOP_COLOURS and self._tile(column, row - 1) in ".P":
                    (left, y), (right, _) = (self.on_page((edge * TILE, row * TILE)) for edge in (column, column + 1))
                    self.figure.rect(left - 0.7, y - 0.7, right - left + 1.4, 4, TOP_COLOURS[tile])

    def path(self, moments: Sequence[Moment], pen: Pen, dot_every: int = 0) -> None:
        self.line([moment.feet for moment in moments], Pen(pen.colour, pen.dash, 1.5) if dot_every else pen)
        if dot_every:
            self.dots([moment.feet for moment in moments[::dot_every]], pen.colour, 3, hollow=pen.dash != "none")

    def body(self, moment: Moment, colour: str = "cream") -> None:
        with self.clipped():
            self.fill((moment.x - HALF_WIDTH, moment.y - HEIGHT), (moment.x + HALF_WIDTH, moment.y), colour, 0.15,
                      outline=colour)

    def arrow(self, start: Point, end: Point, colour: str) -> None:
        (x0, y0), (x1, y1) = self.on_page(start), self.on_page(end)
        length = math.hypot(x1 - x0, y1 - y0)
        along, across = (x1 - x0) / length * 5, (y1 - y0) / length * 5
        pen = Pen(colour, width=1.5)
        self.figure.line([(x0, y0), (x1, y1)], pen)
        self.figure.line([(x1 - along - across, y1 - across + along), (x1, y1),
                          (x1 - along + across, y1 - across - along)], pen)
