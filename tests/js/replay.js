// Replays the cases of tests/determinism/cases.cpp. It runs in Node and in browsers.
import * as carom from "carom";

/** The cases in the text, with the names of calls, fields and enumerators in camel case. */
export function parseCases(text) {
  const lines = text.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase()).trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/** As the cases have it: lists as arrays, and a hash as text. */
function plain(result) {
  if (typeof result === "bigint") return String(result);
  if (typeof result !== "object" || result === null) return result;
  if (result[Symbol.iterator]) return Array.from(result, plain);
  return Object.fromEntries(Object.entries(result).map(([key, value]) => [key, plain(value)]));
}

/** Numbers are the same only if their bits are, so 0 is not -0. */
function same(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return Object.is(a, b);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

function withFiltersInside({ solid, filter, ...rest }) {
  return { solid: solid && { ...solid, ...filter }, ...rest };
}

/** The cases list only the options of format 1. */
const noForces = {
  gravity: { x: 0, y: 0 },
  friction: 0,
  restSpeed: 0,
  stopPushers: false,
  leaveOnRemove: false,
  saveTotals: false,
};

/** JavaScript takes filters and masses as fields of a shape. These rewrite the cases to suit. */
const rewrites = {
  "crowd.step": ({ args: [circles, moves], options: { mass, ...options } = {} }, { index }) => ({
    args: [circles.map((circle, i) => ({ ...circle, mass: mass?.[i] })), moves, index],
    options,
  }),
  findWallEncounters: ({ args }, { index }) => ({ args: [...args, index] }),
  "index.addCircle": ({ args, options }) => ({ args: [{ ...args[0], ...options }] }),
  "index.addSolid": ({ args, options }) => ({ args: [{ ...args[0], ...options }] }),
  "index.setSolids": ({ args }) => ({ args: [args[0].map(withFiltersInside)] }),
  "index.solids": ({ result }) => ({ result: result.map(withFiltersInside) }),
  "world.options": ({ result }) => ({ result: { ...noForces, ...result } }),
};

/** How many results it compared, and the first few calls whose results differ. */
export function replay(calls) {
  const owners = { batch: carom.batch, periodic: carom.periodic };
  const makers = {
    Index: (args) => (owners.index = new carom.Index(...args)),
    Crowd: () => (owners.crowd = new carom.Crowd()),
    "Crowd.load": ([bytes]) => (owners.crowd = carom.Crowd.load(Uint8Array.from(bytes))),
    World: ([walls], options) => (owners.world = new carom.World(options, walls)),
    "World.load": ([bytes]) => (owners.world = carom.World.load(Uint8Array.from(bytes))),
  };
  const wrong = [];
  let compared = 0;
  for (const call of calls) {
    const { name, args, options, result } = { ...call, ...rewrites[call.name]?.(call, owners) };
    if (name in makers) {
      makers[name](args, options);
      continue;
    }
    const [method, owner] = name.split(".").reverse();
    const found = plain((owner ? owners[owner] : carom)[method](...args, options));
    if (!same(found, result)) wrong.push({ name, args, options, result, found });
    ++compared;
  }
  return { compared, wrong: wrong.slice(0, 3) };
}
