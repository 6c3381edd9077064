"""Which files a command needs, and which it must leave alone."""
import os
import shutil
import subprocess

from running import PROGRAM, PROJECT, ProgramTest


class Outputs(ProgramTest):
    def setUp(self):
        super().setUp()
        for part in ("assets/levels", "assets/art", "config", "examples/tiled"):
            shutil.copytree(PROJECT / part, self.folder / part)
        shutil.copy(PROJECT / "assets/game.json", self.folder / "assets")
        self.write("CMakeLists.txt", "")
        self.env |= {"HANGTIME_DATA": str(self.folder), "SDL_VIDEODRIVER": "dummy"}

    def contents(self):
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}

    def assert_refused(self, *commands):
        before = self.contents()
        for args in commands:
            self.assertIn(f"{args[-1]} is also", self.run_program(*args, status=2).stderr, args)
        self.assertEqual(self.contents(), before)

    def test_no_file_that_the_command_reads_is_replaced(self):
        tiled = "examples/tiled/starter.tmx"
        self.write("script.txt", "1")
        os.link(self.level, self.folder / "hard.json")
        self.assert_refused(
            ("render", "playground", "--output", "assets/levels/playground.json"),
            ("render", tiled, "--output", "examples/tiled/tiles.png"),
            ("solve", tiled, "--output", "examples/../examples/tiled/tiles.tsx"),
            ("solve", tiled, "--output", "examples/tiled/starter.hangtime.json"),
            ("render", self.level, "--output", "assets/art/hero.png"),
            ("render", self.level, "--output", "hard.json"),
            ("measure", "--plot", "config/physics.json"),
            ("measure", "--preset", "ice", "--plot", "config/presets/ice.json"),
            ("simulate", self.level, "--input", "script.txt", "--record", "script.txt"),
            ("play", "first-hops", "--trace", "assets/levels/02-rolling-hills.json"),
            ("play", "--record", ".local/share/hangtime/progress.json"))

    def test_two_outputs_never_share_a_file_but_may_share_a_device(self):
        (self.folder / "link").symlink_to("not yet")
        self.assert_refused(("solve", "first-hops", "--output", "both", "--plot", "./both"),
                            ("play", "--trace", "link", "--record", "not yet"))
        self.run_program("solve", "first-hops", "--output", os.devnull, "--plot", os.devnull)

    def test_nor_is_a_file_that_the_shell_redirects(self):
        script = self.write("script.txt", "1")
        for record in ("script.txt", "trace.csv"):
            with script.open() as stdin, self.write("trace.csv", "").open("w") as stdout:
                done = subprocess.run([PROGRAM, "simulate", self.level, "--input", "-", "--record", record],
                                      stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, cwd=self.folder, env=self.env)
            self.assertEqual(done.returncode, 2, record)
        self.assertEqual(script.read_text(), "1")


class WithoutTheGamesFiles(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env["HANGTIME_DATA"] = str(self.folder / "nowhere")

    def test_check_and_simulate_work_on_the_users_own(self):
        self.run_program("check", self.level, self.physics)
        done = self.run_program("simulate", self.level, "--input", "-", "--physics", self.physics, stdin="1 jump")
        self.assertEqual((done.stdout.splitlines()[-1], done.stderr), ("1,80.000,284.042,0.000,-475.000,0,jump", ""))
        self.assertIn("built-in values", self.run_program("simulate", self.level, "--input", "-").stderr)

    def test_what_needs_them_says_where_it_looked_and_what_to_set(self):
        for args in (("play",), ("solve", "first-hops"), ("render", self.level, "--output", "level.png")):
            self.assertRegex(self.run_program(*args, status=1).stderr, "game's files in .*nowhere.*HANGTIME_DATA")


class Messages(ProgramTest):
    def test_a_broken_tmx_gets_no_advice_about_json(self):
        for text, why in (("", "the file is empty"), (" \n", "the file is empty"), ("hello", "XML")):
            said = self.run_program("check", self.write("map.tmx", text), status=1).stderr
            self.assertIn(why, said)
            self.assertNotRegex(said, r"JSON|\{")

    def test_with_no_sound_card_the_game_runs_and_says_nothing(self):
        self.env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "hw:31",
                     "ASAN_OPTIONS": "detect_leaks=0"}  # ALSA keeps its configuration until the end.
        trace = self.write("trace.csv", "")
        game = self.start(PROGRAM, self.level, "--trace", trace, stderr=subprocess.PIPE, text=True)
        self.wait(lambda: trace.read_text().count("\n") > 20, "the game to run")
        game.terminate()
        self.assertEqual(game.stderr.read(), "")
