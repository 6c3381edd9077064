"""The commands on a game's folder."""
import json
import shutil

from running import PROJECT, ProgramTest

STEP = {"tiles": ["......", "....G.", "...###", "...###", ".P.###", "######"]}


class Games(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "mine").mkdir()
        self.write("mine/step.json", STEP)
        self.write("mine/flat.json", {"tiles": [".P..G.", "######"]})
        self.write("mine/feel.json", {"jump": {"height": 110}})
        self.set_game(levels=["step.json", "flat.json"], physics="feel.json")

    def set_game(self, **keys):
        self.write("mine/game.json", keys)

    def found(self, *args, status):
        lines = self.run_program("solve", *args, "--json", status=status).stdout.splitlines()
        return [json.loads(line)["found"] for line in lines]

    def packed(self):
        out = self.folder / "out"
        return {file.relative_to(out).as_posix() for file in out.rglob("*") if file.is_file()}

    def test_a_new_game_can_be_finished_and_takes_in_the_levels_that_are_there(self):
        self.run_program("new", "--game", "fresh")
        self.assertEqual(self.run_program("check", "fresh").stderr, "")
        self.assertEqual(self.found("fresh", status=0), [True])
        self.assertIn("never replaces", self.run_program("new", "--game", "mine", status=1).stderr)
        (self.folder / "mine/game.json").unlink()
        self.run_program("new", "--game", "mine")
        self.assertEqual(json.loads((self.folder / "mine/game.json").read_text())["levels"], ["flat.json", "step.json"])

    def test_solve_range_and_export_use_its_levels_and_its_physics(self):
        self.assertEqual(self.found("mine", status=0), [True, True])
        safe = json.loads(self.run_program("range", "jump.height", "mine/game.json", "--json").stdout)
        self.assertEqual(safe["value"], 110)
        self.assertAlmostEqual(safe["least"], 96, delta=2)
        self.run_program("export", "love", "mine", "--output", "a")
        self.run_program("export", "love", "mine/step.json", "--physics", "mine/feel.json", "--output", "b")
        self.assertEqual((self.folder / "a/player.lua").read_text(), (self.folder / "b/player.lua").read_text())
        self.write("mine/feel.json", {"jump": {"height": 60}})
        self.assertEqual(self.found("mine", status=1), [False, True])

    def test_a_missing_or_broken_level_is_named_with_its_place_and_the_others_are_solved(self):
        self.write("mine/step.json", '{\n"tiles": 7}')
        self.write("mine/game.json", '{"levels": [\n"rooms/cave.json",\n"step.json",\n"flat.json"]}')
        for command in (("check", "mine"), ("solve", "mine"), ("pack", "mine", "--output", "out")):
            said = self.run_program(*command, status=1).stderr
            self.assertIn('game.json:2:1: "cave.json" is missing from rooms', said)
            self.assertIn('game.json:3:1: "step.json" cannot be used: line 2:', said)
        self.assertEqual(self.found("mine", status=1), [True])
        self.assertFalse((self.folder / "out").exists())

    def test_range_leaves_out_a_dial_room_and_pack_carries_it(self):
        dial = {"key": "run.max_speed", "label": "Speed", "notches": [200, 300]}
        self.write("mine/room.json", {"tiles": ["#####", "#P#G#", "#####"], "physics": {"run.max_speed": 200},
                                      "dials": [dial]})
        self.set_game(levels=["step.json", {"file": "room.json", "island": "moon"}], physics="feel.json")
        safe = json.loads(self.run_program("range", "jump.height", "mine", "--json").stdout)
        self.assertAlmostEqual(safe["least"], 96, delta=2)
        self.run_program("pack", "mine", "--output", "out")
        self.assertIn("levels/room.json", self.packed())
        self.assertEqual(json.loads((self.folder / "out/game.json").read_text())["levels"][1],
                         {"file": "levels/room.json", "island": "moon"})

    def test_pack_takes_what_is_used_from_anywhere_and_nothing_else(self):
        shutil.copytree(PROJECT / "examples/tiled", self.folder / "art")
        shutil.copytree(PROJECT / "examples/hero", self.folder / "mine/hero")
        tmx = (self.folder / "art/starter.tmx").read_text()
        self.write("mine/cave.tmx", tmx.replace("tiles.tsx", "../art/tiles.tsx"))
        self.write("mine/diary.txt", "private")
        self.set_game(levels=["cave.tmx"], hero="hero/robot.json")
        self.run_program("pack", "mine", "--output", "out", "--no-panel")
        self.assertEqual(self.packed(), {
            "game.json", "physics.json", "levels/mine/cave.tmx", "levels/art/tiles.tsx", "levels/art/tiles.png",
            "levels/mine/hero/robot.json", "levels/mine/hero/robot.png"})
        self.assertFalse(json.loads((self.folder / "out/game.json").read_text())["panel"])
        self.assertIn("already", self.run_program("pack", "mine", "--output", "out", status=1).stderr)
        for folder in ("mine", "art"):
            shutil.rmtree(self.folder / folder)
        self.assertEqual(self.run_program("check", "out").stderr, "")

    def test_a_tileset_that_is_named_from_the_root_is_packed_beside_its_map(self):
        shutil.copytree(PROJECT / "examples/tiled", self.folder / "art")
        tmx = (self.folder / "art/starter.tmx").read_text()
        self.write("mine/cave.tmx", tmx.replace("tiles.tsx", str(self.folder / "art/tiles.tsx")))
        self.set_game(levels=["cave.tmx"])
        self.run_program("pack", "mine", "--output", "out")
        shutil.rmtree(self.folder / "art")
        self.assertEqual(self.packed(),
                         {"game.json", "physics.json", "levels/cave.tmx", "levels/tiles.tsx", "levels/tiles.png"})
        self.run_program("check", "out")

    def test_a_recording_names_its_map_from_its_own_folder(self):
        shutil.copytree(PROJECT / "examples/tiled", self.folder / "art")
        self.run_program("simulate", self.folder / "art/starter.tmx", "--input", "-", "--record", "mine/run.json",
                         stdin="1")
        recording = json.loads((self.folder / "mine/run.json").read_text())
        self.assertEqual(recording["calls"][0]["map"]["file"], "../art/starter.tmx")
