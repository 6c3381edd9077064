"""Each button of the guide starts as its command does, follows its instruction, and sees what its sentence says."""
import re
import shlex
import sys
import unittest
from itertools import groupby

from running import PROJECT

sys.path.insert(0, str(PROJECT / "scripts/guide"))
from parts import BUTTON, GUIDE, parts_of  # noqa: E402
from program import TILE, play  # noqa: E402

PARTS = parts_of(GUIDE.read_text(encoding="utf-8"))
KEYS = (PROJECT / "docs/physics.md").read_text(encoding="utf-8")
CLASSICS_RATE = 60


class Run:
    """What a reader would see. The names are those of the page's meters."""
    def __init__(self, words, script):
        rate = re.search(r"tick_rate=(\d+)", " ".join(words))
        self.rate = int(rate[1]) if rate else 120 if "textbook" in words else CLASSICS_RATE
        self.trace = trace = play(words, script, self.rate)
        self.start, self.end = trace[0], trace[-1]
        steps = list(zip(trace, trace[1:]))
        self.speeds = [(now.x - was.x) * self.rate for was, now in steps]
        rising = [list(run) for up, run in groupby(steps, lambda step: step[1].y < step[0].y) if up]
        self.rises = [run[0][0].y - run[-1][1].y for run in rising]
        self.jumps = [moment for moment in trace if "jump" in moment.events]
        self.landed = next((moment for moment in trace if "land" in moment.events), None)
        if self.landed:
            off = next((was for was, now in steps if was.grounded and not now.grounded and was.tick < self.landed.tick),
                       self.start)
            self.air, self.across = self.landed.time - off.time, self.landed.x - off.x
            self.landing, self.fell = trace[self.landed.tick - 1].vy, self.landed.y - off.y

    def slide(self):
        """Of a script that holds right for its first second."""
        return max(moment.x for moment in self.trace) - self.trace[self.rate].x

    def top_speed_in(self):
        return max(self.trace, key=lambda moment: moment.vx).time


JUMP, TAP_AND_HOLD, STOP = "2s jump", "0.05s jump; 1s; 1s jump", "1s right; 2s"
CHANGE_OF_MIND, LATE = "1s right; 0.3s right jump; 1s left jump", "0.825s right; 1s right jump"
EARLY, TURN = "0.5s jump; 0.15s; 1s jump", "1s right; 1s left"

# For each button: the input, and then phrases that its sentence must have, and things that must be so.
CLAIMS = {
    "the-integrator": {
        "Drop the hero": ("1s", lambda run: [f"falls {run.fell / TILE:g} tiles, which takes {run.air:.2f} s"]),
        "Longer ticks": ("1s", lambda run: [f"{run.rate} ticks a second", f"still takes {run.air:.2f} s"]),
    },
    "a-jump-from-height-and-time": {
        label: (JUMP, lambda run: [f"{run.air:.2f} s", 92 < run.rises[0] <= 3 * TILE])
        for label in ("Our jump", "A flea", "On the moon")
    },
    "why-the-formulas-miss": {
        label: (JUMP, lambda run: [f"{run.rises[0]:.0f} px"]) for label in ("Without it", "With it")
    },
    "falling": {
        label: (JUMP, lambda run: [f"{run.air:.2f} s", round(run.rises[0]) == 96])
        for label in ("Without it", "With it", "Much heavier")
    },
    "variable-height": {
        "Without it": (TAP_AND_HOLD, lambda run: [f"Both jumps rise {rise:.0f} px" for rise in run.rises]),
        "With it": (TAP_AND_HOLD, lambda run: [run.rises[0] < 48, f"held jump rises {run.rises[1]:.0f} px"]),
        "The other way": ("0.05s jump; 1s", lambda run: [
            run.rises[0] < 48,
            all(now.vy - was.vy < 31 for was, now in zip(run.trace[1:], run.trace[2:]) if was.vy < 0)]),
    },
    "terminal-velocity": {
        "Without it": ("2s", lambda run: [f"falling at {run.landing:.0f} px/s", run.fell == 16 * TILE]),
        "With it": ("2s", lambda run: [f"at {run.landing:.0f} px/s"]),
        "A parachute": ("2s", lambda run: [f"At {run.landing:.0f} px/s, the fall takes {run.air:.2f} s"]),
    },
    "the-four-feels": {
        "Precise": (STOP, lambda run: [run.top_speed_in() < 0.1, f"stops in {run.slide():.0f} px"]),
        "Drift": (STOP, lambda run: [run.top_speed_in() < 0.1, f"slides for {run.slide():.0f} px"]),
        "Heavy": (STOP, lambda run: [run.top_speed_in() > 0.4, f"stops in {run.slide():.0f} px"]),
        "Ice": (STOP, lambda run: [run.top_speed_in() > 0.4, f"slides for {run.slide():.0f} px"]),
    },
    "air-control": {
        "Without it": (CHANGE_OF_MIND, lambda run: [f"lands {run.across:.0f} px further on"]),
        "With it": (CHANGE_OF_MIND, lambda run: [run.landed.vx < 0]),
    },
    "bounce": {
        "A rubber floor": ("4s", lambda run: [
            "rise {:.0f}, {:.0f} and {:.0f} px".format(*run.rises), run.end.grounded]),
        "A dull floor": ("4s", lambda run: [f"rises only {run.rises[0]:.0f} px"]),
    },
    "knockback": {
        "Take a hit": ("3s", lambda run: [f"thrown {run.across:.0f} px", max(run.speeds) > 500]),
        "With no stun": ("2s left", lambda run: [run.trace.first("hurt"), abs(run.across) < 50]),
    },
    "water": {
        "Dive in": ("3s" + "; 0.05s jump; 0.2s" * 4, lambda run: [
            f"sinks at {run.trace[360].vy:.0f} px/s", run.end.y < run.trace[360].y - 3 * TILE]),
        "With no drag": ("2s", lambda run: [run.landing > run.trace.first("splash").vy + 150]),
    },
    "wind": {
        "A headwind": ("2s; 2s right; 1s right jump", lambda run: [
            f"left at {-run.speeds[239]:.0f} px/s", f"only {run.speeds[479]:.0f} px/s"]),
        "Rising air": ("20s", lambda run: [
            f"only {-min(moment.vy for moment in run.trace):.0f} px/s",
            all(abs(run.start.y - moment.y - 4.5 * TILE) < 10 for moment in run.trace[240:])]),
    },
    "collision": {
        "Walls and a roof": ("0.2s left; 0.2s; 1s jump; 1" + "; 0.8s left jump; 0.1s left" * 3, lambda run: [
            run.rises[0] < 2.5 * TILE, run.end.y == run.start.y - 4 * TILE]),
        "Very fast": ("3s right", lambda run: [
            f"reaches {max(run.speeds):.0f} px/s", max(moment.x for moment in run.trace) == 24 * TILE - 10]),
    },
    "coyote-time": {
        "Without it": (LATE, lambda run: [not run.jumps, run.landed.y > run.start.y]),
        "With it": (LATE, lambda run: [not run.trace[run.jumps[0].tick - 1].grounded, run.landed.y == run.start.y]),
        "Far too much": ("1s right; 1s right jump", lambda run: [run.jumps[0].y > run.start.y + TILE]),
    },
    "jump-buffer": {
        "Without it": (EARLY, lambda run: [len(run.jumps) == 1]),
        "With it": (EARLY, lambda run: [run.jumps[1].tick == run.landed.tick + 1]),
    },
    "corner-correction": {
        "Without it": (JUMP, lambda run: [f"rises only {run.rises[0]:.0f} px"]),
        "With it": (JUMP, lambda run: [f"slips {-run.across:.0f} px to the left", f"whole {run.rises[0]:.0f} px"]),
    },
    "ledge-nudge": {
        "Without it": ("1s right jump", lambda run: [run.landed.y == run.start.y]),
        "With it": ("1s right jump", lambda run: [f"last {-run.fell - 96:g} px", run.end.x > run.start.x + 3 * TILE]),
    },
    "quicker-turning": {label: (TURN, lambda run: [f" {run.slide():.0f} px"]) for label in ("Without it", "With it")},
    "apex-hang": {label: (JUMP, lambda run: [f"{run.air:.2f} s"]) for label in ("Without it", "With it")},
    "three-classics": {
        "The mountaineer": ("1s right; 1s right jump", lambda run: [
            f"top speed in {max(run.trace[:60], key=lambda moment: moment.vx).time:.1f} s"]),
        "The plumber": ("2s jump; 1s right run; 2s right run jump", lambda run: [
            f"he rises {run.rises[0]:.0f} px", f"He rises {run.rises[1]:.0f} px"]),
        "The hedgehog": ("12s right", lambda run: [
            f"{run.top_speed_in():.1f} s to reach his top speed of {run.end.vx:.0f} px/s"]),
    },
}
# What a reader might do, to find out what a slider is for.
FOOLING_ABOUT = "1s left; 0.1s right jump; 0.8s; 0.6s jump; 0.1s; 0.1s jump; 1s; 0.05s jump; 1s"


def ends_of(key):
    return re.search(rf"`{key}` \| \S+ \| ([\d.]+) to ([\d.]+)", KEYS).groups()


def buttons():
    for part in PARTS:
        for button in BUTTON.finditer(part.text):
            yield part, button, shlex.split(button["words"])


class Buttons(unittest.TestCase):
    def test_every_part_has_buttons_and_every_button_a_claim(self):
        found = {part.anchor: [button["label"] for button in BUTTON.finditer(part.text)] for part in PARTS[:-1]}
        self.assertEqual(found, {part: list(claims) for part, claims in CLAIMS.items()})
        self.assertEqual(sum(map(len, found.values())), GUIDE.read_text(encoding="utf-8").count("`scripts/play docs"))

    def test_each_does_what_it_says(self):
        for part, button, words in buttons():
            with self.subTest(part.title, button=button["label"]):
                script, claims = CLAIMS[part.anchor][button["label"]]
                unproven = text = " ".join(button["text"].split())
                for index, claim in enumerate(claims(Run(words, script))):
                    if isinstance(claim, str):
                        self.assertIn(claim, text)
                        unproven = unproven.replace(claim, "")
                    else:
                        self.assertTrue(claim, f"claim {index}")
                self.assertNotRegex(unproven, r"\d", "a number has no claim")

    def test_the_mountaineer_rises_steadily_for_as_long_as_the_text_says(self):
        run = Run(["docs/stages/classics.json", "--preset", "mountaineer"], JUMP)
        steady = sum(moment.vy == run.jumps[0].vy for moment in run.trace[run.jumps[0].tick + 1:run.landed.tick])
        self.assertIn(f"switched off for the first {steady / run.rate:.1f} s", PARTS[-2].text)

    def test_a_slider_is_dimmed_only_if_it_does_nothing(self):
        """The page dims those that the guide names, and those that the table of keys knows to have no effect."""
        by_the_table = {("The other way", "jump.release_cut"), ("Without it", "jump.apex_speed")}
        for part, button, words in buttons():
            usual = {script: Run(words, script).trace
                     for script in (CLAIMS[part.anchor][button["label"]][0], FOOLING_ABOUT)}
            for key in re.search(r"<!-- try: sliders ([^;]+)", part.text)[1].split():
                with self.subTest(part.title, button=button["label"], slider=key):
                    is_idle = all(Run([*words, "--set", f"{key}={end}"], script).trace == trace
                                  for script, trace in usual.items() for end in ends_of(key))
                    is_dimmed = key in (button["dims"] or "").split() or (button["label"], key) in by_the_table
                    self.assertEqual(is_idle, is_dimmed)
