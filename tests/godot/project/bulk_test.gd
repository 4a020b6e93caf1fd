extends "suite.gd"


func test_new_circles_take_the_lowest_dead_slots() -> void:
	var circles := CaromCircles.new()
	circles.add(PackedFloat64Array([0.1, 1]), [1, 2, 3, 4])
	circles.remove(PackedInt32Array([2, 0, 2]))
	equal(circles.add(Vector2.ZERO, [5, 6, 7]), PackedInt32Array([0, 2, 4]))
	circles.set_radii(9, 1)
	equal(circles.get_radii(), PackedFloat64Array([5, 9, 6, 4, 7]))


func test_a_flow_overrides_steering_where_it_is_not_zero() -> void:
	var circles := CaromCircles.new()
	circles.add([Vector2(-3, -4), Vector2(3, 4), Vector2(0, 50), Vector2.ZERO], 1)
	circles.steer_towards(Vector2.ZERO, 10)
	var flow: Array[Vector2] = [Vector2.ZERO, Vector2.LEFT, Vector2.UP, Vector2.ZERO]
	circles.steer_along(flow, 2, Rect2(-5, -5, 10, 10), 2)
	equal(
		Array(circles.get_velocities()),
		[Vector2(6, 8), Vector2(-6, -8), Vector2(0, -10), Vector2()]
	)
	circles.steer_along([Vector2.ZERO, Vector2(0, 7)], 2, Rect2(-5, -5, 10, 10), 2, [0, 1])
	circles.move(0.5)
	equal(Array(circles.get_positions([0, 1])), [Vector2(0, 0), Vector2(3, 5)])


func test_the_buffer_has_the_layout_of_a_multimesh() -> void:
	var circles := CaromCircles.new()
	circles.add(Vector2(3, 4), [2, 1], Vector2(0, 9))
	circles.remove(1)
	var colors := PackedColorArray([Color.RED, Color.BLUE])
	var expected := [0, -2, 0, 3, 2, 0, 0, 4, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
	check(
		(
			Array(circles.get_multimesh_buffer({rotate = true, colors = colors}))
			== expected.map(func(x: float) -> float: return x)
		)
	)


func test_shots_ricochet_or_stop_by_their_own_filters() -> void:
	var level := CaromIndex.new()
	level.add_wall(Vector2(5, -9), Vector2(5, 9))
	level.add_circle(Vector2(-9, 0), 1)
	level.set_circle(level.add_circle(Vector2.ZERO, 1, Vector2.ZERO, {group = 7}), Vector2(3, 0), 1)
	var shots := CaromCircles.new()
	shots.add(Vector2.ZERO, 0, Vector2(8, 0), {group = [7, 0]})
	var one := PackedInt32Array([1])
	equal(level.bounce_all(shots, 1), {"stopped": one, "hit_shots": one, "hit_circles": one})
	equal(Array(shots.get_positions()), [Vector2(2, 0), Vector2(2, 0)])
	equal(Array(shots.get_velocities()), [Vector2(-8, 0), Vector2(8, 0)])
	var hit := level.first_hit(Vector2.ZERO, 0, Vector2.RIGHT)
	equal(level.first_hit(Vector2.ZERO, 0, Vector2.RIGHT, INF, {ignore = [hit.target]}).time, 5.0)


func test_a_world_is_edited_and_queried() -> void:
	var world := CaromWorld.new()
	var disc := world.add(Vector2.ZERO, 2)
	world.set_radius(disc, 1)
	world.set_positions(disc, Vector2(1, 0))
	world.set_velocities([disc], Vector2(1, 0))
	world.set_wall_restitution(world.add_box(Rect2(4, -9, 1, 18)), 2)
	equal(world.advance_to(3).events[0].time, 2.0)
	equal(world.discs().get_positions()[0], Vector2(1, 0))
	world.set_deceleration(disc, 1)
	world.advance_to(9)
	world.set_growth(disc, 0.5)
	world.advance_to(11)
	equal(world.collisions(Vector2(-3, 0), 0), [{"party": Carom.PARTY_DISC, "handle": disc}])
	equal(world.first_hit(Vector2(-9, 0), 0, Vector2.RIGHT, 99, {ignore = disc}).time, 13.0)
	world.set_deceleration(disc, 0)
	world.set_gravity(Vector2(0, 2))
	world.advance_to(12)
	equal(world.disc(disc).position, Vector2(-1, 1))


func test_a_rollback_rejoins_a_peer_that_guessed_right() -> void:
	var level := CaromIndex.new()
	level.add_ring(Vector2.ZERO, 30)
	var horde := CaromCircles.new()
	horde.add(Vector2.ZERO, range(200).map(func(i: int) -> float: return 1 + i % 3 * 0.25))
	var ours: Array = [horde, CaromCrowd.new()]
	var play := func(game: Array, goal: Vector2) -> Array:
		for tick in 30:
			game[0].steer_towards(goal, 20)
			game[1].step(game[0], level, 1 / 60.0)
		return [game[0].hash(), game[1].hash()]
	play.call(ours, Vector2(40, 0))
	var saved: Array = [ours[0].save(), ours[1].save()]
	var theirs: Array = play.call([ours[0].duplicate(), ours[1].duplicate()], Vector2(0, 40))
	var wrong: Array = play.call(ours, Vector2(0, -40))
	check(wrong[0] != theirs[0] and wrong[1] != theirs[1])
	check(ours[0].load(saved[0]) and ours[1].load(saved[1]))
	equal(play.call(ours, Vector2(0, 40)), theirs)
