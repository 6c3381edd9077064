"""The pixel font as a TrueType file, a square for each pixel. Every version of Dear ImGui can load that."""
import io

from font import CHARACTERS, HEIGHT, glyph
from fontTools.fontBuilder import FontBuilder  # type: ignore
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore
from picture import Picture, read_source

UNITS = 128  # To a pixel.
ASCENT = 10
SPACE = 4


def outline(cell: Picture) -> object:
    pen = TTGlyphPen(None)
    for x, y, colour in cell.pixels():
        if colour == "#":
            left, top = x * UNITS, (ASCENT - y) * UNITS
            pen.moveTo((left, top))
            for corner in ((left + UNITS, top), (left + UNITS, top - UNITS), (left, top - UNITS)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def metrics(cell: Picture) -> tuple[int, int]:
    """The advance, and the bearing on the left."""
    columns = [x for x, _, colour in cell.pixels() if colour == "#"]
    return ((max(columns) + 2) * UNITS, min(columns) * UNITS) if columns else (SPACE * UNITS, 0)


def font_file() -> bytes:
    shapes = read_source("font.txt")
    cells = {character: glyph(character, shapes) for character in CHARACTERS}
    names = {ord(character): f"uni{ord(character):04X}" for character, cell in cells.items()
             if character in " \u00a0" or any(colour == "#" for _, _, colour in cell.pixels())}
    drawn = {".notdef": cells["\ufffd"]} | {name: cells[chr(code)] for code, name in names.items()}
    builder = FontBuilder(HEIGHT * UNITS)
    builder.updateHead(created=3_600_000_000, modified=3_600_000_000)  # So that every run gives the same bytes.
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: outline(cell) for name, cell in drawn.items()})
    builder.setupHorizontalMetrics({name: metrics(cell) for name, cell in drawn.items()})
    builder.setupHorizontalHeader(ascent=ASCENT * UNITS, descent=(ASCENT - HEIGHT) * UNITS)
    builder.setupNameTable({"familyName": "hangtime", "styleName": "Regular"})
    builder.setupOS2(fsType=0)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()
