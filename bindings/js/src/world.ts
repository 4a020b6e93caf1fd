// Discs that bounce, event by event.
import { answer, argument, asCount, asNumber, bool, count, f64, fault } from "./layout.js";
import { fill, flag, list, named, oneOf, put, readEach, struct, u32 } from "./layout.js";
import type { Type } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import { checkNames, optional, size, sized } from "./options.js";
import { Resource } from "./resource.js";
import { putCircle, putVec2 } from "./single.js";
import type { Vec2, Walls } from "./types.js";
import { vec2 } from "./values.js";
import { putWalls } from "./views.js";
import { borrow, borrowing, check, host, memory, wasm } from "./wasm.js";
import type { Advance, AdvanceOptions, Disc, Handle, NewDisc } from "./world-types.js";
import type { WorldEvent, WorldOptions } from "./world-types.js";

const u64: Type<bigint> = {
  size: 8,
  align: 8,
  read: (at) => memory.getBigUint64(at, true),
  write: (at, value) => memory.setBigUint64(at, BigInt(Math.min(asCount(value), 2 ** 63)), true),
};

const handleStruct: Type<Handle> = struct({ index: u32, generation: u32 });

const discStruct = struct({
  size,
  ...{ x: f64, y: f64, r: f64, vx: f64, vy: f64, mass: f64, restitution: f64 },
  ...{ layer: u32, mask: u32, group: u32, sensor: flag(4) },
});
const putDisc = sized(discStruct, wasm.carom_js_disc_defaults(), "disc");
const discNames = new NameChecker("a disc", [
  ...["vx", "vy", "mass", "restitution"],
  ...["layer", "mask", "group", "sensor"],
]);

const worldOptions = optional(
  sized(
    struct({
      size,
      ...{ width: f64, height: f64, time: f64, collapseTime: f64, jamBounces: count },
      boundary: oneOf("open", "reflect", "wrap"),
    }),
    wasm.carom_js_world_defaults(),
    "options",
  ),
  ["boundary", "width", "height", "time", "collapseTime", "jamBounces"],
);

const eventStruct: Type<WorldEvent> = struct({
  type: oneOf("bounce", "enter", "leave", "wrap"),
  party: oneOf("disc", "wall", "side"),
  time: f64,
  ...{ a: handleStruct, b: handleStruct, point: vec2, normal: vec2, impulse: f64 },
});

const advanceOptions = struct({ size: u32, maxEvents: u64, onEvent: u32, user: u32 });
const advanceStruct = struct({
  status: oneOf("reached", "paused", "jammed"),
  count: u32,
  events: u32,
  jam: eventStruct,
});

function putAdvanceOptions(options: AdvanceOptions): number {
  checkNames(options, ["onEvent", "maxEvents"]);
  const { onEvent, maxEvents = Infinity } = options;
  if (onEvent !== undefined && typeof onEvent !== "function") {
    throw named("options.onEvent", fault("a function", onEvent));
  }
  const callback = onEvent === undefined ? 0 : wasm.carom_js_on_event();
  const values = { size: advanceOptions.size, maxEvents, onEvent: callback, user: 0 };
  return put(advanceOptions, values, "options");
}

/** Runs `work` while `listen` takes the events. Its error stops them, and is thrown again here. */
function listening<T>(listen: (event: number) => void, work: () => T): T {
  const outer = host.onEvent;
  const errors: unknown[] = [];
  host.onEvent = (event) => {
    try {
      listen(event);
    } catch (error) {
      errors.push(error);
    }
    return errors.length === 0;
  };
  try {
    const result = work();
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    host.onEvent = outer;
  }
}

/** Any split of the time, a copy, and a save loaded on another machine all give the same bits. */
export class World extends Resource {
  /** The object that stands for each disc, by its index. */
  #handles = new Map<number, Handle>();
  #savedSize = 0;

  constructor(options?: WorldOptions, walls: Walls = []) {
    super();
    borrowing(() => {
      const given = [worldOptions(options), putWalls(walls)];
      this.#take((out) => wasm.carom_world_create(...given, out));
    });
  }

  /** From what `save` gave, in any language and on any platform. */
  static load(bytes: Uint8Array): World {
    if (!(bytes instanceof Uint8Array)) throw named("bytes", fault("a Uint8Array", bytes));
    return borrowing(() => {
      const at = borrow(bytes.length);
      new Uint8Array(memory.buffer, at, bytes.length).set(bytes);
      return new World().#take((out) => wasm.carom_world_load(at, bytes.length, out));
    });
  }

  /** A snapshot. The handles of this world serve in it too. */
  copy(): World {
    const copy = this.use((self) => new World().#take((out) => wasm.carom_world_copy(self, out)));
    copy.#handles = new Map(this.#handles);
    return copy;
  }

  /** How many discs it has. */
  get size(): number {
    return this.use((self) => answer(u32, (out) => wasm.carom_world_size(self, out)));
  }

  get time(): number {
    return this.use((self) => answer(f64, (out) => wasm.carom_world_time(self, out)));
  }

  add(disc: NewDisc): Handle {
    return this.use((self) => {
      putCircle(disc, "disc"); // x, y and r have no defaults.
      const at = putDisc(disc);
      discNames.check(disc);
      return this.#known(answer(handleStruct, (out) => wasm.carom_world_add(self, at, out)));
    });
  }

  remove(handle: Handle): void {
    this.use((self) => check(wasm.carom_world_remove(self, put(handleStruct, handle, "handle"))));
  }

  setPosition(handle: Handle, position: Vec2): void {
    this.use((self) => {
      const at = put(handleStruct, handle, "handle");
      check(wasm.carom_world_set_position(self, at, putVec2(position, "position")));
    });
  }

  setVelocity(handle: Handle, velocity: Vec2): void {
    this.use((self) => {
      const at = put(handleStruct, handle, "handle");
      check(wasm.carom_world_set_velocity(self, at, putVec2(velocity, "velocity")));
    });
  }

  contains(handle: Handle): boolean {
    return this.use((self) => {
      const at = put(handleStruct, handle, "handle");
      return answer(bool, (out) => wasm.carom_world_contains(self, at, out));
    });
  }

  /** The disc as it is now. Changing the result does not change the world. */
  disc(handle: Handle): Disc {
    return this.use((self) => {
      const out = borrow(discStruct.size);
      u32.write(out, discStruct.size);
      check(wasm.carom_world_disc(self, put(handleStruct, handle, "handle"), out));
      const { x, y, r, vx, vy, mass, restitution, layer, mask, group, sensor } =
        discStruct.read(out);
      return { x, y, r, vx, vy, mass, restitution, layer, mask, group, sensor };
    });
  }

  /** Of every disc, in order. */
  handles(): Handle[] {
    return this.use((self) =>
      list(handleStruct, this.size, (...out) => wasm.carom_world_handles(self, ...out)),
    ).map((handle) => this.#known(handle));
  }

  /** Runs every event whose time is at most `time`, which must not be in the past. */
  advanceTo(time: number, options: AdvanceOptions = {}): Advance {
    return this.use((self) => {
      const given = [argument(asNumber, time, "time"), putAdvanceOptions(options)];
      const { status, count, events, jam } = listening(
        (event) => options.onEvent?.(this.#told(eventStruct.read(event))),
        () => answer(advanceStruct, (out) => wasm.carom_world_advance_to(self, ...given, out)),
      );
      return {
        status,
        events: readEach(eventStruct, events, count).map((event) => this.#told(event)),
        jam: status === "jammed" ? this.#told(jam) : null,
      };
    });
  }

  /** The same bytes on every platform. */
  save(): Uint8Array {
    return this.use((self) => {
      const room = 2 * this.#savedSize;
      const [at, length] = fill(1, room, (...out) => wasm.carom_world_save(self, ...out));
      this.#savedSize = length;
      return new Uint8Array(memory.buffer, at, length).slice();
    });
  }

  /** Of all that `save` writes. Peers whose hashes differ have gone out of step. */
  hash(): bigint {
    return this.use((self) => answer(u64, (out) => wasm.carom_world_hash(self, out)));
  }

  #take(create: (out: number) => number): this {
    return this.hold(answer(u32, create), wasm.carom_world_destroy);
  }

  #known(handle: Handle): Handle {
    const known = this.#handles.get(handle.index);
    if (known?.generation === handle.generation) return known;
    // A jam's event may name a disc that its callback has since replaced.
    if (known === undefined || known.generation < handle.generation) {
      this.#handles.set(handle.index, handle);
    }
    return Object.freeze(handle);
  }

  #told(event: WorldEvent): WorldEvent {
    event.a = this.#known(event.a);
    if (event.party === "disc") event.b = this.#known(event.b);
    return event;
  }
}
