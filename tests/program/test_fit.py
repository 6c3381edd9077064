import csv
import json

from running import ProgramTest

MOVES = ((10, ""), (30, "right"), (20, ""), (60, "jump"), (5, ""), (5, "jump"), (40, ""), (20, "right"),
         (12, "right jump"), (50, ""))
THEIRS = {"tick_rate": 50, "jump.height": 120, "run.max_speed": 200}


class Fit(ProgramTest):
    def simulate(self, physics, *args, status=0):
        script = "\n".join(f"{ticks} {buttons}" for ticks, buttons in MOVES)
        return self.run_program("simulate", self.level, "--input", "-", "--physics", physics, *args, stdin=script,
                                status=status).stdout

    def write_log(self):
        """Of a game with 16 px tiles."""
        trace = csv.DictReader(self.simulate(self.write("theirs.json", THEIRS), "--tile-size", 16).splitlines())
        held = [""] + [buttons for ticks, buttons in MOVES for _ in range(ticks)]
        rows = [f"{row['tick']},{row['x']},{row['y']},{'right' in buttons:d},{'jump' in buttons:d}\n"
                for row, buttons in zip(trace, held)]
        return self.write("log.csv", "frame,x,y,right,jump\n" + "".join(rows))

    def test_the_file_is_in_the_logs_units_and_moves_like_it(self):
        done = self.run_program("fit", self.write_log(), "--output", "fit.json", "--tile-size", 16, "--frame-rate", 50,
                                "--json", "--plot", "fit.png")
        said = json.loads(done.stdout)
        self.assertLess(said["worst_error"], 0.05)
        self.assertEqual((said["decided"]["jump.height"], said["decided"]["run.max_speed"]), (60, 100))
        self.assertIn("turn", said["not_shown"]["run.turn_scale"]["record"])
        written = json.loads((self.folder / "fit.json").read_text())
        self.assertEqual((written["units"], written["jump.height"]), ({"tile_size": 16, "frame_rate": 50}, 60))
        self.assertIn("agree", self.simulate("fit.json", "--tile-size", 16, "--against", "log.csv", "--tolerance", 0.1))
        self.assertEqual((self.folder / "fit.png").read_bytes()[1:4], b"PNG")

    def test_a_refusal_writes_nothing_and_the_log_is_never_the_output(self):
        still = self.write("still.csv", "frame,x,y\n" + "".join(f"{frame},5,9\n" for frame in range(60)))
        self.assertIn("nothing to fit", self.run_program("fit", still, "--output", "fit.json", status=1).stderr)
        self.assertFalse((self.folder / "fit.json").exists())
        self.assertIn("also read", self.run_program("fit", still, "--output", still, status=2).stderr)

    def test_simulate_and_range_give_another_games_pixels(self):
        self.assertIn("\n1,40.000,142.021,0.000,-237.500,0,jump\n",
                      self.run_program("simulate", self.level, "--input", "-", "--physics", self.physics, "--tile-size",
                                       16, stdin="1 jump").stdout)
        ledge = (self.write("ledge.json", {"tiles": [".G", ".#", "P#", "##"]}), "--set", "tick_rate=30")
        ours, theirs = (json.loads(self.run_program("range", "jump.height", *ledge, "--json", *args).stdout)
                        for args in ((), ("--tile-size", 16)))
        for figure in ("value", "least", "most"):
            self.assertAlmostEqual(theirs[figure], ours[figure] / 2)
        said = self.run_program("range", "jump.time_to_apex", *ledge, "--tile-size", 16).stdout
        self.assertIn("jump.time_to_apex is 0.36 s", said)
