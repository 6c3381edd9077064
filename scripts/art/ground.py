"""Ground that joins up with its neighbours, and the small things that grow on it."""
import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from picture import CLEAR, TILE, Picture, noise, read_source, sheet

# A mask has one bit for each neighbour that is ground too, clockwise from the one above.
NEIGHBOURS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
# A corner matters only between two joined sides, which leaves 47 of the 256.
MASKS = [mask for mask in range(256)
         if all(mask >> side % 8 & 1 for corner in (1, 3, 5, 7) if mask >> corner & 1
                for side in (corner - 1, corner + 1))]
VARIANTS = 3
OPEN_ABOVE = 0x7C

# Gives the middle of the stone that a pixel is part of.
Masonry = Callable[[int, int, int], tuple[float, float]]


@cache
def cobbles(x: int, y: int, variant: int) -> tuple[float, float]:
    """Only the middle stone moves between variants, so that any two tiles meet."""
    seeds = [(1, 2), (9, 0), (14, 7), (4, 13), (11, 13), (6 + variant, 7 - variant % 2)]
    around = [(sx + dx, sy + dy) for sx, sy in seeds for dx in (-TILE, 0, TILE) for dy in (-TILE, 0, TILE)]
    return min(around, key=lambda seed: (seed[0] - x) ** 2 + 1.5 * (seed[1] - y) ** 2)


def bricks(x: int, y: int, variant: int) -> tuple[float, float]:
    shift = y // 4 % 2 * 4
    return (x + shift) // 8 * 8 - shift + 3.5, y // 4 * 4 + 1.5


class Ground(NamedTuple):
    cover: str  # Light to dark, like the rest.
    stone: str
    core: str
    masonry: Masonry
    ragged: bool
    plants: list[tuple[str, str]]
    hanging: tuple[str, str]


GROUNDS = {
    "meadow": Ground("lgGF", "Ttb", "B", cobbles, True,
                     [("tuft", "lg"), ("sprig", "lg"), ("flower", "lgwy"), ("flower", "lgop")], ("vine", "gG")),
    "grotto": Ground("eEFn", "sSd", "k", cobbles, True,
                     [("tuft", "eE"), ("toadstool", "..mi"), ("shard", "..ai"), ("pebbles", "sS")], ("vine", "eE")),
    "peaks": Ground("wwhd", "sSd", "n", cobbles, True,
                    [("pebbles", "wh"), ("sprig", "Tt"), ("tuft", "hs"), ("pebbles", "sS")], ("drip", "ia")),
    "works": Ground("yTtB", "mvd", "k", bricks, False,
                    [("bolt", "hs"), ("sprig", "Tt"), ("bolt", "Tt"), ("pebbles", "sS")], ("vine", "sS")),
}


def depth_at(mask: int, x: float, y: float) -> float:
    """The distance from a pixel to the nearest open air."""
    gaps = [math.hypot((x + 1, 0, TILE - x)[dx + 1], (y + 1, 0, TILE - y)[dy + 1])
            for bit, (dx, dy) in enumerate(NEIGHBOURS)
            if not mask >> bit & 1 and (bit % 2 == 0 or mask >> bit - 1 & 1 and mask >> (bit + 1) % 8 & 1)]
    return min(gaps, default=TILE)


def rock(ground: Ground, mask: int, variant: int, x: int, y: int) -> str:
    """Stones are lit near the air and sink into the dark core, which keeps the eye on the edges."""
    stone = ground.masonry(x, y, variant)
    middle = depth_at(mask, min(max(stone[0], 0), 15), min(max(stone[1], 0), 15))
    joint = stone != ground.masonry(x + 1, y, variant) or stone != ground.masonry(x, y + 1, variant)
    lit = stone != ground.masonry(x, y - 1, variant)
    if middle > 12.5:
        return ground.core
    shades = ground.stone + ground.core
    return shades[min(3, (middle > (9.5 if mask & 0x45 == 0x44 else 6.5)) + (2 if joint else 0 if lit else 1))]


def tile(ground: Ground, mask: int, variant: int) -> Picture:
    up, right, down, left = (not mask >> bit & 1 for bit in (0, 2, 4, 6))

    def paint(x: int, y: int) -> str:
        across = min(x if left else TILE, 15 - x if right else TILE)
        along = min(y if up else TILE, 15 - y if down else TILE)
        if across + along < 2:
            return CLEAR
        if min(across, along) == 0 or across + along == 2 and across == 1:
            return ground.cover[3] if up and y < 5 else "k"
        cover = 4 + (int(noise(x // 2, variant) * 3) if ground.ragged else 0)
        if up and y <= cover + 1:
            rivet = not ground.ragged and y == 3 and x % 8 == 3
            return ground.cover[0 if y == 1 or rivet else 1 if y < cover else 2 if y == cover else 3]
        return rock(ground, mask, variant, x, y)
    return Picture(TILE, TILE, paint)


def ground_sheet(theme: str) -> Picture:
    """A row of masks for each variant, clear where the depths show; then four plants, two things that hang, and a
    whole tile of the top."""
    ground, art = GROUNDS[theme], read_source("things.txt")
    plants = [Picture(TILE, TILE).stand(art[name].recoloured("1234", colours)) for name, colours in ground.plants]
    hanging = Picture(TILE, TILE).paste(art[ground.hanging[0]].recoloured("12", ground.hanging[1]), 3, 0)
    tiles = [[tile(ground._replace(core=CLEAR), mask, variant) for mask in MASKS] for variant in range(VARIANTS)]
    return sheet([*tiles, [*plants, hanging, hanging.mirrored(), tile(ground, OPEN_ABOVE, 0)]], TILE, TILE)
