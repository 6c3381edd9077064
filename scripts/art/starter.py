"""The tileset of the starter Tiled map: the meadow's ground and the special tiles, in plain cells."""
from ground import GROUNDS, tile
from picture import CLEAR, TILE, Picture, read_source, sheet
from things import at_top, ice, water_body, water_surface


def starter_sheet() -> Picture:
    meadow, art = GROUNDS["meadow"], read_source("things.txt")
    # The nine parts of a block, row by row.
    masks = ((0x1C, 0x7C, 0x70), (0x1F, 0xFF, 0xF1), (0x07, 0xC7, 0xC1))
    block = [[tile(meadow, mask, 0) for mask in row] for row in masks]
    turf = block[0][1]
    slope = Picture(TILE, TILE, lambda x, y: turf.at(x, y + x - 15) if y + x >= 15 else CLEAR)
    foot = Picture(TILE, TILE, lambda x, y: turf.at(x, y + x + 1) if y + x < 15 else meadow.core)
    tiles = read_source("tiles.txt")
    return sheet([
        [*block[0], slope, at_top(art["plank"]), tiles["^"], tiles["H"], ice(10)],
        [*block[1], foot, tiles["B"], water_body()],
        [*block[2], *(water_surface(frame) for frame in (0, 2, 4, 6))],
    ], TILE, TILE)
