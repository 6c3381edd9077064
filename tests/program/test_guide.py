"""The guide, the porting page and the README say only what the sources and the program do."""
import csv
import json
import math
import random
import re
import shlex
import sys
from types import SimpleNamespace

from running import PROJECT, ProgramTest

sys.path.insert(0, str(PROJECT / "scripts/guide"))
from drawings import FOLDER, draw_all, misquotations  # noqa: E402
from excerpts import with_fresh_excerpts  # noqa: E402
from porting import fenced, with_fresh_trace  # noqa: E402

GUIDE = (PROJECT / "docs/guide.md").read_text(encoding="utf-8")
PORTING = (PROJECT / "docs/porting.md").read_text(encoding="utf-8")
REFRESH = "run scripts/guide/make.py"


def commands(page, program):
    lines = "".join(fenced(page, "sh")).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith(program + " ")]


class Guide(ProgramTest):
    def test_excerpts_match_the_sources(self):
        for page in (GUIDE, (PROJECT / "docs/library.md").read_text(encoding="utf-8")):
            self.assertEqual(page.count("```cpp"), page.count("<!-- excerpt "), f"code needs its comment; {REFRESH}")
            self.assertEqual(page.splitlines(), with_fresh_excerpts(page).splitlines(), REFRESH)

    def test_figures_and_the_numbers_beside_them_are_the_programs(self):
        figures = draw_all()
        self.assertEqual(set(FOLDER.iterdir()), set(figures), REFRESH)
        stale = [path.name for path, figure in figures.items() if path.read_text(encoding="utf-8") != figure.svg()]
        self.assertEqual(stale, [], REFRESH)
        self.assertEqual(misquotations(GUIDE, figures), [], "mend the text by hand")

    def test_every_part_has_a_command_and_the_program_takes_it(self):
        for part in GUIDE.split("\n## ")[1:-1]:
            self.assertTrue(commands(part, "scripts/play"), part.splitlines()[0])
        for words in commands(GUIDE, "scripts/play"):
            with self.subTest("mend this command in docs/guide.md", command=shlex.join(words)):
                self.assertEqual(self.run_program("simulate", *words, "--input", "-", stdin="1").stderr, "")

    def test_the_readmes_ideas_name_real_functions_and_flags(self):
        readme = (PROJECT / "README.md").read_text(encoding="utf-8")
        ideas = re.findall(r"^\| \[.*\) \| \[`(\w+)`\]\((\S+)\) \| `(.*)` \|$", readme, re.MULTILINE)
        self.assertGreater(len(ideas), 10)
        for function, file, flags in ideas:
            self.assertRegex((PROJECT / file).read_text(encoding="utf-8"), rf"(?m)^\w.* {function}\(")
            words = ["playground", "--preset", "textbook", *shlex.split(flags), "--input", "-"]
            self.assertEqual(self.run_program("simulate", *words, stdin="1").stderr, "")

    def test_every_link_in_the_manual_leads_somewhere(self):
        for page in (PROJECT / "README.md", *PROJECT.glob("docs/*.md")):
            prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
            for file, anchor in re.findall(r"\]\((?!http)([^\s#)]*)#?(\S*?)\)", prose):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"mend the link to {file} in {page.name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                    self.assertIn(anchor, [heading.lower().replace(" ", "-") for heading in headings], page.name)


class TileEngine:
    """What the porting page asks of an engine, for solid tiles."""

    def __init__(self, tiles):
        self.solids = [(column * 32, row * 32) for row, line in enumerate(tiles)
                       for column, tile in enumerate(line) if tile == "#"]

    def in_the_way(self, x, y, dx=0, dy=0):
        return [(left, top) for left, top in self.solids
                if left < x + 10 + max(dx, 0) and x - 10 + min(dx, 0) < left + 32
                and top < y + max(dy, 0) and y - 28 + min(dy, 0) < top + 32]

    @staticmethod
    def rounded(distance):
        """As the game does, or a tie between touching and missing could go the other way."""
        return round(distance * 65536) / 65536

    def move_x(self, p, dx):
        dx = self.rounded(dx)
        stops = [left - 10 if dx > 0 else left + 42 for left, _ in self.in_the_way(p.x, p.y, dx=dx)]
        p.x = min(stops, key=lambda x: abs(x - p.x), default=p.x + dx)
        return bool(stops)

    def move_y(self, p, dy):
        dy = self.rounded(dy)
        reach = dy + 1e-9 if dy >= 0 else dy
        stops = [top if dy >= 0 else top + 60 for _, top in self.in_the_way(p.x, p.y, dy=reach)]
        p.y = min(stops, key=lambda y: abs(y - p.y), default=p.y + dy)
        return bool(stops)

    def lift_to_clear(self, p, dx):
        lifts = (0, p.y % 32)
        return next((lift for lift in lifts if not self.in_the_way(p.x, p.y - lift, dx=self.rounded(dx))), math.inf)

    def shift_to_clear(self, p, dy):
        shifts = sorted((0, -((p.x + 10) % 32), (10 - p.x) % 32), key=abs)
        return next((shift for shift in shifts if not self.in_the_way(p.x + shift, p.y, dy=self.rounded(dy))), math.inf)


class Porting(ProgramTest):
    def setUp(self):
        super().setUp()
        level, physics = fenced(PORTING, "json")
        self.tiles, self.script = json.loads(level)["tiles"], fenced(PORTING, "text")[0]
        self.write("level.json", level)
        self.write("physics.json", physics)
        self.write("input.txt", self.script)

    def simulate(self, tiles, script):
        level = self.write("course.json", {"tiles": tiles})
        done = self.run_program("simulate", level, "--physics", self.physics, "--input", "-", stdin=script)
        return list(csv.DictReader(done.stdout.splitlines()))

    def first_difference(self, tiles, script, trace, **constants):
        engine = TileEngine(tiles)
        port = {name: getattr(engine, name) for name in ("move_x", "move_y", "lift_to_clear", "shift_to_clear")}
        port["clamp"] = lambda value, least, most: max(least, min(value, most))
        exec(fenced(PORTING, "python")[0], port)
        port |= constants
        p = SimpleNamespace(x=float(trace[0]["x"]), y=float(trace[0]["y"]), vx=0, vy=0, coyote=0, buffer=0,
                            grounded=True, jumping=False, can_cut=False, jump_was_held=False)
        holds = [line.split() for line in script.splitlines()]
        ticks = [buttons for count, *buttons in holds for _ in range(int(count))]
        for buttons, row in zip(ticks, trace[1:], strict=True):
            port["tick"](p, ("right" in buttons) - ("left" in buttons), "jump" in buttons)
            if any(abs(getattr(p, name) - float(row[name])) > 0.01 for name in ("x", "y", "vx", "vy", "grounded")):
                return f"the game has {row}, but the pseudocode has {p}; mend it in docs/porting.md"
        return None

    def test_the_table_is_the_programs_trace(self):
        self.assertRegex(PORTING, r"\n\| 1 \| \d")
        self.assertEqual(PORTING.splitlines(), with_fresh_trace(PORTING).splitlines(), REFRESH)

    def test_the_commands_work(self):
        measure, simulate = commands(PORTING, "hangtime")
        self.assertRegex(self.run_program(*measure).stdout, "(?s)rise_gravity.*fall_gravity.*launch_velocity")
        self.assertIn("land", self.run_program(*simulate).stdout)

    def test_the_pseudocode_gives_the_trace_and_needs_every_assist_for_it(self):
        trace = self.simulate(self.tiles, self.script)
        self.assertIsNone(self.first_difference(self.tiles, self.script, trace))
        for name, off in {"COYOTE_TICKS": 0, "BUFFER_TICKS": 0, "CORNER_CORRECTION": 0, "LEDGE_NUDGE": 0,
                          "APEX_SCALE": 1, "TURN_SCALE": 1, "RELEASE_CUT": 1, "AIR_CONTROL": 1}.items():
            self.assertIsNotNone(self.first_difference(self.tiles, self.script, trace, **{name: off}),
                                 f"the trace in docs/porting.md no longer shows {name}")

    def test_the_pseudocode_follows_the_game_through_random_input(self):
        room = ["##############",
                "#.....P......#",
                "#....###.....#",
                "#............#",
                "#.##.......#.#",
                "#.......#....#",
                "#............#",
                "#...##....##.#",
                "#......#.....#",
                "##.....#....##",
                "##############"]
        for seed in range(4):
            dice = random.Random(seed)
            script = "".join(f"{dice.randint(1, 30)} {dice.choice(['', 'left', 'right'])} {dice.choice(['', 'jump'])}\n"
                             for _ in range(400))
            self.assertIsNone(self.first_difference(room, script, self.simulate(room, script)), f"seed {seed}")
