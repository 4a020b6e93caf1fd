// Copies tracks into the module's memory, as the view of <carom/c/tracks.h>. C takes only integers
// for ids, so each id is replaced by its position in the order of first appearance.
import * as abi from "./abi.js";
import { argument, asNumber, asObject, fault, named, u32 } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import type { TrackColumns, TrackId, Tracks } from "./track-types.js";
import { isColumns, visitColumns, writeColumn, zeroed } from "./views.js";

const fields = ["id", "t", "x", "y", "r"] as const;
const rowNames = new NameChecker("a waypoint", ["r"]);
const columnNames = new NameChecker("a table of waypoints", ["r"]);

function isId(value: unknown): boolean {
  const type = typeof value;
  return type === "string" || type === "bigint" || (type === "number" && !Number.isNaN(value));
}

/** Gives the id's number. An id that is not yet among `numbers` is added with the next one. */
function numberOf(numbers: Map<unknown, number>, id: unknown): number {
  let number = numbers.get(id);
  if (number === undefined) {
    if (!isId(id)) throw fault("a number or a string", id);
    numbers.set(id, (number = numbers.size));
  }
  return number;
}

/** The column of numbers that stands for a column of ids. */
function numberColumn(numbers: Map<unknown, number>, ids: unknown, place: string) {
  const isMany = Array.isArray(ids) || (ArrayBuffer.isView(ids) && "length" in ids);
  if (!isMany) return argument((id) => numberOf(numbers, id), ids, place);
  const list = ids as ArrayLike<unknown>;
  const column = new Uint32Array(list.length);
  let i = 0;
  try {
    for (; i < column.length; ++i) column[i] = numberOf(numbers, list[i]);
  } catch (error) {
    throw named(`${place}[${i}]`, error);
  }
  return column;
}

/** The rows as columns, with their ids numbered. */
function transpose(numbers: Map<unknown, number>, rows: readonly unknown[], name: string) {
  const doubles = () => new Float64Array(rows.length);
  const id = new Uint32Array(rows.length);
  const [t, x, y, r] = [doubles(), doubles(), doubles(), doubles()];
  let i = 0;
  let field = "";
  const read = (place: string, value: unknown) => {
    field = place;
    return asNumber(value);
  };
  try {
    for (; i < rows.length; ++i) {
      field = "";
      const row = asObject(rows[i]);
      field = ".id";
      id[i] = numberOf(numbers, row.id);
      t[i] = read(".t", row.t);
      x[i] = read(".x", row.x);
      y[i] = read(".y", row.y);
      if (row.r !== undefined) r[i] = read(".r", row.r);
      if (i === 0) rowNames.check(row);
      else rowNames.sample(row);
    }
  } catch (error) {
    throw named(`${name}[${i}]${field}`, error);
  }
  return { id, t, x, y, r };
}

function columnsOf(numbers: Map<unknown, number>, tracks: Tracks, name: string) {
  if (Array.isArray(tracks)) return transpose(numbers, tracks, name);
  if (!isColumns(tracks)) {
    throw named(name, fault("an array of waypoints, or columns such as {id, t, x, y}", tracks));
  }
  columnNames.check(tracks);
  const { id, t, x, y, r = 0 } = tracks as TrackColumns;
  return { id: numberColumn(numbers, id, `${name}.id`), t, x, y, r };
}

/** The address of a `carom_tracks`, and a function from its ids back to the caller's. */
export function putTracks<Id extends TrackId>(
  tracks: Tracks<Id>,
  name: string,
): [view: number, idOf: (number: number) => Id] {
  const numbers = new Map<Id, number>();
  const { size, offsets } = abi.tracks;
  const at = zeroed(size);
  const columns = columnsOf(numbers, tracks, name);
  const count = visitColumns(columns, fields, name, (field, values, place) =>
    writeColumn(at + offsets[field], values, field === "id", place),
  );
  u32.write(at + offsets.count, count);
  const ids = [...numbers.keys()];
  return [at, (number) => ids[number]!];
}
