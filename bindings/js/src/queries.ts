// The Index: overlap queries, nearest neighbours, casts and sliding among circles and walls.
import * as abi from "./abi.js";
import { answer, check, list } from "./calls.js";
import { InvalidInput } from "./errors.js";
import { argument, asCount, asNumber, bool, count, put, putEach, readEach } from "./layout.js";
import { saturating, u32, withField, type Type } from "./layout.js";
import { checkNames, sized } from "./options.js";
import { Resource } from "./resource.js";
import { putCircle, putVec2 } from "./single.js";
import type { Circle, Circles, Filters, Hit, HitOptions, PairOptions } from "./types.js";
import type { Start, Vec2, Wall, Walls } from "./types.js";
import { hit, pairOptions, vec2, windowEnd } from "./values.js";
import { countOf, putCircles, putWalls, readShapes } from "./views.js";
import { borrow, borrowing, wasm } from "./wasm.js";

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

const nothing: Target = { kind: "circle", index: abi.nothing };
const target: Type<Target> = withField(abi.target, "index", saturating);
const castHit = withField(abi.castHit, "target", () => target);
const obstacle = withField(abi.obstacle, "normal", () => vec2);

const putOptions = sized(abi.queryOptions, wasm.carom_query_defaults);

function queryOptions(options: QueryOptions | undefined): number {
  if (options === undefined) return 0;
  checkNames(options, ["layer", "mask", "group", "ignore", "tolerance", "start", "wallStart"]);
  const { ignore = [] } = options;
  const first = putEach(target, ignore, "options.ignore");
  return putOptions({ ...options, ignore: first, ignoreCount: ignore.length });
}

/** The arguments that every cast has. */
function cast(shot: Circle, until: number, options?: QueryOptions, forMany?: string) {
  return [putCircle(shot, "shot", forMany), windowEnd(until), queryOptions(options)] as const;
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

/**
 * How many results a query first has room for. One with more is run again. It is a judgement: few
 * queries find more, and this many still fit in the stack that `borrow` lends from.
 */
const usualCount = 256;

/** It holds a copy of the circles and walls. */
export class Index extends Resource {
  #circleCount = 0;
  #wallCount = 0;

  constructor(circles: Circles = [], walls: Walls = []) {
    super();
    borrowing(() => {
      const view = putCircles(circles, "circles");
      const address = answer(u32, (out) => wasm.carom_index_create(view, putWalls(walls), out));
      this.hold(address, wasm.carom_index_destroy);
      this.#circleCount = countOf(view);
      this.#wallCount = walls.length;
    });
  }

  copy(): Index {
    const copy = new Index();
    copy.#circleCount = this.#circleCount;
    copy.#wallCount = this.#wallCount;
    const address = this.use((self) => answer(u32, (out) => wasm.carom_index_copy(self, out)));
    return copy.hold(address, wasm.carom_index_destroy);
  }

  /** Replaces all the circles. */
  setCircles(circles: Circles): void {
    this.use((self) => {
      const view = putCircles(circles, "circles");
      check(wasm.carom_index_set_circles(self, view));
      this.#circleCount = countOf(view);
    });
  }

  /** Replaces one live circle, and keeps its filters. */
  setCircle(index: number, circle: Circle): void {
    this.use((self) => {
      const slot = count.read(put(count, index, "index"));
      check(wasm.carom_index_set_circle(self, slot, putCircle(circle, "circle", "use setCircles")));
    });
  }

  /** A copy of the circles that it holds now. A dead slot has layer 0 and a circle of zeros. */
  circles(): Required<Circle & Filters>[] {
    return this.use((self) => readShapes(abi.circle, wasm.carom_index_circles, self));
  }

  /** A copy of its walls. `new Index(index.circles(), index.walls())` is an equal index. */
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
    const most = Math.min(argument(asCount, k, "k"), this.#circleCount + this.#wallCount);
    return this.use((self) =>
      list(abi.neighbour, most, (...out) =>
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
}
