"""Trees, crystals and machinery. They stand behind the ground, and also fill the backdrops."""
import math

from picture import CLEAR, Picture, disc, noise, sheet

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


def cog(radius: int, colours: str) -> Picture:
    def paint(u: float, v: float) -> str:
        reach, angle = math.hypot(u, v), math.atan2(v, u)
        between_teeth = reach > 1 - 3 / radius and math.sin(angle * (radius // 3 + 5)) < 0
        between_spokes = 0.28 < reach < 0.6 and math.cos(angle * 5) < 0.55
        return CLEAR if between_teeth or between_spokes or reach < 0.1 else colours[u + v > 0.2]
    return disc(radius, paint)


def smokestack() -> Picture:
    picture = Picture(14, 56, lambda x, y: CLEAR if abs(x - 6.5) > 3.6 + y / 20 else
                      "B" if y % 5 == 0 else "t" if x < 6 else "b")
    return picture.fill(2, 0, 10, 3, "d").fill(2, 20, 10, 2, "v").fill(1, 40, 12, 2, "v")


def pipe() -> Picture:
    picture = Picture(30, 26)
    for left, top, width, height in ((2, 2, 26, 6), (2, 2, 6, 24), (22, 2, 6, 24), (1, 20, 8, 3), (21, 20, 8, 3)):
        picture.fill(left, top, width, height, "d").fill(left, top, width - 2, height - 2, "v")
    return picture.paste(disc(4, lambda u, v: "s" if u * u + v * v < 0.5 else "t"), 11, 1)


def props_sheet(theme: str) -> Picture:
    props = {
        "meadow": [tree(62, "gGFtb", 1), tree(50, "gGFtb", 7), bush("gGF", 3), bush("lgG", 5)],
        "grotto": [crystals(56, "mvd"), crystals(40, "auU"), bush("eEF", 4), crystals(20, "omv")],
        "peaks": [pine(64, "hFN"), pine(54, "hFN"), pine(24, "hFN"), bush("whs", 2)],
        "works": [smokestack(), Picture(40, 30).paste(cog(20, "tb"), 0, 0), pipe(),
                  Picture(22, 17).paste(cog(11, "sS"), 0, 0)],
    }[theme]
    return sheet([[Picture(WIDTH, HEIGHT).stand(prop) for prop in props]], WIDTH, HEIGHT)
