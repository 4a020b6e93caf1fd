// Encounters between circles that follow timed waypoints.
import * as abi from "./abi.js";
import { answer } from "./calls.js";
import { readColumns } from "./columns.js";
import { fault, named, u32, withFlags } from "./layout.js";
import { optional, sized } from "./options.js";
import { Index } from "./queries.js";
import { Resource } from "./resource.js";
import { search, type Lent } from "./searcher.js";
import type { Clearance, Encounters, TrackId, TrackOptions, Tracks } from "./track-types.js";
import { borrowing, wasm } from "./wasm.js";
import { putTracks } from "./waypoints.js";

const trackOptions = optional(
  sized(withFlags(abi.trackOptions, ["hold"]), wasm.carom_track_defaults),
  ["tolerance", "hold", "maxGap", "mask", "maxEncounters"],
);

/** Turns an id of the C API's into the caller's. */
type IdOf<Id> = (number: number) => Id;

function copyEncounters<A, B>(lent: Lent, idOfA: IdOf<A>, idOfB: IdOf<B>): Encounters<A, B> {
  const { items, count: length } = lent;
  const { size, offsets } = abi.encounter;
  const column = <T>(read: (at: number) => T) =>
    Array.from({ length }, (_, i) => read(items + i * size));
  const a = column((at) => idOfA(u32.read(at + offsets.a)));
  const b = column((at) => idOfB(u32.read(at + offsets.b)));
  const relation = column((at) => abi.relation.read(at + offsets.relation));
  const figures = readColumns(items, length, size, {
    enter: [offsets.enter, Float64Array],
    exit: [offsets.exit, Float64Array],
    time: [offsets.time, Float64Array],
    gap: [offsets.gap, Float64Array],
  });
  const { enter, exit, time, gap } = figures;
  return {
    a,
    b,
    ...figures,
    relation,
    *[Symbol.iterator]() {
      for (let i = 0; i < length; ++i) {
        yield {
          a: a[i]!,
          b: b[i]!,
          enter: enter[i]!,
          exit: exit[i]!,
          time: time[i]!,
          gap: gap[i]!,
          relation: relation[i]!,
        };
      }
    },
  };
}

/**
 * Every encounter, ordered by (enter, a, b). Ids count in order of first appearance, so a is the
 * one whose first row comes first.
 */
export function findEncounters<Id extends TrackId>(
  tracks: Tracks<Id>,
  options?: TrackOptions,
): Encounters<Id> {
  return borrowing(() => {
    const [view, idOf] = putTracks(tracks, "tracks");
    const prepare = () => [view, trackOptions(options)] as const;
    return copyEncounters(search(wasm.carom_find_encounters, abi.encounters, prepare), idOf, idOf);
  });
}

/** As `findEncounters`, with a in `first` and b in `second`. */
export function findEncountersBetween<A extends TrackId, B extends TrackId>(
  first: Tracks<A>,
  second: Tracks<B>,
  options?: TrackOptions,
): Encounters<A, B> {
  return borrowing(() => {
    const [firstView, idOfA] = putTracks(first, "first");
    const [secondView, idOfB] = putTracks(second, "second");
    const prepare = () => [firstView, secondView, trackOptions(options)] as const;
    const lent = search(wasm.carom_find_encounters_between, abi.encounters, prepare);
    return copyEncounters(lent, idOfA, idOfB);
  });
}

/**
 * As `findEncounters`, against the walls and solids of an index, but not its circles. b is the
 * `index` of a target of the kind "wall". A tile map is one solid, and b is then a solid tile that
 * is nearest at `time`. The gap to a solid goes no lower than -r.
 */
export function findWallEncounters<Id extends TrackId>(
  tracks: Tracks<Id>,
  level: Index,
  options?: TrackOptions,
): Encounters<Id, number> {
  if (!(level instanceof Index)) throw named("level", fault("an Index", level));
  return Resource.useOther(level, (index) => {
    const [view, idOf] = putTracks(tracks, "tracks");
    const prepare = () => [view, index, trackOptions(options)] as const;
    const lent = search(wasm.carom_find_wall_encounters, abi.encounters, prepare);
    return copyEncounters(lent, idOf, (wall) => wall);
  });
}

function readClearance<A, B>(
  call: (out: number) => number,
  idOfA: IdOf<A>,
  idOfB: IdOf<B>,
): Clearance<A, B> | null {
  const { found, ...least } = answer(abi.clearance, call);
  return found ? { ...least, a: idOfA(least.a), b: idOfB(least.b) } : null;
}

/** The two tracks that come nearest at any time, or null if no two exist at one time. */
export function leastClearance<Id extends TrackId>(
  tracks: Tracks<Id>,
  options?: TrackOptions,
): Clearance<Id> | null {
  return borrowing(() => {
    const [view, idOf] = putTracks(tracks, "tracks");
    const call = (out: number) => wasm.carom_least_clearance(view, trackOptions(options), out);
    return readClearance(call, idOf, idOf);
  });
}

/** As `leastClearance`, with a in `first` and b in `second`. */
export function leastClearanceBetween<A extends TrackId, B extends TrackId>(
  first: Tracks<A>,
  second: Tracks<B>,
  options?: TrackOptions,
): Clearance<A, B> | null {
  return borrowing(() => {
    const [firstView, idOfA] = putTracks(first, "first");
    const [secondView, idOfB] = putTracks(second, "second");
    const call = (out: number) =>
      wasm.carom_least_clearance_between(firstView, secondView, trackOptions(options), out);
    return readClearance(call, idOfA, idOfB);
  });
}
