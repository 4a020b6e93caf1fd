extends "suite.gd"

const ZERO := Vector2.ZERO


func test_errors_name_the_argument_and_the_element() -> void:
	var circles := CaromCircles.new()
	var none := PackedInt32Array()
	var two := PackedVector2Array([ZERO, Vector2.ONE])
	refused(Carom.collides("a", 1, ZERO, 1), false, "Carom.collides: a must be a Vector2")
	refused(Carom.contact(ZERO, 1, ZERO, -1), {}, "b_radius is negative")
	refused(Carom.contact(ZERO, 1, ZERO, 1, {tolerence = 1}), {}, 'unknown key "tolerence"')
	refused(Carom.contact(ZERO, 1, ZERO, 1, {tolerance = "x"}), {}, "options.tolerance must be")
	refused(Carom.find_collisions(null), {}, "circles must be a CaromCircles")
	refused(
		circles.add(PackedVector2Array([ZERO, Vector2(0, NAN)]), 1), none, "positions[1] is NaN"
	)
	refused(circles.add(two, [1, 2, 3]), none, "radii has 3 elements, but needs 2")
	refused(circles.add(two, [1, "x"]), none, "radii[1] must be a number, not String")
	refused(circles.add(two, 1, ZERO, {mass = [1, 0]}), none, "options.mass[1] must be above 0")
	equal(circles.get_slot_count(), 0)
	circles.add(two, 1)
	refused(circles.call("remove", [0, 2]), null, "slots[1] is 2, but there are 2 slots")
	equal(circles.get_live_slots(), PackedInt32Array([0, 1]))
	refused(CaromWorld.create({boundary = 7}), null, "options.boundary must be one of")
	refused(CaromWorld.create({walls = [{from = ZERO}]}), null, "options.walls[0].to must be")
	refused(CaromIndex.new().add_box(Rect2()), -1, "box must have a size above 0")


func test_stale_handles_and_freed_nodes_are_refused() -> void:
	var world := CaromWorld.new()
	var disc := world.add(ZERO, 1)
	world.remove(disc)
	world.add(ZERO, 1)
	check(not world.contains(disc) and not world.contains(-1))
	refused(world.disc(disc), {}, "handle")
	var wall := world.add_wall(Vector2(5, 0), Vector2(5, 1))
	world.remove_solid(wall)
	refused(world.call("enable_solid", wall, true), null, "solid")
	var node := CollisionShape2D.new()
	node.free()
	refused(world.add_node(node), PackedInt64Array(), "not a null or freed object")
	refused(world.add_node(self), PackedInt64Array(), "not Node2D")


func test_a_damaged_save_changes_nothing() -> void:
	var circles := CaromCircles.new()
	circles.add([ZERO, Vector2.ONE], 1)
	var crowd := CaromCrowd.new()
	crowd.step(circles, CaromIndex.new(), 1)
	var world := CaromWorld.new()
	world.add_discs(circles)
	for state: Object in [circles, crowd, world]:
		var saved: PackedByteArray = state.save()
		for i in range(0, saved.size(), 7):
			var damaged := saved.duplicate()
			damaged[i] ^= 4
			refused(state.load(damaged), false, ".load: ")
			refused(state.load(saved.slice(0, i)), false, ".load: ")
		equal(state.save(), saved)


func test_every_argument_of_every_method_refuses_the_wrong_type() -> void:
	var freed := Node.new()
	freed.free()
	var tried := 0
	for type: String in ["Carom", "CaromCircles", "CaromIndex", "CaromCrowd", "CaromWorld"]:
		for method in ClassDB.class_get_method_list(type, true):
			for i: int in method.args.size():
				for wrong: Variant in ["text", freed, self, NAN]:
					var args: Array = method.args.map(plausible)
					args[i] = wrong
					if method.flags & METHOD_FLAG_STATIC:
						ClassDB.callv("class_call_static", [type, method.name] + args)
					else:
						ClassDB.instantiate(type).callv(method.name, args)
					var errors := console.take_errors()
					var place := "%s.%s: " % [type, method.name]
					check(errors.size() == 1 and errors[0].begins_with(place), place + str(errors))
					tried += 1
	check(tried > 500)


func plausible(parameter: Dictionary) -> Variant:
	if parameter.type == TYPE_OBJECT:
		return ClassDB.instantiate(parameter.class_name)
	if parameter.type != TYPE_NIL:
		return type_convert(null, parameter.type)
	return {slots = null, radii = 1, speeds = 1, handles = 0}.get(parameter.name, ZERO)
