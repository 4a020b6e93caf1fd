extends Node2D
## A player, 5,000 chasers and 5,000 bullets. A tick loops only over the hits that it had.

const Arena := preload("arena.gd")
const Sprites := preload("sprites.gd")

const CHASERS := 5000
const CHASER_RADIUS := 3.5
const CHASER_SPEED := 55.0
const CHASER_HEALTH := 16
const HEALTHY := Color("58d66b")
const DYING := Color("ff4360")
const BULLETS := 5000
const BULLET_SPEED := 180.0
const PLAYER_RADIUS := 11.0
const PLAYER_SPEED := 170.0
const SCENERY := 1
const ENEMY := 2

var level := CaromIndex.new()
var crowd := CaromCrowd.new()
var horde := CaromCircles.new()
var bullets := CaromCircles.new()
var kills := 0

var _health := PackedInt32Array()
var _colors := PackedColorArray()
var _spawns := PackedVector2Array()
var _volley := PackedVector2Array()
var _random := RandomNumberGenerator.new()
var _time := 0.0
var _autopilot := true

@onready var arena: Arena = $Arena
@onready var _player: Node2D = $Player
@onready var _status: Label = $Status
@onready var _horde_sprites: Sprites = $Horde
@onready var _bullet_sprites: Sprites = $Bullets


func _ready() -> void:
	level.add_node(arena)
	_random.seed = 1
	while _spawns.size() < CHASERS:
		var place := Vector2(_random.randf(), _random.randf()) * Arena.AREA.size
		var is_far := not Arena.AREA.grow(-120).has_point(place)
		if is_far and level.collisions(place, CHASER_RADIUS).is_empty():
			_spawns.append(place)
	horde.add(_spawns, CHASER_RADIUS, Vector2.ZERO, {layer = ENEMY})
	_health.resize(CHASERS)
	_health.fill(CHASER_HEALTH)
	_colors.resize(CHASERS)
	_colors.fill(HEALTHY)
	# Seven fans of bullets. Each tick fires as much of this as there is room for.
	for i in 280:
		_volley.append(Vector2.from_angle(i % 7 * TAU / 7 + i * 0.006) * (BULLET_SPEED - i * 0.4))


func _physics_process(delta: float) -> void:
	_time += delta
	_move_player(delta)
	_move_horde(delta)
	_move_bullets(delta)


func _process(_delta: float) -> void:
	_horde_sprites.show_circles(horde, _colors)
	_bullet_sprites.show_circles(bullets)
	var counts := [kills, CHASERS, bullets.get_live_slots().size()]
	_status.text = "Kills %d      Chasers %d      Bullets %d      Arrow keys to move" % counts


func _move_player(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	_autopilot = _autopilot and way == Vector2.ZERO
	if _autopilot:
		way = Vector2.from_angle(_time) * 0.25
	var move := way * PLAYER_SPEED * delta
	_player.position = level.slide(_player.position, PLAYER_RADIUS, move, {mask = SCENERY}).position
	if way != Vector2.ZERO:
		_player.rotation = way.angle()


func _move_horde(delta: float) -> void:
	horde.steer_towards(_player.position, CHASER_SPEED)
	horde.steer_along(arena.flow_towards(_player.position), Arena.COLUMNS, Arena.AREA, CHASER_SPEED)
	crowd.step(horde, level, delta)
	level.set_circles(horde)


func _move_bullets(delta: float) -> void:
	# The horde has already made this tick's move, so it holds still while the bullets fly.
	var flight := level.bounce_all(bullets, delta, {hold_still = true})
	bullets.remove(flight.stopped)
	for chaser: int in flight.hit_circles:
		_hurt(chaser)
	var room := BULLETS - bullets.get_live_slots().size()
	bullets.add(
		_player.position, 1.0, Transform2D(_time * 1.3, Vector2.ZERO) * _volley.slice(0, room)
	)


func _hurt(chaser: int) -> void:
	_health[chaser] -= 1
	if _health[chaser] == 0:
		kills += 1
		_health[chaser] = CHASER_HEALTH
		horde.set_positions(_spawns[_random.randi_range(0, CHASERS - 1)], chaser)
	_colors[chaser] = DYING.lerp(HEALTHY, float(_health[chaser]) / CHASER_HEALTH)
