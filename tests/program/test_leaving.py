import signal

from running import WindowTest


class Rescue(WindowTest):
    def act(self, *actions):
        for action in actions:
            self.xdotool(*action)
            self.let_run(24)

    def copies(self):
        return list(self.folder.glob(".local/share/hangtime/rescue/*.json"))

    def test_strokes_outlast_the_closing_of_the_terminal_and_a_kill(self):
        for how, x in ((signal.SIGHUP, 300), (signal.SIGKILL, 500)):
            before = self.level.read_text()
            self.trace.write_text("")
            self.play(self.level, "--physics", self.physics)
            self.act(("key", "F1"), ("mousemove", 1070, 20), ("click", 1), ("mousemove", x, 300), ("click", 1))
            if how == signal.SIGKILL:
                self.wait(self.copies, "the rescue copy")
            self.game.send_signal(how)
            self.game.wait(60)
            self.assertEqual(self.level.read_text(), before)

            self.trace.write_text("")
            self.open_window(self.level, "--physics", self.physics, "--trace", self.trace)
            self.act(("key", "Return"), ("key", "ctrl+s"))
            self.wait(lambda: not self.copies(), "the rescue copy to go")
            self.assertEqual(self.level.read_text().count("#"), before.count("#") + 1)
            self.game.terminate()
            self.game.wait(60)
