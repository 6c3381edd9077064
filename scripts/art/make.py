#!/usr/bin/env python3
"""Draws every sheet in assets/art/ from assets/source/. Give a folder to write them elsewhere."""
import sys
from pathlib import Path

from backdrops import backdrop_sheet
from font import font_sheet, logo
from ground import GROUNDS, ground_sheet
from hero import hero_sheet
from picture import ASSETS
from props import props_sheet
from things import things_sheet


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ASSETS / "art"
    sheets = {"font": font_sheet(), "logo": logo(), "hero": hero_sheet(), "things": things_sheet()}
    for theme in GROUNDS:
        sheets |= {f"{theme}-ground": ground_sheet(theme), f"{theme}-props": props_sheet(theme),
                   f"{theme}-backdrop": backdrop_sheet(theme)}
    for name, picture in sheets.items():
        (folder / f"{name}.png").write_bytes(picture.png())


if __name__ == "__main__":
    main()
