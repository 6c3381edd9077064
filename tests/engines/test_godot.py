"""The Godot controller, in Godot, on the demo's own TileMapLayer and bodies."""
import json
import re
import shutil

from cases import DRIVERS, PRESETS, Case, EngineTest, godot, run, settings, ticks_of
from courses import AT_60, FIELD, on_platforms, on_slopes

YARD = [
    "########################################", *["#......................................#"] * 8,
    "#..................................##..#", "#..................................##..#",
    "#..................................##..#", "#.........###......................##..#",
    "#...................===............##..#", "#..........................####....##..#",
    "#.....P.........................#..##..#", "###..#####################.....#########",
    "###..###################################", "###..###################################",
    "########################################"
]
PLAIN = {
    "a held jump": "70 jump", "a tap": "4 jump; 50", "a run and a stop": "30 right; 40",
    "a turn": "25 right; 25 left; 30", "a running jump": "15 right; 45 right jump; 30",
    "a jump pressed early": "6 jump; 19; 30 jump; 40", "off an edge": "30 left; 50",
    "a sprint": "45 right run; 20 right run jump; 30 left; 40", "a slide": "30 right; 30 right down; 20"
}


def play(case, rate=60, **numbers):
    folder = case.export("godot")
    shutil.copy(DRIVERS / "drive.gd", folder)
    runs = [
        dict(zip("xy", case.start(name)), ticks=ticks_of(script), grounded=case.traces[name][0]["grounded"] == "1")
        for name, script in case.scripts.items()
    ]
    (folder / "job.json").write_text(json.dumps({"rate": rate, "runs": runs, "set": numbers}))
    done = run(godot(), "--headless", "--fixed-fps", rate, "--path", folder, "--script", "drive.gd")
    assert "ERROR" not in done.stderr and "WARNING" not in done.stderr, done.stderr[:3000]
    return [line[3:] for line in done.stdout.splitlines() if line.startswith("at ")]


def rows_of(lines):
    return [list(map(float, line.split())) for line in lines]


class Godot(EngineTest):
    def assert_each_follows(self, cases):
        for case in cases:
            self.assert_follows(case, iter(play(case)), within=1)

    def test_every_preset(self):
        self.assert_each_follows(Case(preset, YARD, PLAIN, ("--preset", preset, *AT_60)) for preset in PRESETS)

    def test_each_mechanic(self):
        def case(name, start, script, matters, **keys):
            """`matters` switches the mechanic off, which must change the run."""
            scripts = dict(enumerate(script if isinstance(script, list) else [script]))
            on = Case(name, YARD, scripts, AT_60 + settings(**keys), start=start)
            off = Case(name, YARD, scripts, AT_60 + settings(**keys | matters), start=start)
            for each in scripts:
                self.assertTrue(on.traces[each] != off.traces[each], f"{name} plays no part in run {each}")
            return on

        self.assert_each_follows([
            case("coyote time", [6, 15], "15 left; 30 left jump; 30", {"jump__coyote_time": 0}),
            case("the buffer", [6, 15], "6 jump; 19; 30 jump; 40", {"jump__buffer_time": 0}),
            case("corner correction", [9.4, 15], "60 jump", {"jump__corner_correction": 0}),
            case("the ledge nudge", [25, 15], "40 right jump; 20", {"jump__ledge_nudge": 0}, jump__height=62),
            case("the one-way nudge", [21, 15], "60 jump", {"jump__nudge_one_way": False}, jump__height=93),
            case("the fast fall", [6, 15], "25 jump; 30 down", {"fall__fast_scale": 1}),
            case("dropping through", [21, 12], ["2 down jump; 50", "4 right; 2 down jump; 50"],
                 {"jump__air_jumps": 0, "fall__gravity_scale": 1}),
            case("air jumps", [6, 15], "20 jump; 3; 30 jump; 3; 5 jump; 70", {"jump__air_jumps": 0}, jump__air_jumps=2),
            case("the dash", [15, 15], [
                "2 right dash; 40", "10 jump; 2 up left dash; 70", "4 right dash; 20 right jump; 50",
                "3 up dash; 9; 5 jump; 80"
            ], {"dash__enabled": False}, dash__enabled=True, jump__air_jumps=1),
            case("walls", [34, 15], ["25 jump; 20 right; 30 jump; 40", "25 right jump; 60 right"],
                 {"wall__enabled": False}, wall__enabled=True),
            case("the floor clearance", [34, 15], "10 right; 4 right jump; 26 right; 30 right jump; 40",
                 {"wall__floor_clearance": 0}, wall__enabled=True, jump__buffer_time=0, wall__floor_clearance=30),
            case("the crouch", [14, 15], "30 right; 30 right down; 20", {"crouch__enabled": False},
                 crouch__enabled=True),
            case("ledges", [34, 15],
                 ["90 right jump; 20", "45 right jump; 20; 30 left jump; 60", "45 right jump; 10; 40 down"],
                 {"ledge__enabled": False}, ledge__enabled=True, jump__height=205, jump__time_to_apex=0.55,
                 ledge__hang_time=0.4)
        ])

    def test_slopes_and_platforms(self):
        self.assert_each_follows([*on_slopes(), *on_platforms()])

    def test_in_other_pixels(self):
        self.assert_each_follows([Case("tiles of 16", YARD, PLAIN, AT_60, tile=16)])

    def test_an_edited_height_holds_at_any_physics_rate(self):
        for rate in (30, 60, 144, 240):
            rows = rows_of(
                play(Case("a jump", FIELD, {0: f"{rate} jump"}, start=[5, 14]), rate, jump_height=150,
                     time_to_apex=0.5))
            top = min(rows, key=lambda row: row[1])
            self.assertAlmostEqual(480 - top[1], 150, delta=0.2)
            self.assertAlmostEqual((rows.index(top) + 1) / rate, 0.5, delta=1.01 / rate)

    def test_no_seam_catches_a_runner_or_a_wall_slide(self):
        tiles = ["#" + "." * 118 + "#"] * 20 + ["#" * 60 + "=" * 59 + "#", "#" * 120]
        for start in (2, 2.013, 2.37):
            self.assert_each_follows(
                [Case("seams", tiles, {"along": "760 right", "down": "1; 100 left"}, AT_60, start=[start, 19])])
        self.assert_each_follows(
            [Case("down a wall", tiles, {0: "200 left"}, AT_60 + settings(wall__enabled=True), start=[1, 0])])

    def test_one_way_tiles_hold_at_their_ends_and_seams_and_are_no_floor_on_the_way_up(self):
        tiles = FIELD[:12] + ["#........====................#"] + FIELD[13:]
        for column in (9 - 25 / 32, 9.5, 10.5 + 9.9 / 32, 12 + 25 / 32):
            self.assert_each_follows(
                [Case("the end", tiles, {0: "45 jump; 3; " * 5 + "30 jump; 40 down"}, AT_60, start=[column, 11])])
        for height in range(100, 112):
            case = Case("rising", tiles, {0: "60 jump"}, AT_60, start=[10, 14])
            rows = rows_of(play(case, jump_height=height))
            peak = min(range(len(rows)), key=lambda tick: rows[tick][1])
            self.assertEqual([row for row in rows[:peak] if row[3] or row[4]], [])
            self.assertAlmostEqual(480 - rows[peak][1], height, delta=0.2)

    def test_a_jump_works_on_every_tick_of_a_fast_lift_with_no_assists(self):
        lift = {"type": "platform", "at": [10, 10], "size": [4, 0.5], "to": [10, 7], "speed": 400}
        case = Case("a lift", FIELD, {wait: f"{wait}; 1 jump"
                                      for wait in range(1, 36)}, ("--preset", "textbook", *AT_60), [lift],
                    start=[11, 9])
        self.assertEqual(sum(row[2] for row in rows_of(play(case))), 35)

    def test_a_lift_that_overtakes_a_hop_catches_the_player(self):
        tall = ["#" + "." * 28 + "#"] * 40 + ["#" * 30]
        for one_way in (False, True):
            lift = {"type": "platform", "at": [10, 38], "size": [4, 0.5], "to": [10, 2], "speed": 500,
                    "one_way": one_way}
            rows = rows_of(play(Case("a hop", tall, {0: "10; 1 jump; 70"}, AT_60, [lift], start=[11, 37])))
            self.assertAlmostEqual(rows[-1][1], 38 * 32 - 500 * 81 / 60, delta=1)

    def test_nobody_hovers_at_the_very_end_of_a_one_way_tile(self):
        tiles = FIELD[:12] + ["#........====................#"] + FIELD[13:]
        for overlap in (0.02, 0.1):
            case = Case("a graze", tiles, {0: "90"}, AT_60, start=[9 - (26 - overlap) / 32, 5])
            self.assertEqual(rows_of(play(case))[-1][4], 1, "it must end on some floor")

    def test_in_a_project_without_the_actions_it_names_them(self):
        folder = Case("bare", FIELD, {}, start=[5, 14]).export("godot")
        (folder / "project.godot").write_text("config_version=5\n")
        said = run(godot(), "--headless", "--path", folder, "--quit-after", 9, "player/player.tscn").stderr
        self.assertEqual(re.findall(r"Add the action '(\w+)'", said),
                         ["move_left", "move_right", "move_up", "move_down", "jump"])
        self.assertNotIn("ERROR", said)
