extends "suite.gd"
## Replays the corpus's cases, as tests/godot/prepare.py wrote them.

var owners := {"index": CaromIndex.new(), "crowd": CaromCrowd.new(), "world": CaromWorld.new()}
var levels := {}


func test_every_case_gives_the_bits_of_cpp() -> void:
	var cases: Array = bytes_to_var(FileAccess.get_file_as_bytes("res://cases.bin"))
	var resumed := 0
	for case: Array in cases:
		var found: Variant = replay(case[0], case[1], case[2].map(argument))
		if not same(found, case[3]):
			check(false, ("%s.%s gave %s for %s" % [case[0], case[1], found, case]).left(900))
		resumed += int(case[0] == "world" and case[1] == "load")
	check(cases.size() > 20000 and resumed > 0, "cases are missing")
	print("%d cases replayed, with %d worlds that C++ saved" % [cases.size(), resumed])


func argument(value: Variant) -> Variant:
	if value is not Dictionary or not value.has("circles"):
		return value
	var circles := CaromCircles.new()
	circles.callv("add", value.circles)
	return circles


func replay(who: String, method: String, args: Array) -> Variant:
	match [who, method]:
		["carom", _]:
			return ClassDB.callv("class_call_static", ["Carom", method] + args)
		["world", "new"]:
			owners.world = CaromWorld.create(args[0])
		[_, "new"]:
			owners[who] = ClassDB.instantiate("Carom" + who.capitalize())
		[_, "keep"]:
			levels[args[0]] = owners.index.duplicate()
		[_, "restore"]:
			owners.index = levels[args[0]]
		[_, "step"]:
			owners.crowd.step(args[0], owners.index, 1.0, args[1])
			return args[0].get_positions(null, {doubles = true})
		_:
			return owners[who].callv(method, args)
	return null


## Numbers are the same only if their bits are. A result may have more keys than C++'s has.
func same(found: Variant, expected: Variant) -> bool:
	if expected is Dictionary:
		if found is not Dictionary or found.is_empty() != expected.is_empty():
			return false
		for key: String in expected:
			if not found.has(key) or not same(found[key], expected[key]):
				return false
		return true
	if expected is not Array:
		return var_to_bytes(found) == var_to_bytes(expected)
	var equal_so_far: bool = typeof(found) >= TYPE_ARRAY and found.size() == expected.size()
	for i: int in expected.size():
		equal_so_far = equal_so_far and same(found[i], expected[i])
	return equal_so_far
