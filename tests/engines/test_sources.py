"""What is exported passes each language's checks, keeps a name as text, and takes the README's glide."""
import json
import re
import textwrap

from cases import DRIVERS, PROGRAM, PROJECT, SCRATCH, Case, EngineTest, godot, run, settings
from courses import AT_60, FIELD
from languages import LANGUAGES
from test_godot import play

EVERYTHING = ("--slopes", "--platforms", *settings(
    **{f"{each}.enabled": True
       for each in ("dash", "wall", "ledge", "crouch", "sprint")}, jump__air_jumps=1, jump__boost=9,
    jump__hold_time=0.1, jump__least_hold=0.05, jump__run_bonus=0.2, jump__release="gravity", run__air_drag=1,
    run__air_turn_scale=2, run__overspeed_scale=0.5, slope__pull=9, slope__throw_speed=200))
PHYSICS = {
    "tuned": (), "everything": EVERYTHING, "hedgehog": ("--preset", "hedgehog", "--slopes"),
    **{preset: ("--preset", preset)
       for preset in ("textbook", "mountaineer", "plumber")}
}
TOOLS = PROJECT / "tests/web/node_modules/.bin"
NAME = 'It\'s "mine" \\ %s {0} $(x) </title> ]] */ «title» Тест'
GODOT_WARNINGS = """unassigned_variable unused_variable unused_local_constant unused_private_class_variable
    unused_parameter unused_signal shadowed_variable shadowed_variable_base_class shadowed_global_identifier
    unreachable_code untyped_declaration standalone_expression incompatible_ternary integer_division
    narrowing_conversion confusable_local_declaration unsafe_method_access unsafe_property_access""".split()


def exports(engine):
    """Of the small level, and of one that has a hard name."""
    named = SCRATCH / "named.json"
    named.write_text(json.dumps({"name": NAME + "\n\u2028", "tiles": ["P./G", "####"]}))
    for name, flags in (PHYSICS | {"named": (named, )}).items():
        folder = SCRATCH / "sources" / engine / name
        run(PROGRAM, "export", engine, "--output", folder, "--physics", PROJECT / "config/physics.json", *flags)
        yield folder


class Sources(EngineTest):
    def test_lua(self):
        *_, named = folders = list(exports("love"))
        run("luacheck", "--std", "luajit+love", "--", *folders, DRIVERS / "drive.lua")
        program = "love = {} dofile('conf.lua') t = {window = {}, modules = {}} love.conf(t) print(t.window.title)"
        self.assertEqual(run("luajit", "-e", program, cwd=named).stdout.strip(), NAME)

    def test_javascript(self):
        *_, named = folders = list(exports("phaser"))
        config = named.parent / "eslint.config.mjs"
        recommended = json.dumps((PROJECT / "tests/web/node_modules/@eslint/js/src/index.js").as_uri())
        config.write_text(f"import js from {recommended};\n"
                          "export default [js.configs.recommended, {languageOptions: {globals: {document: false}}}];")
        run(TOOLS / "eslint", "--max-warnings", 0, "--rule", "prefer-const: [2, {destructuring: all}]",
            cwd=named.parent)
        run(TOOLS / "tsc", "--allowJs", "--checkJs", "--noEmit", "--target", "es2022", "--lib", "es2022",
            *(folder / "player.js" for folder in folders))
        program = "import('./level.js').then(({ level }) => console.log(level.title))"
        self.assertEqual(run("node", "-e", program, cwd=named).stdout.strip(), NAME)

    def test_csharp(self):
        for folder in exports("csharp"):
            run("mcs", "-langversion:7", "-warn:4", "-warnaserror", "-out:demo.exe", *folder.glob("*.cs"), cwd=folder)
        (folder / "Program.cs"
         ).write_text('class A { static void Main() { System.IO.File.WriteAllText("name", Level.Title); } }')
        run("mcs", "-out:demo.exe", *folder.glob("*.cs"), cwd=folder)
        run("mono", "demo.exe", cwd=folder)
        self.assertEqual((folder / "name").read_text().strip(), NAME)

    def test_cpp(self):
        folders = {folder.name: folder for folder in exports("sdl")}
        flags = ("-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow",
                 *run("sdl2-config", "--cflags").stdout.split())
        for name in ("textbook", "everything"):
            run("clang-tidy", "--quiet", f"--config-file={PROJECT / '.clang-tidy'}",
                "--header-filter=player.hpp|level.hpp", folders[name] / "main.cpp", "--", *flags)
        (folders["named"] /
         "main.cpp").write_text('#include "level.hpp"\n#include <cstdio>\nint main() { std::puts(level::title); }')
        run("c++", *flags, "-Werror", "main.cpp", cwd=folders["named"])
        self.assertEqual(run(folders["named"] / "a.out").stdout.strip(), NAME)

    def test_gdscript_with_godots_warnings_as_errors(self):
        for folder in exports("godot"):
            (folder / "override.cfg").write_text("[debug]\n" +
                                                 "".join(f"gdscript/warnings/{each}=2\n" for each in GODOT_WARNINGS))
            (folder / "name.gd").write_text(
                'extends SceneTree\nfunc _init() -> void:\n'
                '\tassert(load("res://demo/main.tscn") != null)\n'
                '\tprint(ProjectSettings.get_setting("application/config/name"))\n\tquit()\n')
            done = run(godot(), "--headless", "--path", folder, "--script", "name.gd")
            self.assertEqual(done.stderr, "")
        self.assertEqual(done.stdout.strip().splitlines()[-1].strip(), NAME)

    def test_the_readmes_glide_falls_at_a_tenth_of_the_terminal_velocity(self):
        case = Case("a glide", FIELD, {0: "60 jump"}, AT_60, start=[5, 14])
        for engine, name in {
                "godot": "player/player.gd", "love": "player.lua", "phaser": "player.js", "csharp": "Player.cs",
                "sdl": "player.hpp"
        }.items():
            glide = (case.export(engine) / "README.md").read_text().split("```")[1].partition("\n")[2]
            controller = case.export(engine) / name
            text, count = re.subn(r"(?im)^(\s*?)(_|self:|this\.#)?fall\(\);?\n",
                                  lambda call: textwrap.indent(glide, call[1]), controller.read_text())
            self.assertEqual(count, 1)
            controller.write_text(text)
        for lines in (play(case), *(language([case]).splitlines() for language in LANGUAGES)):
            self.assertAlmostEqual((float(lines[-1].split()[1]) - float(lines[-2].split()[1])) * 60, 70.4, delta=0.1)
