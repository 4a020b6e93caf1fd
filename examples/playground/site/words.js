// The verdict, the comparison of methods, and the working.

import { relationAt } from "./answer.js";
import { byId, html, write } from "./dom.js";
import { brief, inFull } from "./numbers.js";
import { advanced } from "./state.js";
import { textbook } from "./textbook.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */

/** @type {(answer: Answer) => [headline: string, detail: string]} */
function verdict({ now, times, hit, graze, closest }) {
  if (!hit) {
    const [gap, time] = [brief(closest.gap), brief(closest.time)];
    if (times && times.exit <= 0) {
      return ["They have already parted", `That was at t = ${brief(times.exit)}.`];
    }
    return ["They never meet", `The least gap is ${gap}, at t = ${time}.`];
  }
  const parting = hit.exit === Infinity ? "never part" : `part at t = ${brief(hit.exit)}`;
  if (now.relation === "overlapping") {
    return ["They overlap now", `They are ${brief(-now.gap)} deep, and ${parting}.`];
  }
  if (now.relation === "touching") return ["They touch now", `They ${parting}.`];
  if (graze) return [`They graze at t = ${brief(hit.time)}`, "They touch for one instant."];
  return [`They meet at t = ${brief(hit.time)}`, `They ${parting}.`];
}

/** @type {(byTextbook: number | undefined, answer: Answer) => string} */
function blunder(byTextbook, { hit, frame }) {
  if (!hit) return byTextbook === undefined ? "" : "The textbook formula sees a hit.";
  if (byTextbook === undefined) return "The textbook formula misses it.";
  return frame === undefined ? "A frame-by-frame test misses it." : "";
}

/**
 * @param {string} id
 * @param {number | undefined} time
 * @param {Answer} answer
 */
function writeMethod(id, time, { hit }) {
  const wrong = (time !== undefined) !== Boolean(hit);
  const says = time === undefined ? "No hit" : `Hit at t = ${inFull(time)}`;
  write(id, wrong ? `${says}, which is wrong` : says).classList.toggle("wrong", wrong);
}

/** @type {(answer: Answer) => string} */
function roots({ times, graze }) {
  if (!times) return "none";
  if (times.enter === -Infinity && times.exit === Infinity) return "they collide at every t";
  return `t = ${inFull(times.enter)}${graze ? "" : ` and ${inFull(times.exit)}`}`;
}

/** @type {(state: State, answer: Answer) => [name: string, step: string][]} */
function working(state, answer) {
  const { d, v, reach, a, b, c, discriminant } = textbook(state.a, state.b);
  const term = (/** @type {number} */ value) => (value < 0 ? `(${brief(value)})` : brief(value));
  const [dx, dy, vx, vy] = [d.x, d.y, v.x, v.y].map(term);
  const sign = { separate: ">", touching: "=", overlapping: "<" }[answer.now.relation];
  let formula = `(${brief(-b)} ± ${brief(Math.sqrt(discriminant))}) / ${brief(2 * a)}`;
  if (discriminant < 0) formula = "no roots, as D < 0";
  if (a === 0) formula = "no use, as a = 0";
  return [
    ["Offset", `d = B − A = (${brief(d.x)}, ${brief(d.y)})`],
    ["Velocity", `v = B's − A's = (${brief(v.x)}, ${brief(v.y)})`],
    ["Reach", `R = ${brief(state.a.r)} + ${brief(state.b.r)} = ${brief(reach)}`],
    ["At t = 0", `|d| = √(${dx}² + ${dy}²) = ${brief(Math.hypot(d.x, d.y))} ${sign} R`],
    ["Contact", "|d + v·t| = R, so a·t² + b·t + c = 0"],
    ["a = v·v", `${vx}² + ${vy}² = ${brief(a)}`],
    ["b = 2 d·v", `2 × (${dx} × ${vx} + ${dy} × ${vy}) = ${brief(b)}`],
    ["c = d·d − R²", `${dx}² + ${dy}² − ${term(reach)}² = ${brief(c)}`],
    ["D = b² − 4ac", `${brief(b * b)} − ${term(4 * a * c)} = ${brief(discriminant)}`],
    ["(−b ± √D) / 2a", formula],
    ["Carom's roots", roots(answer)],
  ];
}

/** @type {(state: State, answer: Answer) => void} */
export function writeWords(state, answer) {
  const [headline, detail] = verdict(answer);
  const byTextbook = textbook(state.a, state.b).time;
  write("headline", headline);
  write("detail", detail);
  write("blunder", blunder(byTextbook, answer));
  writeMethod("by-carom", answer.hit?.time, answer);
  writeMethod("by-textbook", byTextbook, answer);
  writeMethod("by-frames", answer.frame, answer);

  const { d, reach } = textbook(advanced(state.a, state.time), advanced(state.b, state.time));
  write(
    "moment",
    `At t = ${brief(state.time)} they are ${relationAt(answer, state.time)}. The centres are ` +
      `${brief(Math.hypot(d.x, d.y))} apart, and the radii add up to ${brief(reach)}.`,
  );
  byId("working", HTMLElement).replaceChildren(
    ...working(state, answer).flatMap(([name, step]) => [
      html("dt", { textContent: name }),
      html("dd", { textContent: step }),
    ]),
  );
}
