import json
import signal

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
        for how in (signal.SIGINT, signal.SIGTERM):
            self.trace.write_text("")
            self.play(self.level, "--record", "run.json")
            self.jump_height()
            self.game.send_signal(how)
            self.assertEqual(self.game.wait(60), 0)
            self.assertEqual(self.run_program("replay", "run.json", "--verify").stdout, self.trace.read_text())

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
        expected = '{\n  // mine\n  "jump": {"height": "%s tiles"},\n}\n' % json.dumps(round(height) / 32)
        self.wait(lambda: self.physics.read_text() == expected.replace(".0 ", " "), "the saved file")

    def test_a_value_can_be_typed_with_its_unit_and_escape_closes_a_list(self):
        self.play(self.level, "--physics", self.physics)
        for action in (("key", "F1"), ("mousemove", 900, 52), ("click", 1), ("key", "Escape"), ("mousemove", 1040, 202),
                       ("keydown", "ctrl"), ("click", 1), ("keyup", "ctrl"), ("type", "4 tiles"), ("key", "Return")):
            self.xdotool(*action)
            self.let_run(40)
        self.assertAlmostEqual(self.jump_height(), 128, delta=0.1)
