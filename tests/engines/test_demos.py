"""Each exported project starts as its README says, and is played with real keys.

HANGTIME_SHOTS names a folder to keep a picture of each in."""
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
from pathlib import Path

from cases import DRIVERS, PROJECT, SCRATCH, godot, run

sys.path.insert(0, str(PROJECT / "tests/program"))
from running import WindowTest  # noqa: E402

WIDTH = 1280


class Demos(WindowTest):
    def setUp(self):
        self.screen = (*self.screen, "-fbdir", str(SCRATCH))
        super().setUp()

    def export(self, engine, *flags):
        self.run_program("export", engine, "--output", "game", "--slopes", "--platforms", "--set", "dash.enabled=true",
                         *flags)
        return self.folder / "game"

    def hero(self):
        """The top left corner of the player's colour, read from the X server's own picture of the screen."""
        picture = (SCRATCH / "Xvfb_screen0").read_bytes()
        pixels = picture[struct.unpack_from(">I", picture)[0] + 12 * struct.unpack_from(">I", picture, 76)[0]:]
        places = [
            pixels.find(bytes((blue, green, 255, alpha)) * 12) for blue in (91, 92) for green in (211, 212)
            for alpha in (0, 255)
        ]
        row, column = divmod(min((place for place in places if place >= 0), default=-4) // 4, WIDTH)
        return (column, row) if row >= 0 else None

    def assert_plays(self, engine):
        self.wait(self.hero, "the player to be drawn")
        self.xdotool("mousemove", 640, 300, "click", 1)
        x, y = self.hero()
        self.xdotool("keydown", "Right")
        self.wait(lambda: (self.hero() or (x, y))[0] > x + 40, "a run")
        self.xdotool("keyup", "Right", "keydown", "Left")
        self.wait(lambda: (self.hero() or (x, y))[0] < x - 20, "a run back")
        self.xdotool("keyup", "Left", "keydown", "space")
        self.wait(lambda: (self.hero() or (x, y))[1] < y - 40, "a jump")
        if folder := os.environ.get("HANGTIME_SHOTS"):
            subprocess.run(["import", "-window", "root", Path(folder, f"{engine}.png")], env=self.env, check=True)

    def test_godot(self):
        self.start(godot(), "--audio-driver", "Dummy", "--path", self.export("godot", "--tile-size", 16),
                   stdout=subprocess.DEVNULL)
        self.assert_plays("godot")

    def test_love(self):
        self.start("love", self.export("love", "--tile-size", 16))
        self.assert_plays("love")

    def test_sdl(self):
        game = self.export("sdl", "--tile-size", 1)
        run("cmake", "-B", "build", "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror", cwd=game)
        run("cmake", "--build", "build", cwd=game)
        self.start(game / "build/demo")
        self.assert_plays("sdl")

    def test_phaser(self):
        game = self.export("phaser", "--tile-size", 16)
        (game / "node_modules").symlink_to(PROJECT / "tests/engines/node_modules")
        server = self.start(sys.executable, "-u", "-m", "http.server", "-b", "127.0.0.1", "-d", game, "0",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        address = server.stdout.readline().split("(")[1].split(")")[0]
        self.start("node", DRIVERS / "show_page.js", address)
        self.assert_plays("phaser")

    def test_csharp(self):
        game = self.export("csharp")
        run("mcs", "-langversion:7", "-warnaserror", "-out:demo.exe", *game.glob("*.cs"), cwd=game)
        terminal, its_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, its_end)
        fcntl.ioctl(its_end, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.env["TERM"] = "vt100"
        demo = self.start("mono", game / "demo.exe", stdin=its_end, stdout=its_end)
        shown = bytearray()

        def screen():
            while select.select([terminal], [], [], 0)[0]:
                shown.extend(os.read(terminal, 65536))
            if b"\x1b[6n" in shown:  # It asks where the cursor is.
                shown[:] = shown.replace(b"\x1b[6n", b"")
                os.write(terminal, b"\x1b[1;1R")
            frames = shown.decode(errors="replace").split("Q quits.")
            return frames[-2] if len(frames) > 2 else ""

        def column():
            return next((line.index("@") for line in screen().splitlines() if "@" in line), None)

        self.wait(column, "the player to be drawn")
        start = column()
        os.write(terminal, b"\x1bOC ")
        self.wait(lambda: "Jumps 1," in screen() and (column() or 0) > start + 4, "a running jump")
        if folder := os.environ.get("HANGTIME_SHOTS"):
            Path(folder, "csharp.txt").write_text(screen())
        os.write(terminal, b"q")
        self.wait(lambda: screen() is not None and demo.poll() == 0, "the demo to end")
