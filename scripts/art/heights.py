"""What is seen from high up: clouds, the world left behind, and the ground of the moon."""
import math

from backdrops import HEIGHT, WIDTH, cloud, land, sky, skyline, stars
from picture import CLEAR, Picture, disc, dither, noise, sheet


def patches(x: float, y: float, seed: int) -> float:
    """Smooth noise with ragged edges, from 0 to 1."""
    def smooth(u: float, v: float) -> float:
        left, top = math.floor(u), math.floor(v)
        return sum(noise(left + dx, top + dy, seed) * (1 - abs(u - left - dx)) * (1 - abs(v - top - dy))
                   for dx in (0, 1) for dy in (0, 1))
    return 0.6 * smooth(x, y) + 0.27 * smooth(2.3 * x, 2.3 * y) + 0.13 * smooth(5 * x, 5 * y)


def earth() -> Picture:
    def paint(u: float, v: float) -> str:
        across, down = math.asin(u * 0.95), math.asin(v * 0.95)
        cloudy = patches(across * 2, down * 7 + across * 2, 5) > 0.66 or v < -0.86 + 0.06 * math.sin(u * 20)
        shades = "whU" if cloudy else "gGF" if patches(across * 2.4, down * 2.4, 3) > 0.53 else "uUN"
        dark = math.hypot(u + 0.4, v + 0.35) + dither(round(u * 30), round(v * 30)) * 0.14
        return "a" if dark < 0.8 and math.hypot(u, v) > 0.96 else shades[(dark > 1.1) + (dark > 1.38)]
    return disc(30, paint)


def heights_sheet() -> Picture:
    """Three clouds and a fade from clear to solid, all pale so that they can be tinted, and the Earth."""
    fade = Picture(136, 28, lambda x, y: "w" if y >= 28 * dither(x, y) else CLEAR)
    return sheet([[picture] for picture in (*(cloud(size, "wh") for size in (0, 0.45, 1)), fade, earth())], 136, 60)


def space_sheet() -> Picture:
    """The backdrop of a level on the moon."""
    air = stars(sky([(0, "k"), (230, "n")]), 220, 260, "wihuSS").paste(earth(), 300, 130)
    layers = [air, land(skyline(225, [(3, 16), (7, 7), (19, 2)], 4, jagged=True), "d", "v"),
              Picture(WIDTH, HEIGHT).paste(moonscape().recoloured("wcpom", "omvvv"), 0, HEIGHT - 110),
              Picture(WIDTH, HEIGHT)]
    return sheet(([layer] for layer in layers), WIDTH, HEIGHT)


def moonscape() -> Picture:
    """It repeats sideways, and its last row is one colour."""
    far, near = skyline(16, [(3, 7), (7, 4), (16, 1)], 3, jagged=True), skyline(36, [(2, 3), (5, 2)], 8)

    def paint(x: int, y: int) -> str:
        if y < near[x]:
            return CLEAR if y < far[x] else "o" if y < far[x] + 2 + 9 * dither(x, y) else "m"
        return "w" if y < near[x] + 2 else "p" if y > 84 + 24 * dither(x, y) else "c"
    picture = Picture(WIDTH, 110, paint)
    for number in range(22):
        down = 42 + int(noise(number, 6) * 40)
        radius = 4 + (down - 40) * (0.15 + 0.5 * noise(number, 7))
        bowl = disc(radius, lambda u, v: ("p" if v < 0.3 else "w") if u * u + v * v > 0.72 else
                    "o" if math.hypot(u + 0.2, v - 0.45) > 0.8 else "p")
        crater = Picture(bowl.width, bowl.height // 3 + 1, lambda x, y: bowl.at(x, y * 3 + 1))
        picture.paste(crater, int((number + noise(number, 5) * 0.5) * WIDTH / 22), down, wrap=True)
    return picture
