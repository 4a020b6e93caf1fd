"""What a user's type checker sees. mypy --strict reads this file; nothing runs it."""

from dataclasses import dataclass

import carom
import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type


@dataclass
class Ball:
    x: float
    y: float
    r: float


def use(crowd: NDArray[np.float32], index: carom.Index, world: carom.World) -> None:
    ball = Ball(0, 0, 1)
    assert_type(carom.collides((3, 3, 2), ball), bool)
    assert_type(carom.collides(ball, crowd), NDArray[np.bool_])
    assert_type(carom.contact([ball], (0, 0, 1))[0], carom.Contact)
    assert_type(carom.first_hit(carom.Circle(0, 0, 1), (1, 2, 3, 4, 5)), carom.Hit | None)
    assert_type(carom.first_hit(crowd, [(0, 0, 1)]), carom.Table[carom.Hit | None])
    assert_type(carom.find_collisions(carom.Circles(crowd, r=0.5)), NDArray[np.int64])
    assert_type(list(carom.find_hits(world.discs(), 1)), list[carom.PairHit])
    assert_type(index.slide(ball, (1, 0), 0.01, ignore=[3]).position.x, float)
    level = index.add_solid(carom.Tiles([[0, 1], [True, False]], 32), layer=2)
    assert_type(index.solid_of(index.collisions(ball)[0]).solid, carom.SolidId)
    assert_type(index.push_out(ball, 3, mask=2), carom.Vec2 | None)
    assert_type(index.bounce(ball, 1, hold_still=True).met[0].position.x, float)
    assert_type(carom.Crowd().step(crowd, [(1, 0)], index, mass=[2]), NDArray[np.float64])
    assert_type(carom.separate(crowd, 1, inside=carom.Box(0, 0, 9, 9)), NDArray[np.float64])
    index.set_solids([*index.solids(), carom.Polygon(crowd), None])
    thrown = carom.Trajectory(0, 0, 1, vy=10, ay=-2)
    falling = carom.Trajectories(crowd, ay=-2)
    assert_type(carom.first_curved_hit(thrown, ball), carom.Hit | None)
    assert_type(carom.first_curved_hit_time(falling, thrown), NDArray[np.float64])
    assert_type(carom.curved_contacts(carom.brake(ball, 1), thrown), list[carom.Interval])
    assert_type(carom.intercept(ball, 5, thrown), carom.Intercept | None)
    assert_type(carom.find_curved_hits([thrown], 1), carom.Table[carom.PairHit])
    assert_type(index.all_curved_hits(thrown, mask=2), list[carom.CastHit])
    handles = world.add_discs(crowd, mass=[1, 2], growth=0.5)
    world.set_velocities(handles[world.motions(handles).asleep], (0, 1))
    world.set_solids(index.solids())
    assert_type(handles[0], carom.Handle)
    assert_type(world.advance_to(1, keep_events=False).events, list[carom.Event])
    assert_type(world.advance_to(1, as_table=True).events, carom.Table[carom.Event])
    assert_type(world.first_hit(thrown, ignore=handles, sensors=True), carom.WorldHit | None)
    assert_type(world.solid_of(world.collisions(ball)[0]).solid, carom.SolidId)
    tracks = {"id": ["ada", "ben"], "t": 0, "x": crowd, "y": 0}
    assert_type(carom.find_encounters(tracks, r=1)[0], carom.Encounter)
    assert_type(carom.least_clearance(tracks, max_gap=np.timedelta64(2)), carom.Clearance | None)
    assert_type(carom.find_contacts(crowd, by=[1], period=(9, 9))[0].normal, carom.Vec2)
    assert_type(carom.first_hit(ball, ball, [1, 2]), carom.Table[carom.Hit | None])
    assert_type(carom.wall_contact([ball], (0, 0, 1, 1)), carom.Table[carom.Contact])

    # --strict reports an ignore that is not needed, so each of these must be an error.
    carom.find_hits(crowd, 1, start="never")  # type: ignore[arg-type]
    index.first_hit(ball, masks=1)  # type: ignore[call-arg]
    index.bounce(ball, 1, tolerance=1)  # type: ignore[call-arg]
    index.add_solid((0, 0, 1, 1))  # type: ignore[arg-type]
    world.first_hit(ball, tolerance=1)  # type: ignore[call-arg]
    world.remove(level)  # type: ignore[arg-type]
    world.remove(0)  # type: ignore[arg-type]
