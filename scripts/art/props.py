"""Trees, crystals and machinery. They stand behind the ground, and also fill the backdrops."""
import math

from picture import CLEAR, Picture, disc, dither, noise, sheet

WIDTH, HEIGHT = 48, 64


def leaves(radius: float, colours: str, seed: int) -> Picture:
    def paint(u: float, v: float) -> str:
        clump = noise(int(u * radius / 2 + 9), int(v * radius / 2 + 9), seed)
        light = 0.5 * u + v + 0.7 * clump
        return CLEAR if u * u + v * v > 0.8 + 0.3 * clump else colours[(light > -0.15) + (light > 0.8)]
    return disc(radius, paint)


def tree(height: int, colours: str, seed: int) -> Picture:
    """Colours: three of leaves, then two of trunk."""
    picture = Picture(WIDTH, height).fill(22, 24, 5, height, colours[4]).fill(22, 24, 2, height, colours[3])
    picture.fill(20, height - 2, 9, 2, colours[4])
    for x, y, radius in ((11, 0, 13), (1, 13, 11), (24, 12, 11), (12, 16, 11)):
        picture.paste(leaves(radius, colours, seed + x), x + int(noise(seed, x) * 2), y)
    return picture


def bush(colours: str, seed: int) -> Picture:
    picture = Picture(36, 14)
    for x, y, radius in ((9, 0, 9), (0, 5, 7), (20, 4, 8)):
        picture.paste(leaves(radius, colours, seed + x), x, y)
    return picture


def pine(height: int, colours: str) -> Picture:
    """Colours: snow, light side, dark side."""
    def paint(x: int, y: int) -> str:
        side, tier = x - WIDTH // 2, y % 10
        if y >= height - 4:
            return colours[2] if abs(side) < 2 else CLEAR
        if abs(side) > y * 0.2 + tier * 0.55:
            return CLEAR
        snowy = tier < 4 + noise(x // 2, y // 10) * 3 - (side > 0) * 2 and (tier > 1 or y < 10)
        return colours[0] if snowy else colours[1 + (side > 1 or tier < 2)]
    return Picture(WIDTH, height, paint)


def crystals(height: int, colours: str) -> Picture:
    picture = Picture(36, height)
    for foot, lean, share in ((18, 0.05, 1.0), (12, -0.4, 0.6), (23, 0.35, 0.7), (17, -0.1, 0.35)):
        tall = int(height * share)
        for y in range(tall):
            half = min(4, tall - y)
            for x in range(-half, half):
                picture.put(foot + x + round(y * lean), height - 1 - y, colours[(x > -3) + (x > 0)])
    return picture


def mushroom(height: int, colours: str) -> Picture:
    """Colours: spots, cap, shade, stalk."""
    radius = height * 0.45
    cap = disc(radius, lambda u, v: CLEAR if v > 0 else colours[2] if v > -0.2 else
               colours[0] if math.sin(u * 9) * math.sin(v * 9 + 1) > 0.6 else colours[1])
    return Picture(cap.width, height).fill(cap.width // 2 - 2, 4, 4, height, colours[3]).paste(cap, 0, 0)


def cog(radius: int, colours: str) -> Picture:
    def paint(u: float, v: float) -> str:
        reach, angle = math.hypot(u, v), math.atan2(v, u)
        between_teeth = reach > 1 - 3 / radius and math.sin(angle * (radius // 3 + 5)) < 0
        between_spokes = 0.28 < reach < 0.6 and math.cos(angle * 5) < 0.55
        return CLEAR if between_teeth or between_spokes or reach < 0.1 else colours[u + v > 0.2]
    return disc(radius, paint)


def lamp() -> Picture:
    glow = Picture(24, 24, lambda x, y: "t" if math.hypot(x - 11.5, y - 11.5) / 12 < dither(x, y) else CLEAR)
    picture = Picture(24, 52).paste(glow, 0, 0).fill(11, 14, 2, 38, "d").fill(9, 47, 6, 5, "d")
    return picture.fill(8, 7, 8, 9, "d").fill(9, 9, 6, 6, "O").fill(10, 10, 4, 4, "y").fill(10, 5, 4, 2, "d")


def pipe() -> Picture:
    picture = Picture(30, 26)
    for left, top, width, height in ((2, 2, 26, 6), (2, 2, 6, 24), (22, 2, 6, 24), (1, 20, 8, 3), (21, 20, 8, 3)):
        picture.fill(left, top, width, height, "d").fill(left, top, width - 2, height - 2, "v")
    return picture.paste(disc(4, lambda u, v: "c" if u * u + v * v < 0.5 else "t"), 11, 1)


def props_sheet(theme: str) -> Picture:
    props = {
        "meadow": [tree(62, "gGFtb", 1), tree(50, "gGFtb", 7), bush("gGF", 3), bush("lgG", 5)],
        "grotto": [mushroom(44, "omvS"), crystals(40, "auU"), mushroom(22, "iEFS"), crystals(20, "omv")],
        "peaks": [pine(64, "hFN"), pine(54, "hFN"), pine(24, "hFN"), bush("whs", 2)],
        "works": [lamp(), Picture(40, 30).paste(cog(20, "tb"), 0, 0), pipe(),
                  Picture(22, 17).paste(cog(11, "sS"), 0, 0)],
    }[theme]
    return sheet([[Picture(WIDTH, HEIGHT).stand(prop) for prop in props]], WIDTH, HEIGHT)
