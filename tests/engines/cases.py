"""A level, a physics and some input, played by the game and by an exported controller."""
import atexit
import csv
import json
import math
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from functools import cache, cached_property
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("HANGTIME", str(PROJECT / "build/release/hangtime"))
DRIVERS = Path(__file__).parent / "drivers"
SCRATCH = Path(tempfile.mkdtemp(prefix="hangtime engines "))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
BUTTONS = ("left", "right", "up", "down", "jump", "dash", "run")
PRESETS = sorted(path.stem for path in PROJECT.glob("config/presets/*.json"))
TILE = 32


def run(*command, cwd=SCRATCH, stdin=""):
    """A program that is not installed raises, so a missing engine is a failure."""
    done = subprocess.run(list(map(str, command)), cwd=cwd, input=stdin, capture_output=True, encoding="utf-8",
                          timeout=900, env=os.environ | {"HOME": str(SCRATCH)})
    assert done.returncode == 0, f"{command[:3]} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done


@cache
def godot():
    return subprocess.run([PROJECT / "scripts/godot"], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def settings(**values):
    """jump__height=3 stands for --set jump.height=3."""
    return tuple(word for key, value in values.items()
                 for word in ("--set", f"{key.replace('__', '.')}={json.dumps(value).strip(chr(34))}"))


def ticks_of(script):
    lines = [line.split() for line in script.split(";")]
    return [[int(button in held) for button in BUTTONS] for count, *held in lines for _ in range(int(count))]


class Case:
    """`scripts` maps a name to lines such as "30 right jump; 20". Positions are compared in the game's pixels."""
    def __init__(self, name, tiles, scripts, flags=(), objects=(), tile=TILE, extras=(), start=None):
        self.name, self.tiles, self.scripts, self.objects = name, tiles, scripts, objects
        self.scale = tile / TILE
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        self.level = self.folder / "level.json"
        self.level.write_text(json.dumps({"tiles": tiles, "objects": objects} | ({"start": start} if start else {})))
        self.flags = ("--physics", PROJECT / "config/physics.json", *flags)
        self.export_flags = ("--tile-size", tile, *extras)

    def export(self, engine):
        folder = self.folder / engine
        if not folder.exists():
            run(PROGRAM, "export", engine, self.level, "--output", folder, *self.flags, *self.export_flags)
        return folder

    @cached_property
    def traces(self):
        """For each script, the game's rows. The first is the start."""
        def trace(script):
            text = run(PROGRAM, "simulate", self.level, "--input", "-", *self.flags, stdin=script.replace(";", "\n"))
            return list(csv.DictReader(text.stdout.splitlines()))

        return {name: trace(script) for name, script in self.scripts.items()}

    def start(self, name):
        return [float(self.traces[name][0][axis]) * self.scale for axis in "xy"]

    def solids(self):
        """Each is left, top, right, bottom, one-way, left drop, right drop, travel in x and y, and period."""
        def solid(x, y, width, height, one_way=False, drops=(0, 0), travel=(0, 0), period=1):
            def pixels(*tiles):
                return [each * TILE * self.scale for each in tiles]

            return [*pixels(x, y, x + width, y + height), int(one_way), *pixels(*drops, *travel), period]

        for y, row in enumerate(self.tiles):
            for tile in re.finditer("[#=]|/+|`+", row):
                drops = (tile[0][0] == "/", tile[0][0] == "`")
                yield solid(tile.start(), y, len(tile[0]), 1, tile[0] == "=", drops)
        for platform in self.objects:
            travel = [to - at for to, at in zip(platform["to"], platform["at"])]
            yield solid(*platform["at"], *platform["size"], platform.get("one_way", False), travel=travel,
                        period=2 * math.hypot(*travel) * TILE / platform["speed"])

    def job(self):
        """Writes numbers for a driver: the solids, then each run's start and buttons, every list after its length.

        For each tick a driver prints x, y, and whether the player jumped and landed."""
        solids = list(self.solids())
        lines = [[len(solids)], *solids, [len(self.scripts)]]
        for name, script in self.scripts.items():
            lines += [self.start(name), [len(ticks_of(script))], *ticks_of(script)]
        (self.folder / "job.txt").write_text("\n".join(" ".join(map(repr, line)) for line in lines))
        return self.folder / "job.txt"


class EngineTest(unittest.TestCase):
    def assert_follows(self, case, lines, within, events=False):
        """Takes this case's lines from the iterator `lines`."""
        for name, trace in case.traces.items():
            theirs = [list(map(float, next(lines).split())) for _ in trace[1:]]
            with self.subTest(case.name, run=name):
                for row, (x, y, jumped, landed, *_) in zip(trace[1:], theirs):
                    x, y = x / case.scale, y / case.scale
                    where = f"at {x:.2f}, {y:.2f}, where the game has {row}; flags: {' '.join(map(str, case.flags))}"
                    self.assertLessEqual(max(abs(x - float(row["x"])), abs(y - float(row["y"]))), within, where)
                    if events:
                        happened = row["events"].split()
                        self.assertEqual((jumped, landed), ("jump" in happened, "land" in happened), where)
