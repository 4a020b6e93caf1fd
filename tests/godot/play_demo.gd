extends SceneTree
## Lets the demo play itself, and checks the state that it reaches.
## With `-- FILE` after Godot's arguments, it also saves a screenshot there.

const TICKS := 420


func _initialize() -> void:
	var game: Node = load("res://game.tscn").instantiate()
	root.add_child(game)
	var most_bullets := 0
	for tick in TICKS:
		await physics_frame
		most_bullets = maxi(most_bullets, game.bullets.get_live_slots().size())
	var chasers: int = game.horde.get_live_slots().size()
	var escaped := 0
	for position: Vector2 in game.horde.get_positions() + game.bullets.get_positions():
		escaped += int(position != Vector2.ZERO and not game.arena.is_floor_at(position))
	var report := [TICKS, chasers, most_bullets, game.kills, escaped]
	print("%d ticks with %d chasers and %d bullets: %d kills, %d in a wall" % report)
	for file in OS.get_cmdline_user_args():
		await RenderingServer.frame_post_draw
		root.get_texture().get_image().save_png(file)
	quit(int(chasers != 5000 or most_bullets != 5000 or game.kills == 0 or escaped > 0))
