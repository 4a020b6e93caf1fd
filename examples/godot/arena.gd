extends TileMapLayer
## The level, and a flow field that leads round its walls. The tile set is made here, so that the
## demo needs no image files. One that you paint in the editor works in the same way.

const TILE := 32
const COLUMNS := 40
const ROWS := 23
const AREA := Rect2(0, 0, COLUMNS * TILE, ROWS * TILE)
const FLOOR := Vector2i(0, 0)
const WALL := Vector2i(1, 0)
## The top left quarter, which is mirrored to make the rest.
const QUARTER: PackedStringArray = [
	"####################",
	"#...................",
	"#...................",
	"#...................",
	"#.....#####.....####",
	"#.....#.............",
	"#.....#.............",
	"#...........##......",
	"#...........##......",
	"#.....#.............",
	"#.....#.............",
	"#.....#.............",
]
const STEPS: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]

var _goal := Vector2i(-1, -1)
var _flow := PackedVector2Array()


func _ready() -> void:
	tile_set = _make_tile_set()
	for y in ROWS:
		for x in COLUMNS:
			var letter := QUARTER[mini(y, ROWS - 1 - y)][mini(x, COLUMNS - 1 - x)]
			set_cell(Vector2i(x, y), 0, WALL if letter == "#" else FLOOR)


func is_floor_at(place: Vector2) -> bool:
	return get_cell_atlas_coords(local_to_map(place)) == FLOOR


## A direction for each cell, found by a breadth-first search. It is zero in the goal's own cell.
func flow_towards(place: Vector2) -> PackedVector2Array:
	if local_to_map(place) == _goal:
		return _flow
	_goal = local_to_map(place)
	_flow.resize(COLUMNS * ROWS)
	_flow.fill(Vector2.ZERO)
	var distances: Dictionary[Vector2i, int] = {_goal: 0}
	var queue: Array[Vector2i] = [_goal]
	for cell in queue:
		for step in STEPS:
			var next := cell + step
			if not distances.has(next) and get_cell_atlas_coords(next) == FLOOR:
				distances[next] = distances[cell] + 1
				queue.append(next)
			if distances.get(next, -1) > distances[cell]:
				_flow[next.y * COLUMNS + next.x] -= Vector2(step)
	return _flow


func _make_tile_set() -> TileSet:
	var image := Image.create_empty(2 * TILE, TILE, false, Image.FORMAT_RGB8)
	image.fill(Color("1b2030"))
	image.fill_rect(Rect2i(1, 1, TILE - 1, TILE - 1), Color("131722"))
	image.fill_rect(Rect2i(TILE, 0, TILE, TILE), Color("2a3350"))
	image.fill_rect(Rect2i(TILE, 0, TILE - 2, TILE - 2), Color("5a6994"))
	image.fill_rect(Rect2i(TILE + 2, 2, TILE - 4, TILE - 4), Color("414d73"))
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(image)
	atlas.texture_region_size = Vector2i(TILE, TILE)
	var tiles := TileSet.new()
	tiles.tile_size = Vector2i(TILE, TILE)
	tiles.add_physics_layer()
	tiles.add_source(atlas)
	atlas.create_tile(FLOOR)
	atlas.create_tile(WALL)
	var half := TILE / 2.0
	var square := [
		Vector2(-half, -half), Vector2(half, -half), Vector2(half, half), Vector2(-half, half)
	]
	atlas.get_tile_data(WALL, 0).add_collision_polygon(0)
	atlas.get_tile_data(WALL, 0).set_collision_polygon_points(0, 0, square)
	return tiles
