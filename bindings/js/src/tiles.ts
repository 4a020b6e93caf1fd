// Copies a map of tiles, given as rows or as one flat array, into the module's memory.
import * as abi from "./abi.js";
import { asCount, fault, Fault, within } from "./layout.js";
import { isList } from "./views.js";
import { borrow, memory } from "./wasm.js";

/** Stores a byte for each tile. A plain copy would turn a tile numbered 256 into 0. */
function writeTiles(at: number, tiles: ArrayLike<unknown>, length: number, place: string): void {
  if (tiles instanceof Uint8Array) return new Uint8Array(memory.buffer, at, length).set(tiles);
  for (let i = 0; i < length; ++i) {
    const tile = tiles[i];
    if (typeof tile !== "boolean" && (typeof tile !== "number" || Number.isNaN(tile))) {
      throw within(`${place}[${i}]`, fault("a number, true or false", tile));
    }
    memory.setUint8(at + i, tile ? 1 : 0);
  }
}

function putRows(grid: ArrayLike<unknown>, columns: number, rows: number): number {
  const at = borrow(columns * rows);
  for (let i = 0; i < rows; ++i) {
    const [row, place] = [grid[i], `.grid[${i}]`];
    if (!isList(row)) throw within(place, fault("a row of tiles", row));
    if (row.length !== columns) throw new Fault(`${place} has ${row.length} tiles, not ${columns}`);
    writeTiles(at + i * columns, row, columns, place);
  }
  return at;
}

function putFlat(grid: ArrayLike<unknown>, columns: number, rows: number): number {
  const { length } = grid;
  if (length !== columns * rows) {
    throw new Fault(`.grid has ${length} tiles, which is not ${rows} rows of ${columns}`);
  }
  const at = borrow(length);
  writeTiles(at, grid, length, ".grid");
  return at;
}

function countIn(tiles: Record<string, unknown>, field: string, otherwise?: number): number {
  try {
    return asCount(tiles[field] === undefined ? otherwise : tiles[field]);
  } catch (error) {
    throw within(`.${field}`, error);
  }
}

/** Fills a `carom_tiles`. */
export function writeMap(at: number, tiles: Record<string, unknown>): void {
  const { grid, size = 1, origin = { x: 0, y: 0 } } = tiles;
  if (!isList(grid)) throw within(".grid", fault("an array of rows, or a flat array", grid));
  if (grid.length === 0) throw new Fault(".grid has no tiles");
  const first = grid[0];
  if (typeof first === "string") throw within(".grid[0]", fault("a tile or a row of tiles", first));
  const inRows = isList(first);
  if (!inRows && tiles.columns === undefined) {
    throw new Fault(".columns is missing: a flat grid needs it");
  }
  const columns = countIn(tiles, "columns", inRows ? first.length : 0);
  const rows = countIn(tiles, "rows", inRows ? grid.length : Math.ceil(grid.length / columns));
  if (inRows && rows !== grid.length) throw new Fault(`.grid has ${grid.length} rows, not ${rows}`);
  const address = (inRows ? putRows : putFlat)(grid, columns, rows);
  abi.tiles.write(at, { columns, rows, grid: address, size, origin });
}
