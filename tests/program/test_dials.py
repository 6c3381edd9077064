import json

from running import ProgramTest, WindowTest

CLIFF = {"tiles": ["", "", "....G", "...##", "...##", "...##", ".P.##", "#####"], "fixed_physics": True,
         "dials": [{"key": "jump.height", "label": "Height", "notches": [104, "5 tiles"]}]}


class SolvingDials(ProgramTest):
    def lines(self, *args, status=0):
        done = self.run_program("solve", *args, "--json", "--timeout", 20, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_each_notch_has_a_line_and_the_way_is_saved(self):
        room = self.write("room.json", CLIFF)
        rest, high = self.lines(room, "--dials", "--output", "way.json")
        self.assertEqual([(line["key"], line["value"], line["found"]) for line in (rest, high)],
                         [("jump.height", 104, False), ("jump.height", 160, True)])
        self.assertGreater(high["slack_seconds"], 0.1)
        self.assertIn("goal", self.run_program("replay", "way.json", "--verify").stdout)
        self.assertIn('no "dials"', self.run_program("solve", self.level, "--dials", status=1).stderr)

    def test_a_second_turn_is_the_last_line(self):
        # Only a small player gets under the wall, and only a high jump onto the cliff.
        room = self.write("room.json", {
            "tiles": ["..#....", "..#...G", "..#...#", "..#...#", "..#...#", "P...C.#", "#######"],
            "fixed_physics": True, "physics": {"player.height": 40}, "dials_turn": "lanterns",
            "dials": CLIFF["dials"] + [{"key": "player.height", "notches": [28, 40]}]})
        *notches, way = self.lines(room, "--dials")
        self.assertEqual([line["found"] for line in notches], [False] * 4)
        self.assertEqual([(turn["key"], turn["value"]) for turn in way["turns"]],
                         [("player.height", 28), ("jump.height", 160)])
        self.assertGreater(way["slack_seconds"], 0.1)

    def test_a_room_is_no_broken_level_of_its_game_and_is_packed_whole(self):
        (self.folder / "game").mkdir()
        room = self.write("game/1.json", CLIFF)
        self.run_program("pack", "game", "--output", "packed")
        self.assertTrue(self.lines("packed")[0]["found"])
        self.assertIn("--dials", self.run_program("solve", room, status=1).stdout)


class TurningDials(WindowTest):
    def test_keys_and_the_mouse_turn_a_dial_and_the_recording_replays(self):
        self.play(self.write("room.json", CLIFF), "--record", "run.json")
        self.xdotool("key", "Up")
        self.let_run(10)
        self.assertAlmostEqual(self.jump_height(), 160, delta=0.1)
        self.xdotool("mousemove", 562, 650, "click", 1)
        self.let_run(10)
        self.assertAlmostEqual(self.jump_height(), 104, delta=0.1)
        self.game.terminate()
        self.assertEqual(self.game.wait(60), 0)
        self.assertEqual(self.run_program("replay", "run.json", "--verify").stdout, self.trace.read_text())
