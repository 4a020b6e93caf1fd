"""A horde chases the mouse through a tile map. Space works the door, and a laser ricochets.

From the project's root: pip install . pygame && python examples/pygame/horde.py
"""

import math

import carom
import numpy as np
import pygame

MAP = [
    "####################",
    "#........#.........#",
    "#........#.........#",
    "#........#....##...#",
    "#........#....##...#",
    "#..................#",
    "#..................#",
    "#........#.........#",
    "#........#.........#",
    "#........#.........#",
    "#........#.........#",
    "####################",
]
TILE, RATE, RADIUS, SPEED = 40, 60, 4, 1.5
GRID = [[tile == "#" for tile in row] for row in MAP]
DOOR = carom.Box(9 * TILE, 5 * TILE, 10 * TILE, 7 * TILE)
ROCK = [(520, 330), (610, 300), (650, 380), (560, 400)]
LASER = (740, 60)
SCENERY, ENEMY = 1, 2  # Layers. A solid is in layer 1 unless you say otherwise.

level = carom.Index()
level.add_solid(carom.Tiles(GRID, TILE))
level.add_solid(carom.Polygon(ROCK))
door, is_shut = level.add_solid(DOOR), True

# They are dropped at random, and then moved apart within their room.
rng = np.random.default_rng(1)
room = carom.Box(TILE, TILE, 9 * TILE, 11 * TILE)
dropped = rng.uniform(room[:2], room[2:], (800, 2))
centres = carom.separate(carom.Circles(dropped, r=RADIUS), inside=room)
crowd = carom.Crowd()

pygame.init()
pygame.display.set_caption("Carom: space works the door")
screen = pygame.display.set_mode((len(MAP[0]) * TILE, len(MAP) * TILE))
clock = pygame.time.Clock()
aim = 2.5

while not pygame.event.peek(pygame.QUIT):
    for event in pygame.event.get(exclude=pygame.QUIT):
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            is_shut = not is_shut
            level.enable_solid(door, is_shut)
            # The door may have closed on some of them.
            for centre in centres:
                centre[:] = level.push_out((*centre, RADIUS), mask=SCENERY) or centre

    offsets = pygame.mouse.get_pos() - centres
    distances = np.linalg.norm(offsets, axis=1, keepdims=True)
    moves = offsets * SPEED / np.maximum(distances, SPEED)
    centres = crowd.step(carom.Circles(centres, r=RADIUS), moves, level)

    # The crowd pays no heed to the circles of the index. They are there to stop the laser.
    level.set_circles(carom.Circles(centres, r=RADIUS, layer=ENEMY))
    aim += 0.002
    beam = level.bounce((*LASER, 0, math.cos(aim), math.sin(aim)), until=1200)

    screen.fill("midnightblue")
    for row, column in np.argwhere(GRID).tolist():
        pygame.draw.rect(screen, "slategray", (column * TILE, row * TILE, TILE, TILE))
    pygame.draw.polygon(screen, "slategray", ROCK)
    pygame.draw.rect(screen, "peru", (DOOR.x0, DOOR.y0, TILE, 2 * TILE), width=0 if is_shut else 1)
    for centre in centres.tolist():
        pygame.draw.circle(screen, "skyblue", centre, RADIUS)
    path = [LASER, *(hit.position for hit in beam.met), beam.circle[:2]]
    pygame.draw.lines(screen, "gold", False, path, width=2)
    pygame.display.flip()
    clock.tick(RATE)

pygame.quit()
