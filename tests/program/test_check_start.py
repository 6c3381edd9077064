"""`check` on where a level starts."""
from running import ProgramTest


class Start(ProgramTest):
    def remarks(self, *tiles):
        return self.run_program("check", self.write("start.json", {"tiles": tiles})).stderr

    def test_a_start_that_kills_is_noted_with_its_place(self):
        self.assertIn("the start at 1,0 is over a pit", self.remarks(".P...G", "......", "...###"))
        self.assertIn("the start at 4,0 is over something deadly", self.remarks("G...P.", "....^.", "######"))

    def test_a_fall_onto_ground_or_into_water_is_not(self):
        self.assertEqual(self.remarks(".P...G", "......", "##^###"), "")
        self.assertEqual(self.remarks(".P...G", "~~~~~~", "~~~~~~", "~~~###"), "")
