// Makes the calls that native/sample.cpp recorded. It runs in Node and in browsers.
import * as carom from "carom";

/** As the record has it: lists as arrays, and a hash as text. */
function plain(result) {
  if (typeof result === "bigint") return String(result);
  return result?.[Symbol.iterator] && typeof result === "object" ? [...result] : result;
}

/** Numbers are the same only if their bits are, so 0 is not -0. */
function same(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return Object.is(a, b);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** How many results it compared, and the first few calls whose results differ. */
export function replay(calls) {
  const makers = {
    "new Index": (...args) => new carom.Index(...args),
    "new World": (...args) => new carom.World(...args),
    "World.load": (bytes) => carom.World.load(Uint8Array.from(bytes)),
  };
  const owners = { batch: carom.batch, it: undefined };
  const wrong = [];
  let compared = 0;
  for (const { name, args, result } of calls) {
    if (name in makers) {
      owners.it = makers[name](...args);
      continue;
    }
    const [method, owner] = name.split(".").reverse();
    const found = plain((owner ? owners[owner] : carom)[method](...args));
    if (!same(found, result)) wrong.push({ name, args, result, found });
    ++compared;
  }
  return { compared, wrong: wrong.slice(0, 3) };
}
