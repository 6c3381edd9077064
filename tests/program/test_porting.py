"""The porting page's pseudocode moves as the game does, and the commands for porters work."""
import csv
import json
import math
import random
import re
import subprocess
import textwrap
from collections import namedtuple
from types import SimpleNamespace

from running import PROJECT, ProgramTest
from test_guide import REFRESH, commands, fenced

from porting import with_fresh_trace  # From scripts/guide, which test_guide has put on the path.

PAGE = (PROJECT / "docs/porting.md").read_text(encoding="utf-8")
TICK, CLEARING, *LATER = fenced(PAGE, "python")
PARTS = dict(zip(("release", "one-way", "wall", "dash"), LATER, strict=True))
HAIR = 1 / 65536
Solid = namedtuple("Solid", "left top right bottom")
ROOM = ["##############",
        "#.....P......#",
        "#....###.....#",
        "#............#",
        "#.##...==..#.#",
        "#.......#....#",
        "#==..........#",
        "#...##==..##.#",
        "#......#.....#",
        "##==...#....##",
        "##############"]


def rounded(distance):
    """As the game does, or a tie between touching and missing could go the other way."""
    return round(distance / HAIR) * HAIR


def engine_for(tiles):
    """What the page asks of an engine."""
    solids, one_ways = ([Solid(column * 32, row * 32, column * 32 + 32, row * 32 + 32) for row, line in enumerate(tiles)
                         for column, tile in enumerate(line) if tile == wanted] for wanted in "#=")

    def solids_in(*edges, among=solids):
        left, top, right, bottom = map(rounded, edges)
        return [it for it in among if it.left < right and left < it.right and it.top < bottom and top < it.bottom]

    def move_x(p, dx):
        hits = solids_in(p.x - 10 + min(dx, 0), p.y - 28, p.x + 10 + max(dx, 0), p.y)
        stops = [it.left - 10 if dx > 0 else it.right + 10 for it in hits]
        p.x = min(stops, key=lambda x: abs(x - p.x), default=p.x + rounded(dx))
        return bool(stops)

    def move_y(p, dy):
        if dy < 0:
            stops = [it.bottom + 28 for it in solids_in(p.x - 10, p.y - 28 + dy, p.x + 10, p.y)]
        else:
            below = solids_in(p.x - 10, p.y, p.x + 10, p.y + rounded(dy) + HAIR, among=solids + one_ways)
            stops = [it.top for it in below if it.top >= p.y]
        p.y = min(stops, key=lambda y: abs(y - p.y), default=p.y + rounded(dy))
        return bool(stops)

    return {"solids_in": solids_in, "move_x": move_x, "move_y": move_y, "hypot": math.hypot, "INFINITY": math.inf,
            "HAIR": HAIR, "clamp": lambda value, least, most: max(least, min(value, most))}


def tick_with(parts):
    """The plain tick, with each piece of these parts put where its first line says."""
    head, *steps = re.split(r"(?m)^(?=    # \d\.)", TICK)
    after, skips = [""] * len(steps), [["False"] for _ in steps]
    for piece in (piece for part in parts for piece in re.split(r"(?m)^(?=# )", PARTS[part])[1:]):
        order, _, condition = piece.partition("\n")[0].partition(" while ")
        for step in (int(number) - 1 for number in re.findall(r"\d", order)):
            if order.startswith("# In place of"):
                steps[step] = textwrap.indent(piece, "    ")
            elif order.startswith("# After"):
                after[step] += textwrap.indent(piece, "    ")
            else:
                skips[step].append(condition)
    return head + "".join(f"    if not ({' or '.join(skip)}):\n{textwrap.indent(step, '    ')}{more}"
                          for step, more, skip in zip(steps, after, skips))


def random_script(seed):
    dice = random.Random(seed)
    choices = (["", "left", "right"], ["", "jump"], ["", "", "", "dash"], ["", "", "up", "down"])
    return "".join(f"{dice.randint(1, 25)} {' '.join(map(dice.choice, choices))}\n" for _ in range(300))


class Porting(ProgramTest):
    def setUp(self):
        super().setUp()
        level, physics = fenced(PAGE, "json")
        self.tiles, self.script = json.loads(level)["tiles"], fenced(PAGE, "text")[0]
        self.write("level.json", level)
        self.write("physics.json", physics)
        self.write("input.txt", self.script)

    def constants(self, settings):
        lua = self.run_program("measure", "--physics", self.physics, "--as", "lua", *settings).stdout
        return {name: json.loads(value) for name, value in re.findall(r"(?m)^local (\w+) = (.*)", lua)}

    def compare(self, tiles, script, parts=(), settings=(), status=0, **constants):
        """Runs the pseudocode, and has the game compare itself with that."""
        port = engine_for(tiles)
        exec(tick_with(parts) + CLEARING, port)
        port |= constants
        row = next(number for number, line in enumerate(tiles) if "P" in line)
        zeros = ("vx vy coyote buffer jumping can_cut jump_was_held wall_lock dashing dash_used dash_buffer "
                 "dash_was_held")
        p = SimpleNamespace(x=tiles[row].index("P") * 32 + 16, y=row * 32 + 32, grounded=True, facing=1,
                            dash_age=math.inf, **dict.fromkeys(zeros.split(), 0))
        with open(self.folder / "port.csv", "w") as file:
            trace = csv.writer(file)
            trace.writerow(["tick", "x", "y", "vx", "vy", "grounded"])
            holds = [line.split() for line in script.splitlines()]
            for tick, held in enumerate((held for count, *held in holds for _ in range(int(count))), 1):
                p.vertical, p.dash_held = ("down" in held) - ("up" in held), "dash" in held
                port["tick"](p, ("right" in held) - ("left" in held), "jump" in held)
                trace.writerow([tick, p.x, p.y, p.vx, p.vy, p.grounded])
        return self.run_program("simulate", self.write("course.json", {"tiles": tiles}), "--physics", self.physics,
                                *settings, "--input", "-", "--against", "port.csv", stdin=script, status=status)

    def test_the_table_is_the_programs_trace(self):
        self.assertRegex(PAGE, r"\n\| 1 \| \d")
        self.assertEqual(PAGE.splitlines(), with_fresh_trace(PAGE).splitlines(), REFRESH)

    def test_the_commands_work(self):
        measure, simulate, compare = commands(PAGE, "hangtime")
        self.assertIn("const TOP_SPEED := 152.0\n", self.run_program(*measure).stdout)
        self.write("port.csv", self.run_program(*simulate).stdout)
        self.assertIn("all 134 ticks agree", self.run_program(*compare).stdout)

    def test_the_pseudocode_gives_the_trace_and_needs_every_assist_for_it(self):
        self.compare(self.tiles, self.script)
        for name, off in {"COYOTE_TICKS": 0, "BUFFER_TICKS": 0, "CORNER_CORRECTION": 0, "LEDGE_NUDGE": 0,
                          "APEX_SCALE": 1, "TURN_SCALE": 1, "RELEASE_CUT": 1, "AIR_CONTROL": 1}.items():
            self.assertIn("is the first that differs",
                          self.compare(self.tiles, self.script, status=1, **{name: off}).stderr, name)

    def test_the_pseudocode_follows_the_game_through_random_input_with_each_part_and_with_all(self):
        cases = [((), []), (("one-way",), []), (("wall",), ["wall.enabled=true"]), (("dash",), ["dash.enabled=true"]),
                 *((("release",), [f"jump.release={kind}"]) for kind in ("cut", "gravity", "none", "limit")),
                 (tuple(PARTS), ["wall.enabled=true", "dash.enabled=true", "jump.release=gravity", "tick_rate=90"])]
        for parts, assignments in cases:
            settings = [word for assignment in assignments for word in ("--set", assignment)]
            room = ROOM if "one-way" in parts else [row.replace("=", ".") for row in ROOM]
            for seed in range(3):
                with self.subTest("mend docs/porting.md", parts=parts, settings=assignments, seed=seed):
                    self.compare(room, random_script(seed), parts, settings, **self.constants(settings))

    def test_the_constants_are_those_that_the_page_uses_in_each_language(self):
        every = ("--set", "wall.enabled=true", "--set", "dash.enabled=true")
        used = set(re.findall(r"\b[A-Z][A-Z_]+\b", re.sub("#.*", "", TICK + CLEARING + "".join(LATER))))
        self.assertEqual(set(self.constants(every)), used - {"HAIR", "INFINITY"})
        for language, lines in {"csharp": ("const float MAX_FALL = 704.0f;", "const int COYOTE_TICKS = 6;"),
                                "gdscript": ("const MAX_FALL := 704.0", 'const RELEASE := "cut"'),
                                "js": ("const MAX_FALL = 704.0;", "const COYOTE_TICKS = 6;")}.items():
            done = self.run_program("measure", "--physics", self.physics, "--as", language)
            self.assertLessEqual(set(lines), set(done.stdout.splitlines()))
            self.assertEqual(done.stderr, "")
        cpp = self.run_program("measure", "--physics", self.physics, "--as", "cpp", *every).stdout
        subprocess.run(["c++", "-std=c++17", "-fsyntax-only", "-x", "c++", "-"], text=True, check=True,
                       input=f"#include <string_view>\n{cpp}static_assert(DASH_TICKS == 9 && RELEASE == \"cut\");")
        self.assertIn("expected cpp, csharp", self.run_program("measure", "--as", "rust", status=2).stderr)

    def test_a_key_in_use_that_the_page_does_not_cover_is_named(self):
        said = self.run_program("measure", "--physics", self.physics, "--as", "js", "--set", "jump.air_jumps=1",
                                "--set", "fall.fast_scale=2", "--set", "camera.lag=1").stderr
        self.assertRegex(said, r"does not cover .*: jump.air_jumps, fall.fast_scale\n")
