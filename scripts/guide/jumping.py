"""The figures about going up and coming down."""
from figure import GOLD, LIME, ROSE, RULE, SKY, Figure, Pen, listed
from panel import Axis, Chart, frame, seconds
from program import TILE, Level, Point, Trace, flat, simulate
from scene import Scene

GROUND = 5 * TILE
RUN_UP = 30


def running_jump(script: str, settings: str = "", level: Level = flat()) -> Trace:
    """From take-off at top speed to the landing."""
    return Trace(simulate(level, f"{RUN_UP} right; {script}", settings).until("land")[RUN_UP:])


def air_time(jump: Trace) -> float:
    return jump[-1].time - jump[0].time


def position_first_bounces(height: float, gravity: float, share: float, rate: int, ticks: int) -> list[Point]:
    """The order that the game does not use: the only curve that does not come from the program."""
    points, speed = [(0.0, height)], 0.0
    for tick in range(1, ticks + 1):
        height += speed / rate
        speed -= gravity / rate
        if height <= 0:
            height, speed = 0, -speed * share
        points.append((tick / rate, height))
    return points


def integrator() -> Figure:
    figure = Figure("A ball that keeps 95% of its speed", 320, "dropped from 96 px, 30 ticks a second")
    chart = Chart(figure, frame(figure), seconds(4.9, 0.5), Axis("height (px)", 0, 200, range(0, 200, 32)))
    real = simulate(Level([".P", "", "", "", "###"]), "117",
                    "tick_rate=30 bounce.ground=0.95 fall.gravity_scale=1")
    naive = position_first_bounces(96, 1200, 0.95, 30, 117)
    for heights, pen, words in ((naive, SKY, "sums swapped:\nhigher each time"),
                                (real.heights(4 * TILE), GOLD, "our order:\nlower each time")):
        last_peak = max((heights[tick - 1] for tick in range(2, len(heights))
                         if heights[tick - 2][1] < heights[tick - 1][1] >= heights[tick][1]))
        chart.line(heights[:heights.index(last_peak) + 1], pen)
        chart.dots([last_peak], pen.colour, 4.5)
        chart.label(last_peak, words, pen.colour, (12, -4), "start")
        figure.quoted_as(f"after {last_peak[0]:.1f} s", f"bouncing {last_peak[1]:.0f} px high")
    return figure


def height_and_time() -> Figure:
    figure = Figure("Three jumps, each from a height and a time", 340, "g in px/s², v in px/s")
    chart = Chart(figure, frame(figure), seconds(1.25, 0.2), Axis("height (px)", 0, 210, range(0, 200, 32)))
    for height, time, pen, label_at in ((96, 0.4, GOLD, (0.4, 96)), (160, 0.4, SKY, (0.4, 160)),
                                        (64, 0.6, ROSE, (0.97, 56))):
        settings = f"jump.height={height} jump.time_to_apex={time} fall.gravity_scale=1"
        jump = simulate(flat(), "2s jump", settings).until("land")
        chart.line(jump.heights(GROUND), pen)
        chart.dots([(jump.apex().time, jump.rise())], pen.colour, 4.5)
        words = f"{height} px in {time} s\ng = {2 * height / time ** 2:.0f}, v = {2 * height / time:.0f}"
        chart.label(label_at, words, pen.colour, (0, -29))
    return figure


def exact_jump() -> Figure:
    figure = Figure("The top of a 96 px jump, close up", 330, "a dot is a tick; 30/s is 30 ticks a second")
    for column, exact in enumerate(("false", "true")):
        chart = Chart(figure, frame(figure, column, 2), Axis("time (s)", 0.26, 0.6, (0.3, 0.4, 0.5)),
                      Axis("height (px)", 84, 99, (84, 88, 92, 96)))
        chart.heading("corrected" if exact == "true" else "formulas alone")
        chart.level_line(96, RULE)
        peaks = []
        for rate, pen in ((30, ROSE), (60, LIME), (120, SKY), (240, GOLD)):
            jump = simulate(flat(), "0.6s jump", f"tick_rate={rate} jump.exact={exact}")
            near_top = [point for point in jump.heights(GROUND) if point[1] > 76]
            chart.line(near_top, Pen(pen.colour, width=1))
            chart.dots(near_top, pen.colour, {30: 4.5, 60: 3.2, 120: 2.2, 240: 1.3}[rate])
            peaks.append(jump.rise())
            if exact == "false":
                chart.line([(jump.apex().time, jump.rise()), (0.5, jump.rise())], Pen(pen.colour, "1 4", 1))
                chart.label((0.5, jump.rise()), f"{rate}/s: {jump.rise():.0f}", pen.colour, (4, 5), "start")
        if exact == "true":
            chart.label((0.5, 95), f"all four\nrates: {max(peaks):.1f}", "cream", (4, 5), "start")
        figure.quoted_as(f"{listed(peaks)} px" if exact == "false" else f"peaks at {max(peaks):.1f} px at all four")
    launch = simulate(flat(), "1 jump")[1].vy - 1200 / 120
    figure.quoted_as(f"{-launch:.0f} px/s instead of 480")
    return figure


def falling() -> Figure:
    figure = Figure("The same rise, and two falls", 340, "a dot every 1/30 s; a square is a tile")
    scene = Scene(figure, frame(figure), flat(), (1.4, 5.35), 2.2)
    even, heavy = (running_jump("2s right jump", f"fall.gravity_scale={scale}") for scale in (1, 1.75))
    scene.path(even[48:], SKY, 4)
    scene.path(heavy, GOLD, 4)
    scene.body(heavy[0])
    scene.label(even[76].feet, f"the same gravity\n{air_time(even):.2f} s in the air", SKY.colour, (14, -16), "start")
    scene.label(heavy[76].feet, f"gravity × 1.75\n{air_time(heavy):.2f} s in the air", GOLD.colour, (-16, 12), "end")
    figure.quoted_as(f"from {air_time(even):.2f} s to {air_time(heavy):.2f} s")
    return figure


def variable_height() -> Figure:
    figure = Figure("Letting go at once, after 0.1 s, 0.2 s, or never", 290, "a ring is where the player lets go")
    for column, (release, heading) in enumerate((("cut", "cut: keep half the speed"), ("gravity", "gravity × 3"))):
        scene = Scene(figure, frame(figure, column, 2), flat(), (2.7, 5.3), 1.6)
        scene.heading(heading)
        heights: list[float] = []
        for held, pen in ((200, GOLD), (24, SKY), (12, LIME), (1, ROSE)):
            jump = running_jump(f"{held} right jump; 1s right", f"jump.release={release}")
            scene.path(jump, pen)
            scene.dots([moment.feet for moment in jump[held:held + 1]], pen.colour, 4.5, hollow=True)
            scene.label(jump.apex().feet, f"{jump.rise():.0f} px", pen.colour, (8, -7) if held == 200 else (8, 25))
            heights.insert(0, jump.rise())
        if release == "cut":
            figure.quoted_as(f"{listed(heights)} px")
    return figure


def terminal_velocity() -> Figure:
    figure = Figure("Speed in a fall of 16 tiles", 300, "a dot is the landing")
    chart = Chart(figure, frame(figure), seconds(1.55, 0.25), Axis("speed (px/s)", 0, 1700, range(0, 1700, 300)))
    for limit, pen in ((5000, SKY), (400, ROSE), (900, GOLD)):
        fall = simulate(Level([".P"] + [""] * 16 + ["###"]), "2s", f"fall.max_speed={limit}").until("land")[:-1]
        chart.line([(moment.time, moment.vy) for moment in fall], pen)
        end = fall[-1].time, fall[-1].vy
        chart.dots([end], pen.colour, 4.5)
        if limit == 5000:
            chart.label(end, f"no limit: {end[1]:.0f} px/s and rising", pen.colour, (12, 4), "start")
            figure.quoted_as(f"nearly {round(end[1], -2):.0f} px/s")
        else:
            chart.label(end, f"limit {limit}", pen.colour, (12, 4), "start")
        if limit == 900:
            capped = next(moment for moment in fall if moment.vy == limit)
            figure.quoted_as(f"after {capped.time:.2f} s and {(capped.y - fall[0].y) / TILE:.0f} tiles")
    return figure


FIGURES = [integrator, height_and_time, exact_jump, falling, variable_height, terminal_velocity]
