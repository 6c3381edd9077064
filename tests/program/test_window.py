import re
import signal
import subprocess

from running import WindowTest


class RealWindow(WindowTest):
    def test_keys_run_and_jump_and_a_save_changes_the_next_jump(self):
        self.play(self.level, "--physics", self.physics)
        self.xdotool("keydown", "d")
        self.wait(lambda: self.rows()[-1]["vx"] == "260.000", "top speed")
        self.xdotool("keyup", "d")
        self.assertAlmostEqual(self.jump_height(), 96, delta=0.1)
        self.write("physics.json", {"jump.height": "2 tiles"})
        self.let_run(30)
        self.assertAlmostEqual(self.jump_height(), 64, delta=0.1)

    def test_a_signal_ends_it_in_good_order_with_a_recording_that_replays(self):
        for how in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            self.trace.write_text("")
            self.play(self.level, "--record", "run.json")
            self.jump_height()
            self.game.send_signal(how)
            self.assertEqual(self.game.wait(60), 0)
            self.assertEqual(self.run_program("replay", "run.json", "--verify").stdout, self.trace.read_text())

    def test_a_kill_leaves_a_recording_that_plays_and_says_that_it_was_cut_short(self):
        self.play(self.level, "--record", "run.json")
        self.jump_height()
        self.wait(lambda: " jump" in (self.folder / "run.json").read_text(), "the recording to catch up")
        self.game.kill()
        self.game.wait(60)
        done = self.run_program("replay", "run.json", "--verify")
        self.assertIn("jump", done.stdout)
        self.assertTrue(self.trace.read_text().startswith(done.stdout))
        self.assertIn("cut short", done.stderr)

    def test_dragging_a_slider_changes_the_jump_and_save_changes_the_file(self):
        self.write("physics.json", '{\n  // mine\n  "jump": {"height": "3 tiles"},\n}\n')
        self.play(self.level, "--physics", self.physics)
        for action in (("key", "F1"), ("mousemove", 1090, 202), ("mousedown", 1), ("mousemove", 1105, 202),
                       ("mouseup", 1)):
            self.xdotool(*action)
            self.let_run(24)
        height = self.jump_height()
        self.assertGreater(height, 120)
        self.xdotool("mousemove", 830, 82, "click", 1)
        self.wait(lambda: '"3 tiles"' not in self.physics.read_text(), "the saved file")
        saved = re.fullmatch(r'{\n  // mine\n  "jump": {"height": "(\d+\.?\d{,3}) tiles"},\n}\n',
                             self.physics.read_text())
        self.assertAlmostEqual(float(saved[1]) * 32, height, delta=0.11)

    def test_a_value_can_be_typed_with_its_unit_and_escape_closes_a_list(self):
        self.play(self.level, "--physics", self.physics)
        for action in (("key", "F1"), ("mousemove", 900, 52), ("click", 1), ("key", "Escape"), ("mousemove", 1040, 202),
                       ("keydown", "ctrl"), ("click", 1), ("keyup", "ctrl"), ("type", "4 tiles"), ("key", "Return")):
            self.xdotool(*action)
            self.let_run(40)
        self.assertAlmostEqual(self.jump_height(), 128, delta=0.1)


class DenseDisplay(WindowTest):
    screen = ("-screen", "0", "3840x2160x24")

    def test_at_200_percent_the_window_opens_at_twice_the_pixels(self):
        subprocess.run(["xrdb", "-nocpp", "-merge"], input="Xft.dpi: 192\n", text=True, env=self.env, check=True)
        self.open_window(self.level)
        self.assertIn("2560x1440", self.xdotool("getwindowfocus", "getwindowgeometry"))
