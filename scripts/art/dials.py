"""The dials: a knob at every angle, and the parts of their console. src/game/dial_console.cpp lays them out."""
import math

from picture import CLEAR, Picture, disc, sheet

CELL = 48
ANGLES = [math.radians(-135 + 7.5 * step) for step in range(37)]
# Light, middle and dark. The last is for a dial that cannot be turned just now.
CAPS = ["yOt", "iau", "lgG", "sSd"]


def centred(picture: Picture) -> Picture:
    return Picture(CELL, CELL).paste(picture, (CELL - picture.width) // 2, (CELL - picture.height) // 2)


def knob(angle: float, cap: str) -> Picture:
    is_dull = cap == CAPS[-1]

    def paint(column: int, row: int) -> str:
        x, y = column + 0.5 - CELL / 2, row + 0.5 - CELL / 2
        radius = math.hypot(x, y)
        along, across = x * math.sin(angle) - y * math.cos(angle), x * math.cos(angle) + y * math.sin(angle)
        light = -(0.6 * x + 0.8 * y) / max(radius, 1)
        half_width = min(1.7, (15.6 - along) * 0.55)
        if along > 1 and abs(across) < half_width:
            return "h" if is_dull else "w"
        if along > 0 and abs(across) < half_width + 1 and radius < 13:
            return "n" if is_dull else "k"
        if radius < 8.6:
            return cap[0] if radius > 6 and light > 0.45 else cap[2] if radius > 6.6 and light < -0.3 else cap[1]
        if radius < 9.6:
            return "k"
        ridge = math.cos(10 * math.atan2(across, along))
        if radius > 12.2 + 0.8 * ridge:
            return CLEAR
        shades = "Sdn" if is_dull else "chs"
        return shades[0 if light > 0.35 and ridge > -0.4 else 2 if light < -0.45 or ridge < -0.6 else 1]
    return Picture(CELL, CELL, paint).outlined()


def face(rim: str) -> Picture:
    """The well that a knob sits in."""
    def paint(u: float, v: float) -> str:
        radius, light = math.hypot(u, v), -(0.6 * u + 0.8 * v)
        if radius > 0.91:
            return rim[0 if light > 0.45 else 2 if light < -0.35 else 1]
        return "k" if radius > 0.87 and light > -0.3 else "n"
    return centred(disc(23, paint)).outlined()


def drawn(rows: str) -> Picture:
    lines = rows.split()
    return Picture(len(lines[0]), len(lines), lambda x, y: lines[y][x])


PADLOCK = drawn("""
    ...kkkkk...
    ..khhhhhk..
    .khkkkkksk.
    .khk...ksk.
    kkkkkkkkkkk
    kyyyyyyyyOk
    kyOOOkOOOtk
    kyOOkkkOOtk
    kyOOOkOOOtk
    kyOOOkOOOtk
    kOttttttttk
    .kkkkkkkkk.""")

POST = drawn("""
    ....kkkkk....
    ..kkyyyyykk..
    .kyycccccOOk.
    .kycccccrctk.
    kyccccckcccTk
    kycccckccccTk
    kyccckkkcccTk
    kycccckccccTk
    .kOccccccctk.
    .kOTcccccttk.
    ..kktttttkk..
    ....kkkkk....
    .....khk.....
    .....khk.....
    .....ksk.....
    .....ksk.....
    .....ksk.....
    .....ksk.....
    .....ksk.....
    .....ksk.....
    .....ksk.....
    ....kkskk....
    ...khhssSk...
    ..khsssSSSk..""")


def panel() -> Picture:
    """A riveted plate of the console. It repeats sideways, and its last row downwards."""
    plate = Picture(CELL, CELL, lambda x, y: "n" if x == 0 else "v" if x == 1 or y == 0 else "d")
    for left in (6, CELL - 7):
        for top in (5, CELL - 6):
            plate.paste(drawn("mv. vvn .nn"), left - 1, top - 1)
    return plate


def dials_sheet() -> Picture:
    posts = [Picture(CELL, CELL).stand(post) for post in (POST.recoloured("yOTtcr", "sSSdhS"), POST)]
    parts = [face("sSd"), face("Ttb"), centred(PADLOCK), *posts, panel()]
    return sheet([[knob(angle, cap) for angle in ANGLES] for cap in CAPS] + [parts], CELL, CELL)
