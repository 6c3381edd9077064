"""The figure that sets three games' jumps side by side."""
from figure import GOLD, LIME, SKY, Figure, Pen, listed
from panel import Axis, Chart, frame
from program import TILE, Level, Point, Trace, simulate

RUN_UP = 200


def arc(preset: str, hold: int) -> list[Point]:
    """In tiles from the take-off."""
    script = f"{RUN_UP} right run; {hold} right run jump; 90 right run"
    jump = Trace(simulate(Level([".P", "#" * 200]), script, preset=preset).until("land")[RUN_UP:])
    return [((moment.x - jump[0].x) / TILE, (jump[0].y - moment.y) / TILE) for moment in jump]


def three_classics() -> Figure:
    figure = Figure("Three running jumps", 310, "thick: jump held; thin: jump tapped")
    chart = Chart(figure, frame(figure), Axis("length (tiles)", 0, 22, range(0, 23, 2)),
                  Axis("height (tiles)", 0, 7, range(0, 7, 2)))
    heights, lengths = [], []
    for preset, pen, label_at in (("mountaineer", GOLD, (5.7, 0.2)), ("plumber", SKY, (4.2, 5.2)),
                                  ("hedgehog", LIME, (11, 6.25))):
        held = arc(preset, 70)
        chart.line(arc(preset, 4), Pen(pen.colour, pen.dash, 1))
        chart.line(held, pen)
        chart.label(label_at, preset, pen.colour, (0, -7))
        heights.append(max(height for _, height in held))
        lengths.append(held[-1][0])
    figure.quoted_as(f"rise {listed(heights, 1)} tiles", f"go {listed(lengths, 1)} tiles")
    return figure


FIGURES = [three_classics]
