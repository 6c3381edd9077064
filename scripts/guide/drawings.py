"""Every figure of the guide, by its file."""
from pathlib import Path

import assists
import classics
import forces
import jumping
from figure import Figure
from program import PROJECT

FOLDER = PROJECT / "docs/figures"


def draw_all() -> dict[Path, Figure]:
    return {FOLDER / f"{draw.__name__.replace('_', '-')}.svg": draw()
            for draw in jumping.FIGURES + forces.FIGURES + assists.FIGURES + classics.FIGURES}


def misquotations(guide: str, figures: dict[Path, Figure]) -> list[str]:
    """Each figure's numbers must stand in the part of the guide that shows it."""
    parts = [" ".join(part.split()) for part in guide.split("\n## ")]
    return [f'docs/guide.md should say "{quote}" beside {path.name}'
            for path, figure in figures.items() for quote in figure.quotes
            if not any(f"(figures/{path.name})" in part and quote in part for part in parts)]
