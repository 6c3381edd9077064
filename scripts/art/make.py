#!/usr/bin/env python3
"""Draws everything in assets/art/, and the examples' pictures, from assets/source/. Needs fontTools."""
from backdrops import HOURS, backdrop_sheet
from depths import depths
from dials import dials_sheet
from font import font_sheet, logo
from ground import GROUNDS, ground_sheet
from heights import heights_sheet, moonscape, space_sheet
from hero import hero_sheet, icon
from islands import islands_sheet
from picture import ASSETS, ico
from props import props_sheet
from robot import robot_json, robot_sheet
from starter import starter_sheet
from things import discs_sheet, moon, things_sheet, tiles_sheet
from truetype import font_file


def main() -> None:
    sheets = {"font": font_sheet(), "logo": logo(), "hero": hero_sheet(), "things": things_sheet(), "icon": icon(),
              "tiles": tiles_sheet(), "discs": discs_sheet(), "moon": moon(), "islands": islands_sheet(),
              "heights": heights_sheet(), "moonscape": moonscape(), "dials": dials_sheet(), "space": space_sheet()}
    for theme in GROUNDS:
        sheets |= {f"{theme}-ground": ground_sheet(theme), f"{theme}-props": props_sheet(theme),
                   f"{theme}-depths": depths(theme)}
        sheets |= {f"{theme}-{hour}": backdrop_sheet(theme, hour) for hour in HOURS}
    for name, picture in sheets.items():
        (ASSETS / f"art/{name}.png").write_bytes(picture.png(packed=True))
    (ASSETS.parent / "src/windows/hangtime.ico").write_bytes(ico([icon(size) for size in (32, 64, 256)]))
    (ASSETS / "art/font.ttf").write_bytes(font_file())
    (ASSETS.parent / "examples/tiled/tiles.png").write_bytes(starter_sheet().png())
    (ASSETS.parent / "examples/hero/robot.png").write_bytes(robot_sheet().png())
    (ASSETS.parent / "examples/hero/robot.json").write_text(robot_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
