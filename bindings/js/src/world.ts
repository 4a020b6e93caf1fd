// The World: discs that bounce, event by event.
import * as abi from "./abi.js";
import { answer, check, list, putBytes, readBytes } from "./calls.js";
import { argument, asNumber, bool, count, f64, fault, flag, named, put } from "./layout.js";
import { readEach, saturating, u32, u64, withField, type Type } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import { answerSized, checkNames, optional, sized } from "./options.js";
import { Resource } from "./resource.js";
import { putCircle, putVec2 } from "./single.js";
import type { Filters, Vec2, Wall, Walls } from "./types.js";
import { vec2 } from "./values.js";
import { putWalls, readShapes } from "./views.js";
import { borrowing, host, wasm } from "./wasm.js";
import type { Advance, AdvanceOptions, Disc, Handle, NewDisc } from "./world-types.js";
import type { WorldEvent, WorldOptions } from "./world-types.js";

const discStruct = withField(abi.disc, "sensor", flag);
const putDisc = sized(discStruct, wasm.carom_disc_defaults, "disc");
const discNames = new NameChecker("a disc", [
  ...["vx", "vy", "mass", "restitution"],
  ...["layer", "mask", "group", "sensor"],
]);

const worldOptions = optional(
  sized(withField(abi.worldOptions, "jamBounces", saturating), wasm.carom_world_defaults),
  ["boundary", "width", "height", "time", "collapseTime", "jamBounces"],
);

const eventStruct: Type<WorldEvent> = withField(
  withField(abi.event, "point", () => vec2),
  "normal",
  () => vec2,
);

const advanceStruct = withField(abi.advance, "jam", () => eventStruct);
const advanceOptions = sized(abi.advanceOptions, wasm.carom_advance_defaults);

function putAdvanceOptions(options: AdvanceOptions): number {
  checkNames(options, ["onEvent", "maxEvents", "shouldPause"]);
  const isGiven = (name: "onEvent" | "shouldPause") => {
    const callback = options[name];
    if (callback !== undefined && typeof callback !== "function") {
      throw named(`options.${name}`, fault("a function", callback));
    }
    return Number(callback !== undefined);
  };
  const at = advanceOptions({ maxEvents: options.maxEvents });
  wasm.carom_js_set_callbacks(at, isGiven("onEvent"), isGiven("shouldPause"));
  return at;
}

/**
 * Runs `work` with these callbacks. An error must not unwind the WebAssembly, so it pauses the
 * advance instead, and is thrown again here.
 */
function withCallbacks<T>(
  onEvent: (event: number) => void,
  pause: () => unknown,
  work: () => T,
): T {
  const outer = host.callbacks;
  const errors: unknown[] = [];
  host.callbacks = {
    onEvent(event) {
      try {
        onEvent(event);
      } catch (error) {
        errors.push(error);
      }
      return errors.length === 0;
    },
    shouldPause() {
      try {
        return Boolean(pause());
      } catch (error) {
        errors.push(error);
        return true;
      }
    },
  };
  try {
    const result = work();
    if (errors.length > 0) throw errors[0];
    return result;
  } finally {
    host.callbacks = outer;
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
      putCircle(disc, "disc"); // x, y and r have no defaults.
      const at = putDisc(disc);
      discNames.check(disc);
      return this.#known(answer(abi.handle, (out) => wasm.carom_world_add(self, at, out)));
    });
  }

  remove(handle: Handle): void {
    this.use((self) => check(wasm.carom_world_remove(self, put(abi.handle, handle, "handle"))));
  }

  setPosition(handle: Handle, position: Vec2): void {
    this.use((self) => {
      const at = put(abi.handle, handle, "handle");
      check(wasm.carom_world_set_position(self, at, putVec2(position, "position")));
    });
  }

  setVelocity(handle: Handle, velocity: Vec2): void {
    this.use((self) => {
      const at = put(abi.handle, handle, "handle");
      check(wasm.carom_world_set_velocity(self, at, putVec2(velocity, "velocity")));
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

  /** The options that it was made with, also after `load`. Their `time` is the present one. */
  options(): Required<WorldOptions> {
    return this.use((self) =>
      answerSized(abi.worldOptions, (out) => wasm.carom_world_get_options(self, out)),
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

  /** Runs every event whose time is at most `time`, which must not be in the past. */
  advanceTo(time: number, options: AdvanceOptions = {}): Advance {
    return this.use((self) => {
      const given = [argument(asNumber, time, "time"), putAdvanceOptions(options)] as const;
      const { outcome, count, events, jam } = withCallbacks(
        (event) => options.onEvent?.(this.#withKnownHandles(eventStruct.read(event))),
        () => options.shouldPause?.(),
        () => answer(advanceStruct, (out) => wasm.carom_world_advance_to(self, ...given, out)),
      );
      return {
        status: outcome,
        events: readEach(eventStruct, events, count).map((each) => this.#withKnownHandles(each)),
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
