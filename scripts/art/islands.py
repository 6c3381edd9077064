"""The stops of the map. The first row is in the order of island_names in src/render/islands.hpp."""
import math

from ground import GROUNDS
from picture import CLEAR, Picture, disc, dither, noise, read_source, sheet
from props import bush, cog, crystals, leaves, pine
from things import moon

WIDTH, HEIGHT = 80, 128
TOP = 64  # The rabbit stands on this row, in the middle.


def rock(theme: str, half: int, depth: int, seed: int) -> Picture:
    """The floating ground, cut from the same stone as the levels."""
    ground = GROUNDS[theme]
    shades = ground.stone + {"meadow": "B", "works": "n"}.get(theme, "N")

    def bottom(x: int) -> float:
        if not ground.ragged:
            return depth - max(abs(x + 0.5 - WIDTH / 2) - 3, 0) // (half / 4.5) * (depth - 8) / 4
        tooth = (x + seed * 3) % 9
        taper = 1 - math.pow(abs(x + 0.5 - WIDTH / 2) / half, 1.5)
        return 5 + (depth - 10) * taper + min(tooth, 9 - tooth) * (0.3 + 1.4 * noise((x + seed * 3) // 9, seed))

    def stone(x: int, y: int) -> tuple[float, float]:
        middle = ground.masonry(x % 16, y % 16, 0)
        return middle[0] + x // 16 * 16, middle[1] + y // 16 * 16

    def paint(x: int, y: int) -> str:
        y -= TOP
        inset = half - abs(x + 0.5 - WIDTH / 2)
        turf = 4 + (int(noise(x // 2, seed) * 3) if ground.ragged else 0)
        if y < 1 or inset + y < 3 or inset < (0 if y < turf else 1) or y > bottom(x):
            return CLEAR
        if y <= turf + 1:
            rivet = not ground.ragged and y == 3 and x % 8 == 3
            return ground.cover[0 if y == 1 or rivet else 1 if y < turf else 2 if y == turf else 3]
        across, down = stone(x, y)
        if (across, down) != stone(x + 1, y) or (across, down) != stone(x, y + 1):
            return shades[2 + (down > depth * 0.6)]
        in_shadow = down / depth + (across - WIDTH / 2) / half * 0.35 > 0.62
        return shades[in_shadow + ((across, down) == stone(x, y - 1))]
    return Picture(WIDTH, HEIGHT, paint)


def island(theme: str, seed: int, *scenery: tuple[int, Picture], half: int = 35, depth: int = 27) -> Picture:
    """Each piece of scenery stands that far from the middle, the first furthest back."""
    picture = Picture(WIDTH, HEIGHT)
    for across, piece in scenery:
        padded = Picture(piece.width + 2, piece.height + 1).stand(piece).outlined()
        picture.paste(padded, WIDTH // 2 + across - padded.width // 2, TOP + 1 - padded.height)
    art, ground = read_source("things.txt"), GROUNDS[theme]
    body = rock(theme, half, depth, seed)
    picture.paste(body.outlined(), 0, 0)
    for side in (-1, 1):
        x = WIDTH // 2 + side * (half - 5 - int(noise(seed, side + 1) * 5))
        lowest = max(y for y in range(HEIGHT) if body.at(x, y) != CLEAR)
        picture.paste(art[ground.hanging[0]].recoloured("12", ground.hanging[1]), x - 2, lowest)
    return picture


def plant(name: str, colours: str) -> Picture:
    return read_source("things.txt")[name].recoloured("1234", colours)


def small_tree(height: int, colours: str, seed: int) -> Picture:
    picture = Picture(30, height).fill(13, 14, 4, height, "b").fill(13, 14, 2, height, "t")
    for x, y, radius in ((6, 0, 9), (0, 8, 7), (15, 8, 7), (8, 10, 7)):
        picture.paste(leaves(radius, colours, seed + x), x, y)
    return picture


def mound(width: int, height: int, colours: str) -> Picture:
    """Colours: the rim, the lit side and the shaded side."""
    def paint(x: int, y: int) -> str:
        under = y - height * (1 - math.sin((x + 0.5) / width * math.pi) ** 0.8)
        return CLEAR if under < 0 else colours[0 if under < 1.5 else 1 + (x / width + dither(x, y) * 0.2 > 0.72)]
    return Picture(width, height, paint)


def windmill() -> Picture:
    picture = Picture(31, 42, lambda x, y: CLEAR if y < 10 or abs(x - 15) > min(y - 10, 2.5 + y / 9) else
                      "rR"[x > 16] if y < 18 else "cp"[x > 17])
    picture.fill(13, 35, 4, 7, "b").fill(14, 26, 2, 3, "U")
    sails = Picture(31, 31)
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        for reach in range(12):
            for width in range(4 if reach > 3 else 1):
                sails.put(15 + dx * reach - (dx == dy) * dx * width, 15 + dy * reach - (dx != dy) * dy * width,
                          "w" if width else "t")
    return picture.paste(sails.outlined(), 0, 0)


def cottage() -> Picture:
    picture = Picture(28, 26).fill(19, 0, 4, 8, "s").fill(3, 12, 22, 14, "c").fill(20, 12, 5, 14, "p")
    for y in range(11):
        picture.fill(10 - y, 3 + y, 8 + 2 * y, 1, "R" if y % 3 == 1 and y > 1 else "r")
    return picture.fill(6, 17, 5, 9, "b").fill(14, 16, 6, 6, "b").fill(15, 17, 4, 4, "y")


def crag(width: int, height: int, colours: str) -> Picture:
    """Colours: its cap, then light to dark."""
    def paint(x: int, y: int) -> str:
        inset = min(x, width - 1 - x) - int(noise(y // 5, width, x * 2 // width) * 2 + (1 - y / height) * 2)
        if inset < 0 or inset + y < 1:
            return CLEAR
        if y < 3 + noise(x // 2, height) * 3:
            return colours[0]
        return colours[3 if (y + x // 5 * 3) % 8 == 0 else 1 + (x > width * 0.55)]
    return Picture(width, height, paint)


def waterfall() -> Picture:
    picture = island("grotto", 4, (-12, crag(16, 22, "eSdn")), (-23, crag(22, 36, "esSd")),
                     (24, crystals(18, "iau")))
    for x, y in ((x, y) for x in range(13, 21) for y in range(TOP - 36, TOP + 40)):
        if y < TOP + 22 or dither(x, y) > (y - TOP - 22) / 18:
            foam = abs(y - TOP) < 2 or y < TOP - 34 or noise(x, (y + x * 5) // 5) < 0.2
            picture.put(x, y, "w" if foam else "u" if x == 20 else "ia"[x > 14])
    return picture


def toadstool(radius: int, height: int, colours: str) -> Picture:
    picture = Picture(2 * radius, height).fill(radius - 2, radius // 2, 5, height, "p")
    picture.fill(radius - 2, radius // 2, 3, height, "c")

    def paint(u: float, v: float) -> str:
        spots = ((-0.5, -0.4), (0.1, -0.68), (0.5, -0.3))
        spotted = any(math.hypot(u - across, (v - down) * 1.3) < 0.19 for across, down in spots)
        return CLEAR if v > 0.1 else "o" if v > -0.04 else "c" if spotted else colours[u * 0.4 + v > -0.15]
    return picture.paste(disc(radius, paint), 0, 0)


def cave() -> Picture:
    picture = mound(50, 27, "esS")
    return picture.paste(disc(10, lambda u, v: "k" if u * u + v * v < 0.7 else "d"), 12, 12)


def peak(width: int, height: int) -> Picture:
    def paint(x: int, y: int) -> str:
        side = x + 0.5 - width / 2
        if abs(side) > (y + 1.5) / height * width / 2 + noise(y // 3, width) - 0.5:
            return CLEAR
        snowy = y < height * 0.42 + abs(x % 8 - 4) * 1.3
        return ("sS", "wh")[snowy][side > abs(y % 12 - 6) / 2 - 1]
    return Picture(width, height, paint)


def icicle(width: int, height: int) -> Picture:
    return Picture(width, height, lambda x, y: CLEAR if abs(2 * x + 1 - width) > 1 + y * 1.2 else
                   "wiau"[min(3, x * 4 // width + (y % 9 == x))])


def bricks(width: int, height: int, colours: str) -> Picture:
    return Picture(width, height, lambda x, y: colours[(x > width * 0.68) + (y % 4 == 3 or (x + y // 4 * 3) % 7 == 0)])


def smokestack(height: int) -> Picture:
    return Picture(8, height).paste(bricks(6, height, "Ttb"), 1, 0).fill(0, 0, 8, 2, "s")


def factory() -> Picture:
    picture = Picture(45, 22, lambda x, y: CLEAR if y < 7 - x % 15 // 2 else "a" if x % 15 > 12 and y < 8 else "S")
    picture.paste(bricks(45, 14, "tbB"), 0, 8)
    for left in range(3, 42, 7):
        picture.fill(left, 11, 4, 5, "y").fill(left, 15, 4, 1, "O")
    return picture


def tower() -> Picture:
    picture = Picture(24, 62)
    for half, top in ((6, 4), (8, 22), (10, 42)):
        picture.paste(bricks(2 * half, 62 - top, "mvd"), 12 - half, top).fill(11 - half, top, 2 * half + 2, 2, "y")
        picture.fill(10, top + 7, 3, 6, "y").fill(10, top + 12, 3, 1, "O").fill(11, top + 6, 1, 1, "y")
    for left in (5, 10, 15):
        picture.fill(left, 1, 4, 3, "T")
    return picture


def dial(is_turned: bool) -> Picture:
    """A knob in a ring of notches, like those of a dial room. The rabbit stands on top of it."""
    shades = "lgG" if is_turned else "yOt"

    def paint(u: float, v: float) -> str:
        if math.hypot(u, v) > 0.62:
            return "v" if math.hypot(u, v) > 0.9 and v < 0 else "n"
        return shades[(u + v > -0.45) + (u + v > 0.45)]
    picture = disc(11, paint)
    for notch in range(-3, 4):
        picture.put(int(11 + 8.5 * math.sin(notch * 0.8)), int(11 - 8.5 * math.cos(notch * 0.8)), "c")
    for reach in range(1, 6):
        picture.fill(10 + (reach if is_turned else -reach), 10 - reach, 2, 2, "w")
    return Picture(WIDTH, HEIGHT).paste(picture, WIDTH // 2 - 11, TOP + 1).outlined()


def islands_sheet() -> Picture:
    """The second row: an islet for each theme, a dial at rest and turned, and a padlock."""
    art = read_source("things.txt")
    islands = [
        island("meadow", 1, (22, small_tree(27, "gGF", 5)), (-21, small_tree(37, "lgG", 1)),
               (-9, plant("flower", "lgwy")), (31, plant("flower", "lgop"))),
        island("meadow", 2, (12, mound(44, 13, "lgG")), (-21, windmill()), (29, plant("flower", "lgwy"))),
        island("meadow", 3, (23, small_tree(33, "yOt", 9)), (-20, cottage())),
        waterfall(),
        island("grotto", 5, (-21, toadstool(15, 34, "rR")), (24, toadstool(10, 22, "mv")),
               (-29, toadstool(6, 11, "au"))),
        island("grotto", 6, (22, crystals(30, "omv")), (-10, cave()), (-27, art["beetle"])),
        island("peaks", 7, (-26, icicle(11, 33)), (-17, icicle(9, 22)), (-31, icicle(7, 14)), (23, pine(34, "wGF"))),
        island("peaks", 8, (14, peak(38, 26)), (-11, peak(48, 42)), (31, art["windsock"])),
        island("peaks", 9, (-14, crag(13, 29, "wsSd")), (-26, crag(15, 41, "wsSd")), (25, crag(15, 33, "wsSd"))),
        island("works", 10, (-27, smokestack(40)), (-16, smokestack(33)), (-10, factory()), (27, smokestack(13))),
        island("works", 11, (-18, cog(16, "Tt")), (24, cog(11, "hs")), (-27, cog(9, "yO"))),
        island("works", 12, (25, smokestack(18)), (-20, tower())),
        Picture(WIDTH, HEIGHT).paste(moon(28), WIDTH // 2 - 28, TOP),
    ]
    scenery = {"meadow": bush("lgG", 5), "grotto": crystals(15, "iau"), "peaks": pine(24, "wGF"),
               "works": smokestack(16)}
    islets = [island(theme, 13, (0 if theme == "meadow" else -10, piece), half=20, depth=19)
              for theme, piece in scenery.items()]
    padlock = Picture(WIDTH, HEIGHT).paste(art["padlock"], WIDTH // 2 + 7, TOP - 9).outlined()
    return sheet([islands, [*islets, dial(False), dial(True), padlock]], WIDTH, HEIGHT)
