"""A user's game, packaged for Windows."""
import json
import subprocess
import zipfile

from wine import PROJECT, WineTest


class Packaged(WineTest):
    def test_it_holds_that_game_alone_and_opens_on_it(self):
        (self.folder / "mine").mkdir()
        self.write("mine/game.json", {"title": "My cave"})
        self.write("mine/é.json", {"tiles": ["P.G", "###"]})
        self.write("mine/diary.txt", "private")
        subprocess.run([PROJECT / "scripts/package", "windows", "mine"], cwd=self.folder, check=True,
                       capture_output=True)
        made = PROJECT / "build/packages/My-cave-windows.zip"
        self.addCleanup(made.unlink)
        with zipfile.ZipFile(made) as archive:
            self.assertEqual([name for name in archive.namelist() if "/levels/" in name],
                             ["My-cave/data/assets/levels/é.json"])
            self.assertEqual(json.loads(archive.read("My-cave/data/assets/game.json"))["title"], "My cave")
            archive.extractall(self.folder)
        self.start("wine", self.folder / "My-cave/My-cave.exe", stderr=subprocess.DEVNULL)
        self.wait(lambda: self.xdotool("search", "--onlyvisible", "--name", "^My cave$"), "the game's window")
