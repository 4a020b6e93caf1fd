extends "suite.gd"
## Far from the origin floats are 1/16 apart, and a careless rounding goes through a wall.

const CENTER := Vector2(1e6, 1e6)
const CORNERS: Array[Vector2] = [Vector2(-9, -7), Vector2(13, -2), Vector2(-4, 6)]

var room := CaromIndex.new()
var random := RandomNumberGenerator.new()


func _init() -> void:
	random.seed = 1
	for i in 3:
		room.add_wall(CENTER + CORNERS[i], CENTER + CORNERS[i - 1])


## The cross products are exact here, so this does not rely on Carom.
func is_inside(place: Vector2, radius: float) -> bool:
	for i in 3:
		var edge := CORNERS[i] - CORNERS[i - 1]
		var side := edge.cross(place - CENTER - CORNERS[i])
		if side < 0 or side * side < radius * radius * edge.length_squared():
			return false
	return true


func any_move() -> Vector2:
	return Vector2(random.randf_range(-9, 9), random.randf_range(-9, 9))


func test_a_slide_in_floats_never_ends_in_a_wall() -> void:
	for radius: float in [0.001, 0.5]:
		var place := CENTER
		var travelled := 0.0
		for tick in 5000:
			var end: Vector2 = room.slide(place, radius, any_move(), {skin = 0}).position
			travelled += end.distance_to(place)
			place = end
			check(is_inside(place, radius), "it leaked at tick %d" % tick)
		check(travelled > 10000, "it stuck")


func test_a_ray_in_floats_never_bounces_out() -> void:
	var place := CENTER
	for tick in 10000:
		place = room.bounce(place, 0, any_move(), 1).position
		check(is_inside(place, 0), "it leaked at tick %d" % tick)


func test_a_place_that_is_pushed_out_is_free_as_floats() -> void:
	for attempt in 1000:
		var start := CENTER + any_move()
		if is_inside(start, 0.01):
			check(is_inside(room.push_out(start, 1.3), 1.3))


func test_a_horde_that_is_pressed_into_corners_stays_in() -> void:
	var horde := CaromCircles.new()
	horde.add(CENTER, range(40).map(func(_i: int) -> float: return 0.5))
	var crowd := CaromCrowd.new()
	for tick in 2000:
		horde.steer_towards(CENTER + CORNERS[floori(tick / 100.0) % 3] * 2, 1)
		crowd.step(horde, room, 1)
		# A script that stores the rounded positions back must not leak them either.
		if tick >= 1000:
			horde.set_positions(horde.get_positions())
		for place: Vector2 in horde.get_positions():
			check(is_inside(place, 0.25), "it leaked at tick %d" % tick)
