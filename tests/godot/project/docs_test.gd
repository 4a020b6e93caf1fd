extends "suite.gd"


func test_each_example_prints_what_the_page_says() -> void:
	var count := 0
	while FileAccess.file_exists("res://examples/%d.gd" % count):
		var example := Node2D.new()
		example.set_script(load("res://examples/%d.gd" % count))
		console.printed = ""
		add_child(example)
		for tick in 5:
			await get_tree().physics_frame
		equal(console.printed, FileAccess.get_file_as_string("res://examples/%d.txt" % count))
		example.free()
		count += 1
	check(count > 0, "there are no examples")
