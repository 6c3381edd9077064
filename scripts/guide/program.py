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


def trace_text(level: str, physics: str, script: str, options: Sequence[str] = ()) -> str:
    with tempfile.TemporaryDirectory() as folder:
        level_file, physics_file = Path(folder, "level.json"), Path(folder, "physics.json")
        level_file.write_text(level, encoding="utf-8")
        physics_file.write_text(physics, encoding="utf-8")
        command = [PROGRAM, "simulate", str(level_file), "--physics", str(physics_file), "--input", "-", *options]
        return subprocess.run(command, input=script, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def simulate(level: Level, script: str, settings: str = "", preset: str = "") -> Trace:
    """Starts from the textbook preset alone, so that tuning the game leaves the guide true.

    A semicolon ends a line of `script`, and `settings` is KEY=VALUE words."""
    options = [f"--set={setting}" for setting in settings.split()] + ([f"--preset={preset}"] if preset else [])
    rate = int(dict(setting.split("=") for setting in settings.split()).get("tick_rate", 120))
    text = trace_text(json.dumps({"tiles": level.tiles, "objects": level.objects}),
                      (PROJECT / "config/presets/textbook.json").read_text(encoding="utf-8"),
                      script.replace(";", "\n"), options)
    return Trace(Moment(int(row["tick"]), int(row["tick"]) / rate, float(row["x"]), float(row["y"]), float(row["vx"]),
                        float(row["vy"]), row["grounded"] == "1", row["events"].split())
                 for row in csv.DictReader(text.splitlines()))


def flat(headroom: int = 5) -> Level:
    return Level([""] * (headroom - 1) + [".P", "#" * 40])
