// The verdict, the comparison of methods, and the sentence about the time that is shown.

import { relationAt, timeDigits } from "./answer.js";
import { write } from "./dom.js";
import { lengthsAt } from "./lengths.js";
import { brief, inFull } from "./numbers.js";
import { ferrari } from "./quartic.js";
import { ferrariReason, textbookReason } from "./reason.js";
import { textbook } from "./textbook.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */

/**
 * About the first contact.
 * @type {(state: State, answer: Answer) => [headline: string, detail: string]}
 */
function verdict(state, answer) {
  const { now, contacts, hit, closest, sameMotion } = answer;
  const times = contacts.at(0);
  const digits = timeDigits(state, answer);
  const at = (/** @type {number} */ time) =>
    time === Infinity ? "after t = 1e+308" : `at t = ${brief(time, digits)}`;
  if (!hit) {
    const gap = brief(closest.gap);
    if (!times && closest.gap > 0) {
      return ["They never meet", `The least gap is ${gap}, ${at(closest.time)}.`];
    }
    if (times && times.exit <= 0) {
      return ["They parted before t = 0", `That was ${at(times.exit)}.`];
    }
    return [`They meet ${at(Infinity)}`, "No double is that large, so it counts as no hit."];
  }
  const parting = sameMotion ? "never part" : `part ${at(hit.exit)}`;
  // "Now" is the time of the picture.
  const start = state.time === 0 ? "now" : at(0);
  if (now.relation === "overlapping") {
    return [`They overlap ${start}`, `They are ${brief(-now.gap)} deep, and ${parting}.`];
  }
  if (now.relation === "touching") return [`They touch ${start}`, `They ${parting}.`];
  if (times?.graze) return [`They graze ${at(hit.time)}`, "They touch for one instant."];
  if (hit.exit === hit.time) return [`They meet ${at(hit.time)}`, "They part a hair later."];
  return [`They meet ${at(hit.time)}`, `They ${parting}.`];
}

/** @type {(state: State, answer: Answer) => string} */
function secondContact(state, answer) {
  const second = answer.contacts.at(1);
  if (!second) return "";
  const [enter, exit] = [second.enter, second.exit].map((t) => brief(t, timeDigits(state, answer)));
  if (enter === exit) return ` They ${second.graze ? "graze" : "meet"} again at t = ${enter}.`;
  return ` They meet again from t = ${enter} to ${exit}.`;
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
  const relation = relationAt(state, answer);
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
  write("detail", detail + secondContact(state, answer));
  write("formula", `|d + v·t${answer.quartic ? " + g·t²/2" : ""}|² − R² ≤ 0`);
  write("moment", moment(state, answer));

  const formula = answer.quartic ? ferrari : textbook;
  const [byCarom, byTextbook] = [answer.hit?.time, formula(state.a, state.b).time];
  write("blunder", blunder(byTextbook, answer));
  writeMethod("by-carom", byCarom, answer);
  writeMethod("by-textbook", byTextbook, answer);
  writeMethod("by-frames", answer.frame, answer);

  const enter = answer.contacts.at(0)?.enter ?? NaN;
  const explain = answer.quartic ? ferrariReason : textbookReason;
  const reason = byTextbook === byCarom ? "" : explain(state.a, state.b, enter);
  write("textbook-reason", reason);
  // Only a wrong verdict is also explained near the picture, as times are often a little off.
  write("reason", (byTextbook === undefined) === (byCarom === undefined) ? "" : reason);
}
