// Draws |d + v·t|² − R² over time, with Carom's roots on it.

import { timeDigits } from "./answer.js";
import { byId } from "./dom.js";
import { brief, inFull, roundStep, ticks } from "./numbers.js";
import { circle, label, line } from "./shapes.js";
import { textbook } from "./textbook.js";

/** @import { Answer } from "./answer.js" */
/** @import { State } from "./state.js" */
/** @typedef {{from: number, to: number, step: number}} Span */

/** Half of a slider's thumb, so that the thumb stands under its time. */
const inset = 8;

/**
 * Round times on either side of all that happens, taking in the time that is shown.
 * @type {(state: State, answer: Answer) => Span}
 */
export function timeSpan({ time: shown }, { events, closest }) {
  const times = [closest.time, ...events.map(({ time }) => time)];
  const [first, last] = [Math.min(0, ...times), Math.max(0, ...times)];
  const low = Math.min(1.2 * first, shown);
  const high = Math.max(last + (0.4 * (last - first) || 2), shown);
  if (!(high - low > 1e-300 && high - low < 1e300)) return { from: 0, to: 2, step: 0.02 };
  const unit = roundStep((high - low) / 14);
  const [from, to] = [Math.floor(low / unit), Math.ceil(high / unit)];
  return { from: from * unit, to: to * unit, step: unit / 10 };
}

/** @type {(span: Span, state: State, answer: Answer) => void} */
export function drawParabola({ from, to }, state, answer) {
  const { events, graze } = answer;
  const { clientWidth: width, clientHeight: height } = byId("parabola", HTMLElement);
  const { a, b, c } = textbook(state.a, state.b);
  const value = (/** @type {number} */ t) => (a * t + b) * t + c;
  const times = Array.from({ length: 121 }, (_, i) => from + ((to - from) * i) / 120);
  const values = times.map(value);
  const low = Math.min(0, ...values);
  const high = Math.max(0, ...values) || -low / 4 || 1;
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
  const [enter, exit] = events.map(({ time }) => x(time));
  if (enter !== undefined && exit !== undefined) {
    const ends = (/** @type {number} */ y) => [enter, exit].map((x) => ({ x, y }));
    shapes.push(line("during", ...ends(0), ...ends(height - 16).reverse()));
  }
  shapes.push(
    line("axis", { x: 0, y: y(0) }, { x: width, y: y(0) }),
    label("tick left", { x: inset + 4, y: y(0) - 8 }, "0"),
    line("curve", ...times.map(on)),
    upright("cursor", state.time),
    circle("now", on(state.time), 5),
  );
  for (const { kind, time } of events) {
    const text = brief(time, timeDigits(state, answer));
    const aside = graze ? 0 : (kind === "enter" ? -1 : 1) * (4 * text.length + 4);
    const middle = Math.min(Math.max(x(time) + aside, 4 * text.length), width - 4 * text.length);
    shapes.push(
      circle("point", { x: x(time), y: y(0) }, 5),
      label("event", { x: middle, y: y(0) + 15 }, text),
    );
  }
  byId("parabola-drawing", SVGElement).replaceChildren(...shapes);
}
