"""The figures about the assists. Each plays the same input without the assist and with it."""
from figure import GOLD, SKY, Figure
from jumping import GROUND, air_time, running_jump
from panel import Axis, Chart, frame, seconds
from program import TILE, Level, Trace, flat, simulate
from scene import HALF_WIDTH, Scene


def coyote_time() -> Figure:
    figure = Figure("Jump is pressed 0.075 s too late", 340, "a square is a tile")
    gap = Level(["", "", "", ".P", "####.....########", "####.....########"])
    scene = Scene(figure, frame(figure), gap, (0.6, 5.2), 1.9)
    off = next(moment for moment in simulate(gap, "1s right") if not moment.grounded)
    press = off.tick + 9
    script = f"{press} right; 1s right jump"
    missed, saved = (simulate(gap, script, f"jump.coyote_time={time}") for time in (0, 0.1))
    scene.path(missed[press:press + 40], SKY)
    scene.path(saved.until("land")[20:], GOLD)
    scene.body(saved[press])
    scene.body(saved.first("land"))
    scene.point_out(saved[press].feet, "the press", (50, -6))
    scene.label(missed[press + 10].feet, "without: nothing happens", SKY.colour, (22, 4), "start")
    scene.label(saved.apex().feet, "with 0.1 s of coyote time", GOLD.colour, (70, 4), "start")
    latest = simulate(gap, f"{off.tick + 11} right; 1 right jump", "jump.coyote_time=0.1").first("jump")
    figure.quoted_as(f"{latest.tick - off.tick} ticks, or {latest.x - off.x:.0f} px")
    return figure


def jump_buffer() -> Figure:
    figure = Figure("Jump is pressed again just before the landing", 320)
    chart = Chart(figure, frame(figure), seconds(1.5, 0.2), Axis("height (px)", -30, 120, range(0, 100, 32)))
    release, press = 56, 76
    script = f"{release} jump; {press - release}; 104 jump"
    lost, kept = (simulate(flat(), script, f"jump.buffer_time={time}") for time in (0, 0.1))
    land = lost.first("land")
    chart.fill((lost[press].time, 0), (lost[press].time + 0.1, 120), "violet", 0.45)
    chart.label((lost[press].time + 0.05, 108), "the press waits", "cream", (0, 0))
    for start, end in ((0, release), (press, 180)):
        chart.fill((lost[start].time, -23), (lost[end].time, -9), "violet")
        chart.label((lost[start].time, -16), "button down", "cream", (8, 4), "start")
    chart.line(lost.heights(GROUND)[land.tick:], SKY)
    chart.line(kept.heights(GROUND), GOLD)
    chart.label((1.08, 94), "with a 0.1 s buffer", GOLD.colour)
    chart.label((1.08, 0), "without: the press is lost", SKY.colour)
    figure.quoted_as(f"comes {land.tick - press} ticks early")
    return figure


def corner_correction() -> Figure:
    figure = Figure("A jump that just clips a corner", 340, "a square is a tile")
    level = Level(["", "", "...##", "", "..P", "#" * 8])
    for column, (reach, pen, heading) in enumerate(((0, SKY, "without"), (10, GOLD, "with 10 px"))):
        scene = Scene(figure, frame(figure, column, 2), level, (0.1, 5.2), 2)
        scene.heading(heading, pen.colour)
        trace = simulate(level, "9 right; 29; 1s jump", f"jump.corner_correction={reach}")
        jump = Trace(trace[38:trace.apex().tick + 1])
        scene.path(jump, pen)
        scene.body(jump[0])
        scene.body(jump.apex(), pen.colour)
        clip = jump[0].x + HALF_WIDTH - 3 * TILE
        scene.label(jump.apex().feet, f"rises {jump.rise():.0f} px", pen.colour, (-28, -22), "end")
        if reach:
            slip = next(moment for moment in jump if moment.x != jump[0].x)
            scene.point_out(slip.feet, f"moved {clip:.0f} px left", (46, 14))
        figure.quoted_as(f"{jump.rise():.0f} px")
    return figure


def ledge_nudge() -> Figure:
    figure = Figure("A jump that arrives just too low", 300, "a square is a tile")
    level = Level(["", "", "", ".P......####", "####....####", "####....####"])
    edge, top = 8 * TILE, 3 * TILE
    for column, (reach, pen, heading) in enumerate(((0, SKY, "without"), (4, GOLD, "with 4 px"))):
        scene = Scene(figure, frame(figure, column, 2), level, (5.7, 3.8), 3.2)
        scene.heading(heading, pen.colour)
        trace = simulate(level, "19 right; 96 right jump", f"jump.ledge_nudge={reach}")
        arrival = next(moment for moment in trace if moment.x >= edge - HALF_WIDTH)
        before = trace[arrival.tick - 1]
        scene.path(trace[80:], pen)
        scene.body(arrival if arrival.grounded else before, pen.colour)
        words = "lifted on" if arrival.grounded else f"{before.y - top:.0f} px short"
        scene.point_out((edge, top), words, (18, -40))
    return figure


def apex_hang() -> Figure:
    figure = Figure("More time near the top", 340, "a dot every 1/30 s; a square is a tile")
    scene = Scene(figure, frame(figure), flat(), (1.4, 5.35), 2.2)
    plain, hung = (running_jump("2s right jump", f"jump.exact=false jump.apex_gravity_scale={scale}")
                   for scale in (1, 0.3))
    scene.path(plain, SKY, 4)
    scene.path(hung, GOLD, 4)
    scene.body(hung[0])
    scene.label(plain[72].feet, f"without\n{air_time(plain):.2f} s in the air", SKY.colour, (-16, 12), "end")
    scene.label(hung[76].feet, f"with a hang\n{air_time(hung):.2f} s in the air", GOLD.colour, (18, -4), "start")
    figure.quoted_as(*(f"rises {jump.rise():.0f} px and lasts {air_time(jump):.2f} s" for jump in (plain, hung)))
    return figure


def quicker_turning() -> Figure:
    figure = Figure("From running right to running left", 300, "left is held from time 0")
    chart = Chart(figure, frame(figure), seconds(0.3, 0.05, -0.02), Axis("speed (px/s)", -320, 320, (-260, 0, 260)))
    skids = []
    for scale, pen, offset, anchor in ((1, SKY, (10, -10), "start"), (3, GOLD, (-4, 20), "end")):
        trace = simulate(flat(), "30 right; 40 left", f"run.turn_scale={scale}")
        chart.line([(moment.time - trace[30].time, moment.vx) for moment in trace[24:]], pen)
        turn = max(trace, key=lambda moment: moment.x)
        skids.append(turn.x - trace[30].x)
        chart.label((turn.time - trace[30].time, 0), f"× {scale}: skids {skids[-1]:.0f} px", pen.colour, offset, anchor)
    figure.quoted_as(f"from {skids[0]:.0f} px to {skids[1]:.0f} px")
    return figure


FIGURES = [coyote_time, jump_buffer, corner_correction, ledge_nudge, apex_hang, quicker_turning]
