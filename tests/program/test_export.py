"""What `export` writes and what it leaves alone. tests/engines runs the results."""
import re

from running import PROJECT, ProgramTest

CONTROLLERS = {"godot": "player/player.gd", "love": "player.lua", "phaser": "player.js", "csharp": "Player.cs",
               "sdl": "player.hpp"}
DASH = ("--set", "dash.enabled=true")


class Export(ProgramTest):
    def export(self, engine, *flags, status=0):
        return self.run_program("export", engine, *flags, "--output", engine, status=status)

    def files(self, engine):
        return {path: path.read_bytes() for path in (self.folder / engine).rglob("*") if path.is_file()}

    def controller(self, engine):
        return self.folder / engine / CONTROLLERS[engine]

    def number(self, engine, name):
        text = self.controller(engine).read_text(encoding="utf-8")
        return re.search(rf"(?i) {name.replace('_', '_?')} :?= ([\w.]+)", text)[1]

    def test_a_controller_has_only_the_mechanics_that_are_on(self):
        for engine in CONTROLLERS:
            self.export(engine, "--preset", "textbook")
            # A struct of buttons always has all seven, so that a game's code compiles with any export.
            text = re.sub(r"struct Buttons[^}]*", "", self.controller(engine).read_text(encoding="utf-8"))
            self.assertEqual(re.findall(r"(?i)coyote|buffer|dash|crouch|sprint|ledge|hang\b|«|%if", text), [])

    def test_the_pixels_are_the_physics_files_unless_a_tile_size_is_given(self):
        small = self.write("small.json", {"units": {"tile_size": 8}, "jump.height": 26})
        self.export("love", "--physics", small)
        self.export("sdl", "--physics", small, "--tile-size", 24)
        self.assertEqual([float(self.number(engine, "jump_height")) for engine in ("love", "sdl")], [26, 78])

    def test_exporting_again_changes_only_the_numbers(self):
        for engine in CONTROLLERS:
            self.export(engine, *DASH)
            mine = "mine é\n" + self.controller(engine).read_text(encoding="utf-8") + "mine too\n"
            self.controller(engine).write_bytes(mine.replace("\n", "\r\n").encode("utf-8-sig"))
            (self.folder / engine / "README.md").unlink()
            expected = self.files(engine)
            expected[self.controller(engine)] = re.sub(rb"= 104\b", b"= 150", expected[self.controller(engine)])
            self.assertIn("Rewrote", self.export(engine, *DASH, "--set", "jump.height=150").stdout)
            self.assertEqual(self.files(engine), expected)

            self.export(engine, "--set", "jump.coyote_time=0")
            self.assertEqual((self.number(engine, "can_dash"), float(self.number(engine, "coyote_time"))), ("false", 0))

    def test_exporting_again_keeps_a_line_of_ones_own_among_the_numbers_and_names_the_changes(self):
        for engine in CONTROLLERS:
            self.export(engine)
            text = self.controller(engine).read_text(encoding="utf-8")
            self.controller(engine).write_text(re.sub("(BEGIN NUMBERS.*)", r"\1\nglide = 70", text), encoding="utf-8")
            said = self.export(engine, "--set", "jump.height=150").stderr
            self.assertRegex(said, r"(?i)changed: jump_?height from 104(\.0)? to 150(\.0)?\.\n")
            self.export(engine)
            self.assertEqual(self.controller(engine).read_text(encoding="utf-8").count("glide = 70\n"), 1)

    def test_a_mechanic_that_the_file_lacks_goes_into_a_new_file_beside_it(self):
        for engine in CONTROLLERS:
            self.export(engine)
            before = self.files(engine)
            beside = self.controller(engine).with_name(self.controller(engine).name + ".new")
            self.assertRegex(self.export(engine, *DASH).stdout, rf"lacks .*the dash.* {beside.name}:")
            self.assertIn("dash", beside.read_text(encoding="utf-8"))
            beside.write_text("half merged")
            self.assertIn(".new2", self.export(engine, "--set", "jump.release=none").stdout)
            self.assertEqual(beside.read_text(), "half merged")
            self.assertLessEqual(before.items(), self.files(engine).items())

    def test_no_file_of_someones_own_game_is_replaced(self):
        (self.folder / "love").mkdir()
        main = self.write("love/main.lua", "mine")
        self.assertIn("main.lua", self.export("love").stderr)
        player = self.write("love/player.lua", "mine")
        self.assertIn("player.lua.new", self.export("love").stdout)
        self.assertEqual((main.read_text(), player.read_text()), ("mine", "mine"))

    def test_what_the_level_has_and_no_export_does_is_named(self):
        level = self.write("wet.json", {"tiles": ["P~H..", "#I>B#"], "objects": [{"type": "walker", "at": [4, 0]}]})
        self.assertIn(": belts, bounce pads, enemies, ice, ladders, water.", self.export("love", level).stderr)
        self.assertIn("--slopes", self.export("sdl", self.level, "--preset", "hedgehog").stderr)

    def test_every_level_of_the_game_and_a_map_can_be_exported(self):
        for index, level in enumerate([*PROJECT.glob("assets/levels/*.json"), PROJECT / "examples/tiled/starter.tmx"]):
            self.run_program("export", "godot", level, "--output", index)
            self.assertIn("Thing1", (self.folder / f"{index}/demo/main.tscn").read_text())

    def test_what_cannot_be_done_is_refused_before_anything_is_written(self):
        self.assertIn("whole pixels", self.export("godot", "--tile-size", 1, status=1).stderr)
        self.assertIn("expected godot, love", self.export("unity", status=2).stderr)
        huge = self.write("huge.json", {"tiles": ["P" + "." * 1000] + [""] * 1000})
        self.assertIn("1,000,000 tiles", self.export("love", huge, status=1).stderr)
        self.assertEqual([path for path in self.folder.glob("[glu]*") if path.is_dir()], [])
        self.write("sdl", "a file")
        self.assertIn("cannot make this folder", self.export("sdl", status=1).stderr)
