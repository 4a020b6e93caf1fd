// Prints the JavaScript section of docs/performance.md. With --quick, it only checks the answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";

import { collides, Crowd, findCollisions, firstHit } from "../../bindings/js/dist/carom.js";
import { version } from "../../bindings/js/dist/carom.js";
import { contestants } from "./contestants.js";
import { crowd, scenes } from "./scenes.js";

const quick = process.argv.includes("--quick");
const dist = new URL("../../bindings/js/dist/", import.meta.url);

/** @type {(value: number) => string} */
const figure = (value) => (value < 1000 ? value.toPrecision(3) : value.toFixed(0));

/** @type {(head: string[], rows: string[][]) => void} */
function printTable(head, rows) {
  const rule = head.map((_, column) => (column === 0 ? "---" : "---:"));
  for (const cells of [head, rule, ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

/** @type {(pairs: import("./contestants.js").Pairs) => Float64Array} */
function sorted({ a, b }) {
  return Float64Array.from(a, (first, i) => first * 2 ** 26 + b[i]).sort();
}

/**
 * Each contestant's best time in milliseconds. They take turns, and one that has used up its time
 * drops out. All go round the same crowds, but out of step, because a branch predictor learns a
 * small crowd that repeats.
 * @type {(scene: string, count: number, rounds: number) => Map<string, number>}
 */
function bestTimes(scene, count, rounds) {
  const crowds = Array.from({ length: rounds }, (_, i) => crowd(scene, count, i + 1));
  const expected = crowds.map((circles) => sorted(findCollisions(circles)));
  const entries = Object.entries(contestants).flatMap(([name, settings]) =>
    settings.map((prepare) => ({ name, prepare, spent: 0 })),
  );
  const best = new Map();
  for (let round = 0; round < rounds; ++round) {
    for (const [place, entry] of entries.entries()) {
      if (round >= 3 && entry.spent > 1000) continue;
      const turn = (round + 13 * place) % rounds;
      const { search, free } = entry.prepare(crowds[turn]);
      const start = performance.now();
      const pairs = search();
      const time = performance.now() - start;
      free?.();
      best.set(entry.name, Math.min(best.get(entry.name) ?? Infinity, time));
      entry.spent += time;
      assert.deepEqual(sorted(pairs), expected[turn], `${entry.name} finds other pairs`);
    }
  }
  return best;
}

function searches() {
  const rows = [];
  for (const count of quick ? [1000] : [1000, 100_000]) {
    for (const scene of Object.keys(scenes)) {
      const best = bestTimes(scene, count, quick ? 1 : count > 1000 ? 12 : 100);
      const ratio = Number(best.get("flatbush")) / Number(best.get("Carom"));
      const times = [...best.values()].map(figure);
      rows.push([scene, count.toLocaleString("en"), ...times, `${figure(ratio)}×`]);
    }
  }
  console.log("### Colliding pairs, ms\n");
  printTable(["Scene", "Circles", ...Object.keys(contestants), "flatbush ÷ Carom"], rows);
}

/** @type {(rounds: number, measure: () => number) => number} */
function least(rounds, measure) {
  return Math.min(...Array.from({ length: quick ? 1 : rounds }, measure));
}

/** The best time of a step, once the circles have packed round a point that they all run at. */
function crowdStep() {
  const circles = crowd("uniform", 5000, 1);
  const { x, y } = circles;
  const moves = { x: x.slice(), y: y.slice() };
  const middle = Math.max(...x) / 2;
  const horde = new Crowd();
  const step = () => {
    for (let i = 0; i < x.length; ++i) {
      // A quarter of a radius a tick.
      const share = 0.125 / Math.max(1, Math.hypot(middle - x[i], middle - y[i]));
      moves.x[i] = (middle - x[i]) * share;
      moves.y[i] = (middle - y[i]) * share;
    }
    const start = performance.now();
    horde.step(circles, moves, undefined, { out: circles });
    return performance.now() - start;
  };
  least(500, step);
  return least(100, step);
}

function costs() {
  const { x, y } = crowd("uniform", 1000, 1);
  const circles = Array.from(x, (_, i) => ({ x: x[i], y: y[i], r: 8, vx: -x[i], vy: -y[i] }));
  const rows = [collides, firstHit].map((call) => {
    const time = least(300, () => {
      const start = performance.now();
      for (let i = 1; i < circles.length; ++i) call(circles[i - 1], circles[i]);
      return (performance.now() - start) / (circles.length - 1);
    });
    return [`One \`${call.name}\``, `${figure(time * 1e6)} ns`];
  });
  rows.push(["A `Crowd` step of 5,000 that are packed round a point", `${figure(crowdStep())} ms`]);

  const load = `const start = performance.now(); await import("${dist}carom.js");
    console.log(String(performance.now() - start));`;
  const time = least(5, () =>
    Number(execFileSync(process.execPath, ["--input-type=module", "--eval", load])),
  );
  const bytes = readdirSync(dist)
    .filter((name) => name.endsWith(".js"))
    .reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, dist))).length, 0);
  rows.push(["Importing the package", `${figure(time)} ms`]);
  rows.push(["Its modules, each gzipped, with the WebAssembly", `${figure(bytes / 1000)} kB`]);
  console.log("### Other costs\n");
  printTable(["What", "Cost"], rows);
}

const peers = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));
const { flatbush, check2d, "@dimforge/rapier2d-simd-compat": rapier } = peers.devDependencies;
console.log(`Measured on ${cpus()[0].model}, with Node ${process.versions.node}, Carom ${version},
flatbush ${flatbush}, detect-collisions as check2d ${check2d}, and Rapier ${rapier} with SIMD.\n`);
searches();
costs();
