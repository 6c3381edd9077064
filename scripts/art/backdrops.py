"""Each place's sky and three layers of distance, far to near, at four times of day. All repeat sideways."""
import math
from collections.abc import Callable

from picture import CLEAR, Picture, disc, dither, noise, sheet
from props import cog, crystals, pine, tree

WIDTH, HEIGHT = 640, 360
HOURS = ("dawn", "day", "dusk", "night")


def sky(stops: list[tuple[int, str]]) -> Picture:
    """Bands of colour, each dithering into the next over the rows above where that one starts."""
    def paint(x: int, y: int) -> str:
        return [colour for start, colour in stops if y >= start - 28 * dither(x, y)][-1]
    return Picture(WIDTH, HEIGHT, paint)


def skyline(level: float, waves: list[tuple[int, float]], seed: int, jagged: bool = False) -> list[int]:
    """Waves are (repeats across the picture, height)."""
    def wave(turns: float) -> float:
        return abs(turns % 1 * 4 - 2) - 1 if jagged else math.sin(turns * 2 * math.pi)
    return [round(level + sum(size * wave(x * count / WIDTH + noise(seed, count)) for count, size in waves))
            for x in range(WIDTH)]


def land(line: list[int], colour: str, rim: str) -> Picture:
    return Picture(WIDTH, HEIGHT, lambda x, y: CLEAR if y < line[x] else rim if y < line[x] + 1 else colour)


def mountains(level: int, colours: str, snow_line: int, seed: int) -> Picture:
    """Colours: lit snow, shaded snow, lit rock, shaded rock."""
    ridge = skyline(level, [(3, 38), (5, 16)], seed, jagged=True)
    line = [a + b for a, b in zip(ridge, skyline(0, [(17, 2), (41, 1)], seed, jagged=True))]
    snow = skyline(snow_line, [(23, 4), (53, 3)], seed, jagged=True)

    def paint(x: int, y: int) -> str:
        if y < line[x]:
            return CLEAR
        slant = (x + (y - line[x]) // 3 + abs(y % 24 - 12) // 2) % WIDTH
        shaded = ridge[(slant + 3) % WIDTH] > ridge[slant - 3] or (y - level) / 60 > dither(x, y)
        return colours[(y > snow[x]) * 2 + shaded]
    return Picture(WIDTH, HEIGHT, paint)


def scatter(layer: Picture, count: int, seed: int, line: list[int], make: Callable[[float], Picture]) -> Picture:
    for number in range(count):
        x, prop = int((number + noise(seed, number)) * WIDTH / count), make(noise(number, seed, 1))
        layer.paste(prop, x - prop.width // 2, line[x] - prop.height + 6, wrap=True)
    return layer


def cloud(size: float, colours: str) -> Picture:
    scale = 0.6 + size * 0.8
    picture = Picture(int(96 * scale), int(26 * scale))
    for x, y, radius in ((26, 0, 17), (48, 7, 13), (10, 11, 12), (66, 15, 10), (0, 19, 7)):
        puff = disc(radius * scale, lambda u, v: colours[u * 0.6 + v > 0.45])
        picture.paste(puff, int(x * scale), int(y * scale))
    return picture.fill(int(6 * scale), picture.height - 2, int(76 * scale), 2, colours[1])


def stars(picture: Picture, count: int, lowest: int, colours: str) -> Picture:
    for star in range(count):
        picture.put(int(noise(star, 1) * WIDTH), int(noise(star, 2) * lowest), colours[star % len(colours)])
    return picture


def crescent(picture: Picture, colour: str, left: int, top: int) -> Picture:
    return picture.paste(disc(18, lambda u, v: CLEAR if math.hypot(u - 0.5, v + 0.3) < 0.85 else colour), left, top)


def open_sky(hour: str, seed: int) -> Picture:
    if hour == "night":
        air = stars(sky([(0, "k"), (90, "n"), (175, "N"), (235, "U")]), 170, 200, "wihuS")
        return air.paste(disc(20, lambda u, v: "p" if math.hypot(u + 0.25, v + 0.25) > 1.05 else "c"), 470, 44)
    stops, sun, clouds = {"dawn": ([(0, "u"), (70, "a"), (140, "i"), (185, "p"), (225, "y")], (110, 150), "wp"),
                          "day": ([(0, "a"), (170, "i"), (260, "c")], None, "wi"),
                          "dusk": ([(0, "v"), (70, "m"), (140, "o"), (205, "p")], (440, 128), "po")}[hour]
    air = stars(sky(stops), 30 if hour == "dusk" else 0, 50, "op")
    if sun:
        air.paste(disc(24, lambda u, v: "c"), *sun)
    return scatter(air, 5, seed, skyline(95, [(2, 40)], seed + 1), lambda n: cloud(n * (0.6 if sun else 1), clouds))


def meadow(hour: str) -> list[Picture]:
    rock, far, close = {"dawn": ("cpha", "e", "E"), "day": ("wiha", "e", "E"), "dusk": ("cpom", "v", "d"),
                        "night": ("sSUN", "N", "n")}[hour]
    hills, woods = skyline(252, [(2, 14), (5, 6)], 2), skyline(305, [(3, 9), (7, 3)], 5)
    middle = scatter(land(hills, far, far), 14, 8, hills, lambda n: pine(14 + int(n * 2) * 10, far * 3))
    near = scatter(land(woods, close, close), 11, 6, woods, lambda n: tree(40 + int(n * 22), close * 5, int(n * 99)))
    if hour == "night":
        for fly in range(40):
            near.put(int(noise(fly, 7) * WIDTH), 240 + int(noise(fly, 8) * 100), "ly"[fly % 2])
    air = open_sky(hour, 3).recoloured("vmop", "moTy") if hour == "dusk" else open_sky(hour, 3)  # Golden.
    return [air, mountains(205, rock, 192, 11), middle, near]


def cavern(level: int, colour: str, rim: str, seed: int) -> Picture:
    floor = skyline(level, [(2, 12), (7, 7)], seed)
    roof = skyline(HEIGHT - level - 20, [(3, 12), (8, 6)], seed + 1)
    for spike in range(26):
        middle, tall = int(noise(spike, seed) * WIDTH), 14 + noise(seed, spike, 2) ** 2 * 80
        for dx in range(-18, 19):
            rise = int(tall * (1 - abs(dx) / 18) ** 2.2)
            (roof if spike % 3 else floor)[(middle + dx) % WIDTH] += rise if spike % 3 else -rise

    def inside(x: int, y: int) -> bool:
        return not roof[x % WIDTH] < y < floor[x % WIDTH]
    return Picture(WIDTH, HEIGHT, lambda x, y: CLEAR if not inside(x, y) else colour if inside(x - 1, y) else rim)


def grotto(hour: str) -> list[Picture]:
    """There is no day down here, so each hour is another light."""
    air = stars(sky([(0, "F"), (150, "E"), (215, "F")]), 70, 300, "Ege")
    middle = scatter(Picture(WIDTH, HEIGHT), 7, 2, [290] * WIDTH, lambda n: crystals(30 + int(n * 26), "uUU"))
    seed = 10 * ["day", "dawn", "dusk", "night"].index(hour)
    layers = [air, cavern(236, "F", "F", seed + 3), middle.paste(cavern(272, "N", "N", seed + 14), 0, 0),
              cavern(345, "n", "n", seed + 25)]
    light = {"dawn": "vmopdmvn", "day": "FEgeNuUn", "dusk": "btTyBTtk", "night": "UuaiNauN"}[hour]
    return [layer.recoloured("FEgeNuUn", light) for layer in layers]


def peaks(hour: str) -> list[Picture]:
    far, close, trees = {"dawn": ("cpho", "pomm", "v"), "day": ("wiha", "whsu", "U"), "dusk": ("cpom", "pomm", "v"),
                         "night": ("hsUU", "sSNN", "k")}[hour]
    woods = skyline(318, [(2, 10), (5, 4)], 8)
    near = scatter(land(woods, trees, trees), 26, 4, woods, lambda n: pine(24 + int(n * 4) * 10, trees * 3))
    return [open_sky(hour, 9), mountains(205, far, 195, 21), mountains(272, close, 252, 34), near]


def town(level: int, colour: str, light: str, seed: int, step: int) -> Picture:
    picture = Picture(WIDTH, HEIGHT).fill(0, level + 30, WIDTH, HEIGHT, colour)
    for left in range(0, WIDTH, step):
        tall, wide = int(noise(left, seed) * 80), int(step * (0.55 + noise(seed, left) * 0.4))
        tower = Picture(wide, tall + 60, lambda x, y: colour if y > abs(2 * x - wide) * (tall % 3) * 0.4 + 8 else CLEAR)
        tower.fill(4, 0, 4 * (tall % 2), 40, colour)
        for x, y in ((x, y) for x in range(5, wide - 5, 7) for y in range(wide, tower.height, 11)):
            if noise(x, y, left) < 0.2:
                tower.fill(x, y, 2, 4, light)
        if tall < 26:
            picture.paste(cog(step // 2, colour * 2), left, level - tall - step // 2 - 8, wrap=True)
        picture.paste(tower, left, level - tall - 28, wrap=True)
    return picture


def works(hour: str) -> list[Picture]:
    if hour == "day":
        air = open_sky(hour, 5)
    elif hour == "dawn":
        air = stars(sky([(0, "k"), (60, "B"), (130, "R"), (200, "r")]), 60, 260, "ROy")  # Furnaces, and sparks.
    elif hour == "dusk":
        air = crescent(stars(sky([(0, "B"), (70, "b"), (130, "t"), (185, "T")]), 50, 60, "tT"), "p", 120, 48)
    else:
        air = stars(sky([(0, "k"), (150, "n"), (330, "N")]), 320, HEIGHT, "wihuSS")  # A level may bring its own moon.
    colours = {"dawn": "RrBOkR", "day": "hwsiSs", "dusk": "tTbtBb", "night": "UyNTkO"}[hour]
    return [air, town(235, colours[0], colours[1], 1, 32), town(290, colours[2], colours[3], 2, 40),
            town(350, colours[4], colours[5], 3, 64)]


def backdrop_sheet(theme: str, hour: str) -> Picture:
    layers = {"meadow": meadow, "grotto": grotto, "peaks": peaks, "works": works}[theme](hour)
    return sheet(([layer] for layer in layers), WIDTH, HEIGHT)
