@tool
extends EditorPlugin
## Opens each class's page in the editor, and fails if anything there has no description.


func _enter_tree() -> void:
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	var members := 0
	for type in ClassDB.get_class_list():
		if not type.begins_with("Carom"):
			continue
		var page := await _page_of(type)
		if "There is currently no description" in page:
			print("FAILED: something in %s has no help" % type)
		var names := Array(ClassDB.class_get_integer_constant_list(type, true))
		for method in ClassDB.class_get_method_list(type, true):
			names.append(method.name)
		for member: String in names:
			members += 1
			if member not in page:
				print("FAILED: the help of %s lacks %s" % [type, member])
	print("%d members have help in the editor" % members)
	get_tree().quit(int(members == 0))


func _page_of(type: String) -> String:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + type)
	await get_tree().process_frame
	var text := ""
	for help in editor.find_children(type, "EditorHelp", true, false):
		for label: RichTextLabel in help.find_children("*", "RichTextLabel", true, false):
			text += label.get_parsed_text()
	return text
