// Removes the overlaps from a layout of circles.
import * as abi from "./abi.js";
import { answer } from "./calls.js";
import { put, saturating, withField } from "./layout.js";
import { checkNames, sized } from "./options.js";
import type { Box } from "./solid-types.js";
import type { Circle, Circles, Positions } from "./types.js";
import { circle, vec2 } from "./values.js";
import { CopiedPositions } from "./vectors.js";
import { countOf, putCircles } from "./views.js";
import { borrow, borrowing, wasm } from "./wasm.js";

export interface SeparateOptions {
  /** The least true gap between two circles. It does not apply to a container. By default 0. */
  readonly gap?: number;
  /** Every circle must lie wholly inside this box, and may touch it. */
  readonly inside?: Box;
  /** Likewise inside this circle. */
  readonly insideCircle?: Circle;
  /** The limit on the work. An iteration moves each circle once. */
  readonly maxIterations?: number;
}

export interface Separation {
  /** A centre for each slot, or (0, 0) for a dead one. After a failure, they are the best found. */
  positions: Positions;
  /** Whether, by the exact tests, every pair keeps the gap and every circle is inside. */
  separated: boolean;
  /** How many were made. A failure in fewer than `maxIterations` means that no room was found. */
  iterations: number;
}

const putOptions = sized(
  withField(abi.separateOptions, "maxIterations", saturating),
  wasm.carom_separate_defaults,
);

function separateOptions(options: SeparateOptions): number {
  checkNames(options, ["gap", "inside", "insideCircle", "maxIterations"]);
  const { inside, insideCircle } = options;
  return putOptions({
    ...options,
    inside: inside === undefined ? 0 : put(abi.box, inside, "options.inside"),
    insideCircle:
      insideCircle === undefined ? 0 : put(circle, insideCircle, "options.insideCircle"),
  });
}

/** Moves circles a little, and small ones more than large, until none overlap. */
export function separate(circles: Circles, options: SeparateOptions = {}): Separation {
  return borrowing(() => {
    const given = [putCircles(circles, "circles"), separateOptions(options)] as const;
    const count = countOf(given[0]);
    const at = borrow(count * vec2.size);
    const outcome = answer(abi.separation, (out) => wasm.carom_separate(...given, at, out));
    return { positions: new CopiedPositions(at, count), ...outcome };
  });
}
