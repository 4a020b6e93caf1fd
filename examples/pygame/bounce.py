"""Balls bounce in a box, and a beam follows the mouse as far as the first thing in its way.

From the project's root: pip install . pygame && python examples/pygame/bounce.py
"""

import random

import carom
import pygame

WIDTH, HEIGHT, RATE = 800, 500, 60
LAMP = pygame.Vector2(WIDTH / 2, HEIGHT - 10)
WALLS = [carom.Wall(120, 300, 300, 380, r=5), carom.Wall(500, 380, 680, 300, r=5)]

world = carom.World(boundary="reflect", width=WIDTH, height=HEIGHT, walls=WALLS)
for x in range(50, WIDTH, 70):
    for y in range(50, 280, 70):
        r = random.uniform(8, 24)
        vx, vy = random.uniform(-150, 150), random.uniform(-150, 150)
        world.add(carom.Disc(x, y, r, vx, vy, mass=r * r))

pygame.init()
pygame.display.set_caption("Carom")
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()

while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    bounces = world.advance_to(world.time + 1 / RATE).events
    discs = world.discs()

    # The beam is a point that reaches the mouse at time 1, among balls that are held still.
    aim = pygame.mouse.get_pos() - LAMP
    beam = (LAMP.x, LAMP.y, 0, aim.x, aim.y)
    hit = carom.Index(discs, WALLS).first_hit(beam, until=1, hold_still=True)

    screen.fill("midnightblue")
    for wall in WALLS:
        ends = (wall.x1, wall.y1), (wall.x2, wall.y2)
        pygame.draw.line(screen, "slategray", *ends, width=int(2 * wall.r))
        for end in ends:
            pygame.draw.circle(screen, "slategray", end, wall.r)
    for row, disc in enumerate(discs):
        lit = hit and hit.target == ("circle", row)
        pygame.draw.circle(screen, "gold" if lit else "skyblue", (disc.x, disc.y), disc.r)
    for bounce in bounces:
        pygame.draw.circle(screen, "white", bounce.point, 5)
    pygame.draw.line(screen, "gold", LAMP, LAMP + aim * (hit.time if hit else 1), width=2)
    pygame.display.flip()
    clock.tick(RATE)

pygame.quit()
