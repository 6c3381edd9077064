extends SceneTree
## Plays job.json in the demo of a part of the guide, and prints the player after each tick. See test_guide_parts.py.

const ACTIONS := ["move_left", "move_right", "jump"]


func _initialize() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	await process_frame
	var scene: Node = load("res://demo/main.tscn").instantiate()
	var player: CharacterBody2D = scene.get_node("Player")
	root.add_child(scene)
	# Tiles get their bodies a frame late. The demo's own script runs until then.
	player.set_physics_process(false)
	for settling in 3:
		await process_frame
	scene.set_physics_process(false)
	player.set_physics_process(true)
	for tick: int in job.ticks:
		for index in ACTIONS.size():
			if tick & (1 << index):
				Input.action_press(ACTIONS[index])
			else:
				Input.action_release(ACTIONS[index])
		if tick & 8 and job.part == "knockback":
			player.call("knock_back", 1)
		player.set("in_water", tick & 8 != 0)
		player.set("wind", Vector2(job.wind[0], job.wind[1]) if tick & 8 else Vector2.ZERO)
		await process_frame
		print("at %f %f" % [player.position.x, player.position.y])
	quit()
