// Says why the textbook formula disagrees with Carom.

import { Exact } from "./exact.js";
import { brief, briefExact, inFull } from "./numbers.js";
import { ferrari } from "./quartic.js";
import { exactSteps, textbook } from "./textbook.js";

/** @import { Mover } from "./state.js" */

/** The signs on which the formula's verdict rests, and what it concludes from each. */
const decisions = /** @type {const} */ ([
  {
    step: "c",
    subject: "The term c",
    holds: (/** @type {number} */ c) => c <= 0,
    yes: "has them in contact from the start",
    no: "does not see that they start in contact",
  },
  {
    step: "discriminant",
    subject: "The discriminant",
    holds: (/** @type {number} */ discriminant) => discriminant >= 0,
    yes: "finds a root where there is none",
    no: "finds no root",
  },
  {
    step: "b",
    subject: "The term b",
    holds: (/** @type {number} */ b) => b < 0,
    yes: "has them approaching",
    no: "does not see them approach",
  },
]);

/**
 * What spoiled these steps. It was rounding if doubles of unlimited range would give the same.
 * @type {(first: Mover, second: Mover, steps: ("a" | "b" | "c" | "discriminant")[]) => string}
 */
function cause(first, second, steps) {
  const computed = textbook(first, second);
  if (!steps.every((step) => Number.isFinite(computed[step]))) return "overflow";
  const unlimited = exactSteps(first, second, (value) => value.rounded());
  const same = steps.every((step) => unlimited[step].minus(Exact.of(computed[step])).sign === 0);
  return same ? "rounding" : "underflow";
}

/**
 * Names the first sign that the formula gets wrong or, if there is none, its root. Call it only if
 * the formula's verdict or time is wrong.
 * @param {Mover} first
 * @param {Mover} second
 * @param {number} enter The true first root, correctly rounded.
 */
export function textbookReason(first, second, enter) {
  const [computed, exact] = [textbook(first, second), exactSteps(first, second)];
  const wrong = decisions.find(
    ({ step, holds }) => holds(computed[step]) !== holds(exact[step].sign),
  );
  if (!wrong) {
    const culprit = cause(first, second, ["a", "b", "discriminant"]);
    const truth = Number.isFinite(enter) ? inFull(enter) : "beyond the range of doubles";
    return `The first root is ${truth}, and ${culprit} made it ${inFull(computed.enter)}.`;
  }
  const { step, subject, holds, yes, no } = wrong;
  const truth = briefExact(exact[step], 2);
  const value = computed[step];
  return (
    `${subject} is ${truth.exact ? "exactly" : "about"} ${truth.text}, and ` +
    `${cause(first, second, [step])} made it ${Number.isNaN(value) ? "NaN" : brief(value, 2)}, ` +
    `so the formula ${holds(value) ? yes : no}.`
  );
}

/**
 * The same for the quartic. Both formulas begin with the term c, whose sign says whether they start
 * in contact. After that, too many steps round for one to take the blame.
 * @param {Mover} first
 * @param {Mover} second
 * @param {number} enter The true first root, correctly rounded, or NaN if there is none.
 */
export function ferrariReason(first, second, enter) {
  if (textbook(first, second).c <= 0 !== exactSteps(first, second).c.sign <= 0) {
    return textbookReason(first, second, enter).replace("term c", "term c₀");
  }
  const { time } = ferrari(first, second);
  const truth = Number.isNaN(enter) ? "No root lies ahead" : `The first root is ${inFull(enter)}`;
  const found = time === undefined ? "finds none" : `gives ${inFull(time)}`;
  return `${truth}, and Ferrari's formula in doubles ${found}.`;
}
