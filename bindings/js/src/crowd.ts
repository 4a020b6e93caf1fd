// The Crowd: many circles that move at once, push each other softly, and never enter a wall.
import * as abi from "./abi.js";
import { answer, check, fill, putBytes, readBytes } from "./calls.js";
import { InvalidInput } from "./errors.js";
import { argument, asObject, fault, named, saturating, u32, withField } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import { checkNames, sized } from "./options.js";
import { Index } from "./queries.js";
import type { Target } from "./query-types.js";
import { Resource } from "./resource.js";
import type { Circle, Column, Columns, Filters, Positions, Vectors } from "./types.js";
import { vec2 } from "./values.js";
import { CopiedPositions, putVectors } from "./vectors.js";
import { countOf, putCircles, writeColumn } from "./views.js";
import { borrow, borrowing, wasm } from "./wasm.js";

/**
 * Circles that may have a `mass`, which is above 0 and by default 1. Of two circles the lighter
 * gives way more, and one of infinite mass not at all.
 */
export type CrowdCircles =
  | readonly (Circle & Filters & { readonly mass?: number })[]
  | (Columns & { readonly mass?: Column });

export interface CrowdOptions {
  /** From 1 to 1,000. More passes take longer, and leave less overlap between circles. */
  readonly passes?: number;
  /** How far short of a wall a circle stops, as a fraction of its radius, from 0 to 1. */
  readonly skin?: number;
  /** A step that finds more pairs of neighbours throws TooManyPairs. */
  readonly maxPairs?: number;
  /**
   * Receives the positions, in place of new arrays, and may be the circles' own columns. They are
   * doubles because a position that is rounded may lie in a wall.
   */
  readonly out?: { readonly x: Float64Array; readonly y: Float64Array };
}

/** A circle of the crowd, and the later circle, or the wall or solid, that it pressed against. */
export interface CrowdContact {
  circle: number;
  other: Target;
}

/** Contact i is between `circle[i]` and `other[i]`. Iterating gives each as an object. */
export interface CrowdContacts extends Iterable<CrowdContact> {
  readonly length: number;
  readonly circle: Uint32Array;
  /** The `index` of a target. */
  readonly other: Uint32Array;
  /** 1 where that target is a wall or solid, and 0 where it is a circle of the crowd. */
  readonly isWall: Uint8Array;
}

class CopiedContacts implements CrowdContacts {
  readonly length: number;
  readonly circle: Uint32Array;
  readonly other: Uint32Array;
  readonly isWall: Uint8Array;

  constructor(first: number, length: number) {
    const { size, offsets } = abi.crowdContact;
    const { kind, index } = abi.target.offsets;
    this.length = length;
    this.circle = new Uint32Array(length);
    this.other = new Uint32Array(length);
    this.isWall = new Uint8Array(length);
    for (let i = 0, at = first; i < length; ++i, at += size) {
      this.circle[i] = u32.read(at + offsets.circle);
      this.other[i] = u32.read(at + offsets.other + index);
      this.isWall[i] = Number(u32.read(at + offsets.other + kind) === abi.kind.codes.wall);
    }
  }

  *[Symbol.iterator](): Iterator<CrowdContact> {
    for (let i = 0; i < this.length; ++i) {
      const kind = this.isWall[i] ? "wall" : "circle";
      yield { circle: this.circle[i]!, other: { kind, index: this.other[i]! } };
    }
  }
}

const putOptions = sized(
  withField(abi.crowdOptions, "passes", saturating),
  wasm.carom_crowd_defaults,
);
const massName = new NameChecker("a circle", ["mass"]);

/** The column of masses, if any circle has one. */
function massesOf(circles: CrowdCircles): Column | undefined {
  if (!Array.isArray(circles)) {
    massName.check(circles);
    return (circles as { mass?: Column }).mass;
  }
  if (circles.length > 0) massName.check(circles[0]);
  if (circles.every(({ mass }) => mass === undefined)) return undefined;
  return Float64Array.from(circles, ({ layer, mass = 1 }, i) => {
    if (layer === 0) return 1;
    if (typeof mass !== "number") throw named(`circles[${i}].mass`, fault("a number", mass));
    return mass;
  });
}

function crowdOptions(options: CrowdOptions, circles: CrowdCircles, count: number): number {
  const at = putOptions(options);
  const masses = massesOf(circles);
  if (masses === undefined) return at;
  writeColumn(at + abi.crowdOptions.offsets.mass, masses, false, "circles.mass");
  if (typeof masses === "object" && masses.length !== count) {
    throw new InvalidInput(`circles.mass has ${masses.length} values, not ${count}`);
  }
  return at;
}

function checkRoom(array: unknown, count: number, name: string): Float64Array {
  if (!(array instanceof Float64Array)) throw named(name, fault("a Float64Array", array));
  if (array.length === count) return array;
  throw new InvalidInput(`${name} has ${array.length} values, not ${count}`);
}

/** The arrays that the caller gave for the positions, if any. */
function roomIn({ out }: CrowdOptions, count: number): Float64Array[] {
  if (out === undefined) return [];
  const { x, y } = argument(asObject, out, "options.out");
  return [checkRoom(x, count, "options.out.x"), checkRoom(y, count, "options.out.y")];
}

/**
 * You keep the circles. A Crowd keeps only the contacts of its last step and how hard each pushed,
 * as the first guess for the next.
 */
export class Crowd extends Resource {
  /** How many contacts, and how many bytes of a save, to make room for. They are only guesses. */
  #contactsRoom = 0;
  #saveRoom = 0;

  constructor() {
    super();
    borrowing(() => this.#take(wasm.carom_crowd_create));
  }

  /** Makes a crowd from what `save` gave, in any language and on any platform. */
  static load(bytes: Uint8Array): Crowd {
    return borrowing(() => {
      const at = putBytes(bytes);
      return new Crowd().#take((out) => wasm.carom_crowd_load(at, bytes.length, out));
    });
  }

  /** A snapshot, which gives the same bits from then on. */
  copy(): Crowd {
    return this.use((self) => new Crowd().#take((out) => wasm.carom_crowd_copy(self, out)));
  }

  /**
   * Moves each circle by as much of its move as the others and the index's walls and solids allow.
   * Returns where each ends, or (0, 0) for a dead slot. Circles may end overlapping each other a
   * little, but none crosses or ends overlapping a wall or solid that it did not start overlapping.
   * Velocities are not read, nor are the index's own circles.
   */
  step(
    circles: CrowdCircles,
    moves: Vectors<Column>,
    index?: Index,
    options: CrowdOptions = {},
  ): Positions {
    if (index !== undefined && !(index instanceof Index)) {
      throw named("index", fault("an Index", index));
    }
    checkNames(options, ["passes", "skin", "maxPairs", "out"]);
    const among = (level: number) =>
      this.use((self) => {
        const view = putCircles(circles, "circles");
        const count = countOf(view);
        const [vectors] = argument((value) => putVectors(value, "", count), moves, "moves");
        const settings = crowdOptions(options, circles, count);
        const room = roomIn(options, count);
        const out = borrow(count * vec2.size);
        check(wasm.carom_crowd_step(self, view, vectors, level, settings, out));
        return new CopiedPositions(out, count, ...room);
      });
    return index === undefined ? among(0) : Resource.useOther(index, among);
  }

  /** What pushed on what in the last step, each once: first circles, and then walls and solids. */
  contacts(): CrowdContacts {
    return this.use((self) => {
      const [at, length] = fill(abi.crowdContact.size, this.#contactsRoom, (...out) =>
        wasm.carom_crowd_contacts(self, ...out),
      );
      this.#contactsRoom = 2 * length;
      return new CopiedContacts(at, length);
    });
  }

  /** All that a copy would hold, as the same bytes on every platform. */
  save(): Uint8Array {
    return this.use((self) => {
      const bytes = readBytes(this.#saveRoom, (...out) => wasm.carom_crowd_save(self, ...out));
      this.#saveRoom = 2 * bytes.length;
      return bytes;
    });
  }

  #take(create: (out: number) => number): this {
    return this.hold(answer(u32, create), wasm.carom_crowd_destroy);
  }
}
