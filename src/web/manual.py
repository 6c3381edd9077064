"""manual.py SITE NOTICES: writes guide.html from docs/guide.md, with every page and file that it leads to."""
import html
import re
import shutil
import sys
from pathlib import Path
from string import Template

import markdown

from playable import Playable

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
GUIDE = PROJECT / "docs/guide.md"
PICTURES = (".svg", ".png", ".gif")


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: dict[Path, str] = {}

    def write_page(self, name: str, title: str, article: str, stage: str = "") -> None:
        frame = Template((HERE / "article.html").read_text(encoding="utf-8"))
        page = frame.substitute(title=html.escape(title), article=article, stage=stage)
        (self.folder / name).write_text(page, encoding="utf-8")

    def publish(self, file: Path) -> str:
        """Gives its address in the site, which is one folder."""
        if file in self.names:
            return self.names[file]
        path = file.relative_to(PROJECT).as_posix()
        name = file.stem.lower() if file.suffix == ".md" and file.parent == GUIDE.parent else path.replace("/", "-")
        self.names[file] = name = name if file.suffix in PICTURES else name + ".html"
        if file.suffix in PICTURES:
            shutil.copyfile(file, self.folder / name)
        elif file.is_dir():
            self.write_page(name, path, self.article(f"# {path}\n\n" + "".join(
                f"- [{inside.name}]({inside.name})\n" for inside in sorted(file.iterdir())), file))
        elif file.suffix != ".md":
            source = f"# {file.name}\n\n````{file.suffix[1:]}\n{file.read_text(encoding='utf-8')}\n````"
            self.write_page(name, path, self.article(source, file.parent))
        else:
            self.publish_markdown(file, name)
        return name

    def publish_markdown(self, file: Path, name: str) -> None:
        text = file.read_text(encoding="utf-8")
        title = text.partition("\n")[0].lstrip("# ")
        if file == GUIDE:
            guide = Playable(text)
            stage = (HERE / "stage.html").read_text(encoding="utf-8")
            self.write_page(name, title, guide.finish(self.article(guide.text, file.parent)), stage)
        else:
            self.write_page(name, title, self.article(re.sub(r"(?m)^<!--.*-->\n", "", text), file.parent))

    def article(self, text: str, folder: Path) -> str:
        def relink(match: re.Match[str]) -> str:
            return f'{match[1]}="{self.publish((folder / match[2]).resolve())}'

        converted = markdown.markdown(text, extensions=["tables", "fenced_code", "toc", "codehilite"],
                                      extension_configs={"codehilite": {"guess_lang": False}})
        return re.sub(r'((?:<a|<img[^>]*) (?:href|src))="(?!\w+:)([^"#]+)', relink, converted)


def main(folder: Path, notices: Path) -> None:
    site = Site(folder)
    site.publish(GUIDE)
    parts = [f"<h2>{notice.name.removesuffix('.txt')}</h2><pre><code>{html.escape(notice.read_text(encoding='utf-8'))}"
             "</code></pre>" for notice in sorted(notices.iterdir(), key=lambda path: (path.suffix != ".txt", path))]
    site.write_page("notices.html", "The libraries inside", "<h1>The libraries inside</h1>" + "".join(parts))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
