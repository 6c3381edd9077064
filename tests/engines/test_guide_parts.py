"""The controller at each part of the guide moves as the game does on that part's stage, and its demo builds."""
import json
import random
import shutil
import sys
import tempfile
from functools import cache
from itertools import groupby
from pathlib import Path

from cases import DRIVERS, PROGRAM, PROJECT, SCRATCH, TILE, EngineTest, godot, run
from test_sources import GODOT_WARNINGS, TOOLS

sys.path.insert(0, str(PROJECT / "tests/program"))
from test_guide_buttons import CLAIMS, PARTS, Run, buttons  # noqa: E402

ORDER = [part.anchor for part in PARTS]
# These show what the controller of their part does not do.
OTHER_WAYS = ("jump.exact=false", "jump.release=gravity")


def random_play(seed):
    dice = random.Random(seed)
    return "; ".join(f"{dice.choice([1, 2, 5, 13, 21, 34])} {dice.choice(['left', 'right', ''])} "
                     f"{dice.choice(['jump', ''])}" for _ in range(60))


class Play:
    """A tick is a number, whose bits are left, right, jump, and whether the part's hit, water or wind acts."""
    def __init__(self, part, name, words, script):
        self.part, self.name, self.words = part.anchor, f"{part.title}: {name}", words
        # A controller learns that it is on the ground from its first tick.
        played = Run(words, f"1; {script}")
        self.trace, self.rate = played.trace, played.rate
        self.level = json.loads((PROJECT / words[0]).read_text(encoding="utf-8").partition("\n")[2])
        self.wind = next((it["acceleration"] for it in self.level.get("objects", ()) if it["type"] == "wind"), (0, 0))
        held = []
        for count, *names in (line.split() for line in f"1; {script}".split(";")):
            ticks = round(float(count[:-1]) * self.rate) if count.endswith("s") else int(count)
            held += [sum(1 << bit for bit, name in enumerate(("left", "right", "jump")) if name in names)] * ticks
        self.ticks = [bits + 8 * self.extra_acts(before) for bits, before in zip(held, self.trace[:-1], strict=True)]
        self.side = next((1 if moment.vx > 0 else -1 for moment in self.trace if "hurt" in moment.events), 0)
        self.folder = Path(tempfile.mkdtemp(dir=SCRATCH))

    def extra_acts(self, before):
        row = (before.y - 14) / TILE
        if self.part == "wind":
            return row >= self.level["objects"][0]["at"][1]
        return "hurt" in before.events or "~" in self.level["tiles"][max(int(row), 0)]

    def has(self, part):
        return ORDER.index(self.part) >= ORDER.index(part)

    def export(self, engine):
        if not (self.folder / engine).exists():
            run(PROGRAM, "export", engine, *self.words, "--part", self.part, "--output", self.folder / engine,
                cwd=PROJECT)
        return self.folder / engine

    def solids(self):
        def pixels(value):
            return float(value.split()[0]) if isinstance(value, str) else value * TILE

        rows = self.level["tiles"]
        boxes = [(x, y, 1, 1) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "#"]
        boxes += [(side, -9, 1, 99) for side in (-1, len(rows[-1]))]
        boxes += [(*it["at"], *it["size"]) for it in self.level.get("objects", ()) if it["type"] == "solid"]
        return [(x, y, x + width, y + height) for x, y, width, height in (map(pixels, box) for box in boxes)]

    def fill(self, text, **extras):
        """`extras` has, for each extra, the line by which a game of one's own would bring it in."""
        return text.replace("EXTRA", extras.get(self.part, "")).format(
            x=self.trace[0].x, y=self.trace[0].y, ticks=",".join(map(str, self.ticks)), side=self.side, wind=self.wind,
            solids=",".join(str(edge) for solid in self.solids() for edge in solid), folder=self.folder)


@cache
def plays():
    found = []
    for part, button, words in buttons():
        if "textbook" not in words or set(words) & set(OTHER_WAYS):
            continue
        found.append(Play(part, button["label"], words, CLAIMS[part.anchor][button["label"]][0].replace("20s", "4s")))
        if "--set" not in words and not part.is_extra and part.anchor != ORDER[0]:
            found.append(Play(part, "random input", words, random_play(part.anchor)))
    return found


def one_of_each():
    """The button that changes the least."""
    return [min(each, key=lambda play: len(play.words)) for _, each in groupby(plays(), lambda play: play.part)]


LUA = """do
  local player, edges, solids = dofile("{folder}/love/player.lua").new({x}, {y}), {{{solids}}}, {{}}
  for at = 1, #edges, 4 do
    solids[#solids + 1] = {{ left = edges[at], top = edges[at + 1], right = edges[at + 2], bottom = edges[at + 3] }}
  end
  for _, tick in ipairs({{{ticks}}}) do
    local acts = tick >= 8
    EXTRA
    player:tick({{ left = tick % 2 >= 1, right = tick % 4 >= 2, jump = tick % 8 >= 4 }},
      {{ solids_in = function() return solids end }})
    print(player.x, player.y)
  end
end
"""
JAVASCRIPT = """{{
  const player = new (await import("{folder}/phaser/player.js")).Player({x}, {y});
  const solids = [];
  for (const edges = [{solids}]; edges.length > 0; ) {{
    const [left, top, right, bottom] = edges.splice(0, 4);
    solids.push({{ left, top, right, bottom }});
  }}
  for (const tick of [{ticks}]) {{
    const acts = tick >= 8;
    EXTRA
    player.tick({{ left: tick & 1, right: tick & 2, jump: tick & 4 }}, {{ solidsIn: () => solids }});
    lines.push(`${{player.x}} ${{player.y}}`);
  }}
}}
"""
CSHARP_WORLD = """class Level : IWorld {{
  static readonly double[] edges = {{{solids}}};
  public IEnumerable<Solid> SolidsIn(double left, double top, double right, double bottom) {{
    for (int at = 0; at < edges.Length; at += 4)
      yield return new Solid {{ Left = edges[at], Top = edges[at + 1], Right = edges[at + 2], Bottom = edges[at + 3] }};
  }}
}}
"""
CSHARP = """static class Drive {{
  public static void Play(System.IO.TextWriter output) {{
    var player = new Player({x}, {y});
    foreach (int tick in new[] {{{ticks}}}) {{
      EXTRA
      player.Tick(ARGUMENTS);
      output.WriteLine(System.FormattableString.Invariant($"{{player.X:R}} {{player.Y:R}}"));
    }}
  }}
}}
"""
CPP_WORLD = """struct Level : World {{
  static constexpr Solid all[]{{{solids}}};
  std::vector<Solid> solids_in(double, double, double, double) const override {{ return {{all, std::end(all)}}; }}
}};
"""
CPP = """void play() {{
  Player player{{{x}, {y}}};
  static const int ticks[]{{{ticks}}};
  for ([[maybe_unused]] const int tick : ticks) {{
    EXTRA
    player.tick(ARGUMENTS);
    std::printf("%.17g %.17g\\n", player.x, player.y);
  }}
}}
"""


def arguments(play, jump, run_buttons, end, world):
    """Each part's `tick` takes only what the part has."""
    if not play.has("a-jump-from-height-and-time"):
        return ""
    return jump + run_buttons * play.has("the-four-feels") + end + world * play.has("collision")


def lua(work):
    for play in plays():
        play.export("love")
    (work / "main.lua").write_text("".join(
        "do (function() " + play.fill(
            LUA, knockback="if acts then player:knock_back({side}) end", water="player.in_water = acts",
            wind="player.wind_x, player.wind_y = acts and {wind[0]} or 0, acts and {wind[1]} or 0") + " end)() end\n"
        for play in plays()))
    return run("luajit", work / "main.lua").stdout


def javascript(work):
    for play in plays():
        play.export("phaser")
    (work / "main.mjs").write_text("const lines = [];" + "".join(
        play.fill(JAVASCRIPT, knockback="if (acts) player.knockBack({side});", water="player.inWater = acts;",
                  wind="[player.windX, player.windY] = acts ? [{wind[0]}, {wind[1]}] : [0, 0];")
        for play in plays()) + 'console.log(lines.join("\\n"));')
    return run("node", work / "main.mjs").stdout


def csharp(work):
    for index, play in enumerate(plays()):
        driver = play.fill(CSHARP_WORLD * play.has("collision") + CSHARP,
                           knockback="if (tick >= 8) player.KnockBack({side});", water="player.InWater = tick >= 8;",
                           wind="player.WindX = tick / 8 * {wind[0]}; player.WindY = tick / 8 * {wind[1]};")
        driver = driver.replace("ARGUMENTS", arguments(play, "new Buttons { Jump = (tick & 4) > 0",
                                                       ", Left = (tick & 1) > 0, Right = (tick & 2) > 0", " }",
                                                       ", new Level()"))
        player = (play.export("csharp") / "Player.cs").read_text(encoding="utf-8")
        (work / f"{index}.cs").write_text(f"namespace Play{index} {{\n{player}{driver}}}\n")
    calls = "".join(f"Play{index}.Drive.Play(output);" for index in range(len(plays())))
    (work / "Main.cs").write_text("static class All { static void Main() { using (var output = new System.IO."
                                  "StreamWriter(System.Console.OpenStandardOutput())) {" + calls + "}}}")
    run("mcs", "-langversion:7", "-out:all.exe", *work.glob("*.cs"), cwd=work)
    return run("mono", work / "all.exe").stdout


def cpp(work):
    source = "#include <cstdio>\n"
    for index, play in enumerate(plays()):
        driver = play.fill(CPP_WORLD * play.has("collision") + CPP,
                           knockback="if (tick >= 8) player.knock_back({side});", water="player.in_water = tick >= 8;",
                           wind="player.wind_x = tick / 8 * {wind[0]}; player.wind_y = tick / 8 * {wind[1]};")
        driver = driver.replace("ARGUMENTS", arguments(play, "{(tick & 4) > 0", ", (tick & 1) > 0, (tick & 2) > 0", "}",
                                                       ", Level{}"))
        player = (play.export("sdl") / "player.hpp").read_text(encoding="utf-8").replace("#pragma once", "")
        source += player.replace("platformer {", f"play{index} {{") + f"namespace play{index} {{\n{driver}}}\n"
    calls = "".join(f"play{index}::play();" for index in range(len(plays())))
    (work / "main.cpp").write_text(f"{source}int main() {{ {calls} }}\n")
    run("c++", "-std=c++17", "-ffp-contract=off", "-Wall", "-Wextra", "-Wshadow", "-Werror", "main.cpp", cwd=work)
    return run(work / "a.out").stdout


class GuideParts(EngineTest):
    def assert_keeps_to(self, play, lines, within):
        theirs = [tuple(map(float, next(lines).split())) for _ in play.ticks]
        with self.subTest(play.name):
            for ours, (x, y) in zip(play.trace[1:], theirs):
                self.assertLessEqual(max(abs(x - ours.x), abs(y - ours.y)), within, f"at {x}, {y}; the game has {ours}")

    def test_each_moves_as_the_game_does(self):
        self.assertEqual([play.part for play in one_of_each()], ORDER[:ORDER.index("three-classics")])
        for language in (lua, javascript, csharp, cpp):
            lines = iter(language(Path(tempfile.mkdtemp(dir=SCRATCH))).splitlines())
            with self.subTest(language.__name__):
                for play in plays():
                    self.assert_keeps_to(play, lines, within=0.1)

    def test_each_does_in_godot_with_its_warnings_as_errors(self):
        for play in one_of_each():
            folder = play.export("godot")
            (folder / "addons").mkdir()
            shutil.copy(DRIVERS / "drive_part.gd", folder / "addons/drive.gd")  # Where the warnings do not apply.
            (folder / "override.cfg").write_text("[debug]\n" +
                                                 "".join(f"gdscript/warnings/{each}=2\n" for each in GODOT_WARNINGS))
            (folder / "job.json").write_text(json.dumps({"part": play.part, "ticks": play.ticks, "wind": play.wind}))
            done = run(godot(), "--headless", "--fixed-fps", play.rate, "--path", folder, "--script", "addons/drive.gd")
            self.assertEqual(done.stderr, "", play.name)
            self.assert_keeps_to(play, (line[3:] for line in done.stdout.splitlines() if line.startswith("at ")), 1)

    def test_the_demos_pass_each_languages_checks(self):
        """Between these parts, a demo changes only in its level."""
        changing = ("the-integrator", "a-jump-from-height-and-time", "the-four-feels", "knockback", "water", "wind",
                    "collision")
        sdl = run("sdl2-config", "--cflags").stdout.split()
        for play in (play for play in one_of_each() if play.part in changing):
            run("c++", "-std=c++17", "-fsyntax-only", "-Wall", "-Wextra", "-Wshadow", "-Werror", *sdl, "main.cpp",
                cwd=play.export("sdl"))
            folder = play.export("csharp")
            run("mcs", "-langversion:7", "-warn:4", "-warnaserror", "-out:demo.exe", *folder.glob("*.cs"), cwd=folder)
        run("luacheck", "--std", "luajit+love", "--", *(play.export("love") for play in one_of_each()))
        run(TOOLS / "tsc", "--allowJs", "--checkJs", "--noEmit", "--noUnusedLocals", "--target", "es2022", "--lib",
            "es2022", *(play.export("phaser") / "player.js" for play in one_of_each()))
