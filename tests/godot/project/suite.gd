extends Node2D
## What the tests share. An error that a test does not expect fails it.

var console: Console
var failures: PackedStringArray


class Console:
	extends Logger
	var errors: PackedStringArray
	var printed := ""

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		errors.append(code + rationale)

	func _log_message(message: String, _error: bool) -> void:
		printed += message

	func take_errors() -> PackedStringArray:
		var taken := errors.duplicate()
		errors.clear()
		return taken


func check(holds: bool, what := "it does not hold") -> void:
	if not holds:
		var callers := get_stack().filter(func(at: Dictionary) -> bool: return "_test" in at.source)
		failures.append("line %d: %s" % [callers[0].line, what])


func equal(found: Variant, expected: Variant) -> void:
	check(typeof(found) == typeof(expected) and found == expected, "%s, not %s" % [found, expected])


## Checks that the call that returned `found` pushed just one error, with this text in it.
func refused(found: Variant, harmless: Variant, text: String) -> void:
	var errors := console.take_errors()
	check(errors.size() == 1 and text in errors[0], "%s, not %s" % [errors, text])
	check(found == harmless, "it returned %s" % [found])
