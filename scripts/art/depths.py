"""The inside of each place's ground: a picture that repeats both ways, dim so that the eye stays on the edges."""
import math

from picture import CLEAR, Picture, disc, dither, noise
from props import cog, crystals

WIDTH, HEIGHT = 384, 192


def strata(colours: str, tilt: int, seed: int) -> Picture:
    """Colours: the rock, and its bands. `tilt` is how many bands they sink by, across the picture."""
    def paint(x: int, y: int) -> str:
        turns = x / WIDTH * 2 * math.pi
        depth = (y + 5 * math.sin(turns * 2 + seed) + 2 * math.sin(turns * 7)) / 48 - tilt * x / WIDTH
        within = depth % 1 * 48
        thickness = 7 + 4 * math.sin(turns * 3 + math.floor(depth) % 4 * 2 * (tilt == 0))
        return colours[within < 2 or (within < thickness and dither(x, y) < 0.5) or (26 < within < 27 and x % 24 < 17)]
    return Picture(WIDTH, HEIGHT, paint)


def strew(picture: Picture, things: list[Picture], seed: int) -> Picture:
    for number, thing in enumerate(things):
        left = int((number + noise(number, seed)) * WIDTH / len(things))
        picture.paste(thing, left, int(noise(seed, number, 3) * (HEIGHT - thing.height)), wrap=True)
    return picture


def stone(number: int, colours: str) -> Picture:
    ball = disc(3 + noise(number, 5) * 5, lambda u, v: colours[u + v * 1.5 > -0.7])
    return Picture(ball.width, ball.height * 2 // 3, lambda x, y: ball.at(x, y * 3 // 2))


def root(number: int, colours: str) -> Picture:
    picture = Picture(64, 60)

    def grow(x: float, top: int, lean: float, length: int) -> None:
        for step in range(length):
            x += lean + math.sin(step / 4 + number) * 0.5
            picture.fill(int(x), top + step, 1 + (length - step) // 20, 1, colours[0])
            if length - step > 20:
                picture.put(int(x), top + step, colours[1])
            if step % 13 == 9 and length > 24:
                grow(x, top + step, 0.9 if noise(step, number) > 0.5 else -0.9, 14)
    grow(32, 0, noise(number) * 0.5 - 0.25, 36 + int(noise(number, 2) * 22))
    return picture


def ammonite(colours: str) -> Picture:
    return disc(7, lambda u, v: colours[(math.hypot(u, v) * 2.4 - math.atan2(v, u) / (2 * math.pi)) % 1 < 0.35])


def pipes() -> Picture:
    picture = Picture(WIDTH, HEIGHT, lambda x, y: "n" if y % 8 and (x + y // 8 % 2 * 8) % 16
                      and noise((x + y // 8 % 2 * 8) // 16 % 24, y // 8) < 0.35 else "k")
    strew(picture, [cog(radius, "dn") for radius in (14, 9, 18, 11)], 4)
    for left, top, width, height in ((0, 37, WIDTH, 7), (70, 0, 6, HEIGHT), (200, 40, 6, 86), (200, 122, 130, 6),
                                     (324, 122, 6, 70), (324, 0, 6, 40), (0, 150, 72, 4), (328, 150, 56, 4)):
        shine = (width - 1, 1) if width > height else (1, height - 1)
        picture.fill(left, top, width, height, "d").fill(left + 1, top + 1, *shine, "v")
        for along in range(20, max(width, height) - 4, 48):
            picture.fill(*((left + along, top - 1, 3, height + 2) if width > height else
                           (left - 1, top + along, width + 2, 3)), "v")
    for left, top in ((66, 84), (250, 118), (140, 34)):
        picture.paste(disc(7, lambda u, v: "b" if u * u + v * v > 0.55 or abs(u) < 0.15 or abs(v) < 0.15 else CLEAR),
                      left, top)
    return picture


def depths(theme: str) -> Picture:
    if theme == "meadow":
        earth = strew(strata("Bb", 0, 1), [root(number, "bt") for number in range(7)], 1)
        return strew(earth, [stone(number, "tb") for number in range(13)] + [ammonite("tb")], 2)
    if theme == "grotto":
        rock = strew(strata("kn", 1, 2), [stone(number, "dn") for number in range(12)], 3)
        finds = [crystals(12 + number * 5 % 13, ("uUN", "vdn", "EFN")[number % 3]) for number in range(8)]
        return strew(rock, finds, 4)
    if theme == "peaks":
        rock = strew(strata("nd", -2, 3), [root(number, "NU").mirrored() for number in range(4)], 5)
        return strew(rock, [stone(number, "Sd") for number in range(14)] + [ammonite("Sd")], 6)
    return pipes()
