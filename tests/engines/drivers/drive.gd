extends SceneTree
## Plays the runs of job.json in the exported demo's own scene, and prints the player after each tick.

const ACTIONS := ["move_left", "move_right", "move_up", "move_down", "jump", "dash", "run"]

var _jumped := false
var _landed := false


func _initialize() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	Engine.physics_ticks_per_second = job.rate
	await process_frame
	for run: Dictionary in job.runs:
		await _play(run, job.set)
	quit()


func _play(run: Dictionary, numbers: Dictionary) -> void:
	var scene: Node = load("res://demo/main.tscn").instantiate()
	var player: CharacterBody2D = scene.get_node("Player")
	for number: String in numbers:
		player.set(number, numbers[number])
	player.position = Vector2(run.x, run.y)
	player.connect("jumped", func() -> void: _jumped = true)
	player.connect("landed", func() -> void: _landed = true)
	var platforms := scene.find_children("*", "AnimatableBody2D")
	root.add_child(scene)
	_press([0, 0, 0, 0, 0, 0, 0])
	player.call("launch", 0.0, 0.0)
	# Tiles get their bodies a frame late, and the physics sees a platform's move a tick late.
	for settling in 6:
		player.set_physics_process(settling > 2 and run.grounded)
		for platform in platforms:
			platform.set_physics_process(settling == 5)
		await process_frame
	player.set_physics_process(true)
	for buttons: Array in run.ticks:
		_press(buttons)
		_jumped = false
		_landed = false
		await process_frame
		print("at %f %f %d %d %d" % [player.position.x, player.position.y, int(_jumped), int(_landed), int(player.is_on_floor())])
	scene.free()


func _press(buttons: Array) -> void:
	for index in ACTIONS.size():
		if not buttons[index]:
			Input.action_release(ACTIONS[index])
		elif not Input.is_action_pressed(ACTIONS[index]):
			Input.action_press(ACTIONS[index])
