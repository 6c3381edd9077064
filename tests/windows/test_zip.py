"""The Windows download, under wine. It needs scripts/package windows, and the Linux build to compare with."""
import base64
import gzip
import json
import re
import shutil
import struct
import subprocess
import zlib

from wine import PROJECT, Machine, WineTest


def subsystem(program):
    data = program.read_bytes()
    return {2: "window", 3: "console"}[struct.unpack_from("<H", data, struct.unpack_from("<I", data, 60)[0] + 92)[0]]


class Contents(WineTest):
    def test_it_needs_only_what_every_windows_has(self):
        for program in ("hangtime.exe", "hangtime.com"):
            headers = subprocess.run(["x86_64-w64-mingw32-objdump", "-p", Machine.game / program],
                                     capture_output=True, text=True, check=True).stdout
            needed = {name.lower() for name in re.findall(r"DLL Name: (\w+)", headers)}
            self.assertIn("kernel32", needed)
            self.assertLessEqual(needed, set("advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 "
                                             "user32 version winmm".split()))

    def test_the_game_opens_no_console_and_has_an_icon_a_version_and_dpi_awareness(self):
        self.assertEqual(subsystem(Machine.game / "hangtime.exe"), "window")
        self.assertEqual(subsystem(Machine.game / "hangtime.com"), "console")
        program = (Machine.game / "hangtime.exe").read_bytes()
        version = self.on_windows("--version").split()[1].decode()
        for part in ((PROJECT / "src/windows/hangtime.ico").read_bytes()[-200:], b"PerMonitorV2",
                     f"ProductVersion\0{version}".encode("utf-16-le")):
            self.assertTrue(part in program, part)
        self.assertEqual(json.loads((PROJECT / "vcpkg.json").read_text())["version"], version)

    def test_each_library_inside_has_its_notice(self):
        notices = " ".join(path.name for path in (Machine.game / "notices").iterdir() if path.stat().st_size > 500)
        for library in "libsdl2.txt sdl2-image sdl2-mixer imgui pugixml zlib zstd fmt cli11 nlohmann mingw gcc".split():
            self.assertIn(library, notices)


class Commands(WineTest):
    def test_both_programs_print_and_set_their_status(self):
        self.write("bad.json", '{"tiles": [1]}')
        for name in ("hangtime.exe", "hangtime.com"):
            self.program = ("wine", str(Machine.game / name))
            self.assertIn("ok, a level", self.run_program("check", "level.json").stdout)
            self.assertIn("bad.json:1:12:", self.run_program("check", "bad.json", status=1).stderr)
            self.assertIn("--nothing", self.run_program("keys", "--nothing", status=2).stderr)
            trace = self.run_program("simulate", "level.json", "--input", "-", stdin="10 right\r\n").stdout
            self.assertEqual(len(trace.splitlines()), 12)

    def test_what_is_printed_is_the_same_byte_for_byte(self):
        self.write("run.txt", "1s right\n0.3s right jump\n0.5s right dash\n2s right jump\n1s left")
        runs = [("simulate", "playground", "--input", "run.txt", "--preset", preset.stem)
                for preset in PROJECT.glob("config/presets/*.json")]
        for words in (*runs, ("keys",), ("measure",), ("measure", "--as", "lua"),
                      ("range", "jump.height", "first-hops", "--json")):
            self.assertEqual(self.on_windows(*words), self.on_linux(*words), words)

    def test_an_export_is_the_same_byte_for_byte(self):
        self.on_windows("export", "godot", "first-hops", "--output", "windows é")
        self.on_linux("export", "godot", "first-hops", "--output", "linux")
        for name in ("player/player.gd", "demo/main.tscn", "README.md"):
            self.assertEqual((self.folder / "windows é" / name).read_bytes(),
                             (self.folder / "linux" / name).read_bytes())

    def test_a_recording_from_either_system_verifies_on_the_other(self):
        for level in ("rolling-hills", "still-water", "crosswind", "night-shift"):
            self.on_windows("solve", level, "--output", "windows.json")
            self.on_linux("solve", level, "--output", "linux.json")
            self.assertEqual(self.on_linux("replay", "windows.json", "--verify"),
                             self.on_windows("replay", "linux.json", "--verify"), level)

    def test_every_kind_of_file_may_have_any_name(self):
        shutil.copytree(PROJECT / "examples/hero", self.folder / "héros")
        (self.folder / "héros/robot.png").rename(self.folder / "héros/机器人.png")
        sheet = self.folder / "héros/robot.json"
        sheet.write_text(sheet.read_text().replace("robot.png", "机器人.png"), encoding="utf-8")
        self.write("физика.json", {"jump.height": 100})
        self.write("préréglage.json", {"run.max_speed": 300})
        self.write("入力.txt", "1s right")
        self.assertIn("café.json", self.run_program("new", "café.json").stdout)
        physics = ("--physics", "физика.json", "--preset", "préréglage.json")
        self.write("след.csv", self.run_program("simulate", "café.json", *physics, "--input", "入力.txt",
                                                "--record", "запись.json").stdout)
        self.run_program("simulate", "café.json", *physics, "--input", "入力.txt", "--against", "след.csv")
        self.run_program("replay", "запись.json", "--verify")
        self.run_program("render", "café.json", "--hero", r"héros\robot.json", "--output", "絵.png")
        self.run_program("solve", "café.json", "--plot", "путь.png", "--output", "путь.json")
        self.assertLessEqual({"絵.png", "путь.png", "путь.json"}, {path.name for path in self.folder.iterdir()})
        self.assertIn("ñ.json: cannot open it", self.run_program("check", "ñ.json", status=1).stderr)
        self.assertIn("also read", self.run_program("render", "café.json", "--output", "CAFÉ.json", status=2).stderr)

    def test_compressed_maps_find_their_pictures(self):
        shutil.copy(PROJECT / "examples/tiled/tiles.png", self.folder / "плитки.png")
        tiles = struct.pack("<16I", *[0] * 12, *[1] * 4)
        one_raw_block = bytes.fromhex("28b52ffd2040010200") + tiles
        for method, data in (("zlib", zlib.compress(tiles)), ("gzip", gzip.compress(tiles)), ("zstd", one_raw_block)):
            self.write("карта.tmx", f"""<map orientation="orthogonal" width="4" height="4" tilewidth="16"
                tileheight="16"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16">
                <image source="плитки.png"/></tileset><layer name="ground" width="4" height="4">
                <data encoding="base64" compression="{method}">{base64.b64encode(data).decode()}</data>
                </layer></map>""")
            self.assertIn("ok, a level of 4 by", self.run_program("check", "карта.tmx").stdout, method)

    def test_text_is_read_as_notepad_saves_it(self):
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
            (self.folder / "p.json").write_bytes('{\r\n"jümp€": 1}'.encode(encoding))
            self.assertIn("p.json:2:1", (said := self.run_program("check", "p.json", status=1).stderr))
            self.assertIn("jümp€", said)

    def test_a_file_that_another_program_holds_is_waited_for_and_then_left_alone(self):
        def hold():
            # Its prompt shows that it has the file open. One that ended without a word holds nothing.
            for _ in range(3):
                holder = self.start("wine", "cmd", "/c", "pause 2>>held.json", stdin=subprocess.PIPE,
                                    stdout=subprocess.PIPE)
                if holder.stdout.read(1):
                    return holder
            self.fail("wine's cmd did not start")

        held = self.write("held.json", "mine")
        record = ("simulate", "level.json", "--input", self.write("run.txt", "1").name, "--record", "held.json")
        holder = hold()
        self.assertIn("held.json: cannot write it: another program has it open",
                      self.run_program(*record, status=1).stderr)
        self.assertEqual(held.read_text(), "mine")
        self.assertEqual(list(self.folder.glob(".hangtime*")), [])
        saving = self.start(*self.program, *record, stdout=subprocess.DEVNULL)
        self.wait(lambda: any(self.folder.glob(".hangtime*")), "the new file, waiting to be moved")
        holder.kill()
        self.assertEqual(saving.wait(60), 0)
        self.assertIn("hangtime recording", held.read_text())


class Window(WineTest):
    def play(self, *args):
        self.open_window(*args, "--trace", self.trace.name)
        self.let_run(60)

    def test_keys_jump_and_a_save_changes_the_next_jump(self):
        self.play("level.json", "--physics", self.write("физика.json", {}).name)
        self.assertAlmostEqual(self.jump_height(), 96, delta=0.1)
        # As a Windows editor saves: a new file, moved over the old.
        self.write("new.json", {"jump.height": "2 tiles"})
        subprocess.run(["wine", "cmd", "/c", "move", "/y", "new.json", "физика.json"], cwd=self.folder, env=self.env,
                       check=True, capture_output=True)
        self.let_run(30)
        self.assertAlmostEqual(self.jump_height(), 64, delta=0.1)

    def test_a_slider_is_saved_in_the_files_own_encoding(self):
        self.physics.write_bytes('{"jump.height": 96} // é'.encode("utf-16"))
        self.play("level.json", "--physics", "physics.json")
        for action in (("key", "F1"), ("mousemove", 1090, 202), ("mousedown", 1), ("mousemove", 1105, 202),
                       ("mouseup", 1), ("mousemove", 830, 82), ("click", 1)):
            self.xdotool(*action)
            self.let_run(40)
        self.wait(lambda: ": 96}" not in self.physics.read_text(encoding="utf-16"), "the saved file")
        saved = re.fullmatch(r'{"jump.height": ([\d.]+)} // é', self.physics.read_text(encoding="utf-16"))
        self.assertAlmostEqual(self.jump_height(), float(saved[1]), delta=0.11)

    def test_a_best_time_is_kept_for_a_user_of_any_name_and_the_game_is_heard(self):
        self.env |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "sound.raw"}
        self.write("café.json", {"tiles": ["", "..P...G", "########"]})
        self.play("café.json")
        self.xdotool("keydown", "Right")
        self.wait((self.saves / "progress.json").exists, "the best time")
        self.xdotool("keyup", "Right")
        self.assertIn("café@", (self.saves / "progress.json").read_text(encoding="utf-8"))
        self.assertTrue((self.saves / "config/physics.json").exists())
        self.assertGreater(len(set((self.folder / "sound.raw").read_bytes())), 200)

    def test_with_no_terminal_a_failure_is_shown_in_a_box(self):
        alone = shutil.copy(Machine.game / "hangtime.exe", self.folder)
        self.start("wine", "start", "/wait", "/unix", alone, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        box = self.find_window()
        self.xdotool("windowfocus", "--sync", box, "key", "Return")
        self.wait(lambda: not self.xdotool("search", "--onlyvisible", "--name", "^hangtime$"), "it to close")
