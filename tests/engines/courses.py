"""Levels and scripted runs that more than one engine is held to."""
from cases import Case, settings

AT_60 = settings(tick_rate=60)
HILLS = [
    "#" * 60, *["#" + "." * 58 + "#"] * 12, "#......................./##`...............................#",
    "#....................../####`..............................#",
    "#...................../######`.............///##``.........#",
    "#..P.........//####``/########`.........///#######``.......#", "#" * 60
]
FIELD = ["#" * 30, *["#" + "." * 28 + "#"] * 14, "#" * 30]


def on_slopes(**options):
    runs = {
        "over the hills": "330 right", "there and back": "200 right; 200 left", "a stop": "150 right; 60",
        "a jump uphill": "135 right; 30 right jump; 80 right", "a jump downhill": "180 right; 8 right jump; 60 right",
        "a hop into a slope": "105 right; 6 right jump; 70 right"
    }
    rolls = {
        "off the ramps": "260 right", "a jump on a ramp": "86 right; 60 right jump; 20 right",
        "a slide back": "100 right; 90"
    }
    return [
        Case("slopes", HILLS, runs, AT_60, **options),
        Case("slopes that pull", HILLS, runs, AT_60 + settings(slope__pull=900, slope__speed_change=0.4), **options),
        Case("hedgehog on slopes", HILLS, rolls, ("--preset", "hedgehog"), **options),
        Case("a slope too steep", HILLS, {"a crawl": "2; 150 right"}, ("--preset", "hedgehog"), start=[20, 16],
             **options)
    ]


def on_platforms(**options):
    def platform(name, to, speed, runs, start=(11, 9), flags=(), **more):
        lift = {"type": "platform", "at": [10, 10], "size": [4, 0.5], "to": to, "speed": speed, **more}
        return Case(name, FIELD, runs, AT_60 + flags, [lift], start=start, **options)

    rides = {
        "a ride": "260", "a walk": "20; 10 right; 40; 12 left; 60", "a jump": "30; 30 jump; 90",
        "a hop": "50; 4 jump; 60", "a jump off": "20; 25 right jump; 70 right"
    }
    return [
        platform("a ferry", [16, 10], 100, rides),
        platform("a lift", [10, 5], 90, rides),
        platform("a sinking lift", [10, 14], 70, rides),
        platform("a one-way lift", [13, 6], 80, rides | {"a drop": "20; 3 down jump; 60"}, one_way=True)
    ]
