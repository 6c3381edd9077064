"""The commands on the porting page work, and `measure --as` prints constants that compile."""
import subprocess

from running import PROJECT, ProgramTest
from test_guide import commands


class Porting(ProgramTest):
    def test_the_pages_commands_work(self):
        page = (PROJECT / "docs/porting.md").read_text(encoding="utf-8")
        godot, love, simulate, compare, measure = commands(page, "hangtime")
        self.assertIn("Godot", self.run_program(*godot).stdout)
        self.assertIn("player.lua", self.run_program(*love).stdout)
        self.write("input.txt", "20 right\n30 right jump\n")
        self.write("port.csv", self.run_program(*simulate).stdout)
        self.assertIn("all 50 ticks agree", self.run_program(*compare).stdout)
        self.run_program(*compare, "--set", "jump.height=90", status=1)
        self.assertIn("const TOP_SPEED := 152.0\n", self.run_program(*measure).stdout)

    def constants(self, language, *flags):
        physics = self.write("sixty.json", {"tick_rate": 60, "jump.coyote_time": 0.1, "fall.max_speed": 704})
        return self.run_program("measure", "--physics", physics, "--as", language, *flags)

    def test_the_constants_are_written_in_each_language(self):
        for language, lines in {"csharp": ("const float MAX_FALL = 704.0f;", "const int COYOTE_TICKS = 6;"),
                                "gdscript": ("const MAX_FALL := 704.0", 'const RELEASE := "cut"'),
                                "lua": ("local RISE_GRAVITY = 1200.0", "local FALL_GRAVITY = 2100.0"),
                                "js": ("const MAX_FALL = 704.0;", "const COYOTE_TICKS = 6;")}.items():
            done = self.constants(language)
            self.assertLessEqual(set(lines), set(done.stdout.splitlines()))
            self.assertEqual(done.stderr, "")
        cpp = self.constants("cpp", "--set", "wall.enabled=true", "--set", "dash.enabled=true").stdout
        subprocess.run(["c++", "-std=c++17", "-fsyntax-only", "-x", "c++", "-"], text=True, check=True,
                       input=f'{cpp}static_assert(DASH_TICKS == 9 && RELEASE == "cut");')
        self.assertIn("expected cpp, csharp", self.run_program("measure", "--as", "rust", status=2).stderr)

    def test_a_key_in_use_that_the_constants_leave_out_is_named(self):
        said = self.constants("js", "--set", "jump.air_jumps=1", "--set", "fall.fast_scale=2", "--set", "camera.lag=1")
        self.assertRegex(said.stderr, r"does not cover .*: jump.air_jumps, fall.fast_scale\n")
