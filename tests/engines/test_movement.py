"""Lua, JavaScript, C# and C++ move as the game does."""
import os
import random
import re

from cases import PRESETS, PROGRAM, Case, EngineTest, run, settings
from courses import AT_60, FIELD, on_platforms, on_slopes
from languages import LANGUAGES

SEED = os.environ.get("HANGTIME_SEED", "1")
RANDOM_PHYSICS = int(os.environ.get("HANGTIME_RANDOM_PHYSICS", "30"))
SECTIONS = ("tick_rate", "player", "jump", "fall", "run", "sprint", "crouch", "wall", "dash", "ledge", "slope")
ROOM = [
    "##################", "#................#", "#.....##.........#", "#............==..#", "#..==............#",
    "#..........#.#...#", "##...............#", "#..........===..##", "#..#.............#", "#.......P...##...#",
    "######===#####.###", "#................#", "#...##.....=.....#", "##################"
]


def random_play(dice, lines=36):
    def line():
        held = [button for button, chance in (("jump", 0.55), ("dash", 0.2), ("run", 0.5)) if dice.random() < chance]
        return " ".join([
            str(dice.choice([1, 2, 3, 5, 8, 13, 21, 34])),
            dice.choice(["left", "right", "left", "right", ""]),
            dice.choice(["", "", "", "up", "down"]), *held
        ])

    return "; ".join(line() for _ in range(lines))


def covered_keys():
    """From the game's own table, so that a new key is tried too."""
    for row in run(PROGRAM, "keys", "--markdown").stdout.splitlines():
        cells = [cell.strip(" `") for cell in row.split("|")]
        if cells[1:] and cells[1].split(".")[0] in SECTIONS:
            yield cells[1:4]


def random_physics(dice, keys):
    """Half of the keys that start off stay off, so that many mixes of mechanics are exported."""
    values = {}
    for key, built_in, allowed in keys:
        if not (ends := re.match(r"([\d.]+) to ([\d.]+)", allowed)):
            values[key] = dice.choice(re.findall(r"\w+", allowed.replace(" or ", " ")))
            continue
        least, most, usual = float(ends[1]), float(ends[2]), float(built_in.split()[0])
        if dice.random() < 0.5:
            value = usual
        elif dice.random() < 0.1:
            value = dice.uniform(least, most)
        else:
            value = min(max(usual * dice.uniform(0.5, 1.8), least), most) if usual > least else \
                least + (most - least) * dice.uniform(0, 0.3 if most < 100 else 0.05)
        values[key] = round(value) if key in ("tick_rate", "jump.air_jumps") else round(value, 3)
    return settings(**values)


class Movement(EngineTest):
    def assert_all_follow(self, cases, within, events=False):
        for language in LANGUAGES:
            lines = iter(language(cases).splitlines())
            for case in cases:
                with self.subTest(language.__name__):
                    self.assert_follows(case, lines, within, events)
            self.assertEqual(list(lines), [])

    def test_every_preset_and_random_physics_through_random_input(self):
        dice, keys = random.Random(SEED), list(covered_keys())
        self.assertGreater(len(keys), 55)

        def case(name, flags, **options):
            return Case(name, ROOM, {number: random_play(dice) for number in range(4)}, flags, **options)

        every = settings(**{f"{each}.enabled": True for each in ("dash", "wall", "ledge", "crouch", "sprint")})
        cases = [case(preset, ("--preset", preset)) for preset in PRESETS]
        cases += [
            case("tuned", ()),
            case("every ability", every + settings(jump__air_jumps=1)),
            case("half a tick", every + settings(tick_rate=30, jump__hold_time=0.15, jump__coyote_time=0.15)),
            case("tiles of 8", ("--preset", "mountaineer"), tile=8),
            case("tiles of 16", ("--preset", "plumber"), tile=16),
            case("tiles of 24", every, tile=24)
        ]
        # Slopes and platforms in the controller must change nothing in a level that has none.
        cases += [
            case(f"random {number}", random_physics(dice, keys), extras=[(), ("--slopes", "--platforms"), (),
                                                                         ("--slopes", ), ("--platforms", )][number % 5])
            for number in range(RANDOM_PHYSICS)
        ]
        happened = {
            event
            for case in cases for trace in case.traces.values() for row in trace for event in row["events"].split()
        }
        self.assertLessEqual({"air_jump", "wall_jump", "dash", "grab", "slide"}, happened)
        self.assert_all_follow(cases, within=0.1, events=True)

    def test_a_start_in_the_air_cannot_jump_and_one_just_inside_the_floor_stands_on_it(self):
        sunk = Case("sunk", FIELD, {0: "20 jump"}, AT_60, start=[5, 14])
        sunk.start = lambda name: [176, 483]
        self.assert_all_follow([sunk, Case("aloft", FIELD, {0: "20 jump"}, AT_60, start=[5, 4])], within=0.1)

    def test_slopes_and_platforms(self):
        both = ("--slopes", "--platforms")
        block = {"type": "platform", "at": [10, 13], "size": [2, 2], "to": [18, 13], "speed": 60}
        ledge = block | {"at": [10, 8], "to": [13, 7]}
        cases = [
            *on_slopes(extras=both), *on_platforms(extras=both),
            Case("a push", FIELD, {"standing": "200", "against it": "30 left; 60"}, AT_60, [block], start=[14, 14],
                 extras=both),
            Case("a moving ledge", FIELD, {"caught": "25 right; 150; 1 up; 60"},
                 AT_60 + settings(ledge__enabled=True, ledge__hang_time=1), [ledge], start=[9.1, 7.2], extras=both)
        ]
        happened = {
            event
            for case in cases for trace in case.traces.values() for row in trace for event in row["events"].split()
        }
        self.assertLessEqual({"ramp", "grab"}, happened)
        self.assert_all_follow(cases, within=2)
