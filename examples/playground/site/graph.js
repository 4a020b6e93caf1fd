// Draws the squared distance less R² over time, a parabola or a quartic, with Carom's roots on it.

import { timeDigits } from "./answer.js";
import { byId } from "./dom.js";
import { brief, inFull, roundStep, ticks } from "./numbers.js";
import { quartic } from "./quartic.js";
import { circle, label, line } from "./shapes.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */
/** @typedef {{from: number, to: number, step: number}} Span */

/** Half of a slider's thumb, so that the thumb stands under its time. */
const inset = 8;

/**
 * Round times on either side of all that happens, taking in the time that is shown.
 * @type {(state: State, answer: Answer) => Span}
 */
export function timeSpan({ time: shown }, { events, closest, quartic }) {
  const times = [closest.time, ...events.map(({ time }) => time)];
  const [first, last] = [Math.min(0, ...times), Math.max(0, ...times)];
  const low = Math.min(1.2 * first, shown);
  // A quartic soon leaves the picture after its last root.
  const beyond = quartic && events.length > 0 ? 0.15 : 0.4;
  const high = Math.max(last + (beyond * (last - first) || 2), shown);
  if (!(high - low > 1e-300 && high - low < 1e300)) return { from: 0, to: 2, step: 0.02 };
  const unit = roundStep((high - low) / 14);
  const [from, to] = [Math.floor(low / unit), Math.ceil(high / unit)];
  return { from: from * unit, to: to * unit, step: unit / 10 };
}

/**
 * A quartic climbs so steeply that its dips below 0 would look flat. So its picture is cut off
 * well above them, and above the hump between its roots.
 * @type {(answer: Answer, times: number[], values: number[]) => number}
 */
function ceiling({ quartic, events }, times, values) {
  if (!quartic || events.length === 0) return Infinity;
  const [first, last] = [events[0].time, events[events.length - 1].time];
  const hump = values.filter((_, i) => first <= times[i] && times[i] <= last);
  const wanted = Math.max(1.2 * Math.max(0, ...hump), -16 * Math.min(...values));
  // A graze has no dip to show.
  return Math.max(wanted, Math.max(...values) / 20);
}

/** @type {(span: Span, state: State, answer: Answer) => void} */
export function drawGraph({ from, to }, state, answer) {
  const { events, contacts, sameMotion } = answer;
  const { clientWidth: width, clientHeight: height } = byId("graph", HTMLElement);
  const { coefficients } = quartic(state.a, state.b);
  const value = (/** @type {number} */ t) => coefficients.reduce((sum, c) => sum * t + c);
  const times = Array.from({ length: 121 }, (_, i) => from + ((to - from) * i) / 120);
  const values = times.map(value);
  const low = Math.min(0, ...values);
  const high = Math.min(Math.max(0, ...values), ceiling(answer, times, values)) || -low / 4 || 1;
  const x = (/** @type {number} */ t) => inset + ((t - from) / (to - from)) * (width - 2 * inset);
  const y = (/** @type {number} */ level) => 10 + ((high - level) / (high - low)) * (height - 56);
  const on = (/** @type {number} */ t) => ({ x: x(t), y: y(value(t)) });
  /** @type {(style: string, t: number) => SVGElement} */
  const upright = (style, t) => line(style, { x: x(t), y: 0 }, { x: x(t), y: height - 16 });

  const spacing = Math.max(50, 8 * brief(from).length, 8 * brief(to).length);
  const shapes = ticks(from, to, width / spacing).flatMap((t) => [
    upright("grid", t),
    label("tick", { x: x(t), y: height - 7 }, inFull(t)),
  ]);
  for (const { enter, exit, graze } of contacts) {
    if (graze || sameMotion) continue;
    const ends = (/** @type {number} */ y) => [enter, exit].map((t) => ({ x: x(t), y }));
    shapes.push(line("during", ...ends(0), ...ends(height - 16).reverse()));
  }
  shapes.push(
    line("axis", { x: 0, y: y(0) }, { x: width, y: y(0) }),
    label("tick left", { x: inset + 4, y: y(0) - 8 }, "0"),
    line("curve", ...times.map(on)),
    upright("cursor", state.time),
    circle("now", on(state.time), 5),
  );
  // A label that would run into the one before it goes above the axis.
  let taken = -Infinity;
  for (const { kind, time, graze } of events) {
    const text = brief(time, timeDigits(state, answer));
    const aside = graze ? 0 : (kind === "enter" ? -1 : 1) * (4 * text.length + 4);
    const middle = Math.min(Math.max(x(time) + aside, 4 * text.length), width - 4 * text.length);
    const clear = middle - 4 * text.length >= taken;
    if (clear) taken = middle + 4 * text.length;
    shapes.push(
      circle("point", { x: x(time), y: y(0) }, 5),
      label("event", { x: middle, y: y(0) + (clear ? 15 : -15) }, text),
    );
  }
  byId("graph-drawing", SVGElement).replaceChildren(...shapes);
}
