// The working: the textbook's steps, with the exact values that decide the verdict.

import { byId, html } from "./dom.js";
import { lengthsAt } from "./lengths.js";
import { brief, briefExact, digitsToDiffer, inFull } from "./numbers.js";
import { exactSteps, textbook } from "./textbook.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */

const bracketed = (/** @type {string} */ text) => (text.startsWith("−") ? `(${text})` : text);

const equals = (/** @type {{exact: boolean}} */ { exact }) => (exact ? "=" : "≈");

/** @type {(digits: number, ...values: number[]) => string[]} */
const terms = (digits, ...values) => values.map((value) => bracketed(brief(value, digits)));

/** @type {(state: State, answer: Answer) => string} */
function atStart(state, { now: { relation } }) {
  const { d } = exactSteps(state.a, state.b);
  const { digits, square, distance, reach } = lengthsAt(state, 0, relation);
  const [dx, dy] = [d.x, d.y].map((value) => bracketed(briefExact(value, digits).text));
  const sum = briefExact(square, digits);
  const comparison = {
    separate: `> ${reach.text}`,
    touching: `${equals(reach)} R`,
    overlapping: `< ${reach.text}`,
  }[relation];
  const root = `√${sum.text} ${equals(distance)} ${distance.text}`;
  return `|d| = √(${dx}² + ${dy}²) ${equals(sum)} ${root} ${comparison}`;
}

/** @type {(answer: Answer) => string} */
function roots({ times, graze, sameVelocity }) {
  if (!times) return "none";
  if (sameVelocity) return "they collide at every t";
  return `t = ${inFull(times.enter)}${graze ? "" : ` and ${inFull(times.exit)}`}`;
}

/** @type {(state: State, answer: Answer) => [name: string, step: string][]} */
function working(state, answer) {
  const { d, v, reach, a, b, c, discriminant } = textbook(state.a, state.b);
  // Where a step subtracts nearly equal numbers, it shows the digits in which they differ.
  const cDigits = Math.max(
    digitsToDiffer(d.x * d.x + d.y * d.y, reach * reach),
    digitsToDiffer(Math.hypot(d.x, d.y), reach),
  );
  const bDigits = Math.max(cDigits, digitsToDiffer(d.x * v.x, -d.y * v.y));
  const length = (/** @type {number} */ value) => brief(value, cDigits);
  const [dx, dy, vx, vy] = terms(bDigits, d.x, d.y, v.x, v.y);
  const [x, y, r] = terms(cDigits, d.x, d.y, reach);
  const [bb, fourAc] = terms(digitsToDiffer(b * b, 4 * a * c), b * b, 4 * a * c);
  const exact = briefExact(exactSteps(state.a, state.b).discriminant);
  let formula = `(${brief(-b)} ± ${brief(Math.sqrt(discriminant))}) / ${brief(2 * a)}`;
  if (discriminant < 0) formula = "no roots, as D < 0";
  if (a === 0) formula = "no use, as a = 0";
  return [
    ["Offset", `d = B − A = (${length(d.x)}, ${length(d.y)})`],
    ["Velocity", `v = B's − A's = (${brief(v.x)}, ${brief(v.y)})`],
    ["Reach", `R = ${length(state.a.r)} + ${length(state.b.r)} = ${length(reach)}`],
    ["At t = 0, exact", atStart(state, answer)],
    ["Contact", "|d + v·t| = R, so a·t² + b·t + c = 0"],
    ["a = v·v", `${vx}² + ${vy}² = ${brief(a)}`],
    ["b = 2 d·v", `2 × (${dx} × ${vx} + ${dy} × ${vy}) = ${brief(b)}`],
    ["c = d·d − R²", `${x}² + ${y}² − ${r}² = ${brief(c)}`],
    ["D = b² − 4ac", `${bb} − ${fourAc} = ${brief(discriminant)}`],
    ["D, exact", `D ${equals(exact)} ${exact.text}`],
    ["(−b ± √D) / 2a", formula],
    ["Carom's roots", roots(answer)],
  ];
}

/** @type {(state: State, answer: Answer) => void} */
export function writeWorking(state, answer) {
  byId("working", HTMLElement).replaceChildren(
    ...working(state, answer).flatMap(([name, step]) => [
      html("dt", { textContent: name }),
      html("dd", { textContent: step }),
    ]),
  );
}
