extends SceneTree
## Times a horde that closes in on one point, moved in four ways, and prints a Markdown table.
## A tick is a whole frame of the engine, without drawing. It includes the steering.

const RADIUS := 8.0
const SPEED := 120.0
const DELTA := 1.0 / 60

var _quick := "--quick" in OS.get_cmdline_user_args()
var _shape := CircleShape2D.new()


func _initialize() -> void:
	await process_frame
	_shape.radius = RADIUS
	print("Godot %s, without a window.\n" % Engine.get_version_info().string)
	print("| Chasers | Moved by | Median tick | Times Carom's | Mean overlap | Deepest overlap |")
	print("|--:|---|--:|--:|--:|--:|")
	for count: int in [60] if _quick else [1000, 5000]:
		var starts := _spiral(count)
		var ours := await _run_carom(starts)
		_report(count, "`CaromCrowd`", ours, ours)
		_report(count, "`RigidBody2D`", await _run_rigid_bodies(starts), ours)
		_report(count, "Rigid bodies on `PhysicsServer2D`", await _run_server(starts), ours)
		_report(count, "`CharacterBody2D`", await _run_characters(starts), ours)
	print("\nOverlaps are in radii, after the last tick. The mean is of each chaser's deepest.")
	quit()


## A round swarm in which nothing overlaps at first, but which is a pile by the time it is timed.
func _spiral(count: int) -> PackedVector2Array:
	var starts := PackedVector2Array()
	for i in count:
		starts.append(Vector2.from_angle(i * 2.399963) * sqrt(i + 1.0) * RADIUS * 1.27)
	return starts


## The median time of a tick in milliseconds, over the last third of the ticks.
func _time(tick: Callable) -> float:
	var times: Array[float] = []
	await physics_frame
	for i in 6 if _quick else 120:
		var start := Time.get_ticks_usec()
		tick.call()
		await physics_frame
		times.append((Time.get_ticks_usec() - start) / 1000.0)
	times = times.slice(floori(times.size() * 2.0 / 3))
	times.sort()
	return times[times.size() >> 1]


func _run_carom(starts: PackedVector2Array) -> Dictionary:
	var horde := CaromCircles.new()
	horde.add(starts, RADIUS)
	var crowd := CaromCrowd.new()
	var level := CaromIndex.new()
	var tick := func() -> void:
		horde.steer_towards(Vector2.ZERO, SPEED)
		crowd.step(horde, level, DELTA)
	return {time = await _time(tick), ends = horde.get_positions()}


## The bodies have no nodes, which is the least that Godot's solver can cost.
func _run_server(starts: PackedVector2Array) -> Dictionary:
	const PLACE := PhysicsServer2D.BODY_STATE_TRANSFORM
	const VELOCITY := PhysicsServer2D.BODY_STATE_LINEAR_VELOCITY
	var bodies: Array[RID] = []
	for start in starts:
		var body := PhysicsServer2D.body_create()
		PhysicsServer2D.body_set_mode(body, PhysicsServer2D.BODY_MODE_RIGID_LINEAR)
		PhysicsServer2D.body_set_param(body, PhysicsServer2D.BODY_PARAM_FRICTION, 0.0)
		PhysicsServer2D.body_add_shape(body, _shape.get_rid())
		PhysicsServer2D.body_set_state(body, PLACE, Transform2D(0, start))
		PhysicsServer2D.body_set_space(body, root.world_2d.space)
		bodies.append(body)
	var tick := func() -> void:
		for body in bodies:
			var place: Transform2D = PhysicsServer2D.body_get_state(body, PLACE)
			PhysicsServer2D.body_set_state(body, VELOCITY, place.origin.normalized() * -SPEED)
	var result := {time = await _time(tick), ends = []}
	for body in bodies:
		result.ends.append(PhysicsServer2D.body_get_state(body, PLACE).origin)
		PhysicsServer2D.free_rid(body)
	return result


func _run_rigid_bodies(starts: PackedVector2Array) -> Dictionary:
	var slippery := PhysicsMaterial.new()
	slippery.friction = 0
	var bodies: Array[RigidBody2D] = []
	for start in starts:
		var body := RigidBody2D.new()
		body.lock_rotation = true
		body.physics_material_override = slippery
		bodies.append(_place(body, start))
	var tick := func() -> void:
		for body in bodies:
			body.linear_velocity = body.position.normalized() * -SPEED
	return _finish(await _time(tick), bodies)


func _run_characters(starts: PackedVector2Array) -> Dictionary:
	var bodies: Array[CharacterBody2D] = []
	for start in starts:
		var body := CharacterBody2D.new()
		body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
		body.max_slides = 2
		body.platform_wall_layers = 0
		bodies.append(_place(body, start))
	var tick := func() -> void:
		for body in bodies:
			body.velocity = body.position.normalized() * -SPEED
			body.move_and_slide()
	return _finish(await _time(tick), bodies)


## The body gets its shape without a child node, which is cheaper.
func _place(body: PhysicsBody2D, start: Vector2) -> PhysicsBody2D:
	body.position = start
	body.shape_owner_add_shape(body.create_shape_owner(body), _shape)
	root.add_child(body)
	return body


func _finish(time: float, bodies: Array) -> Dictionary:
	var ends := bodies.map(func(body: Node2D) -> Vector2: return body.position)
	for body: Node in bodies:
		body.free()
	return {time = time, ends = ends}


func _report(count: int, mover: String, result: Dictionary, ours: Dictionary) -> void:
	var circles := CaromCircles.new()
	circles.add(result.ends, RADIUS)
	if PackedVector2Array(result.ends) == _spiral(count):
		push_error("%s moved nothing" % mover)
	var pairs := Carom.find_collisions(circles)
	var depths: Array[float] = []
	depths.resize(count)
	for i: int in pairs.a.size():
		var depth: float = 2 - result.ends[pairs.a[i]].distance_to(result.ends[pairs.b[i]]) / RADIUS
		for chaser: int in [pairs.a[i], pairs.b[i]]:
			depths[chaser] = maxf(depths[chaser], depth)
	var total := 0.0
	for depth in depths:
		total += depth
	var row := [count, mover, result.time, result.time / ours.time, total / count, depths.max()]
	print("| %d | %s | %.2f ms | %.0f× | %.3f | %.3f |" % row)
