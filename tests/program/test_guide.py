"""The guide and the README say only what the sources and the program do."""
import re
import shlex
import sys

from running import PROJECT, ProgramTest

sys.path.insert(0, str(PROJECT / "scripts/guide"))
from drawings import FOLDER, draw_all, misquotations  # noqa: E402
from excerpts import with_fresh_excerpts  # noqa: E402
from parts import BUTTON, fresh_pages, parts_of  # noqa: E402

GUIDE = (PROJECT / "docs/guide.md").read_text(encoding="utf-8")
REFRESH = "run scripts/guide/make.py"


def commands(page, program):
    lines = "".join(re.findall(r"^```sh\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)).splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith(program + " ")]


class Guide(ProgramTest):
    def test_the_librarys_excerpts_match_the_sources(self):
        page = (PROJECT / "docs/library.md").read_text(encoding="utf-8")
        self.assertEqual(page.count("```cpp"), page.count("<!-- excerpt "), f"code needs its comment; {REFRESH}")
        self.assertEqual(page.splitlines(), with_fresh_excerpts(page).splitlines(), REFRESH)

    def test_the_guides_code_is_that_of_the_exports_in_each_language(self):
        self.assertEqual(GUIDE.count("```cpp") + GUIDE.count("```diff"), GUIDE.count("<!-- code"))
        for path, page in fresh_pages().items():
            self.assertEqual(path.read_text(encoding="utf-8").splitlines(), page.splitlines(), REFRESH)

    def test_figures_and_the_numbers_beside_them_are_the_programs(self):
        figures = draw_all()
        self.assertEqual(set(FOLDER.iterdir()), set(figures), REFRESH)
        stale = [path.name for path, figure in figures.items() if path.read_text(encoding="utf-8") != figure.svg()]
        self.assertEqual(stale, [], REFRESH)
        self.assertEqual(misquotations(GUIDE, figures), [], "mend the text by hand")

    def test_every_stage_is_used_and_sound(self):
        stages = {PROJECT / button["words"].split()[0] for button in BUTTON.finditer(GUIDE)}
        self.assertEqual(stages, set(PROJECT.glob("docs/stages/*")))
        self.assertEqual(self.run_program("check", *stages).stderr, "")

    def test_the_command_that_takes_a_part_away_works(self):
        export, engine, stage, *flags = re.search(r"`scripts/play (export .*)`", GUIDE)[1].split()
        self.run_program(export, engine, PROJECT / stage, *flags, "--set", "jump.height=120")
        controller = (self.folder / "my-game/player.lua").read_text(encoding="utf-8")
        self.assertRegex(controller, r"(?s)JUMP_HEIGHT = 120\n.*COYOTE_TIME = 0.1\n")
        self.assertNotIn("buffer", controller)
        self.assertIn("to a new folder", self.run_program(export, engine, PROJECT / stage, *flags, status=1).stderr)
        self.assertEqual((self.folder / "my-game/player.lua").read_text(encoding="utf-8"), controller)

    def test_each_part_links_to_a_function_of_the_game(self):
        for part in parts_of(GUIDE)[:-1]:
            links = re.findall(r"\[`(\w+)`\]\((\S+\.cpp)\)", part.text)
            self.assertTrue(links, f"{part.title} needs a link to the full game")
            for function, file in links:
                self.assertRegex((PROJECT / "docs" / file).read_text(encoding="utf-8"), rf"(?m)^\w.* {function}\(")

    def test_the_released_anchors_remain(self):
        titles = ("The integrator, A jump from height and time, Why the formulas miss, Falling, Variable height, "
                  "Terminal velocity, The four feels, Air control, Wind, Bounce, Knockback, Water, Collision, "
                  "Coyote time, Jump buffer, Corner correction, Ledge nudge, Apex hang, Quicker turning, "
                  "Three classics, Take it with you")
        self.assertLessEqual(set(titles.split(", ")), set(re.findall(r"(?m)^## (.*)", GUIDE)))

    def test_every_link_in_the_manual_leads_somewhere(self):
        for page in (PROJECT / "README.md", *PROJECT.glob("docs/**/*.md")):
            prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
            for file, anchor in re.findall(r"\]\((?!http)([^\s#)]*)#?(\S*?)\)", prose):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"mend the link to {file} in {page.name}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                    self.assertIn(anchor, [heading.lower().replace(" ", "-") for heading in headings], page.name)
