"""The font sheet: cell n is code point n, but for the symbols that take the control codes' cells."""
import unicodedata

from picture import Picture, read_source, sheet

WIDTH, HEIGHT, HEADROOM = 8, 12, 3
SYMBOLS = "�←↑→↓…✓✗•◆◇★–—‘’“”"  # The same as in src/render/font.hpp.
CHARACTERS = SYMBOLS.ljust(32) + "".join(map(chr, range(32, 0x180)))
BELOW = "\u0327\u0328"


def glyph(character: str, shapes: dict[str, Picture]) -> Picture:
    cell = Picture(WIDTH, HEIGHT)
    if character in shapes:
        return cell.paste(shapes[character], 0, HEADROOM)
    letter, *marks = list(unicodedata.normalize("NFD", character))
    accent = shapes.get(f"U+{ord(marks[0]):04X}") if marks else None
    if accent is None or letter not in shapes:
        return cell
    shape = shapes["ı" if letter == "i" else letter]
    top = next(y for _, y, colour in shape.pixels() if colour == "#")
    cell.paste(shape, 0, HEADROOM)
    return cell.paste(accent, max(0, (shape.width - accent.width + 1) // 2), HEADROOM + 7 if marks[0] in BELOW else top)


def font_sheet() -> Picture:
    shapes = read_source("font.txt")
    cells = [glyph(character, shapes).recoloured("#", "w") for character in CHARACTERS]
    return sheet((cells[start:start + 16] for start in range(0, len(cells), 16)), WIDTH, HEIGHT)


def logo() -> Picture:
    """The title, its letters caught along the arc of a jump."""
    shapes = read_source("font.txt")
    picture, left = Picture(212, 68), 4
    for place, letter in enumerate("hangtime"):
        shape = shapes[letter]
        top = 2 + round((place - 3.5) ** 2 * 1.1)
        for depth, colours in ((2, "R" * 9), (0, "wwccyyOOO")):
            for x, y, colour in shape.pixels():
                if colour == "#":
                    picture.fill(left + x * 5, top + y * 5 + depth, 6, 5, colours[y])
        left += shape.width * 5 + 8
    return picture.outlined().outlined()
