"""What a tick of the exported Godot controller costs. `scripts/bench godot` runs it."""
from cases import DRIVERS, Case, godot, run
from courses import AT_60, FIELD

project = Case("the tuned game", FIELD, {}, AT_60, start=[3, 14]).export("godot")
print(
    run(godot(), "--headless", "--fixed-fps", 60, "--path", project, "--script",
        DRIVERS / "bench.gd").stdout.splitlines()[-1])
