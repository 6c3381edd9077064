#!/usr/bin/env python3
"""Refreshes the figures of docs/guide.md, and the code quoted there and in docs/library.md.

The program is $HANGTIME, or else build/release/hangtime."""
import shutil
import sys

from drawings import FOLDER, draw_all, misquotations
from excerpts import with_fresh_excerpts
from program import PROGRAM, PROJECT

GUIDE, LIBRARY = (PROJECT / f"docs/{page}.md" for page in ("guide", "library"))


def main() -> None:
    if not shutil.which(PROGRAM):
        sys.exit(f"{PROGRAM} is missing; build it with scripts/play --version, or set HANGTIME")
    try:
        guide = with_fresh_excerpts(GUIDE.read_text(encoding="utf-8"))
        LIBRARY.write_text(with_fresh_excerpts(LIBRARY.read_text(encoding="utf-8")), encoding="utf-8")
    except LookupError as problem:
        sys.exit(str(problem))
    GUIDE.write_text(guide, encoding="utf-8")

    figures = draw_all()
    for unused in set(FOLDER.glob("*.svg")) - set(figures):
        unused.unlink()
    for path, figure in figures.items():
        path.write_text(figure.svg(), encoding="utf-8")
    if mistakes := misquotations(guide, figures):
        sys.exit("\n".join(mistakes))


if __name__ == "__main__":
    main()
