import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { version } from "carom";

import { examples } from "./manual.js";

const root = process.env.CAROM_ROOT;
const installed = "node_modules/carom";

function node(args, input) {
  return execFileSync(process.execPath, args, { input, encoding: "utf8", maxBuffer: Infinity });
}

test("the package stands alone, and has the library's version", () => {
  assert.deepEqual(readdirSync("node_modules"), [".package-lock.json", "carom"]);
  assert.deepEqual(readdirSync(installed), ["LICENSE", "README.md", "dist", "package.json"]);
  assert.equal(JSON.parse(readFileSync(`${installed}/package.json`, "utf8")).version, version);
});

test("a browser downloads less than 285 kB", () => {
  const scripts = readdirSync(`${installed}/dist`).filter((name) => name.endsWith(".js"));
  const sizes = scripts.map((name) => gzipSync(readFileSync(`${installed}/dist/${name}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 285_000, `it is ${total} bytes`);
});

test("the module unpacks to what was linked, with no path from the machine that built it", () => {
  const printModule = `
    const { Module } = WebAssembly;
    WebAssembly.Module = function (bytes) {
      process.stdout.write(Buffer.from(bytes).toString("latin1"));
      return new Module(bytes);
    };
    await import("carom");`;
  const text = node(["--input-type=module"], printModule);
  assert.ok(text === readFileSync(`${root}/build/wasm/bindings/js/carom.wasm`, "latin1"));
  assert.match(text, /raise max_pairs/);
  assert.doesNotMatch(text, /\/\w+\.[ch]pp/);
});

test("the types take good calls and refuse bad ones", () => {
  const tsc = `${root}/bindings/js/node_modules/typescript/bin/tsc`;
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022"];
  assert.equal(node([tsc, ...options, "consumer.ts"]), "");
});

for (const { name, code, output } of examples("js")) {
  test(`${name} prints what it shows`, () => {
    assert.equal(node(["--input-type=module"], code), output);
  });
}
