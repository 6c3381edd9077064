"""Runs the built program as a user would: from a shell, or in a real window with real keys."""
import csv
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("HANGTIME", str(PROJECT / "build/release/hangtime"))


class ProgramTest(unittest.TestCase):
    program = (PROGRAM,)

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="hangtime é ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = {key: value for key, value in os.environ.items()
                    if not key.startswith(("XDG_", "DISPLAY", "WAYLAND", "SDL_"))}
        self.env |= {"HOME": folder.name, "SDL_AUDIODRIVER": "dummy"}
        self.level = self.write("level.json", {"tiles": [""] * 8 + ["..P", "#" * 80]})
        self.physics = self.write("physics.json", {})

    def write(self, name, content):
        path = self.folder / name
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    def run_program(self, *args, stdin="", status=0):
        done = subprocess.run([*self.program, *map(str, args)], input=stdin, capture_output=True, encoding="utf-8",
                              cwd=self.folder, env=self.env, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def start(self, *command, **options):
        process = subprocess.Popen(list(map(str, command)), cwd=self.folder, env=self.env, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def wait(self, condition, what):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(0.02)


class WindowTest(ProgramTest):
    screen = ("-screen", "0", "1280x720x24")

    def setUp(self):
        super().setUp()
        server = self.start("Xvfb", "-displayfd", "1", *self.screen, "-nolisten", "tcp", "-noreset",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()
        # Graphics drivers keep memory until the end on purpose.
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"
        self.trace = self.write("trace.csv", "")

    def open_window(self, *args):
        self.game = self.start(*self.program, *args)
        self.wait(lambda: "hangtime" in self.xdotool("getwindowfocus", "getwindowname"), "the window")

    def play(self, *args):
        self.open_window(*args, "--trace", self.trace)
        self.let_run(60)

    def xdotool(self, *args):
        return subprocess.run(["xdotool", *map(str, args)], env=self.env, capture_output=True, text=True).stdout

    def rows(self):
        return list(csv.DictReader(self.trace.read_text().rpartition("\n")[0].splitlines()))

    def let_run(self, ticks):
        until = len(self.rows()) + ticks
        self.wait(lambda: len(self.rows()) >= until, f"{ticks} ticks")

    def jump_height(self):
        start = len(self.rows()) - 1
        self.xdotool("keydown", "space")
        self.wait(lambda: any("land" in row["events"] for row in self.rows()[start + 1:]), "a jump")
        self.xdotool("keyup", "space")
        self.let_run(20)
        heights = [float(row["y"]) for row in self.rows()[start:]]
        return heights[0] - min(heights)
