extends SceneTree
## Runs each method that starts with test_ in each file that ends with _test.gd.

const Suite := preload("suite.gd")


func _initialize() -> void:
	await process_frame
	var console := Suite.Console.new()
	OS.add_logger(console)
	var passed := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://"):
		if not file.ends_with("_test.gd"):
			continue
		var script: GDScript = load(file)
		if not script.can_instantiate():
			failed += 1
			continue
		for method in script.get_script_method_list():
			if not method.name.begins_with("test_"):
				continue
			var suite: Suite = script.new()
			suite.console = console
			root.add_child(suite)
			await suite.call(method.name)
			var problems := suite.failures + console.take_errors()
			suite.free()
			for problem in problems.slice(0, 8):
				print("FAILED %s %s: %s" % [file, method.name, problem])
			passed += int(problems.is_empty())
			failed += int(not problems.is_empty())
	OS.remove_logger(console)
	print("%d tests passed, %d failed" % [passed, failed])
	quit(int(failed > 0 or passed == 0))
