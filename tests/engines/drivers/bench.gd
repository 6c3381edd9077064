extends SceneTree
## Prints the cost of the exported player's tick as a ratio to that of a bare gravity-and-move_and_slide script.

const ROUNDS := 9
const TICKS := 600
const BARE := """extends CharacterBody2D
func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity.y += 2000 * delta
	if Input.is_action_just_pressed("jump") and is_on_floor():
		velocity.y = -650
	velocity.x = Input.get_axis("move_left", "move_right") * 304
	move_and_slide()
"""


## Calls the player's tick itself, to time nothing else.
class Stopwatch:
	extends Node
	var player: Node
	var microseconds := 0

	func _physics_process(delta: float) -> void:
		var start := Time.get_ticks_usec()
		player.call("_physics_process", delta)
		microseconds += Time.get_ticks_usec() - start


func _initialize() -> void:
	var bare := GDScript.new()
	bare.source_code = BARE
	bare.reload()
	await process_frame
	var ratios: Array[float] = []
	for _round in ROUNDS:
		var ours := await _time(null)
		ratios.append(ours / await _time(bare))
	ratios.sort()
	print("Godot tick, as a ratio to a bare script's: median %.2f (%.2f to %.2f); the target is at most 3" % [ratios[ROUNDS >> 1], ratios[0], ratios[-1]])
	quit()


## Runs back and forth, with a held jump every second and a half.
func _time(other_script: GDScript) -> float:
	var scene: Node = load("res://demo/main.tscn").instantiate()
	scene.set_script(null)
	var stopwatch := Stopwatch.new()
	stopwatch.player = scene.get_node("Player")
	if other_script:
		stopwatch.player.set_script(other_script)
	scene.add_child(stopwatch)
	root.add_child(scene)
	stopwatch.player.set_physics_process(false)
	for tick in TICKS:
		_hold("move_right", tick % 240 < 120)
		_hold("move_left", tick % 240 >= 120)
		_hold("jump", tick % 90 > 60)
		await process_frame
	var microseconds := stopwatch.microseconds
	scene.free()
	return microseconds


func _hold(action: String, held: bool) -> void:
	if not held:
		Input.action_release(action)
	elif not Input.is_action_pressed(action):
		Input.action_press(action)
