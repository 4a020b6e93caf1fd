// The Index: overlap queries, neighbours, casts and sliding among circles, walls and solids.
import * as abi from "./abi.js";
import { answer, check, list } from "./calls.js";
import { InvalidInput } from "./errors.js";
import { argument, asCount, asNumber, bool, count, flag, put, putEach } from "./layout.js";
import { readEach, saturating, u32, whole, withField } from "./layout.js";
import { Level } from "./level.js";
import { NameChecker } from "./near-misses.js";
import { sized } from "./options.js";
import { filtering, usualCount } from "./query-options.js";
import type { Bounce, BounceOptions, CastHit, Neighbour, QueryOptions } from "./query-types.js";
import type { Slide, Target } from "./query-types.js";
import { putCircle, putTrajectory, putVec2 } from "./single.js";
import { putFilter } from "./solids.js";
import type { Circle, Circles, Filters, Hit, PairOptions, Trajectory } from "./types.js";
import type { Vec2, Wall, Walls } from "./types.js";
import { hit, pairOptions, target, vec2, windowEnd } from "./values.js";
import { countOf, filterFields, putCircles, putWalls, readShapes } from "./views.js";
import { borrow, borrowing, wasm } from "./wasm.js";

const nothing: Target = { kind: "circle", index: abi.nothing };
const castHit = withField(abi.castHit, "target", () => target);
const obstacle = withField(abi.obstacle, "normal", () => vec2);

const filterNames = new NameChecker("a circle", filterFields);

const queryOptions = filtering(
  target,
  sized(withField(abi.queryOptions, "holdStill", flag), wasm.carom_query_defaults),
  ["tolerance", "start", "wallStart"],
);

const bounceOptions = filtering(
  target,
  sized(
    withField(withField(abi.bounceOptions, "holdStill", flag), "maxBounces", saturating),
    wasm.carom_bounce_defaults,
  ),
  ["restitution", "maxBounces", "stopMask"],
);

/** The arguments that every cast has. */
function cast(shot: Circle, until: number, options?: QueryOptions, forMany?: string) {
  return [putCircle(shot, "shot", forMany), windowEnd(until), queryOptions(options)] as const;
}

function curvedCast(shot: Trajectory, until: number, options?: QueryOptions) {
  return [putTrajectory(shot, "shot"), windowEnd(until), queryOptions(options)] as const;
}

function query(circle: Circle, options?: QueryOptions, forMany?: string) {
  return [putCircle(circle, "circle", forMany), queryOptions(options)] as const;
}

function ifAny(found: CastHit): CastHit | null {
  return found.target.index === nothing.index ? null : found;
}

/** The address of each shot's targets, filled up to the same number, and that number. */
function putTargets(lists: readonly (readonly Target[])[], shots: number): [number, number] {
  if (!Array.isArray(lists) || lists.length !== shots || !lists.every(Array.isArray)) {
    throw new InvalidInput("alreadyHit must have an array of targets for each shot");
  }
  const each = lists.reduce((most, targets) => Math.max(most, targets.length), 0);
  const at = borrow(shots * each * target.size);
  lists.forEach((targets, shot) => {
    const filled = Array.from({ length: each }, (_, i) => targets[i] ?? nothing);
    putEach(target, filled, `alreadyHit[${shot}]`, at + shot * each * target.size);
  });
  return [at, each];
}

/** It holds a copy of its shapes. An edit that throws has changed nothing. */
export class Index extends Level {
  constructor(circles: Circles = [], walls: Walls = []) {
    super("index");
    borrowing(() => {
      const view = putCircles(circles, "circles");
      const address = answer(u32, (out) => wasm.carom_index_create(view, putWalls(walls), out));
      this.hold(address, wasm.carom_index_destroy);
    });
  }

  copy(): Index {
    const copy = new Index();
    copy.shareIds(this);
    const address = this.use((self) => answer(u32, (out) => wasm.carom_index_copy(self, out)));
    return copy.hold(address, wasm.carom_index_destroy);
  }

  /** Replaces all the circles. */
  setCircles(circles: Circles): void {
    this.use((self) => check(wasm.carom_index_set_circles(self, putCircles(circles, "circles"))));
  }

  /** Replaces one live circle, and keeps its filters. */
  setCircle(index: number, circle: Circle): void {
    this.use((self) => {
      const slot = whole(index, "index");
      check(wasm.carom_index_set_circle(self, slot, putCircle(circle, "circle", "use setCircles")));
    });
  }

  /** Puts a circle in the lowest dead slot, or else in a new one, and returns the slot. */
  addCircle(circle: Circle & Filters): number {
    return this.use((self) => {
      const given = [putCircle(circle, "circle"), putFilter(circle, "circle")] as const;
      filterNames.sample(circle);
      return answer(count, (out) => wasm.carom_index_add_circle(self, ...given, out));
    });
  }

  /** Makes a live slot dead. No other circle changes its slot. */
  removeCircle(index: number): void {
    this.use((self) => check(wasm.carom_index_remove_circle(self, whole(index, "index"))));
  }

  /** A copy of the circles that it holds now. A dead slot has layer 0 and a circle of zeros. */
  circles(): Required<Circle & Filters>[] {
    return this.use((self) => readShapes(abi.circle, wasm.carom_index_circles, self));
  }

  /** A copy of its walls. A slot is dead unless it holds an enabled wall. */
  walls(): Required<Wall & Filters>[] {
    return this.use((self) => readShapes(abi.wall, wasm.carom_index_walls, self));
  }

  /** Everything that collides with the circle, or covers the point, at time 0. */
  collisions(circle: Circle, options?: QueryOptions): Target[] {
    return this.use((self) => {
      const given = query(circle, options, "use findCollisionsBetween");
      return list(target, usualCount, (...out) =>
        wasm.carom_index_collisions(self, ...given, ...out),
      );
    });
  }

  /** The `k` with the least gap at time 0, nearest first. */
  nearest(circle: Circle, k: number, options?: QueryOptions): Neighbour[] {
    const most = argument(asCount, k, "k");
    return this.use((self) => {
      const given = query(circle, options);
      // `k` may be Infinity, so the room grows only while the results fill it.
      for (let room = 16 * usualCount; ; room *= 16) {
        const found = list(abi.neighbour, Math.min(most, room), (...out) =>
          wasm.carom_index_nearest(self, ...given, ...out),
        );
        if (found.length < room || room === most) return found;
      }
    });
  }

  /** What the shot meets first, or null. A shot of radius 0 is a ray. */
  firstHit(shot: Circle, until = Infinity, options?: QueryOptions): CastHit | null {
    return this.use((self) =>
      ifAny(
        answer(castHit, (out) =>
          wasm.carom_index_first_hit(self, ...cast(shot, until, options, "use firstHits"), out),
        ),
      ),
    );
  }

  /** All that the shot would pass through, earliest first. */
  allHits(shot: Circle, until = Infinity, options?: QueryOptions): CastHit[] {
    return this.use((self) =>
      list(castHit, usualCount, (...out) =>
        wasm.carom_index_all_hits(self, ...cast(shot, until, options), ...out),
      ),
    );
  }

  anyHit(shot: Circle, until = Infinity, options?: QueryOptions): boolean {
    return this.use((self) =>
      answer(bool, (out) =>
        wasm.carom_index_any_hit(self, ...cast(shot, until, options, "use firstHits"), out),
      ),
    );
  }

  /** `firstHit` for each shot, with its own filters too. Shot i ignores `alreadyHit[i]`. */
  firstHits(
    shots: Circles,
    until = Infinity,
    options?: QueryOptions,
    alreadyHit?: readonly (readonly Target[])[],
  ): (CastHit | null)[] {
    return this.use((self) => {
      const view = putCircles(shots, "shots");
      const settings = [windowEnd(until), queryOptions(options)] as const;
      const [ignored, each] =
        alreadyHit === undefined ? [0, 0] : putTargets(alreadyHit, countOf(view));
      const out = borrow(countOf(view) * castHit.size);
      check(wasm.carom_index_first_hits(self, view, ...settings, ignored, each, out));
      return readEach(castHit, out, countOf(view)).map(ifAny);
    });
  }

  /** The point, the normal and the exit of a hit that a cast of this shot gave. */
  describe(shot: Circle, found: CastHit, options?: PairOptions): Hit {
    return this.use((self) => {
      const given = [putCircle(shot, "shot"), put(castHit, found, "hit")] as const;
      return answer(hit, (out) =>
        wasm.carom_index_describe(self, ...given, pairOptions(options), out),
      ) as Hit;
    });
  }

  /** The same, given all the options of the cast. A cast with `holdStill` needs this one. */
  describeCast(shot: Circle, found: CastHit, options?: QueryOptions): Hit {
    return this.use((self) => {
      const given = [putCircle(shot, "shot"), put(castHit, found, "hit")] as const;
      return answer(hit, (out) =>
        wasm.carom_index_describe_cast(self, ...given, queryOptions(options), out),
      ) as Hit;
    });
  }

  /** As `firstHit`, for a shot that accelerates, grows or stops. */
  firstCurvedHit(shot: Trajectory, until = Infinity, options?: QueryOptions): CastHit | null {
    return this.use((self) => {
      const given = curvedCast(shot, until, options);
      return ifAny(answer(castHit, (at) => wasm.carom_index_first_curved_hit(self, ...given, at)));
    });
  }

  /** Each target that such a shot meets, once, at its first hit, earliest first. */
  allCurvedHits(shot: Trajectory, until = Infinity, options?: QueryOptions): CastHit[] {
    return this.use((self) => {
      const given = curvedCast(shot, until, options);
      return list(castHit, usualCount, (...out) =>
        wasm.carom_index_all_curved_hits(self, ...given, ...out),
      );
    });
  }

  /** As `describeCast`, for a hit of such a shot. */
  describeCurvedCast(shot: Trajectory, found: CastHit, options?: QueryOptions): Hit {
    return this.use((self) => {
      const given = [putTrajectory(shot, "shot"), put(castHit, found, "hit")] as const;
      return answer(hit, (out) =>
        wasm.carom_index_describe_curved_cast(self, ...given, queryOptions(options), out),
      ) as Hit;
    });
  }

  /**
   * Moves the circle by as much of `move` as it can, sliding, and stopping `skin` short of what
   * blocks it. It ends overlapping nothing that it did not start overlapping.
   */
  slide(circle: Circle, move: Vec2, skin: number, options?: QueryOptions): Slide {
    return this.use((self) => {
      const given = [putCircle(circle, "circle"), putVec2(move, "move")] as const;
      const gap = argument(asNumber, skin, "skin");
      const out = borrow(abi.slide.size);
      check(wasm.carom_index_slide(self, ...given, gap, queryOptions(options), out));
      const { offsets } = abi.slide;
      return {
        position: vec2.read(out + offsets.position),
        met: readEach(obstacle, out + offsets.met, count.read(out + offsets.count)),
      };
    });
  }

  /**
   * A place near the circle, at most `within` away, where it overlaps nothing, or null. It is the
   * circle's own place if that is free, and is not behind a wall.
   */
  pushOut(circle: Circle, within = Infinity, options?: QueryOptions): Vec2 | null {
    return this.use((self) => {
      const given = [putCircle(circle, "circle"), argument(asNumber, within, "within")] as const;
      const { found, position } = answer(abi.place, (out) =>
        wasm.carom_index_push_out(self, ...given, queryOptions(options), out),
      );
      return found ? position : null;
    });
  }

  /** Flies a shot until a finite time. It ricochets off walls and solids, and stops at a circle. */
  bounce(shot: Circle, until: number, options?: BounceOptions): Bounce {
    return this.use((self) => {
      const given = [putCircle(shot, "shot"), windowEnd(until), bounceOptions(options)] as const;
      const end = borrow(abi.bounce.size);
      const met = list(abi.bounceHit, usualCount, (...out) =>
        wasm.carom_index_bounce(self, ...given, end, ...out),
      );
      return { ...abi.bounce.read(end), met };
    });
  }
}
