"""Runs the controllers that need no engine. Each takes many cases at once, to compile only once."""
import tempfile
from pathlib import Path

from cases import DRIVERS, SCRATCH, run


def prepared(cases, engine):
    for case in cases:
        case.export(engine)
        case.job()
    return [case.folder for case in cases]


def lua(cases):
    return run("luajit", DRIVERS / "drive.lua", *prepared(cases, "love")).stdout


def javascript(cases):
    return run("node", DRIVERS / "drive.js", *prepared(cases, "phaser")).stdout


def csharp(cases):
    work, calls = Path(tempfile.mkdtemp(dir=SCRATCH)), ""
    for index, folder in enumerate(prepared(cases, "csharp")):
        player = (folder / "csharp/Player.cs").read_text()
        shapes = "#define SHAPES\n" if "LeftDrop, RightDrop" in player and "Dx, Dy" in player else ""
        driver = (DRIVERS / "Drive.cs.in").read_text()
        (work / f"{index}.cs").write_text(f"{shapes}namespace Case{index} {{\n{player}{driver}}}\n")
        calls += f'new Case{index}.Drive().Play(Reader(@"{folder}/job.txt"), output);\n'
    (work / "Main.cs").write_text("""using System; using System.IO; using System.Collections.Generic;
        static class All {
            static Func<double> Reader(string file) {
                var words = new Queue<string>(File.ReadAllText(file).Split());
                return () => double.Parse(words.Dequeue());
            }
            static void Main() {
                System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
                using (var output = new StreamWriter(Console.OpenStandardOutput())) {""" + calls + "}}}")
    # SlopeUnder and the like read fields that only a game with slopes sets: warning 649.
    run("mcs", "-langversion:7", "-warn:4", "-warnaserror", "-nowarn:649", "-out:all.exe", *work.glob("*.cs"), cwd=work)
    return run("mono", work / "all.exe").stdout


def cpp(cases):
    work, includes, calls = Path(tempfile.mkdtemp(dir=SCRATCH)), '#include "drive.hpp"\n', ""
    for index, folder in enumerate(prepared(cases, "sdl")):
        name = f"case{index}"
        includes += (folder / "sdl/player.hpp").read_text().replace("#pragma once",
                                                                    "").replace("platformer {", name + " {")
        calls += f'drive<{name}::Player, {name}::World, {name}::Solid>("{folder}/job.txt", {name}::tick_rate);\n'
    (work / "main.cpp").write_text(f"{includes}int main() {{\n{calls}}}\n")
    run("c++", "-std=c++20", "-ffp-contract=off", "-Wall", "-Wextra", "-Wshadow", "-Werror", "-I", DRIVERS, "main.cpp",
        cwd=work)
    return run(work / "a.out").stdout


LANGUAGES = (lua, javascript, csharp, cpp)
