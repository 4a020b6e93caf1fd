extends MultiMeshInstance2D
## Draws all the circles of a CaromCircles in one call.

## Half the size of a sprite, in radii.
@export var extent := Vector2(1.1, 1.1)
@export var has_eyes := false


func _ready() -> void:
	var quad := QuadMesh.new()
	quad.size = extent * 2
	multimesh = MultiMesh.new()
	multimesh.mesh = quad
	multimesh.use_colors = has_eyes
	var image := Image.create_empty(16, 16, false, Image.FORMAT_RGBA8)
	for y in 16:
		for x in 16:
			var place := Vector2(x - 7.5, y - 7.5) / 8
			var color := Color.WHITE.darkened(0.6 * place.length_squared() * float(has_eyes))
			if has_eyes and Vector2(place.x - 0.35, absf(place.y) - 0.35).length() < 0.24:
				color = Color.BLACK
			image.set_pixel(x, y, Color(color, clampf((1 - place.length()) * 8, 0, 1)))
	texture = ImageTexture.create_from_image(image)


func show_circles(circles: CaromCircles, colors := PackedColorArray()) -> void:
	if multimesh.instance_count != circles.get_slot_count():
		multimesh.instance_count = circles.get_slot_count()
	var options := {rotate = true, colors = colors} if has_eyes else {rotate = true}
	multimesh.buffer = circles.get_multimesh_buffer(options)
