extends "suite.gd"

const SQUARE: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)]
const WEDGE: Array[Vector2] = [Vector2(-1, -1), Vector2(0.7, -0.8), Vector2(-0.6, 0.1)]
const NONE := []


## Tile (0, 0) is whole, and tile (1, 0) is a wedge on a second physics layer.
func tile_map(size: Vector2i) -> TileMapLayer:
	var map := TileMapLayer.new()
	map.tile_set = TileSet.new()
	map.tile_set.tile_size = size
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(
		Image.create_empty(32, 16, false, Image.FORMAT_L8)
	)
	map.tile_set.add_source(atlas)
	for i in 2:
		map.tile_set.add_physics_layer()
		map.tile_set.set_physics_layer_collision_layer(i, 1 << i)
		atlas.create_tile(Vector2i(i, 0))
		var tile := atlas.get_tile_data(Vector2i(i, 0), 0)
		var corners := (
			Transform2D(0, size / 2.0, 0, Vector2.ZERO) * PackedVector2Array([SQUARE, WEDGE][i])
		)
		tile.add_collision_polygon(i)
		tile.set_collision_polygon_points(i, 0, corners)
	for i in 8:
		map.set_cell(
			Vector2i(i - 4, -2), 0, Vector2i(1, 0), i * TileSetAtlasSource.TRANSFORM_FLIP_H
		)
		map.set_cell(Vector2i(i - 5, i % 3 - 1), 0, Vector2i.ZERO)
	add_child(map)
	return map


func shape_node(shape: Shape2D) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	node.shape = shape
	add_child(node)
	return node


## Godot's own physics is the oracle.
func expect_same_cover(level: CaromIndex, mask: int) -> void:
	await get_tree().physics_frame
	await get_tree().physics_frame
	var query := PhysicsPointQueryParameters2D.new()
	query.collision_mask = mask
	var covered := 0
	for i in 4000:
		query.position = Vector2(fmod(i * 7.54877, 200) - 100.013, fmod(i * 5.6984, 140) - 70.017)
		var hit := not get_world_2d().direct_space_state.intersect_point(query).is_empty()
		covered += int(hit)
		var ours := not level.collisions(query.position, 0, {mask = mask}).is_empty()
		var gap: float = level.nearest(query.position, 0, 1, {mask = mask})[0].gap
		check(hit == ours or absf(gap) < 0.001, "they differ at %s by %s" % [query.position, gap])
	check(covered > 10, "nothing is covered")


func test_a_tile_map_covers_what_it_does_in_godot() -> void:
	for case: Array in [[Vector2i(16, 16), 0.0], [Vector2i(16, 16), 0.5], [Vector2i(20, 12), 0.0]]:
		var map := tile_map(case[0])
		map.position = Vector2(7, 3)
		map.scale = Vector2(1.25, 1.25)
		map.rotation = case[1]
		var level := CaromIndex.new()
		level.add_node(map)
		await expect_same_cover(level, 1)
		await expect_same_cover(level, 2)
		map.free()


func test_whole_tiles_are_a_grid_over_the_used_rectangle() -> void:
	var level := CaromIndex.new()
	var grid := level.add_node(tile_map(Vector2i(16, 16)))[0]
	var target: Dictionary = level.collisions(Vector2(-72, -8), 0)[0]
	equal(level.solid_of(target), {"solid": grid, "is_tile": true, "column": 0, "row": 1})
	level.set_tile(grid, 0, 1, false)
	equal(level.collisions(Vector2(-72, -8), 0), NONE)


func test_a_world_names_the_tile_that_its_own_query_found() -> void:
	var world := CaromWorld.new()
	var grid := world.add_node(tile_map(Vector2i(16, 16)))[0]
	var target: Dictionary = world.collisions(Vector2(-72, -8), 0)[0]
	equal(world.solid_of(target), {"solid": grid, "is_tile": true, "column": 0, "row": 1})


func test_a_disabled_map_and_a_complemented_mask_hide_a_tile() -> void:
	var map := tile_map(Vector2i(16, 16))
	var level := CaromIndex.new()
	level.add_node(map, {layer = 4})
	check(not level.collisions(Vector2(-72, -8), 0, {mask = ~2}).is_empty())
	equal(level.collisions(Vector2(-72, -8), 0, {mask = ~4}), NONE)
	map.enabled = false
	level = CaromIndex.new()
	level.add_node(map)
	equal(level.collisions(Vector2(-72, -8), 0), NONE)


func test_shapes_cover_what_they_do_in_godot() -> void:
	var body := StaticBody2D.new()
	body.collision_layer = 4
	body.transform = Transform2D(0.3, Vector2(1.5, 1.5), 0, Vector2(-9, 2))
	add_child(body)
	var convex := ConvexPolygonShape2D.new()
	convex.points = [Vector2(0, 0), Vector2(15, 2), Vector2(3, 19)]
	var polygon := CollisionPolygon2D.new()
	polygon.polygon = [Vector2(0, 0), Vector2(20, 0), Vector2(6, 6), Vector2(0, 20)]
	add_child(polygon)
	var shapes := [CircleShape2D.new(), CapsuleShape2D.new(), RectangleShape2D.new(), convex]
	var level := CaromIndex.new()
	for node: Node2D in shapes.map(shape_node) + [polygon, shape_node(CircleShape2D.new())]:
		node.reparent(body, false)
		node.transform = Transform2D(node.get_index(), Vector2(node.get_index() * 23 - 50, 0))
		node.set("disabled", node.get_index() == 5)
		level.add_node(node)
	await expect_same_cover(level, 4)


func test_segments_are_walls() -> void:
	var concave := ConcavePolygonShape2D.new()
	concave.segments = [Vector2(2, -1), Vector2(2, 1), Vector2(3, -1), Vector2(3, 1)]
	var outline := CollisionPolygon2D.new()
	outline.build_mode = CollisionPolygon2D.BUILD_SEGMENTS
	outline.polygon = SQUARE
	outline.position.x = 6
	add_child(outline)
	var level := CaromIndex.new()
	for node: Node in [shape_node(SegmentShape2D.new()), shape_node(concave), outline]:
		level.add_node(node)
	var hits := level.all_hits(Vector2(-1, 0.5), 0, Vector2.RIGHT)
	equal(hits.map(func(hit: Dictionary) -> float: return hit.time), [1.0, 3.0, 4.0, 6.0, 8.0])


func test_what_cannot_be_represented_is_refused_whole() -> void:
	var level := CaromIndex.new()
	var none := PackedInt64Array()
	var ellipse := shape_node(CircleShape2D.new())
	ellipse.scale.x = 2
	refused(level.add_node(ellipse), none, "no ellipses")
	refused(level.add_node(shape_node(WorldBoundaryShape2D.new())), none, "WorldBoundaryShape2D")
	refused(level.add_node(shape_node(null)), none, "has no shape")
	var map := tile_map(Vector2i(16, 16))
	map.get_cell_tile_data(Vector2i(0, -2)).set_collision_polygon_one_way(1, 0, true)
	refused(level.add_node(map), none, "at cell (-4, -2) has one-way collision")
	equal(level.nearest(Vector2.ZERO, 0, 1), NONE)
