"""The rabbit: one column a pose, in the order of Pose in src/render/hero.cpp."""
from typing import NamedTuple

from picture import CLEAR, Picture, read_source, sheet

SIZE = 24


class Pose(NamedTuple):
    ears: str
    coat: str
    legs: str
    tail: str
    head: str = "head"
    lean: int = 0
    bob: int = 0


POSES = [
    Pose("up", "coat", "stand", "hang"),  # idle
    Pose("lean", "coat", "stand", "hang", bob=1),
    Pose("up", "coat", "stand", "hang", head="blink"),
    Pose("lean", "coat_swing", "stride", "wave", lean=1, bob=-1),  # run
    Pose("back", "coat", "pass", "flap", lean=1),
    Pose("back", "coat_swing", "gather", "wave", lean=1, bob=-1),
    Pose("lean", "coat", "pass", "flap", lean=1),
    Pose("flat", "coat_swing", "tuck", "down"),  # rise
    Pose("lean", "coat_reach", "tuck", "wave"),  # hang
    Pose("wide", "coat_reach", "dangle", "up"),  # fall
    Pose("flat", "coat", "kick", "flap", lean=2, bob=1),  # dash
    Pose("wide", "coat_climb", "tuck", "up", head="blink", lean=-1),  # wall slide
    Pose("up", "coat_climb", "tuck", "hang", head="back"),  # climb
    Pose("back", "coat_swing", "kick", "wave", lean=1),  # swim
    Pose("lean", "coat_reach", "dangle", "flap", lean=1),
    Pose("wide", "coat_reach", "stride", "up", head="ouch", lean=-1),  # hurt
    Pose("flat", "coat", "stand", "hang", head="blink", bob=3),  # duck
    Pose("wide", "coat_swing", "stride", "up", lean=-1, bob=1),  # skid
]


def draw(pose: Pose, parts: dict[str, Picture], charged: bool) -> Picture:
    frame = Picture(SIZE, SIZE)
    hop = min(pose.bob, 0)
    if charged:
        frame.paste(parts["tail_" + pose.tail], 1, 15 + pose.bob)
    frame.paste(parts[pose.legs], 7, 22 + hop).paste(parts[pose.coat], 7, 18 + hop)
    frame.paste(parts["ears_" + pose.ears], 3 + pose.lean, 6 + pose.bob)
    frame.paste(parts[pose.head], 7 + pose.lean, 11 + pose.bob)
    return (frame if charged else frame.recoloured("rRuUc", "sSsSh")).outlined()


def hero_sheet() -> Picture:
    """Rows: with the dash charged; with it spent (grey, and no scarf flying); a plain shape for ghosts."""
    parts = read_source("hero.txt")
    charged = [draw(pose, parts, True) for pose in POSES]
    spent = [draw(pose, parts, False) for pose in POSES]
    return sheet([charged, spent, [frame.recoloured("crRuUhop", "wwhwhhww") for frame in charged]], SIZE, SIZE)


def icon() -> Picture:
    """The top of a jump, against the meadow's sky."""
    tile = Picture(32, 32, lambda x, y: CLEAR if min(x, 31 - x) + min(y, 31 - y) < 2
                   else "a" if y < 19 else "i" if y < 27 else "l" if y < 28 else "g" if y < 30 else "G")
    tile.paste(draw(POSES[8], read_source("hero.txt"), True), 4, -1)
    return Picture(128, 128, lambda x, y: tile.at(x // 4, y // 4))
