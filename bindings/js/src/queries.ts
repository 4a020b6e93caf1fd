// What a game asks of its circles and walls each tick.
import { InvalidInput } from "./errors.js";
import { answer, argument, asCount, asNumber, bool, count, f64, list, oneOf } from "./layout.js";
import { put, putEach, readEach, struct, u32, type Type } from "./layout.js";
import { checkNames, size, sized } from "./options.js";
import { Resource } from "./resource.js";
import { putCircle, putVec2 } from "./single.js";
import type { Circle, Circles, Filters, Hit, HitOptions, PairOptions } from "./types.js";
import type { Start, Vec2, Walls } from "./types.js";
import { hit, pairOptions, start, vec2, windowEnd } from "./values.js";
import { countOf, putCircles, putWalls } from "./views.js";
import { borrow, borrowing, check, wasm } from "./wasm.js";

/** A circle or a wall, by its position among those that the index was given. */
export interface Target {
  readonly kind: "circle" | "wall";
  readonly index: number;
}

export interface CastHit {
  target: Target;
  time: number;
}

export interface Neighbour {
  target: Target;
  gap: number;
}

export interface Obstacle {
  target: Target;
  /** The unit vector from the mover to the obstacle, where they met. */
  normal: Vec2;
}

export interface Slide {
  position: Vec2;
  /** In the order in which they first blocked the move. */
  met: Obstacle[];
}

/** The filters are the query's own. Its layer has all bits by default. */
export interface QueryOptions extends Filters, HitOptions {
  /** Targets to pass over. Keep them few. */
  readonly ignore?: readonly Target[];
  /** As `start`, for a cast that starts in contact with a wall. */
  readonly wallStart?: Start;
}

const nothing: Target = { kind: "circle", index: 2 ** 32 - 1 };
const target: Type<Target> = struct({ kind: oneOf("circle", "wall"), index: count });
const castHit = struct({ target, time: f64 });
const neighbour = struct({ target, gap: f64 });
const obstacle = struct({ target, normal: vec2 });
const slideStruct = struct({
  position: vec2,
  count: u32,
  met: { ...obstacle, size: 16 * obstacle.size },
});

const putOptions = sized(
  struct({
    size,
    ...{ layer: u32, mask: u32, group: u32, ignoreCount: u32, ignore: u32 },
    ...{ tolerance: f64, start, wallStart: start },
  }),
  wasm.carom_js_query_defaults(),
  "options",
);

function queryOptions(options: QueryOptions | undefined): number {
  if (options === undefined) return 0;
  checkNames(options, ["layer", "mask", "group", "ignore", "tolerance", "start", "wallStart"]);
  const { ignore = [] } = options;
  const first = putEach(target, ignore, "options.ignore");
  return putOptions({ ...options, ignore: first, ignoreCount: ignore.length });
}

/** The arguments that every cast has. */
function cast(shot: Circle, until: number, options?: QueryOptions, forMany?: string): number[] {
  return [putCircle(shot, "shot", forMany), windowEnd(until), queryOptions(options)];
}

function query(circle: Circle, options?: QueryOptions, forMany?: string): number[] {
  return [putCircle(circle, "circle", forMany), queryOptions(options)];
}

function ifAny(found: CastHit): CastHit | null {
  return found.target.index === nothing.index ? null : found;
}

/** The address of each shot's targets, filled up to the same number, and that number. */
function putTargets(lists: readonly (readonly Target[])[], shots: number): number[] {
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

/** Room for the results of nearly every query. */
const usualCount = 256;

/** It holds a copy of the circles and walls. */
export class Index extends Resource {
  /** How many circles and walls it has. */
  #circles = 0;
  #walls = 0;

  constructor(circles: Circles = [], walls: Walls = []) {
    super();
    borrowing(() => {
      const view = putCircles(circles, "circles");
      const address = answer(u32, (out) => wasm.carom_index_create(view, putWalls(walls), out));
      this.hold(address, wasm.carom_index_destroy);
      this.#circles = countOf(view);
      this.#walls = walls.length;
    });
  }

  copy(): Index {
    const copy = new Index();
    copy.#circles = this.#circles;
    copy.#walls = this.#walls;
    const address = this.use((self) => answer(u32, (out) => wasm.carom_index_copy(self, out)));
    return copy.hold(address, wasm.carom_index_destroy);
  }

  /** Replaces all the circles. */
  setCircles(circles: Circles): void {
    this.use((self) => {
      const view = putCircles(circles, "circles");
      check(wasm.carom_index_set_circles(self, view));
      this.#circles = countOf(view);
    });
  }

  /** Replaces one live circle, and keeps its filters. */
  setCircle(index: number, circle: Circle): void {
    this.use((self) => {
      const slot = count.read(put(count, index, "index"));
      check(wasm.carom_index_set_circle(self, slot, putCircle(circle, "circle", "use setCircles")));
    });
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
    const most = Math.min(argument(asCount, k, "k"), this.#circles + this.#walls);
    return this.use((self) =>
      list(neighbour, most, (...out) =>
        wasm.carom_index_nearest(self, ...query(circle, options), ...out),
      ),
    );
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
      const settings = [windowEnd(until), queryOptions(options)];
      const ignored = alreadyHit === undefined ? [0, 0] : putTargets(alreadyHit, countOf(view));
      const out = borrow(countOf(view) * castHit.size);
      check(wasm.carom_index_first_hits(self, view, ...settings, ...ignored, out));
      return readEach(castHit, out, countOf(view)).map(ifAny);
    });
  }

  /** The point, the normal and the exit of a hit that a cast of this shot gave. */
  describe(shot: Circle, found: CastHit, options?: PairOptions): Hit {
    return this.use((self) => {
      const given = [putCircle(shot, "shot"), put(castHit, found, "hit")];
      return answer(hit, (out) =>
        wasm.carom_index_describe(self, ...given, pairOptions(options), out),
      ) as Hit;
    });
  }

  /**
   * Moves the circle by as much of `move` as it can, sliding, and stopping `skin` short of what
   * blocks it. It ends overlapping nothing that it did not start overlapping.
   */
  slide(circle: Circle, move: Vec2, skin: number, options?: QueryOptions): Slide {
    return this.use((self) => {
      const given = [putCircle(circle, "circle"), putVec2(move, "move")];
      const gap = argument(asNumber, skin, "skin");
      const out = borrow(slideStruct.size);
      check(wasm.carom_index_slide(self, ...given, gap, queryOptions(options), out));
      const { position, count, met } = slideStruct.offsets;
      return {
        position: vec2.read(out + position),
        met: readEach(obstacle, out + met, u32.read(out + count)),
      };
    });
  }
}
