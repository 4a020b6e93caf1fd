// The working: the textbook's steps, with the exact values that decide the verdict.

import { byId, html } from "./dom.js";
import { lengthsAt } from "./lengths.js";
import { brief, briefExact, digitsToDiffer, inFull, usualDigits } from "./numbers.js";
import { ferrari, quartic } from "./quartic.js";
import { accelerates } from "./state.js";
import { exactSteps, textbook } from "./textbook.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */
/** @typedef {[name: string, step: string]} Step */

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

/** @param {number[]} times */
function listed(times) {
  if (times.length === 0) return "none";
  return `t = ${times.map(inFull).join(", ").replace(/, (?!.*,)/, " and ")}`;
}

/** @type {(answer: Answer) => string} */
function roots({ contacts, events, quartic, sameMotion }) {
  if (quartic) return listed(events.map(({ time }) => time));
  if (sameMotion && contacts.length > 0) return "they collide at every t";
  return listed(contacts.flatMap(({ enter, exit, graze }) => (graze ? [enter] : [enter, exit])));
}

/** @type {(state: State, answer: Answer) => Step[]} */
function acceleration({ a, b }, answer) {
  const { g } = quartic(a, b);
  if (answer.quartic) return [["Acceleration", `g = B's − A's = (${brief(g.x)}, ${brief(g.y)})`]];
  const shared = `both have (${brief(a.ax)}, ${brief(a.ay)}), which cancels`;
  return accelerates(a) ? [["Acceleration", shared]] : [];
}

/**
 * @param {State} state
 * @param {Answer} answer
 * @param {Record<"a" | "b" | "c", string>} shared The sums that the parabola has too.
 * @returns {Step[]}
 */
function quarticSteps({ a, b }, answer, shared) {
  const { d, v } = textbook(a, b);
  const { g, coefficients } = quartic(a, b);
  const [dx, dy, vx, vy, gx, gy] = terms(usualDigits, d.x, d.y, v.x, v.y, g.x, g.y);
  const [c4, c3, c2, c1, c0] = coefficients.map((coefficient) => brief(coefficient));
  return [
    ["Contact", "|d + v·t + g·t²/2| = R, so c₄t⁴ + c₃t³ + c₂t² + c₁t + c₀ = 0, for t ≥ 0"],
    ["c₄ = g·g / 4", `(${gx}² + ${gy}²) / 4 = ${c4}`],
    ["c₃ = v·g", `${vx} × ${gx} + ${vy} × ${gy} = ${c3}`],
    ["c₂ = v·v + d·g", `${shared.a} + ${dx} × ${gx} + ${dy} × ${gy} = ${c2}`],
    ["c₁ = 2 d·v", `${shared.b} = ${c1}`],
    ["c₀ = d·d − R²", `${shared.c} = ${c0}`],
    ["Ferrari's roots", listed(ferrari(a, b).roots.filter((root) => root >= 0))],
    ["Carom's roots", roots(answer)],
  ];
}

/**
 * @param {State} state
 * @param {Answer} answer
 * @param {Record<"a" | "b" | "c", string>} shared
 * @returns {Step[]}
 */
function parabolaSteps(state, answer, shared) {
  const { a, b, c, discriminant } = textbook(state.a, state.b);
  const [bb, fourAc] = terms(digitsToDiffer(b * b, 4 * a * c), b * b, 4 * a * c);
  const exact = briefExact(exactSteps(state.a, state.b).discriminant);
  let formula = `(${brief(-b)} ± ${brief(Math.sqrt(discriminant))}) / ${brief(2 * a)}`;
  if (discriminant < 0) formula = "no roots, as D < 0";
  if (a === 0) formula = "no use, as a = 0";
  return [
    ["Contact", "|d + v·t| = R, so a·t² + b·t + c = 0"],
    ["a = v·v", `${shared.a} = ${brief(a)}`],
    ["b = 2 d·v", `${shared.b} = ${brief(b)}`],
    ["c = d·d − R²", `${shared.c} = ${brief(c)}`],
    ["D = b² − 4ac", `${bb} − ${fourAc} = ${brief(discriminant)}`],
    ["D, exact", `D ${equals(exact)} ${exact.text}`],
    ["(−b ± √D) / 2a", formula],
    ["Carom's roots", roots(answer)],
  ];
}

/** @type {(state: State, answer: Answer) => Step[]} */
function working(state, answer) {
  const { d, v, reach } = textbook(state.a, state.b);
  // Where a step subtracts nearly equal numbers, it shows the digits in which they differ.
  const cDigits = Math.max(
    digitsToDiffer(d.x * d.x + d.y * d.y, reach * reach),
    digitsToDiffer(Math.hypot(d.x, d.y), reach),
  );
  const bDigits = Math.max(cDigits, digitsToDiffer(d.x * v.x, -d.y * v.y));
  const length = (/** @type {number} */ value) => brief(value, cDigits);
  const [dx, dy, vx, vy] = terms(bDigits, d.x, d.y, v.x, v.y);
  const [x, y, r] = terms(cDigits, d.x, d.y, reach);
  const shared = {
    a: `${vx}² + ${vy}²`,
    b: `2 × (${dx} × ${vx} + ${dy} × ${vy})`,
    c: `${x}² + ${y}² − ${r}²`,
  };
  return [
    ["Offset", `d = B − A = (${length(d.x)}, ${length(d.y)})`],
    ["Velocity", `v = B's − A's = (${brief(v.x)}, ${brief(v.y)})`],
    ...acceleration(state, answer),
    ["Reach", `R = ${length(state.a.r)} + ${length(state.b.r)} = ${length(reach)}`],
    ["At t = 0, exact", atStart(state, answer)],
    ...(answer.quartic ? quarticSteps : parabolaSteps)(state, answer, shared),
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
