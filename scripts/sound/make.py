#!/usr/bin/env python3
"""Synthesises every sound and tune in assets/sound/. Needs oggenc."""
import math
import operator
import random
import struct
import subprocess
import wave
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
RATE = 22050
Samples = list[float]
Timbre = Callable[[float], float]


def sine(turns: float) -> float:
    return math.sin(2 * math.pi * turns)


def reed(turns: float) -> float:
    """A square wave with its edges taken off."""
    return 0.8 * (sine(turns) + sine(3 * turns) / 4 + sine(5 * turns) / 12)


def bell(turns: float) -> float:
    return 0.75 * sine(turns) + 0.2 * sine(2 * turns) + 0.06 * sine(4 * turns)


def pitch(note: str) -> float:
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * math.pow(2, (semitone - 9) / 12 + int(note[-1]) - 4)


def envelope(index: int, count: int) -> float:
    """Starts and ends at zero, so that nothing clicks."""
    return min(index / 60, 1) * (1 - index / count) ** 2


def tone(seconds: float, start: float, end: float, loudness: float, timbre: Timbre = reed,
         wobble: float = 0) -> Samples:
    count, turns, samples = int(seconds * RATE), 0.0, []
    for index in range(count):
        turns += start * math.pow(end / start, index / count) * (1 + wobble * sine(index * 22 / RATE)) / RATE
        samples.append(timbre(turns) * loudness * envelope(index, count))
    return samples


def hiss(seconds: float, start: float, end: float, loudness: float) -> Samples:
    """Noise whose brightness, from 0 to 1, slides from `start` to `end`."""
    count, level, samples, chance = int(seconds * RATE), 0.0, [], random.Random(1)
    for index in range(count):
        level += (chance.random() * 2 - 1 - level) * (start + (end - start) * index / count)
        samples.append(level * loudness * envelope(index, count))
    return samples


def mix(*parts: tuple[float, Samples], loop: float = 0) -> Samples:
    """Each part has the second that it starts at. What runs past the end of a loop wraps round."""
    length = int(loop * RATE) or max(int(start * RATE) + len(samples) for start, samples in parts)
    mixed = [0.0] * (2 * length)
    for start, samples in parts:
        place = slice(int(start * RATE), int(start * RATE) + len(samples))
        mixed[place] = map(operator.add, mixed[place], samples)
    return list(map(operator.add, mixed[:length], mixed[length:]))


def chime(notes: str, step: float, loudness: float = 0.25) -> Samples:
    return mix(*((place * step, tone(0.4, pitch(note), pitch(note), loudness, bell))
                 for place, note in enumerate(notes.split())))


def notch(note: str) -> Samples:
    """The click of a ratchet, which rings a little higher at each notch."""
    return mix((0, hiss(0.012, 1, 0.8, 0.55)), (0.004, tone(0.035, 340, 160, 0.3, sine)),
               (0.016, hiss(0.01, 1, 0.6, 0.25)), (0.008, tone(0.13, pitch(note), pitch(note), 0.15, bell)))


def sounds() -> dict[str, Samples]:
    """One for each event of the simulation, under its name, and those of the menus and the dials."""
    notches = {f"notch{number}": notch(name) for number, name in enumerate("C5 D5 E5 G5 A5 C6 D6".split(), 1)}
    return notches | {
        "jump": tone(0.14, 300, 640, 0.25),
        "air_jump": mix((0, tone(0.16, 440, 980, 0.22)), (0, hiss(0.12, 0.6, 0.2, 0.15))),
        "wall_jump": mix((0, hiss(0.05, 0.5, 0.2, 0.4)), (0.01, tone(0.13, 370, 760, 0.24))),
        "stroke": mix((0, tone(0.12, 220, 480, 0.25, sine)), (0.07, tone(0.1, 330, 700, 0.15, sine))),
        "dash": mix((0, hiss(0.26, 0.9, 0.08, 0.5)), (0, tone(0.16, 700, 180, 0.14))),
        "land": mix((0, hiss(0.08, 0.2, 0.05, 0.5)), (0, tone(0.08, 130, 60, 0.3, sine))),
        "bounce": tone(0.24, 140, 380, 0.38, bell, 0.1),
        "spring": tone(0.38, 200, 900, 0.28, reed, 0.14),
        "splash": mix((0, hiss(0.36, 0.7, 0.1, 0.35)), (0.03, tone(0.12, 520, 240, 0.15, sine))),
        "hurt": mix((0, tone(0.24, 420, 130, 0.3, reed, 0.2)), (0, hiss(0.08, 0.8, 0.3, 0.3))),
        "stomp": mix((0, tone(0.08, 260, 90, 0.4)), (0.05, tone(0.13, 400, 820, 0.22))),
        "gem": chime("E6 B6 E7", 0.06, 0.2),
        "checkpoint": chime("G5 C6", 0.1),
        "crush": mix((0, hiss(0.3, 0.25, 0.03, 0.7)), (0, tone(0.25, 90, 40, 0.35, sine))),
        "die": mix((0, hiss(0.2, 0.8, 0.1, 0.3)), (0, tone(0.36, 620, 90, 0.26))),
        "respawn": tone(0.16, 420, 840, 0.14, bell),
        "goal": chime("C5 E5 G5 C6 G5 C6 E6", 0.085),
        "slide": hiss(0.34, 0.45, 0.06, 0.4),
        "grab": mix((0, hiss(0.05, 0.35, 0.1, 0.45)), (0, tone(0.07, 240, 170, 0.25, sine))),
        "ramp": mix((0, hiss(0.22, 0.1, 0.7, 0.25)), (0, tone(0.2, 260, 700, 0.1, sine))),
        "pickup": chime("C5 F5 A5 C6 F6 A6 F6 C7", 0.07, 0.2),
        "burst": mix((0, hiss(0.1, 0.9, 0.3, 0.4)), (0, tone(0.07, 900, 300, 0.25)),
                     (0.05, chime("A5 E6", 0.04, 0.14))),
        "crack": mix((0, hiss(0.025, 1, 0.7, 0.2)), (0.04, hiss(0.02, 1, 0.8, 0.12))),
        "shatter": mix((0, hiss(0.12, 1, 0.6, 0.12)), (0.01, tone(0.1, 2600, 2400, 0.05, bell)),
                       (0.05, tone(0.1, 3300, 3100, 0.04, bell))),
        "chase": mix((0, hiss(1.6, 0.06, 0.02, 1.4)), (0, tone(1.4, 62, 40, 0.4, sine, 0.3))),
        "unwind": mix(*((0.022 * tooth, hiss(0.01, 1, 0.7, 0.3)) for tooth in range(6)),
                      (0.12, tone(0.16, 260, 170, 0.2, bell, 0.12))),
        "freeze": mix((0, tone(0.3, 900, 110, 0.18, bell)), (0, hiss(0.3, 0.6, 0.03, 0.2))),
        "move": tone(0.05, 660, 660, 0.14, bell),
        "choose": chime("C5 G5", 0.05, 0.18),
    }


@cache
def note(name: str, seconds: float, loudness: float, timbre: Timbre, octaves: int = 0) -> Samples:
    frequency = pitch(name) * math.pow(2, octaves)
    return tone(seconds, frequency, frequency, loudness, timbre)


Notes = Iterator[tuple[float, Samples]]
# Each is given a bar's chord and melody, and the length of a half-beat.
Player = Callable[[list[str], list[str], float], Notes]


def lead(timbre: Timbre, loudness: float, octaves: int = 0) -> Player:
    def play(chord: list[str], melody: list[str], step: float) -> Notes:
        for beat, name in enumerate(melody):
            held = next((later for later in range(beat + 1, 8) if melody[later] != "-"), 8) - beat
            for late, share in () if name in "-." else ((0, 1), (1.5, 0.25)):  # It has an echo.
                yield (beat + late) * step, note(name, step * (held + 1.5), loudness * share, timbre, octaves)
    return play


def broken_chord(chord: list[str], melody: list[str], step: float) -> Notes:
    for beat in range(8):
        is_bass = beat % 4 == 0
        yield beat * step, note(chord[0 if is_bass else 1 + beat % 2], step * 4, 0.2 if is_bass else 0.05, sine)


def held_chord(chord: list[str], melody: list[str], step: float) -> Notes:
    for place, name in enumerate(chord):
        yield place * step / 4, note(name, step * 12, 0.06 if place else 0.15, sine)


def walking_bass(chord: list[str], melody: list[str], step: float) -> Notes:
    for beat, octaves in ((2, 1), (3, 0), (6, 1), (7, 0)):
        yield beat * step, note(chord[0], step * 1.2, 0.08, reed, octaves)


DRUMS = {"k": tone(0.12, 130, 45, 0.22, sine), "s": hiss(0.1, 0.6, 0.3, 0.1), "h": hiss(0.03, 1, 1, 0.03)}


def drums(chord: list[str], melody: list[str], step: float) -> Notes:
    return ((beat * step, DRUMS[drum]) for beat, drum in enumerate("khshkksh"))


ARRANGEMENTS: dict[str, list[Player]] = {
    "soft": [held_chord, lead(sine, 0.15)],
    "plain": [broken_chord, lead(bell, 0.15)],
    "full": [broken_chord, walking_bass, drums, lead(bell, 0.15)],
    "duet": [broken_chord, walking_bass, drums, lead(bell, 0.12), lead(reed, 0.07, -1)],
}


def tune(beats_a_minute: float, form: list[str], parts: dict[str, list[str]]) -> Samples:
    step = 30 / beats_a_minute
    bars = [(bar, ARRANGEMENTS[turn.split(":")[1]]) for turn in form for bar in parts[turn.split(":")[0]]]
    notes = []
    for number, (bar, players) in enumerate(bars):
        chord, melody = (half.split() for half in bar.split("|"))
        notes += [(number * 8 * step + start, samples) for play in players
                  for start, samples in play(chord, melody, step)]
    return mix(*notes, loop=len(bars) * 8 * step)


def tunes() -> Iterator[tuple[str, Samples]]:
    for block in (ASSETS / "source/tunes.txt").read_text(encoding="utf-8").split("\n= ")[1:]:
        head, *parts = block.strip().split("\n- ")
        name, tempo, *form = head.split()
        yield name, tune(float(tempo), form, {part.splitlines()[0]: part.splitlines()[1:] for part in parts})


def pcm(samples: Samples) -> bytes:
    """A sample that would clip does not fit, and so stops the script."""
    return struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples))


def main() -> None:
    for name, samples in sounds().items():
        with wave.open(str(ASSETS / f"sound/{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(pcm(samples))
    for name, samples in tunes():
        subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1", "--quality=3",
                        f"--output={ASSETS}/sound/{name}.ogg", "-"], input=pcm(samples), check=True)


if __name__ == "__main__":
    main()
