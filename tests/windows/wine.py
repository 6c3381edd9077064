"""Unpacks the zip as a user would, and runs it under wine."""
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "program"))
from running import PROGRAM, PROJECT, WindowTest  # noqa: E402

USER = "José 雪"


class Machine:
    """One Windows for all the tests, because making it takes longer than they do."""
    folder = game = env = None

    @classmethod
    def start(cls):
        if cls.folder:
            return
        cls.folder = Path(tempfile.mkdtemp(prefix="hangtime-wine-"))
        unittest.addModuleCleanup(cls.stop)
        cls.server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                                       "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        cls.env = {"PATH": os.environ["PATH"], "HOME": str(cls.folder), "USER": USER, "LC_ALL": "C.UTF-8",
                   "DISPLAY": ":" + cls.server.stdout.readline().strip(), "WINEPREFIX": str(cls.folder / "prefix"),
                   "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
                   "SDL_AUDIODRIVER": "dummy"}
        (cls.folder / "prefix").mkdir()
        quietly = {"env": cls.env, "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL,
                   "stderr": subprocess.DEVNULL, "check": True}
        # Kept running, or its helpers would start with a command and hold that command's output open.
        subprocess.run(["wineserver", "--persistent"], **quietly)
        subprocess.run(["wineboot", "--init"], **quietly)
        cls.zip = max(PROJECT.glob("build/packages/hangtime-*-windows*.zip"), key=os.path.getmtime)
        with zipfile.ZipFile(cls.zip) as archive:
            archive.extractall(cls.folder / "prefix/drive_c/Мои игры ゲーム")
        cls.game = next(cls.folder.glob("prefix/drive_c/Мои игры ゲーム/*/hangtime.exe")).parent

    @classmethod
    def stop(cls):
        subprocess.run(["wineserver", "--kill"], env=cls.env)
        subprocess.run(["wineserver", "--wait"], env=cls.env)
        cls.server.terminate()
        cls.server.communicate()
        shutil.rmtree(cls.folder)
        cls.folder = None


class WineTest(WindowTest):
    def setUp(self):
        super(WindowTest, self).setUp()
        Machine.start()
        self.linux_env, self.env = self.env, dict(Machine.env)
        self.program = ("wine", str(Machine.game / "hangtime.exe"))
        self.trace = self.write("trace.csv", "")
        self.saves = Machine.folder / "prefix/drive_c/users" / USER / "AppData/Roaming/hangtime"
        shutil.rmtree(self.saves, ignore_errors=True)

    def on_linux(self, *args):
        return subprocess.run([PROGRAM, *map(str, args)], cwd=self.folder, env=self.linux_env, capture_output=True,
                              check=True).stdout

    def on_windows(self, *args):
        return subprocess.run([*self.program, *map(str, args)], cwd=self.folder, env=self.env, capture_output=True,
                              stdin=subprocess.DEVNULL, check=True).stdout

    def find_window(self):
        self.wait(lambda: self.xdotool("search", "--onlyvisible", "--name", "^hangtime$"), "the window")
        return self.xdotool("search", "--onlyvisible", "--name", "^hangtime$").split()[0]

    def open_window(self, *args):
        self.game = self.start(*self.program, *args, stderr=subprocess.DEVNULL)
        self.wait(self.rows, "the first tick")
        self.xdotool("windowfocus", "--sync", self.find_window())
