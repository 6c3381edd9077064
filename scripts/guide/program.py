"""Runs `hangtime simulate` on a tiny level, and reads the trace."""
import csv
import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("HANGTIME", str(PROJECT / "build/release/hangtime"))
TILE = 32

Point = tuple[float, float]


@dataclass(frozen=True)
class Level:
    tiles: Sequence[str]
    objects: Sequence[dict[str, object]] = ()


@dataclass(frozen=True)
class Moment:
    tick: int
    time: float
    x: float
    y: float
    vx: float
    vy: float
    grounded: bool
    events: list[str]

    @property
    def feet(self) -> Point:
        return self.x, self.y


class Trace(list[Moment]):
    def first(self, event: str) -> Moment:
        return next(moment for moment in self if event in moment.events)

    def until(self, event: str) -> "Trace":
        return Trace(self[:self.index(self.first(event)) + 1])

    def apex(self) -> Moment:
        return min(self, key=lambda moment: moment.y)

    def rise(self) -> float:
        return self[0].y - self.apex().y

    def heights(self, ground: float) -> list[Point]:
        return [(moment.time, ground - moment.y) for moment in self]


def play(words: Sequence[str], script: str, rate: int) -> Trace:
    """`words` name a level and its physics, and a semicolon ends a line of `script`."""
    text = subprocess.run([PROGRAM, "simulate", *words, "--input", "-"], input=script.replace(";", "\n"), cwd=PROJECT,
                          stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return Trace(Moment(int(row["tick"]), int(row["tick"]) / rate, float(row["x"]), float(row["y"]), float(row["vx"]),
                        float(row["vy"]), row["grounded"] == "1", row["events"].split())
                 for row in csv.DictReader(text.splitlines()))


def simulate(level: Level, script: str, settings: str = "", preset: str = "") -> Trace:
    """Starts from the textbook preset with the corrected launch, so that tuning the game leaves the guide true.

    `settings` is KEY=VALUE words."""
    values = {"jump.exact": "true"} | dict(setting.split("=") for setting in settings.split())
    options = [f"--set={key}={value}" for key, value in values.items()] + ([f"--preset={preset}"] if preset else [])
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "level.json")
        file.write_text(json.dumps({"tiles": level.tiles, "objects": level.objects}), encoding="utf-8")
        return play([str(file), "--physics", "config/presets/textbook.json", *options], script,
                    int(values.get("tick_rate", 120)))


def flat(headroom: int = 5) -> Level:
    return Level([""] * (headroom - 1) + [".P", "#" * 40])
