"""The guide and the README say only what the sources and the program do."""
import re
import shlex
import sys

from running import PROJECT, ProgramTest

sys.path.insert(0, str(PROJECT / "scripts/guide"))
from drawings import FOLDER, draw_all, misquotations  # noqa: E402
from excerpts import with_fresh_excerpts  # noqa: E402

GUIDE = (PROJECT / "docs/guide.md").read_text(encoding="utf-8")
REFRESH = "run scripts/guide/make.py"


def commands(page, program):
    lines = "".join(re.findall(r"^```sh\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)).splitlines()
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
