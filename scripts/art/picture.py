"""Pictures whose pixels are palette letters, and the files they come from and go to."""
import re
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
CLEAR = "."
WATER = "~"  # The one colour that lets the backdrop through.
TILE = 16


def noise(*keys: int) -> float:
    """A repeatable number from 0 to 1, so that the art is the same on every run."""
    return zlib.crc32(str(zlib.crc32(repr(keys).encode())).encode()) / 2**32


def dither(x: int, y: int) -> float:
    """An ordered threshold from 0 to 1, for blending two palette colours."""
    return ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))[y % 4][x % 4] / 16 + 1 / 32


class Picture:
    def __init__(self, width: int, height: int, paint: Callable[[int, int], str] = lambda x, y: CLEAR) -> None:
        self.width, self.height = width, height
        self.rows = [[paint(x, y) for x in range(width)] for y in range(height)]

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def put(self, x: int, y: int, colour: str) -> None:
        if colour != CLEAR and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour

    def pixels(self) -> Iterator[tuple[int, int, str]]:
        return ((x, y, colour) for y, row in enumerate(self.rows) for x, colour in enumerate(row))

    def paste(self, other: "Picture", left: int, top: int, wrap: bool = False) -> "Picture":
        for x, y, colour in other.pixels():
            self.put((left + x) % self.width if wrap else left + x, top + y, colour)
        return self

    def stand(self, other: "Picture", lift: int = 0) -> "Picture":
        """Pastes in the middle of the bottom edge."""
        return self.paste(other, (self.width - other.width) // 2, self.height - other.height - lift)

    def fill(self, left: int, top: int, width: int, height: int, colour: str) -> "Picture":
        return self.paste(Picture(width, height, lambda x, y: colour), left, top)

    def recoloured(self, old: str, new: str) -> "Picture":
        swaps = dict(zip(old, new))
        return Picture(self.width, self.height, lambda x, y: swaps.get(self.at(x, y), self.at(x, y)))

    def mirrored(self) -> "Picture":
        return Picture(self.width, self.height, lambda x, y: self.at(self.width - 1 - x, y))

    def upside_down(self) -> "Picture":
        return Picture(self.width, self.height, lambda x, y: self.at(x, self.height - 1 - y))

    def outlined(self, ink: str = "k") -> "Picture":
        def paint(x: int, y: int) -> str:
            beside = (self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1))
            return ink if self.at(x, y) == CLEAR and set(beside) != {CLEAR} else self.at(x, y)
        return Picture(self.width, self.height, paint)

    def png(self, packed: bool = False) -> bytes:
        """Packed, a picture of few colours has two pixels to a byte, which the page downloads sooner."""
        lines = (ASSETS / "source/palette.txt").read_text(encoding="utf-8").splitlines()
        palette = {CLEAR: "000000"} | {line.split()[0]: line.split()[1] for line in lines if not line.startswith("#")}
        used = {CLEAR}.union(*self.rows)
        depth = 4 if packed and len(used) <= 16 and self.width % 2 == 0 else 8
        palette = {letter: value for letter, value in palette.items() if depth == 8 or letter in used}
        opacities = bytes(0 if letter == CLEAR else 184 if letter == WATER else 255 for letter in palette)
        index = {letter: f"{number:0{depth // 4}x}" for number, letter in enumerate(palette)}

        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        scanlines = bytes.fromhex("".join("00" + "".join(index[letter] for letter in row) for row in self.rows))
        header = struct.pack(">IIBBBBB", self.width, self.height, depth, 3, 0, 0, 0)
        return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
                + chunk(b"PLTE", bytes.fromhex("".join(palette.values()))) + chunk(b"tRNS", opacities)
                + chunk(b"IDAT", zlib.compress(scanlines, 9)) + chunk(b"IEND", b""))


def ico(pictures: list[Picture]) -> bytes:
    """A Windows icon: a table of sizes, and a PNG for each."""
    images = [picture.png() for picture in pictures]
    table = struct.pack("<HHH", 0, 1, len(pictures))
    offset = 6 + 16 * len(pictures)
    for picture, image in zip(pictures, images):
        table += struct.pack("<BBBBHHII", picture.width % 256, picture.height % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return table + b"".join(images)


def disc(radius: float, paint: Callable[[float, float], str]) -> Picture:
    """`paint` is given the place inside the disc, from -1 to 1 on each axis."""
    size = round(radius * 2)

    def pixel(x: int, y: int) -> str:
        u, v = (x + 0.5 - size / 2) / radius, (y + 0.5 - size / 2) / radius
        return paint(u, v) if u * u + v * v <= 1 else CLEAR
    return Picture(size, size, pixel)


def sheet(rows: Iterable[list[Picture]], cell_width: int, cell_height: int) -> Picture:
    frames = list(rows)
    whole = Picture(cell_width * max(map(len, frames)), cell_height * len(frames))
    for row, pictures in enumerate(frames):
        for column, picture in enumerate(pictures):
            whole.paste(picture, column * cell_width, (row + 1) * cell_height - picture.height)
    return whole


def read_source(name: str) -> dict[str, Picture]:
    """A block is a line of names after "=", then each picture in the columns under its name."""
    pictures = {}
    for block in (ASSETS / "source" / name).read_text(encoding="utf-8").split("\n= ")[1:]:
        names, *lines = block.splitlines()
        for found in re.finditer(r"\S+", names):
            rows = [row for line in lines if (row := line[found.start() + 2:].split(" ")[0])]
            pictures[found.group()] = Picture(len(rows[0]), len(rows), lambda x, y: rows[y][x])
    return pictures
