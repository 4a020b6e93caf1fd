// Copies many trajectories into the module's memory, as the view of <carom/c/curved.h>.
import * as abi from "./abi.js";
import { writeField } from "./columns.js";
import { fault, named } from "./layout.js";
import { NameChecker } from "./near-misses.js";
import type { Column, Trajectories, TrajectoryColumns } from "./types.js";
import { trajectory, trajectoryDefaults } from "./values.js";
import { checkColumn, filterFields, isColumns, putObjects, visitColumns } from "./views.js";
import { writeColumn, zeroed } from "./views.js";
import { borrow } from "./wasm.js";

type NumberField = keyof typeof trajectory.offsets;

const numberFields = Object.keys(trajectory.offsets) as NumberField[];
const optionalFields = [...Object.keys(trajectoryDefaults), ...filterFields];
const objectNames = new NameChecker("a trajectory", optionalFields);
const columnNames = new NameChecker("a table of trajectories", optionalFields);

function isNumberField(field: string): field is NumberField {
  return field in trajectory.offsets;
}

/** Interleaves the columns, since C takes an array. Their filters go to `filters`. */
function putColumns(columns: TrajectoryColumns, filters: number, name: string) {
  const numbers: Record<NumberField, Column> = { x: 0, y: 0, r: 0, ...trajectoryDefaults };
  const fields = [...numberFields, ...filterFields];
  const count = visitColumns(columns, fields, name, (field, values, place) => {
    if (isNumberField(field)) numbers[field] = checkColumn(values, false, place);
    else writeColumn(filters + abi.filters.offsets[field], values, true, place);
  });
  columnNames.check(columns);

  const { size, offsets } = trajectory;
  const trajectories = borrow(count * size);
  for (const field of numberFields) {
    writeField(trajectories, count, size, [offsets[field], Float64Array], numbers[field]);
  }
  return { count, trajectories };
}

/** The address of a `carom_trajectories`. */
export function putTrajectories(given: Trajectories, name: string): number {
  const at = zeroed(abi.trajectories.size);
  const filters = at + abi.trajectories.offsets.filters;
  if (Array.isArray(given)) {
    const count = given.length;
    const trajectories = putObjects(given, trajectory, objectNames, filters, name);
    abi.trajectories.update(at, { count, trajectories });
  } else if (isColumns(given)) {
    abi.trajectories.update(at, putColumns(given as TrajectoryColumns, filters, name));
  } else {
    throw named(name, fault("an array of trajectories, or columns such as {x, y, r, ay}", given));
  }
  return at;
}
