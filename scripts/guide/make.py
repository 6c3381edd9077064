#!/usr/bin/env python3
"""Refreshes the figures and the code of docs/guide.md, its other languages, and the code quoted in docs/library.md.

The program is $HANGTIME, or else build/release/hangtime."""
import shutil
import sys

from drawings import FOLDER, draw_all, misquotations
from excerpts import with_fresh_excerpts
from parts import GUIDE, fresh_pages
from program import PROGRAM, PROJECT

LIBRARY = PROJECT / "docs/library.md"


def main() -> None:
    if not shutil.which(PROGRAM):
        sys.exit(f"{PROGRAM} is missing; build it with scripts/play --version, or set HANGTIME")
    try:
        pages = fresh_pages() | {LIBRARY: with_fresh_excerpts(LIBRARY.read_text(encoding="utf-8"))}
    except LookupError as problem:
        sys.exit(str(problem))
    for path, page in pages.items():
        path.write_text(page, encoding="utf-8")

    figures = draw_all()
    for unused in set(FOLDER.glob("*.svg")) - set(figures):
        unused.unlink()
    for path, figure in figures.items():
        path.write_text(figure.svg(), encoding="utf-8")
    if mistakes := misquotations(pages[GUIDE], figures):
        sys.exit("\n".join(mistakes))


if __name__ == "__main__":
    main()
