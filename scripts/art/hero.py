"""The rabbit: one column a pose, as column_of in src/render/hero.cpp has them."""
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
    Pose("flat", "coat_swing", "stride", "flap", lean=3, bob=1),  # sprint
    Pose("flat", "coat", "gather", "wave", lean=3),
    Pose("flat", "coat_low", "paws_low", "wave"),  # crouch, crawl
    Pose("flat", "coat_low", "paws_step", "flap"),
    Pose("flat", "coat_low", "paws_out", "flap", head="blink", lean=1),  # slide
    Pose("back", "coat_grip", "dangle", "hang"),  # hang from a ledge
    Pose("flat", "coat_climb", "kick", "down", head="blink", lean=2, bob=1),  # pull up
]


def upright(pose: Pose, parts: dict[str, Picture], charged: bool) -> Picture:
    frame = Picture(SIZE, SIZE)
    hop = min(pose.bob, 0)
    if charged:
        frame.paste(parts["tail_" + pose.tail], 1, 15 + pose.bob)
    frame.paste(parts[pose.legs], 7, 22 + hop).paste(parts[pose.coat], 7, 18 + hop)
    frame.paste(parts["ears_" + pose.ears], 3 + pose.lean, 6 + pose.bob)
    frame.paste(parts[pose.head], 7 + pose.lean, 11 + pose.bob)
    if pose.coat == "coat_grip":
        frame.fill(17, 11, 1, 7, "u").fill(17, 9, 3, 2, "c")  # An arm up to the ledge.
    return frame


def on_all_fours(pose: Pose, parts: dict[str, Picture], charged: bool) -> Picture:
    frame = Picture(SIZE, SIZE)
    if charged:
        frame.paste(parts["tail_" + pose.tail], 1, 16)
    frame.paste(parts[pose.legs], 4, 22).paste(parts[pose.coat], 3, 19)
    return frame.paste(parts["ears_flat"], 3 + pose.lean, 13).paste(parts[pose.head], 10 + pose.lean, 16)


def body(pose: Pose, parts: dict[str, Picture], charged: bool) -> Picture:
    return (on_all_fours if pose.coat == "coat_low" else upright)(pose, parts, charged)


def draw(pose: Pose, parts: dict[str, Picture], charged: bool) -> Picture:
    frame = body(pose, parts, charged)
    return (frame if charged else frame.recoloured("rRuUc", "sSsSh")).outlined()


def hero_sheet() -> Picture:
    """Rows: with the dash charged; with it spent (grey, and no scarf flying); a plain shape for ghosts; no scarf."""
    parts = read_source("hero.txt")
    charged = [draw(pose, parts, True) for pose in POSES]
    spent = [draw(pose, parts, False) for pose in POSES]
    ghosts = [frame.recoloured("crRuUhop", "wwhwhhww") for frame in charged]
    bare = [body(pose, parts, False).recoloured("rR", "uU").outlined() for pose in POSES]
    return sheet([charged, spent, ghosts, bare], SIZE, SIZE)


def icon(size: int = 128) -> Picture:
    """The top of a jump, against the meadow's sky."""
    tile = Picture(32, 32, lambda x, y: CLEAR if min(x, 31 - x) + min(y, 31 - y) < 2
                   else "a" if y < 19 else "i" if y < 27 else "l" if y < 28 else "g" if y < 30 else "G")
    tile.paste(draw(POSES[8], read_source("hero.txt"), True), 4, -1)
    return Picture(size, size, lambda x, y: tile.at(x * 32 // size, y * 32 // size))
