// The verdict, the comparison of methods, and the sentence about the time that is shown.

import { relationAt, timeDigits } from "./answer.js";
import { write } from "./dom.js";
import { lengthsAt } from "./lengths.js";
import { brief, inFull } from "./numbers.js";
import { textbookReason } from "./reason.js";
import { textbook } from "./textbook.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */

/** @type {(state: State, answer: Answer) => [headline: string, detail: string]} */
function verdict(state, answer) {
  const { now, times, hit, graze, closest, sameVelocity } = answer;
  const digits = timeDigits(state, answer);
  const at = (/** @type {number} */ time) =>
    time === Infinity ? "after t = 1e+308" : `at t = ${brief(time, digits)}`;
  if (!hit) {
    const gap = brief(closest.gap);
    if (!times) return ["They never meet", `The least gap is ${gap}, ${at(closest.time)}.`];
    if (times.exit <= 0) return ["They parted before t = 0", `That was ${at(times.exit)}.`];
    return [`They meet ${at(times.enter)}`, "No double is that large, so it counts as no hit."];
  }
  const parting = sameVelocity ? "never part" : `part ${at(hit.exit)}`;
  // "Now" is the time of the picture.
  const start = state.time === 0 ? "now" : at(0);
  if (now.relation === "overlapping") {
    return [`They overlap ${start}`, `They are ${brief(-now.gap)} deep, and ${parting}.`];
  }
  if (now.relation === "touching") return [`They touch ${start}`, `They ${parting}.`];
  if (graze) return [`They graze ${at(hit.time)}`, "They touch for one instant."];
  if (hit.exit === hit.time) return [`They meet ${at(hit.time)}`, "They part a hair later."];
  return [`They meet ${at(hit.time)}`, `They ${parting}.`];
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

/** @type {(state: State, answer: Answer) => string} */
function moment(state, answer) {
  const relation = relationAt(answer, state.time);
  const { distance, reach } = lengthsAt(state, state.time, relation);
  return (
    `At t = ${brief(state.time, timeDigits(state, answer))} they are ${relation}. ` +
    `The centres are ${distance.text} apart, and the radii add up to ${reach.text}.`
  );
}

/** @type {(state: State, answer: Answer) => void} */
export function writeWords(state, answer) {
  const [headline, detail] = verdict(state, answer);
  write("headline", headline);
  write("detail", detail);
  write("moment", moment(state, answer));

  const [byCarom, byTextbook] = [answer.hit?.time, textbook(state.a, state.b).time];
  write("blunder", blunder(byTextbook, answer));
  writeMethod("by-carom", byCarom, answer);
  writeMethod("by-textbook", byTextbook, answer);
  writeMethod("by-frames", answer.frame, answer);

  const enter = answer.times?.enter ?? NaN;
  const reason = byTextbook === byCarom ? "" : textbookReason(state.a, state.b, enter);
  write("textbook-reason", reason);
  // Only a wrong verdict is also explained near the picture, as times are often a little off.
  write("reason", (byTextbook === undefined) === (byCarom === undefined) ? "" : reason);
}
