"""Exports a physics to Godot, logs it there with the lines in docs/fit.md, and fits the log."""
import json
import re
import unittest

from cases import PROGRAM, PROJECT, Case, run
from courses import AT_60
from test_godot import play

FLOOR = ["." * 120] * 12 + ["." * 30 + "P" + "." * 89, "#" * 120]
MOVES = ("20; 40 right; 30; 90 jump; 15; 5 jump; 70; 30 right; 80 right jump; 20; 35 left; 25 right; 12 right jump; "
         "80; 10 jump; 30 left jump; 70")
KEYS = ("jump.height", "jump.time_to_apex", "jump.release", "jump.release_cut", "jump.apex_gravity_scale",
        "fall.gravity_scale", "run.max_speed", "run.acceleration", "run.friction", "run.air_control",
        "run.air_friction", "run.turn_scale")


def add_logger(folder):
    manual = (PROJECT / "docs/fit.md").read_text("utf-8")
    (folder / "logger.gd").write_text(re.findall(r"```gdscript\n(.*?)```", manual, re.S)[0])
    scene = folder / "demo/main.tscn"
    header, rest = scene.read_text().split("\n", 1)
    scene.write_text("\n".join([header, '[ext_resource type="Script" path="res://logger.gd" id="logger"]', rest,
                                '[node name="Logger" type="Node" parent="Player"]',
                                'script = ExtResource("logger")\n']))


class RoundTrip(unittest.TestCase):
    def test_the_fit_of_an_exported_controller_is_its_physics(self):
        for flags, tile in (((), 32), (("--preset", "snappy"), 16), (("--preset", "heavy"), 64)):
            case = Case("a round trip", FLOOR, {0: MOVES}, (*flags, *AT_60), tile=tile)
            folder = case.export("godot")
            add_logger(folder)
            play(case)
            said = json.loads(run(PROGRAM, "fit", folder / "log.txt", "--tile-size", tile, "--json",
                                  "--output", folder / "fit.json").stdout)
            self.assertLess(said["worst_error"], 0.5)
            self.assertEqual(said["left_out"], [])
            exported, fitted = (json.loads(run(PROGRAM, "measure", "--json", *physics).stdout)["physics"]
                                for physics in (case.flags, ("--physics", folder / "fit.json")))
            for key in KEYS:
                with self.subTest(key, flags=flags):
                    slack = 0 if key == "jump.release" else 0.02 * exported[key]
                    self.assertAlmostEqual(fitted[key], exported[key], delta=slack)
