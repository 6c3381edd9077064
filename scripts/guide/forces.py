"""The figures about running, and about what else pushes the player."""
from figure import GOLD, ROSE, RULE, SKY, Figure, Pen, listed
from jumping import running_jump
from panel import Axis, Chart, frame, seconds
from program import TILE, Level, Trace, flat, simulate
from scene import Scene

TOP_SPEED = 260


def four_feels() -> Figure:
    figure = Figure("Hold right for 0.8 s, then let go", 440, "the shaded area is the stopping distance")
    feels = (("precise", "quick start, quick stop"), ("drift", "quick start, long stop"),
             ("heavy", "slow start, quick stop"), ("ice", "slow start, long stop"))
    for index, (preset, words) in enumerate(feels):
        chart = Chart(figure, frame(figure, index % 2, 2, index // 2, 2), seconds(1.95, 0.4),
                      Axis("speed (px/s)", 0, 350, (0, 130, 260)))
        run = simulate(flat(), "0.8s right; 1.15s", preset=preset)
        speeds = [(moment.time, moment.vx) for moment in run]
        figure.polygon(map(chart.on_page, [(0.8, 0), *speeds[96:]]), GOLD.colour, 0.25)
        chart.line(speeds, GOLD)
        chart.heading(f"{preset.title()}: {words}")
        start = next(moment.time for moment in run if moment.vx == TOP_SPEED)
        slide = run[-1].x - run[96].x
        chart.label((1.92, 215), f"stops in {slide:.0f} px", "cream", (0, 0), "end")
        figure.quoted_as(f"| {start:.2f} s | {slide:.0f} px |")
    return figure


def air_control() -> Figure:
    figure = Figure("A running jump, and a change of mind", 340, "a square is a tile")
    scene = Scene(figure, frame(figure), flat(), (0.9, 5.35), 2.2)
    distances = []
    for share, pen in ((0, SKY), (0.25, ROSE), (0.65, GOLD)):
        jump = running_jump("36 right jump; 1s left jump", f"run.air_control={share}")
        scene.path(jump if pen is GOLD else jump[36:], pen)
        scene.label(jump[-1].feet, f"air control {share}", "cream", (0, 19))
        distances.append(jump[-1].x - jump[0].x)
    scene.body(jump[0])
    scene.point_out(jump[36].feet, "left is held from here", (-60, -12))
    figure.quoted_as(f"lands {distances[0]:.0f} px from the take-off", f"at 0.65 it lands at {distances[2]:.0f} px")
    return figure


def wind() -> Figure:
    figure = Figure("One running jump in three winds", 320, "a square is a tile")
    scene = Scene(figure, frame(figure), flat(), (2, 5.4), 2)
    distances = []
    for push, words, pen in ((-700, "← headwind", ROSE), (0, "still air", GOLD), (700, "tailwind →", SKY)):
        gust: dict[str, object] = {"type": "wind", "at": [3.2, 0], "size": [30, 5], "acceleration": [push, 0]}
        jump = running_jump("1s right jump", level=Level(flat().tiles, [gust]))
        scene.path(jump, pen)
        distances.append(jump[-1].x - jump[0].x)
        scene.label(jump[-1].feet, f"{words} {distances[-1]:.0f} px", "cream", (0, 20))
    scene.body(jump[0])
    figure.quoted_as(f"{listed(distances)} px")
    return figure


def bounce() -> Figure:
    figure = Figure("A floor that gives back 80% of the speed", 330, "a square is a tile")
    level = Level(["P", "", "", "", "", "B" * 30])
    scene = Scene(figure, frame(figure), level, (-0.1, 5.35), 1.5)
    trace = simulate(level, "4s right", "bounce.pad=0.8 run.max_speed=150").until("land")
    scene.path(trace, GOLD)
    scene.body(trace[0])
    scene.label(trace[0].feet, "dropped from 128 px", "cream", (24, -16), "start")
    hits = [moment.tick for moment in trace if moment.grounded or "bounce" in moment.events]
    hops = [Trace(trace[start:end]) for start, end in zip(hits, hits[1:])]
    for hop in hops[:5]:
        scene.label(hop.apex().feet, f"{hop.rise():.0f}", GOLD.colour)
    scene.point_out(trace[-1].feet, "lands", (14, -40))
    figure.quoted_as(f"{listed(hop.rise() for hop in hops[:3])} px")
    return figure


def knockback() -> Figure:
    figure = Figure("Hit from the left, then holding right", 260, "a dot every 1/30 s")
    level = Level(flat().tiles, [{"type": "walker", "at": [0, 4], "to": [3, 4], "speed": 50}])
    settings = "knockback.x=520 knockback.y=345"
    hit = simulate(level, "1s", settings).first("hurt")
    trace = simulate(level, f"{hit.tick}; 0.8s right", settings)
    scene = Scene(figure, frame(figure, 0, 2), level, (0, 5.7), 1.15)
    scene.fill((hit.x - 34, hit.y - 20), (hit.x - 10, hit.y), "red", 0.6, outline="red")
    scene.label((hit.x - 22, hit.y), "enemy", "cream", (4, 19))
    scene.path(trace[hit.tick:], GOLD, 4)
    scene.body(hit)
    scene.body(trace.first("land"))
    chart = Chart(figure, frame(figure, 1, 2), seconds(0.8, 0.2, -0.08), Axis("speed (px/s)", 0, 640, (0, 260, 520)))
    chart.fill((0, 0), (0.25, 640), "violet", 0.35)
    chart.label((0.125, 40), "stunned", "silver")
    chart.level_line(TOP_SPEED, RULE)
    chart.label((0.79, TOP_SPEED), "top speed", "silver", (0, 18), "end")
    chart.line([(moment.time - hit.time, moment.vx) for moment in trace], GOLD)
    land = trace.first("land")
    chart.label((0.26, 440), "air friction", GOLD.colour, (0, -14), "start")
    chart.point_out((land.time - hit.time, land.vx), "lands", (24, -16))
    figure.quoted_as(f"carries the hero {land.x - hit.x:.0f} px")
    return figure


def water() -> Figure:
    figure = Figure("The same fall, with water and without", 350, "a dot every 1/15 s")
    pool = Level(["", ".P", "###", "###"] + ["###" + "~" * 16] * 6 + ["#" * 19])
    script, settings = "4s right", "water.gravity_scale=0.2"
    dry = simulate(Level([row.replace("~", ".") for row in pool.tiles]), script, settings).until("land")[:-1]
    wet = simulate(pool, script, settings).until("land")
    off, splash = next(moment for moment in wet if not moment.grounded), wet.first("splash")
    scene = Scene(figure, frame(figure, 0, 2), pool, (1.2, 10.2), 0.93)
    scene.path(dry[off.tick:], SKY, 8)
    scene.path(wet[off.tick:], GOLD, 8)
    scene.body(wet[off.tick - 8])
    scene.label(dry[-6].feet, "without", "frost", (-10, 0), "end")
    scene.label(wet[-40].feet, "with", GOLD.colour, (8, -10), "start")
    chart = Chart(figure, frame(figure, 1, 2), seconds(1.1, 0.25), Axis("fall (px/s)", 0, 1000, range(0, 1000, 300)))
    for trace, pen in ((dry, SKY), (wet[:-1], GOLD)):
        chart.line([(moment.time - off.time, moment.vy) for moment in trace[off.tick:]], pen)
    chart.point_out((splash.time - off.time, wet[splash.tick - 1].vy), "splash", (30, -6))
    chart.label((dry[-1].time - off.time, dry[-1].vy), "without", SKY.colour, (8, 4), "start")
    chart.label((0.9, 160), "with", GOLD.colour)
    sinking = simulate(Level([".P", "", "", ""] + ["~~~"] * 20), "3s", settings)[-1].vy
    figure.quoted_as(f"a little faster, at {sinking:.0f} px/s")
    return figure


def collision() -> Figure:
    figure = Figure("Up to 5000 px/s, at 30 ticks a second", 220, "a box for every tick; a square is a tile")
    hall = Level(["." * 13 + "#"] * 3 + ["P" + "." * 12 + "#", "#" * 24])
    scene = Scene(figure, frame(figure), hall, (0, 4.35), 1.2)
    dash = simulate(hall, "6 right", "tick_rate=30 run.max_speed=5000 run.acceleration=50000")
    stop = next(moment for moment in dash[1:] if moment.vx == 0)
    for before, after in zip(dash[:stop.tick], dash[1:]):
        scene.body(before, GOLD.colour)
        scene.arrow((before.x + 14, before.y - 14), (after.x - 14, after.y - 14), "silver")
    scene.body(stop, GOLD.colour)
    stride = dash[stop.tick - 1].vx / 30
    unswept = dash[stop.tick - 1].x + stride
    scene.line([(unswept + dx, stop.y + dy) for dx, dy in ((-10, 0), (-10, -28), (10, -28), (10, 0))],
               Pen(SKY.colour, "4 4", 1.5))
    scene.label((unswept, stop.y - 28), "with no cast", SKY.colour, (-12, -9), "start")
    scene.label((stop.x, stop.y - 28), "stops", GOLD.colour, (8, -9), "end")
    figure.quoted_as(f"{stride:.0f} px a tick, or {stride / TILE:.0f} tiles")
    return figure


FIGURES = [four_feels, air_control, wind, bounce, knockback, water, collision]
