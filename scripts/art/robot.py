"""The example for --hero: a robot, laid out as Aseprite exports a sheet."""
import json

from picture import Picture, sheet

SIZE = 20
# For each tag, its milliseconds a frame; and for each frame the lift of the body, of each foot, and of the arm.
TAGS = {
    "idle": (400, [(0, 0, 0, 0), (-1, 0, 0, 0)]),
    "run": (80, [(1, 2, 0, 1), (0, 1, 0, 0), (1, 0, 2, -1), (0, 0, 1, 0)]),
    "jump": (100, [(1, 2, 1, 4)]),
    "fall": (120, [(1, 0, 1, 6), (1, 1, 0, 7)]),
}


def robot(lift: int, back_foot: int, front_foot: int, arm: int, lamp: str) -> Picture:
    picture = Picture(SIZE, SIZE)
    for left, raised, colour in ((6, back_foot, "s"), (11, front_foot, "h")):
        picture.fill(left, 15 - raised, 2, 3, "S").fill(left, 17 - raised, 3, 2, colour)
    top = 6 - lift
    picture.fill(6, top + 6, 8, 4, "O").fill(6, top + 9, 8, 1, "t").fill(10, top + 7, 2, 1, "y")
    picture.fill(5, top, 10, 6, "h").fill(5, top + 5, 10, 1, "s").fill(8, top + 1, 7, 3, "N")
    picture.fill(10, top + 2, 1, 1, "a").fill(13, top + 2, 1, 1, "a")
    picture.fill(7, top - 1, 1, 1, "s").fill(7, top - 2, 1, 1, lamp)
    return picture.fill(4, top + 7 - arm, 2, 3, "s").outlined()


def robot_sheet() -> Picture:
    poses = [pose for _, frames in TAGS.values() for pose in frames]
    return sheet([[robot(*pose, lamp="ry"[index % 2]) for index, pose in enumerate(poses)]], SIZE, SIZE)


def robot_json() -> str:
    frames: list[str] = []
    tags: list[str] = []
    for name, (duration, poses) in TAGS.items():
        tags.append(json.dumps({"name": name, "from": len(frames), "to": len(frames) + len(poses) - 1,
                                "direction": "forward"}))
        for _ in poses:
            part = {"x": len(frames) * SIZE, "y": 0, "w": SIZE, "h": SIZE}
            frames.append(json.dumps({"frame": part, "duration": duration}))
    lines = ",\n    "
    return (f'{{\n  "frames": [\n    {lines.join(frames)}\n  ],\n'
            f'  "meta": {{"image": "robot.png", "size": {{"w": {len(frames) * SIZE}, "h": {SIZE}}}, "frameTags": [\n'
            f'    {lines.join(tags)}\n  ]}}\n}}\n')
