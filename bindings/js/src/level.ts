// The solids and their edits, which an Index and a World both have.
import * as abi from "./abi.js";
import { answer, check } from "./calls.js";
import { bool, put, whole } from "./layout.js";
import type { Target } from "./query-types.js";
import { Resource } from "./resource.js";
import { putVec2 } from "./single.js";
import type { Solid, SolidCopy, SolidId, SolidPart, SolidSlot } from "./solid-types.js";
import { putFilter, putSlots, putSolid, readSlots } from "./solids.js";
import type { Vec2 } from "./types.js";
import { target } from "./values.js";
import { wasm } from "./wasm.js";

function truth(value: unknown, name: string): number {
  return Number(bool.read(put(bool, value, name)));
}

/** The C API's calls on solids differ only in the name of their owner. */
function callsOf(owner: "index" | "world") {
  return {
    add: wasm[`carom_${owner}_add_solid`],
    remove: wasm[`carom_${owner}_remove_solid`],
    enable: wasm[`carom_${owner}_enable_solid`],
    move: wasm[`carom_${owner}_move_solid`],
    setTile: wasm[`carom_${owner}_set_tile`],
    partOf: wasm[`carom_${owner}_solid_of`],
    getAll: wasm[`carom_${owner}_solids`],
    setAll: wasm[`carom_${owner}_set_solids`],
  };
}

const calls = { index: callsOf("index"), world: callsOf("world") };

/** An object that holds walls and solids. An edit that throws has changed nothing. */
export abstract class Level extends Resource {
  readonly #calls: typeof calls.index;
  /** The object that stands for each solid, by its slot. */
  #ids = new Map<number, SolidId>();

  /** @internal */
  protected constructor(owner: keyof typeof calls) {
    super();
    this.#calls = calls[owner];
  }

  /** Puts a solid in the lowest free slot among the walls, or else in a new one. */
  addSolid(solid: Solid): SolidId {
    return this.use((self) => {
      const given = [putSolid(solid), putFilter(solid, "solid")] as const;
      const id = answer(abi.solidId, (out) => this.#calls.add(self, ...given, out));
      return this.#known(id);
    });
  }

  /** The id then names nothing, even once its slot is used again. */
  removeSolid(id: SolidId): void {
    this.#edit(id, this.#calls.remove);
  }

  /** Nothing meets a solid that is not enabled, but it can still be edited. */
  enableSolid(id: SolidId, enabled: boolean): void {
    this.#edit(id, (...it) => this.#calls.enable(...it, truth(enabled, "enabled")));
  }

  /** Adds the offset to its coordinates. It jumps there, and pushes nothing. */
  moveSolid(id: SolidId, offset: Vec2): void {
    this.#edit(id, (...it) => this.#calls.move(...it, putVec2(offset, "offset")));
  }

  /** Makes one tile of a map solid or free. */
  setTile(id: SolidId, column: number, row: number, solid: boolean): void {
    this.#edit(id, (...it) => {
      const tile = [whole(column, "column"), whole(row, "row")] as const;
      return this.#calls.setTile(...it, ...tile, truth(solid, "solid"));
    });
  }

  /** The solid, and the tile, that a target of the kind "wall" belongs to. */
  solidOf(wall: Target): SolidPart {
    return this.use((self) => {
      const at = put(target, wall, "target");
      const part = answer(abi.solidPart, (out) => this.#calls.partOf(self, at, out));
      return { ...part, solid: this.#known(part.solid) };
    });
  }

  /** A copy of every slot among the walls, whatever it holds. */
  solids(): Required<SolidSlot<SolidCopy>>[] {
    return this.use((self) =>
      readSlots(answer(abi.solidSlots, (out) => this.#calls.getAll(self, out))),
    );
  }

  /** Replaces all the walls and solids. What `solids` gave restores the same ids and targets. */
  setSolids(solids: readonly SolidSlot[]): void {
    this.use((self) => check(this.#calls.setAll(self, putSlots(solids))));
  }

  /** @internal For a copy, which gives the same id objects as its original. */
  protected shareIds(original: Level): void {
    this.#ids = new Map(original.#ids);
  }

  #edit(id: SolidId, call: (self: number, id: number) => number): void {
    this.use((self) => check(call(self, put(abi.solidId, id, "id"))));
  }

  /** The one object that stands for this id until its slot is used again, so `===` compares ids. */
  #known(id: SolidId): SolidId {
    const known = this.#ids.get(id.index);
    if (known?.generation === id.generation) return known;
    this.#ids.set(id.index, Object.freeze(id));
    return id;
  }
}
