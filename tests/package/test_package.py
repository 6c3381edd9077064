"""The packages and the library as a stranger gets them. Needs build/release, which scripts/test makes."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
NO_PACKAGES = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("fmt", "nlohmann_json", "PkgConfig")]


def run(*command, status=0, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", timeout=600, **options)
    assert done.returncode == status, f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
    return done


def setUpModule():
    global SCRATCH, PREFIX, DEB
    scratch = tempfile.TemporaryDirectory(prefix="hangtime é ")
    unittest.addModuleCleanup(scratch.cleanup)
    SCRATCH = Path(scratch.name).resolve()
    run("cpack", "--config", PROJECT / "build/release/CPackConfig.cmake", "-B", SCRATCH / "packages", cwd=SCRATCH)
    [DEB], [archive] = (SCRATCH / "packages").glob("*.deb"), (SCRATCH / "packages").glob("*.tar.gz")
    PREFIX = SCRATCH / "anywhere"
    PREFIX.mkdir()
    run("tar", "-xf", archive, "-C", PREFIX, "--strip-components=1")
    shutil.rmtree(SCRATCH / "packages/_CPack_Packages")


class Installed(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp(dir=SCRATCH))
        self.own = self.home / ".local/share/hangtime/config"
        self.env = {"HOME": str(self.home), "PATH": os.environ["PATH"], "SDL_VIDEODRIVER": "dummy"}

    def hangtime(self, *args, program=None, **options):
        return run(program or PREFIX / "bin/hangtime", *args, cwd=self.home, env=self.env, **options)

    def jump_height(self):
        return round(json.loads(self.hangtime("measure", "--json").stdout)["jump_height"])

    def test_nothing_in_it_leads_back_to_the_checkout(self):
        for file in PREFIX.rglob("*"):
            self.assertFalse(file.is_symlink(), file)
            self.assertFalse(file.is_file() and bytes(PROJECT / "src") in file.read_bytes(), file)
        self.assertNotIn(bytes(PROJECT) + b"\0", (PREFIX / "bin/hangtime").read_bytes())
        self.assertIn(f"levels   {PREFIX}/share/hangtime/assets/levels", self.hangtime("paths").stdout)

    def test_every_command_works_from_any_directory(self):
        uses = {
            "simulate": ["playground", "--input", "-", "--record", "run.json", "--preset", "ice"],
            "export": ["godot", "--output", "game"],
            "replay": ["run.json", "--verify"],
            "check": [PREFIX / "share/doc/hangtime/examples/tiled/starter.tmx"],
            "render": ["first-hops", "--output", "level.png"],
            "measure": ["--plot", "arcs.png"],
            "solve": ["first-hops", "--plot", "route.png"],
            "range": ["jump.coyote_time", "first-hops"],
            "fit": ["log.csv"],
            "new": ["--game", "mine"],
            "pack": ["mine", "--output", "packed"],
            "keys": [],
            "paths": [],
        }
        trace = self.hangtime("simulate", "playground", "--input", "-", input="10\n1s jump\n1s right\n30").stdout
        (self.home / "log.csv").write_text(trace)
        listed = self.hangtime("--help").stdout.partition("Subcommands:\n")[2].partition("\n\n")[0]
        commands = {line.split()[0] for line in listed.splitlines()}
        self.assertEqual(commands, {*uses, "play"})
        for command, arguments in uses.items():
            self.hangtime(command, *arguments, input="1s right")
        self.assertEqual({file.name for file in self.home.glob("*.png")}, {"level.png", "arcs.png", "route.png"})
        manual = (PREFIX / "share/man/man6/hangtime.6").read_text()
        for command in commands:
            self.assertRegex(manual, rf"\.TP\n\.B\w? {command}\b")

        os.mkfifo(self.home / "trace")
        with subprocess.Popen([PREFIX / "bin/hangtime", "playground", "--trace", "trace"], cwd=self.home,
                              env=self.env) as game, open(self.home / "trace") as trace:
            self.assertTrue(any(row.startswith("30,") for row in trace))
            game.terminate()
            trace.read()
        self.assertEqual(game.returncode, 0)

    def test_it_works_through_a_link_to_the_program(self):
        (self.home / "link").symlink_to(PREFIX / "bin/hangtime")
        self.hangtime("solve", "first-hops", program=self.home / "link")

    def test_the_users_copy_of_the_physics_is_made_named_used_and_never_overwritten(self):
        self.assertIn(str(self.own), self.hangtime("measure").stderr)
        shipped = self.jump_height()
        (self.own / "physics.json").write_text('{"jump.height": 200}')
        (self.own / "presets/ice.json").write_text("{}")
        # As after an upgrade that brings a new preset.
        (self.own / "presets/heavy.json").unlink()
        self.assertEqual(self.jump_height(), 200)
        self.assertEqual((self.own / "presets/ice.json").read_text(), "{}")
        self.assertTrue((self.own / "presets/heavy.json").exists())
        (self.own / "physics.json").unlink()
        self.assertEqual(self.jump_height(), shipped)

    def test_with_nowhere_to_put_a_copy_it_says_so_and_goes_on(self):
        (self.home / ".local").write_text("a file, where a folder should be")
        self.assertIn("going on with the installed physics", self.hangtime("measure").stderr)

    def test_the_deb_names_what_it_needs_and_has_a_menu_entry_an_icon_and_a_manual_page(self):
        needs = run("dpkg-deb", "--field", DEB, "Depends").stdout
        for library in ("libsdl2-2.0", "libsdl2-image", "libsdl2-mixer", "libfmt", "libpugixml", "libzstd"):
            self.assertIn(library, needs)
        root = self.home / "root"
        run("dpkg-deb", "--extract", DEB, root)
        run("desktop-file-validate", root / "usr/share/applications/hangtime.desktop")
        self.assertTrue((root / "usr/share/icons/hicolor/128x128/apps/hangtime.png").exists())
        self.assertTrue((root / "usr/share/man/man6/hangtime.6.gz").exists())
        self.hangtime("solve", "first-hops", program=root / "usr/bin/hangtime")

        run("update-mime-database", root / "usr/share/mime")
        globs = [line.split(":") for line in (root / "usr/share/mime/globs").read_text().splitlines() if ":*" in line]
        entry = (root / "usr/share/applications/hangtime.desktop").read_text()
        self.assertEqual({glob for kind, glob in globs if f"{kind};" in entry}, {"*.tmx", "*.tmj", "*.world", "*.ldtk"})

    def test_lintian_misses_only_the_licence(self):
        said = run("lintian", "--fail-on", "none", DEB).stdout
        self.assertEqual(said.splitlines(), ["E: hangtime: no-copyright-file"])

    def test_a_variable_may_name_the_data_folder_of_a_program_that_stands_alone(self):
        program = shutil.copy(PREFIX / "bin/hangtime", self.home)
        self.assertIn("HANGTIME_DATA", self.hangtime("paths", program=program, status=1).stderr)
        self.env["HANGTIME_DATA"] = str(PREFIX / "share/hangtime")
        self.assertIn(f"physics  {self.own}", self.hangtime("paths", program=program).stdout)


class Building(unittest.TestCase):
    def configure(self, *options):
        build = Path(tempfile.mkdtemp(dir=SCRATCH))
        run("cmake", "-S", PROJECT, "-B", build, *options)
        return build

    def optimisation_levels(self, preset):
        commands = json.loads((self.configure("--preset", preset) / "compile_commands.json").read_text())
        return {re.findall(r" (-O\w)", entry["command"])[-1] for entry in commands}

    def test_a_package_is_optimised_throughout_and_a_checkout_is_not(self):
        self.assertEqual(self.optimisation_levels("package"), {"-O2"})
        self.assertIn("-Og", self.optimisation_levels("release"))

    def test_asking_the_script_for_help_or_for_an_unknown_system_builds_nothing(self):
        scripts = shutil.copytree(PROJECT / "scripts", Path(tempfile.mkdtemp(dir=SCRATCH)) / "scripts")
        for words in (["--help"], ["-h"], ["windows", "--help"]):
            self.assertIn("scripts/package web", run(scripts / "package", *words).stdout)
        for words in (["widnows"], ["web", "windows"]):
            self.assertIn("scripts/package web", run(scripts / "package", *words, status=2).stderr)
        self.assertEqual(list(scripts.parent.iterdir()), [scripts])

    def test_the_program_finds_its_checkout_with_a_multi_configuration_generator(self):
        build = self.configure("-G", "Ninja Multi-Config")
        for configuration in ("Debug", "Release"):
            # A finished program stands in for a second whole build, in the place where that would put its own.
            place = f"{configuration}/hangtime"
            run("ninja", "-C", build, "-f", f"build-{configuration}.ninja", "-t", "query", place)
            shutil.copy(PREFIX / "bin/hangtime", build / place)
            said = run(build / place, "paths", env={"HOME": str(build)}).stdout
            self.assertIn(f"{PROJECT}/assets/levels", said)


class Library(unittest.TestCase):
    def build(self, source, *options):
        """Builds a copy that is outside the tree."""
        folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        shutil.copytree(source, folder / "source")
        run("cmake", "-G", "Ninja", "-S", folder / "source", "-B", folder / "build", *options)
        run("cmake", "--build", folder / "build")
        return folder / "build"

    def assert_it_plays(self, build):
        self.assertEqual(run(build / "own_map").stdout, "on solid 1, against solid 2\n")
        self.assertRegex(run(build / "first").stdout, r"^landed at x = [\d.]+\ngoal after [\d.]+ s\n$")
        done = run("timeout", "--preserve-status", "2", build / "little_game", env={
            "SDL_VIDEODRIVER": "dummy", "PATH": os.environ["PATH"]})
        self.assertIn("0 of 3 gems", done.stderr)
        done = run("timeout", "--preserve-status", "2", build / "two_rooms", env={
            "SDL_VIDEODRIVER": "dummy", "PATH": os.environ["PATH"]})
        self.assertRegex(done.stderr, r"given up after [12]\.\d s")

    def bare_sources(self):
        folder = Path(tempfile.mkdtemp(dir=SCRATCH))
        shutil.copy(PROJECT / "CMakeLists.txt", folder)
        for part in ("cmake", "src"):
            shutil.copytree(PROJECT / part, folder / part)
        return folder

    def test_fetch_content_builds_the_simulation_and_nothing_else(self):
        repository = self.bare_sources()
        for words in ("init -b main", "add .", "-c user.name=test -c user.email=test@example.org commit -m all"):
            run("git", *words.split(), cwd=repository)
        build = self.build(PROJECT / "examples/library", f"-DHANGTIME_URL={repository.as_uri()}",
                           "-DCMAKE_CXX_COMPILER=clang++")
        self.assertEqual([file.name for file in build.rglob("*.a")], ["libhangtime_sim.a"])
        self.assert_it_plays(build)

    def test_with_no_package_at_all_the_simulation_builds_installs_and_is_found(self):
        build = self.build(self.bare_sources(), *NO_PACKAGES, "-DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON",
                           "-DCMAKE_BUILD_TYPE=Debug")
        prefix = SCRATCH / "only the library"
        run("cmake", "--install", build, "--prefix", prefix)
        self.assert_it_plays(self.build(PROJECT / "examples/library", f"-DCMAKE_PREFIX_PATH={prefix}", *NO_PACKAGES))
        with self.assertRaisesRegex(AssertionError, "There is no hangtime::formats"):
            self.build(PROJECT / "tests/package/user", f"-DCMAKE_PREFIX_PATH={prefix}")

    def test_no_private_header_of_the_simulation_compiles_outside_it(self):
        sim = PROJECT / "src/sim"
        private = [header for header in sim.rglob("*.hpp") if sim / "include" not in header.parents]
        self.assertGreater(len(private), 5)
        for header in private:
            said = run("g++", "-std=c++20", "-E", "-I", sim.parent, "-I", sim / "include", header, status=1).stderr
            self.assertIn("private to src/sim", said)

    def test_each_library_is_found_by_its_pc_file_where_it_has_no_cmake_package(self):
        names = ("SDL2", "SDL2_image", "SDL2_mixer", "fmt", "nlohmann_json", "CLI11", "pugixml", "zstd", "ZLIB",
                 "ALSA", "X11")
        build = Path(tempfile.mkdtemp(dir=SCRATCH))
        run("cmake", "-G", "Ninja", "-S", PROJECT, "-B", build, "-DHANGTIME_GAME=ON", "-DHANGTIME_PANEL=REQUIRED",
            *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in names))
        for name in names:
            self.assertIn(f"hangtime_pc_{name}_FOUND:INTERNAL=1", (build / "CMakeCache.txt").read_text())

    def test_a_program_written_for_the_first_release_still_builds_and_runs(self):
        build = self.build(PROJECT / "tests/package/user", f"-DCMAKE_PREFIX_PATH={PREFIX}")
        data = PREFIX / "share/hangtime"
        said = run(build / "user", data / "config/presets/textbook.json", data / "assets/levels/playground.json").stdout
        self.assertEqual(said.splitlines(), [
            "Playground",
            "jump land gem goal",
            "jump.height is 0; it must be from 8 to 1000",
            "object 0: a box must have a width and a height",
            "none.json",
        ])
