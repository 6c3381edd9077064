"""What is the same in every place: one row a thing, in the order of Thing in src/render/sprites.hpp."""
import math

from picture import CLEAR, TILE, WATER, Picture, disc, noise, read_source, sheet


def standing(picture: Picture, lift: int = 0) -> Picture:
    return Picture(TILE, 2 * TILE).stand(picture, lift).outlined()


def at_top(picture: Picture) -> Picture:
    return Picture(TILE, TILE).paste(picture, 0, 0)


def flag(frame: int) -> Picture:
    picture = Picture(TILE, 2 * TILE).fill(2, 3, 1, 29, "h").fill(1, 1, 3, 2, "y").fill(1, 30, 4, 2, "s")
    for x in range(12):
        wave = round(math.sin(x * 0.6 - frame * math.pi / 2) * min(x, 5) / 4)
        for y in range(9):
            picture.put(3 + x, 5 + y + wave, "w" if (x // 3 + y // 3) % 2 else "r")
    return picture.outlined()


def belt(frame: int) -> Picture:
    def paint(x: int, y: int) -> str:
        if y in (0, 7, 15):
            return "k"
        if y < 7:
            return "y" if (x - 2 * frame + abs(2 * y - 7) // 2) % 8 < 3 else "d"
        return "S" if y < 14 else "d"
    picture = Picture(TILE, TILE, paint)
    for left in (1, 9):
        picture.paste(disc(3, lambda u, v: "h" if (u * v > 0) == (frame % 2 == 0) else "s"), left, 8)
    return picture


def ice(joins: int) -> Picture:
    """Bits of `joins`: more ice above, to the right, below, to the left."""
    def paint(x: int, y: int) -> str:
        edges = [depth for bit, depth in enumerate((y, 15 - x, 15 - y, x)) if not joins >> bit & 1]
        if 0 in edges:
            return "U"
        if not joins & 1 and y < 4:
            return "w" if y < 3 else "i"
        if 1 in edges:
            return "u" if x > 13 or y > 13 else "i"
        return {5: "w", 6: "i", 7: "i", 10: "i"}.get((x + y) % 16, "a") if 4 < y < 13 else "a"
    return Picture(TILE, TILE, paint)


def block() -> Picture:
    """A riveted plate inside a rim of 3, so that a tall platform is a wall of plates."""
    def paint(x: int, y: int) -> str:
        if min(x, y, 15 - x, 15 - y) == 0:
            return "k"
        if y < 3:
            return "yO"[y - 1]
        if x < 3 or x > 12 or y > 12:
            return "h" if x == 1 else "S" if x > 12 or y > 12 else "s"
        if x == 12 or y == 12:
            return "d"
        if x in (4, 10) and y in (4, 10):
            return "h"
        return "s" if x == 3 or y == 3 else "S"
    return Picture(TILE, TILE, paint)


def warning_stripes() -> Picture:
    return at_top(Picture(8, 6, lambda x, y: "k" if y == 0 else "y" if (x + y) % 8 < 4 else "n"))


def water_surface(frame: int) -> Picture:
    def paint(x: int, y: int) -> str:
        depth = y - round(1 + math.sin((x / 16 + frame / 8) * 2 * math.pi))
        return CLEAR if depth < 0 else "wiaa"[depth] if depth < 4 else WATER
    return Picture(TILE, TILE, paint)


def water_body() -> Picture:
    return Picture(TILE, TILE, lambda x, y: WATER)


def ripple(frame: int) -> Picture:
    length = (0, 2, 4, 5, 4, 2, 0, 0)[frame]
    return Picture(TILE, TILE).fill(7 - length // 2 + frame // 2, 8, length, 1, "a")


def centred(picture: Picture) -> Picture:
    return Picture(TILE, TILE).stand(picture, (TILE - picture.height) // 2)


def spark(size: int) -> Picture:
    return centred(Picture(2 * size + 1, 2 * size + 1,
                           lambda x, y: "w" if abs(x - size) * abs(y - size) * 3 <= size else CLEAR))


def scarf(frame: int) -> Picture:
    """Snagged on a twig, and flying."""
    picture = Picture(TILE, 2 * TILE).fill(1, 12, 2, 20, "t").fill(2, 12, 1, 20, "b").fill(1, 14, 3, 4, "R")
    for x in range(3, 15):
        top = 14 + round(math.sin(x * 0.7 - frame * math.pi / 2) * x / 7)
        picture.fill(x, top, 1, 4, "c" if x in (10, 12) else "r").put(x, top + 3, "R")
    return picture.outlined()


def thin_ice(cracked: bool) -> Picture:
    def paint(x: int, y: int) -> str:
        if y > 5 + (x % 5 == 2) * 2 + (x % 5 in (1, 3)):
            return CLEAR
        if cracked and (x + abs(y - 3)) % 6 == 3:
            return "N"
        return "U" if y == 0 or x == 0 else "w" if y < 3 else "i" if y < 5 else "a"
    return Picture(TILE, TILE, paint)


def cap(ends: int) -> Picture:
    """A tile of a toadstool. Bits of `ends`: it is the left one, it is the right one."""
    def paint(x: int, y: int) -> str:
        inset = min(x if ends & 1 else TILE, 15 - x if ends & 2 else TILE)
        beyond = math.hypot(max(7 - inset, 0) / 7.4, max(9 - y, y - 12, 0) / (9.4 if y < 10 else 3.4))
        if beyond > 1:
            return CLEAR
        if beyond > 0.88 or y in (0, 15):
            return "k"
        if y > 11:
            return "p" if x % 2 else "o"
        spots = ((4, 4, 2.4), (12, 7, 1.8)) if ends in (0, 2) else ((10, 5, 2.6),)
        if any(math.hypot((x - across) / 1.3, y - down) < radius for across, down, radius in spots):
            return "c"
        return "p" if y == 1 else "r" if y < 10 else "R"
    return Picture(TILE, TILE, paint)


def stalk() -> Picture:
    return Picture(TILE, TILE, lambda x, y: "..kmvmmvvvvddk.."[x] if noise(x, y // 4) > 0.1 or not 3 < x < 12 else "d")


def discs_sheet() -> Picture:
    """White, to be tinted: for a glow, or the billows of a chaser."""
    return sheet([[Picture(64, 64).stand(disc(radius, lambda u, v: "w"), 32 - radius) for radius in (9, 15, 22, 31)]],
                 64, 64)


def moon(size: int = 96) -> Picture:
    craters = [(-0.45, -0.3, 0.2), (0.3, 0.1, 0.28), (-0.2, 0.5, 0.15), (0.15, -0.6, 0.12), (0.6, -0.4, 0.09),
               (-0.7, 0.2, 0.08), (0.35, 0.68, 0.1), (-0.12, -0.08, 0.06)]

    def paint(u: float, v: float) -> str:
        grain = noise(int(u * size), int(v * size)) * 0.05
        for across, down, radius in craters:
            if math.hypot(u - across, v - down) < radius:
                return "o" if math.hypot(u - across - radius / 5, v - down - radius / 5) > radius else "p"
        shade = math.hypot(u + 0.22, v + 0.26) + grain
        return "w" if shade < 0.45 else "c" if shade < 1.08 else "p" if shade < 1.26 else "o"
    return disc(size, paint)


def things_sheet() -> Picture:
    art = read_source("things.txt")
    plank = at_top(art["plank"])
    left_end = at_top(art["plank"]).paste(art["bracket"], 0, 5).fill(0, 0, 1, 5, "k")
    return sheet([
        [standing(art[name], 4) for name in ("gem", "gem_turning", "gem_edge", "gem_turning")],
        [flag(frame) for frame in range(4)],
        [standing(art["lantern"].recoloured("123Ss", glass + "Ty")) for glass in ("vmd", "ycO", "cwy")],
        [standing(art["spring"]), standing(art["spring_out"])],
        [standing(art["beetle"]), standing(art["beetle_step"])],
        [standing(art["sign"])],
        [belt(frame) for frame in range(4)],
        [plank, left_end, left_end.mirrored(), left_end.mirrored().paste(left_end, 0, 0).fill(15, 0, 1, 5, "k")],
        [at_top(art["lift"]), at_top(art["raft"]), block(), warning_stripes()],
        [water_surface(frame) for frame in range(8)],
        [water_body()] + [ripple(frame) for frame in range(8)],
        [ice(joins) for joins in range(16)],
        [centred(disc(radius, lambda u, v: "w" if u + v < 0.6 else "h")) for radius in (3, 2.5, 1.5, 1)],
        [spark(size) for size in (4, 3, 2, 1)],
        [centred(disc(radius, lambda u, v: "w" if u * u + v * v > 0.4 else CLEAR)) for radius in (2.5, 2, 1.5, 1)],
        [Picture(TILE, 2 * TILE).stand(art[name].recoloured("vmo", "mop")).outlined()
         for name in ("thistle", "thistle_bristling")],
        [scarf(frame) for frame in range(4)] + [standing(art["mitten"], 4)],
        [thin_ice(False), thin_ice(True)],
        [cap(ends) for ends in range(4)] + [stalk()],
    ], TILE, 2 * TILE)


def tiles_sheet() -> Picture:
    """Column n is the picture in tiles.txt whose name is the character n. A low one stands on the tile's bottom."""
    art = read_source("tiles.txt")
    return sheet([[art.get(chr(code), Picture(1, 1)) for code in range(128)]], TILE, TILE)
