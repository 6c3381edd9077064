import json
import re
import signal
import struct
import subprocess

from running import PROGRAM, PROJECT, ProgramTest

COMMANDS = ("play", "simulate", "check", "render", "measure", "fit", "solve", "replay", "keys")


class Commands(ProgramTest):
    def simulate(self, script, *args, status=0):
        return self.run_program("simulate", self.level, "--input", "-", "--physics", self.physics, *args,
                                stdin=script, status=status)

    def png_size(self, name):
        return struct.unpack(">II", (self.folder / name).read_bytes()[16:24])

    def test_every_command_has_help_with_examples(self):
        self.assertRegex(self.run_program("--version").stdout, r"^hangtime \d+\.\d+\.\d+\n$")
        for command in COMMANDS:
            self.assertIn(command, self.run_program("--help").stdout)
            self.assertRegex(self.run_program(command, "--help").stdout, f"Examples:\n.*hangtime {command}")

    def test_a_wrong_command_line_exits_with_2_and_says_why(self):
        for args, why in ((("simulat", "x"), 'did you mean "simulate"'), (("render", self.level), "--output"),
                          (("measure", "--set", "jump.hieght=3"), "jump.height"),
                          (("measure", "--tile-size", "nan"), "expected a number"),
                          (("solve", self.level, "--start", "1"), "COL,ROW"),
                          (("render", self.level, "--output", self.level), "also read")):
            self.assertIn(why, self.run_program(*args, status=2).stderr)

    def test_an_empty_name_is_a_wrong_command_line(self):
        for args in (("new", ""), ("check", self.level, ""), ("replay", ""), ("solve", ""), ("range", "key", ""),
                     ("render", self.level, "--output", ""), ("simulate", self.level, "--input", "")):
            self.assertIn("found an empty word", self.run_program(*args, status=2).stderr)

    def test_a_picture_is_not_written_under_the_name_of_another_format(self):
        for args in (("measure", "--plot", "p.svg"), ("solve", self.level, "--plot", "p.JPG"),
                     ("render", self.level, "--output", "p.pdf")):
            self.assertIn("the picture is a PNG", self.run_program(*args, status=2).stderr)
            self.assertFalse((self.folder / args[-1]).exists())

    def test_an_output_is_never_another_output_or_an_input(self):
        script = self.write("run.txt", "5 right")
        self.assertIn("also written",
                      self.run_program("solve", self.level, "--output", "a", "--plot", "./a", status=2).stderr)
        for read in (script, self.physics):
            self.assertIn("also read", self.run_program("simulate", self.level, "--input", script, "--physics",
                                                        self.physics, "--record", read, status=2).stderr)
        with open(self.folder / "printed", "w") as printed:
            run = self.start(PROGRAM, "measure", "--plot", self.folder / "printed", stdout=printed,
                             stderr=subprocess.PIPE, text=True)
        self.assertIn("also printed to", run.stderr.read())

    def test_simulate_prints_the_trace_with_each_layer_over_the_last(self):
        self.assertEqual(self.simulate("1 jump").stdout,
                         "tick,x,y,vx,vy,grounded,events\n0,80.000,288.000,0.000,0.000,1,\n"
                         "1,80.000,284.042,0.000,-475.000,0,jump\n")
        self.assertIn("1,16.042,288.000,5.000", self.simulate("1 right", "--preset", "heavy", "--start", "0,8").stdout)
        self.assertIn(",1.000,0.000",
                      self.simulate("1 right", "--preset", "ice", "--set", "run.acceleration=120").stdout)
        self.assertIn("outside the level", self.simulate("1", "--start", "80,0", status=1).stderr)
        self.assertIn("heavy", self.simulate("1", "--preset", "hevy", status=1).stderr)

    def test_check_goes_through_every_file_and_fails_on_an_unknown_key(self):
        typo = self.write("typo.json", '{\n"jump": {"hieght": 3}}')
        done = self.run_program("check", typo, "absent.json", self.level, status=1)
        self.assertIn("typo.json:2:10: warning", done.stderr)
        self.assertIn("absent.json: cannot open", done.stderr)
        self.assertIn("a level of 80 by 10 tiles", done.stdout)

    def test_no_display_is_an_error_that_names_what_works_but_a_driver_asked_for_is_used(self):
        self.assertRegex(self.run_program(self.level, status=1).stderr, "no display.*render, simulate")
        self.env["SDL_VIDEODRIVER"] = "dummy"
        trace = self.write("trace.csv", "")
        self.start(PROGRAM, self.level, "--trace", trace)
        self.wait(lambda: trace.read_text().count("\n") > 20, "the game to run")

    def test_render_draws_a_tile_32_pixels_across_and_shrinks_a_huge_level(self):
        self.run_program("render", self.level, "--output", "level.png")
        self.assertEqual(self.png_size("level.png"), (80 * 32, 10 * 32))
        self.run_program("render", self.write("long.json", {"tiles": ["P", "#" * 50_000]}), "--output", "long.png")
        self.assertEqual(self.png_size("long.png"), (50_000, 2))

    def test_measure_converts_to_another_games_units_and_plots_presets_side_by_side(self):
        figures = json.loads(self.run_program("measure", "--json", "--physics", self.physics, "--tile-size", 16).stdout)
        self.assertEqual((figures["gravity"], figures["fall_gravity"], figures["physics"]["run.max_speed"]),
                         (600, 1050, 130))
        self.assertAlmostEqual(figures["launch_velocity"], -242.5, places=2)
        self.assertAlmostEqual(figures["time_to_apex"], 0.4)
        table = self.run_program("measure", "--preset", "floaty", "--preset", "snappy", "--plot", "two.png").stdout
        self.assertRegex(table, r"jump_height +128 +104 +px")
        self.assertEqual(self.png_size("two.png")[0], 848)

    def test_solve_gives_routes_that_replay_and_never_says_impossible(self):
        easy = self.write("easy.json", {"tiles": ["", "", "P......G", "###..###"]})
        high = self.write("high.json", {"tiles": ["G"] + [""] * 8 + ["P", "#" * 900]})
        done = self.run_program("solve", easy, high, "--json", "--timeout", 1, status=1)
        found, lost = map(json.loads, done.stdout.splitlines())
        self.assertIn("goal", self.run_program("simulate", easy, "--input", "-", stdin=found["input"]).stdout)
        self.assertIn(lost["stopped_by"], ("time", "memory"))
        self.assertIn("no route found", self.run_program("solve", high, "--timeout", 0.1, status=1).stdout)
        self.run_program("solve", easy, "--output", "route.json", "--plot", "route.png")
        self.assertIn("goal", self.run_program("replay", "route.json", "--verify").stdout)
        self.assertEqual(self.png_size("route.png"), (256, 128))

    def test_a_long_search_shows_progress_and_stops_on_ctrl_c(self):
        high = self.write("high.json", {"tiles": ["G"] + [""] * 8 + ["P", "#" * 900]})
        search = self.start(PROGRAM, "solve", high, "--set", "tick_rate=1000",
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.assertIn("searching", search.stderr.readline())
        search.send_signal(signal.SIGINT)
        self.assertIn("interrupted", search.stdout.read())

    def test_a_recording_from_earlier_rules_says_so_only_if_it_differs(self):
        self.simulate("10\n10 right", "--record", "run.json")
        earlier = re.sub(r'"rules": \d+, ', "", (self.folder / "run.json").read_text())
        self.assertEqual(self.run_program("replay", self.write("run.json", earlier), "--verify").stderr, "")
        self.write("run.json", earlier.replace("10 right", "10 left"))
        self.assertIn("earlier release", self.run_program("replay", "run.json", "--verify", status=1).stderr)

    def test_a_new_level_has_a_route_and_a_range_and_replaces_nothing(self):
        self.run_program("new", "mine.json")
        self.assertEqual(self.run_program("check", "mine.json").stderr, "")
        solved = json.loads(self.run_program("solve", "mine.json", "--json").stdout)
        self.assertGreaterEqual(solved["slack_seconds"], 0.1)
        said = json.loads(self.run_program("range", "jump.height", "mine.json", "--json").stdout)
        self.assertEqual((said["least_level"], said["most_level"]), ("mine.json", None))
        self.run_program("solve", "mine.json", "--set", f"jump.height={said['least']}")
        self.assertIn("jump.height", self.run_program("range", "jump.hieght", status=2).stderr)
        self.run_program("new", self.write("mine.json", "mine"), status=1)
        self.assertEqual((self.folder / "mine.json").read_text(), "mine")

    def test_check_notes_a_checkpoint_over_spikes(self):
        done = self.run_program("check", self.write("trap.json", {"tiles": ["P..C..G", "###^###"]}))
        self.assertIn("over spikes or a pit", done.stdout + done.stderr)

    def test_only_check_notes_a_launch_that_is_corrected(self):
        physics = self.write("own.json", {"jump": {"gravity": 900, "launch_speed": 290}, "tick_rate": 60})
        done = self.run_program("check", physics)
        self.assertIn("290 into 297.5", done.stdout + done.stderr)
        self.assertEqual(self.run_program("measure", "--json", "--physics", physics).stderr, "")

    def test_verify_names_the_first_tick_that_differs(self):
        self.simulate("10\n10 right", "--record", "run.json")
        self.write("run.json", (self.folder / "run.json").read_text().replace("10 right", "10 left"))
        self.assertIn("tick 11 ", self.run_program("replay", "run.json", "--verify", status=1).stderr)

    def test_output_piped_into_head_ends_quietly(self):
        script = self.write("long.txt", "90000000 right")
        run = self.start(PROGRAM, "simulate", self.level, "--input", script,
                         stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        run.stdout.readline()
        run.stdout.close()
        run.stdout = None
        self.assertEqual((run.wait(60), run.stderr.read()), (-signal.SIGPIPE, b""))

    def test_a_full_disk_is_an_error(self):
        for args in (("render", self.level, "--output", "/dev/full"), ("measure", "--plot", "/dev/full")):
            self.assertIn("cannot write", self.run_program(*args, status=1).stderr)

    def test_keys_takes_a_word(self):
        self.assertEqual(self.run_program("keys", "Double", "jump").stdout.split()[0], "jump.air_jumps")
        self.assertIn('no key is about "{banana}"', self.run_program("keys", "{banana}", status=1).stderr)

    def test_the_tables_in_the_manual_are_up_to_date(self):
        for page, args in (("physics.md", ("keys", "--markdown")), ("maps.md", ("keys", "--map-words", "--markdown"))):
            table = self.run_program(*args).stdout
            self.assertTrue((PROJECT / "docs" / page).read_text("utf-8").endswith("\n\n" + table),
                            f"end docs/{page} with the output of: hangtime {' '.join(args)}")

    def test_every_command_takes_a_tiled_map(self):
        starter = PROJECT / "examples/tiled/starter.tmx"
        self.assertIn('tiles of layer "Water": water', self.run_program("check", starter).stdout)
        self.run_program("solve", starter, "--gems", "--output", "route.json")
        self.assertIn("goal", self.run_program("replay", "route.json", "--verify").stdout)
        self.run_program("render", starter, "--art-only", "--output", "art.png")
        self.assertEqual(self.png_size("art.png"), (64 * 16, 23 * 16))
