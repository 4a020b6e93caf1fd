// The World: discs that bounce, event by event.
import * as abi from "./abi.js";
import { advanceStruct, eventStruct, putAdvanceOptions } from "./advance.js";
import { readEventArrays, withCallbacks } from "./advance.js";
import { answer, check, list, putBytes, readBytes } from "./calls.js";
import { discStruct, putDisc, putDiscs, putHandles, readDiscs } from "./discs.js";
import { argument, asNumber, bool, count, f64, put, readEach } from "./layout.js";
import { saturating, u32, u64, withField, withFlags } from "./layout.js";
import { Level } from "./level.js";
import { answerSized, optional, sized } from "./options.js";
import { filtering, usualCount } from "./query-options.js";
import { putCircle, putTrajectory, putVec2 } from "./single.js";
import type { SolidId } from "./solid-types.js";
import type { Circle, Column, Filters, Trajectory, Vec2, Vectors, Wall, Walls } from "./types.js";
import { windowEnd } from "./values.js";
import { putVectors } from "./vectors.js";
import { putWalls, readShapes } from "./views.js";
import { borrow, borrowing, wasm } from "./wasm.js";
import type { Advance, AdvanceOptions, Disc, DiscArrays, DiscMotion } from "./world-types.js";
import type { EventArrays, Handle, Handles, NewDisc, NewDiscs } from "./world-types.js";
import type { WorldEvent, WorldHit, WorldOptions, WorldQueryOptions } from "./world-types.js";
import type { WorldTarget, WorldTotals } from "./world-types.js";

const optionsStruct = withFlags(withField(abi.worldOptions, "jamBounces", saturating), [
  "stopPushers",
  "leaveOnRemove",
  "saveTotals",
]);
const worldOptions = optional(
  sized(optionsStruct, wasm.carom_world_defaults),
  Object.keys(optionsStruct.fields),
);

const queryStruct = withFlags(abi.worldQueryOptions, ["holdStill", "sensors"]);
const putQueryOptions = sized(queryStruct, wasm.carom_world_query_defaults);
const queryOptions = filtering(abi.handle, putQueryOptions, ["start", "sensors"]);

function cast(shot: Trajectory, until: number, options?: WorldQueryOptions) {
  return [putTrajectory(shot, "shot"), windowEnd(until), queryOptions(options)] as const;
}

/** Any split of the time, a copy, and a save loaded on another machine all give the same bits. */
export class World extends Level {
  /** The object that stands for each disc, by its index. */
  #handles = new Map<number, Handle>();
  #savedSize = 0;

  constructor(options?: WorldOptions, walls: Walls = []) {
    super("world");
    borrowing(() => {
      const given = [worldOptions(options), putWalls(walls)] as const;
      this.#take((out) => wasm.carom_world_create(...given, out));
    });
  }

  /** Makes a world from what `save` gave, in any language and on any platform. */
  static load(bytes: Uint8Array): World {
    return borrowing(() => {
      const at = putBytes(bytes);
      return new World().#take((out) => wasm.carom_world_load(at, bytes.length, out));
    });
  }

  /** A snapshot. The handles of this world serve in it too. */
  copy(): World {
    const copy = this.use((self) => new World().#take((out) => wasm.carom_world_copy(self, out)));
    copy.#handles = new Map(this.#handles);
    copy.shareIds(this);
    return copy;
  }

  /** How many discs it has. */
  get size(): number {
    return this.use((self) => answer(count, (out) => wasm.carom_world_size(self, out)));
  }

  get time(): number {
    return this.use((self) => answer(f64, (out) => wasm.carom_world_time(self, out)));
  }

  add(disc: NewDisc): Handle {
    return this.use((self) => {
      const at = putDisc(disc);
      return this.#known(answer(abi.handle, (out) => wasm.carom_world_add(self, at, out)));
    });
  }

  /** Adds them in order. If any is bad, none is added. */
  addDiscs(discs: NewDiscs): Handle[] {
    return this.use((self) => {
      const [first, length] = putDiscs(discs);
      const out = borrow(length * abi.handle.size);
      check(wasm.carom_world_add_discs(self, first, length, out));
      return readEach(abi.handle, out, length).map((handle) => this.#known(handle));
    });
  }

  remove(handle: Handle): void {
    this.#edit(handle, wasm.carom_world_remove);
  }

  setPosition(handle: Handle, position: Vec2): void {
    this.#edit(handle, (...it) =>
      wasm.carom_world_set_position(...it, putVec2(position, "position")),
    );
  }

  setVelocity(handle: Handle, velocity: Vec2): void {
    this.#edit(handle, (...it) =>
      wasm.carom_world_set_velocity(...it, putVec2(velocity, "velocity")),
    );
  }

  /** If any is bad, none is changed. */
  setPositions(handles: Handles, positions: Vectors<Column>): void {
    this.#setVectors(handles, positions, "positions", wasm.carom_world_set_positions);
  }

  /** If any is bad, none is changed. */
  setVelocities(handles: Handles, velocities: Vectors<Column>): void {
    this.#setVectors(handles, velocities, "velocities", wasm.carom_world_set_velocities);
  }

  setRadius(handle: Handle, radius: number): void {
    this.#setNumber(handle, radius, "radius", wasm.carom_world_set_radius);
  }

  /** The radius changes by this much per unit of time, until it is 0 or half a side of the box. */
  setGrowth(handle: Handle, growth: number): void {
    this.#setNumber(handle, growth, "growth", wasm.carom_world_set_growth);
  }

  /**
   * The disc slows along its line by this much in each unit of time, until it rests. A disc cannot
   * have both this and gravity.
   */
  setDeceleration(handle: Handle, deceleration: number): void {
    this.#setNumber(handle, deceleration, "deceleration", wasm.carom_world_set_deceleration);
  }

  setGravity(gravity: Vec2): void {
    this.use((self) => check(wasm.carom_world_set_gravity(self, putVec2(gravity, "gravity"))));
  }

  /**
   * Discs bounce off the wall or solid with this restitution, in place of their own. It may be more
   * than 1. Null gives them back their own.
   */
  setWallRestitution(id: SolidId, restitution: number | null): void {
    this.use((self) => {
      const own = restitution === null ? 0 : put(f64, restitution, "restitution");
      check(wasm.carom_world_set_wall_restitution(self, put(abi.solidId, id, "id"), own));
    });
  }

  wallRestitution(id: SolidId): number | null {
    return this.use((self) => {
      const { found, restitution } = answer(abi.wallRestitution, (out) =>
        wasm.carom_world_wall_restitution(self, put(abi.solidId, id, "id"), out),
      );
      return found ? restitution : null;
    });
  }

  contains(handle: Handle): boolean {
    return this.use((self) => {
      const at = put(abi.handle, handle, "handle");
      return answer(bool, (out) => wasm.carom_world_contains(self, at, out));
    });
  }

  /** The disc as it is now. Changing the result does not change the world. */
  disc(handle: Handle): Disc {
    return this.use((self) => {
      const at = put(abi.handle, handle, "handle");
      return answerSized(discStruct, (out) => wasm.carom_world_disc(self, at, out));
    });
  }

  /** Every disc as it is now, in order, with its handle. */
  discs(): DiscArrays {
    return this.use((self) => readDiscs(self, this.size));
  }

  motion(handle: Handle): DiscMotion {
    return this.use((self) => {
      const at = put(abi.handle, handle, "handle");
      return answer(abi.discMotion, (out) => wasm.carom_world_motion(self, at, out));
    });
  }

  /** How many discs are not asleep. It looks at each. */
  awake(): number {
    return this.use((self) => answer(count, (out) => wasm.carom_world_awake(self, out)));
  }

  /** Since the world was made or, without `saveTotals`, loaded. */
  totals(): WorldTotals {
    return this.use((self) => {
      const totals = answer(abi.worldTotals, (out) => wasm.carom_world_get_totals(self, out));
      const { bounces, slowBounces } = totals;
      return { ...totals, bounces: Number(bounces), slowBounces: Number(slowBounces) };
    });
  }

  /** Those that it was made with, also after `load`, but with the present `time` and `gravity`. */
  options(): Required<WorldOptions> {
    return this.use((self) =>
      answerSized(optionsStruct, (out) => wasm.carom_world_get_options(self, out)),
    );
  }

  /** A copy of its walls. */
  walls(): Required<Wall & Filters>[] {
    return this.use((self) => readShapes(abi.wall, wasm.carom_world_walls, self));
  }

  /** The handle of every disc, in order. */
  handles(): Handle[] {
    return this.use((self) =>
      list(abi.handle, this.size, (...out) => wasm.carom_world_handles(self, ...out)),
    ).map((handle) => this.#known(handle));
  }

  /** What the circle collides with now, in order. Like a cast, it tests every disc. */
  collisions(circle: Circle, options?: WorldQueryOptions): WorldTarget[] {
    return this.use((self) => {
      const given = [putCircle(circle, "circle"), queryOptions(options)] as const;
      return list(abi.worldTarget, usualCount, (...out) =>
        wasm.carom_world_collisions(self, ...given, ...out),
      ).map((target) => this.#knownTarget(target));
    });
  }

  /** What a shot that starts now would hit first if nothing bounced, or null. */
  firstHit(shot: Trajectory, until = Infinity, options?: WorldQueryOptions): WorldHit | null {
    return this.use((self) => {
      const given = cast(shot, until, options);
      const hit = answer(abi.worldHit, (out) => wasm.carom_world_first_hit(self, ...given, out));
      if (hit.target.handle.index === abi.nothing) return null;
      return { ...hit, target: this.#knownTarget(hit.target) };
    });
  }

  /** Each target that such a shot meets, once, at its first hit, earliest first. */
  allHits(shot: Trajectory, until = Infinity, options?: WorldQueryOptions): WorldHit[] {
    return this.use((self) => {
      const given = cast(shot, until, options);
      return list(abi.worldHit, usualCount, (...out) =>
        wasm.carom_world_all_hits(self, ...given, ...out),
      ).map((hit) => ({ ...hit, target: this.#knownTarget(hit.target) }));
    });
  }

  /** With `asArrays`, the events come in typed arrays, which is faster if there are many. */
  advanceTo(time: number, options: AdvanceOptions & { asArrays: true }): Advance<EventArrays>;
  /** Runs every event whose time is at most `time`, which must not be in the past. */
  advanceTo(time: number, options?: AdvanceOptions & { asArrays?: false }): Advance;
  advanceTo(
    time: number,
    options: AdvanceOptions & { asArrays?: boolean } = {},
  ): Advance<EventArrays | WorldEvent[]> {
    return this.use((self) => {
      const given = [argument(asNumber, time, "time"), putAdvanceOptions(options)] as const;
      const { outcome, count, events, jam } = withCallbacks(
        (event) => options.onEvent?.(this.#withKnownHandles(eventStruct.read(event))),
        () => options.shouldPause?.(),
        () => answer(advanceStruct, (out) => wasm.carom_world_advance_to(self, ...given, out)),
      );
      return {
        status: outcome,
        events: options.asArrays
          ? readEventArrays(events, count)
          : readEach(eventStruct, events, count).map((each) => this.#withKnownHandles(each)),
        jam: outcome === "jammed" ? this.#withKnownHandles(jam) : null,
      };
    });
  }

  /** The same bytes on every platform. */
  save(): Uint8Array {
    return this.use((self) => {
      const room = 2 * this.#savedSize;
      const bytes = readBytes(room, (...out) => wasm.carom_world_save(self, ...out));
      this.#savedSize = bytes.length;
      return bytes;
    });
  }

  /** A hash of all that `save` writes. Peers whose hashes differ have gone out of step. */
  hash(): bigint {
    return this.use((self) => answer(u64, (out) => wasm.carom_world_hash(self, out)));
  }

  #take(create: (out: number) => number): this {
    return this.hold(answer(u32, create), wasm.carom_world_destroy);
  }

  #edit(handle: Handle, call: (self: number, handle: number) => number): void {
    this.use((self) => check(call(self, put(abi.handle, handle, "handle"))));
  }

  #setNumber(
    handle: Handle,
    value: number,
    name: string,
    call: typeof wasm.carom_world_set_radius,
  ): void {
    this.#edit(handle, (...it) => call(...it, argument(asNumber, value, name)));
  }

  #setVectors(
    handles: Handles,
    vectors: Vectors<Column>,
    name: string,
    call: typeof wasm.carom_world_set_positions,
  ): void {
    this.use((self) => {
      const [first, length] = putHandles(handles);
      const [at] = argument((given) => putVectors(given, "", length), vectors, name);
      check(call(self, first, at, length));
    });
  }

  #knownTarget({ party, handle }: WorldTarget): WorldTarget {
    return { party, handle: party === "disc" ? this.#known(handle) : handle };
  }

  /** The one object that stands for this handle, so that `===` compares handles. */
  #known(handle: Handle): Handle {
    const known = this.#handles.get(handle.index);
    if (known?.generation === handle.generation) return known;
    // A jam's event may name a disc that its callback has since replaced.
    if (known === undefined || known.generation < handle.generation) {
      this.#handles.set(handle.index, handle);
    }
    return Object.freeze(handle);
  }

  #withKnownHandles(event: WorldEvent): WorldEvent {
    event.a = this.#known(event.a);
    if (event.party === "disc") event.b = this.#known(event.b);
    return event;
  }
}
