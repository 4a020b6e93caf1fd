// The generator of bindings/abi, on small headers of its own.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";

const root = process.env.CAROM_ROOT;
const { readModel } = await import(`${root}/bindings/abi/model.js`);
const { printTypeScript } = await import(`${root}/bindings/abi/typescript.js`);

function modelOf(code) {
  const header = resolve("sample.h");
  writeFileSync(header, `#include <carom/c/pair.h>\n${code}\n`);
  return readModel(["emcc", `-I${root}/include`], header);
}

test("a new enumeration, struct and function need no line of their own", () => {
  const code = printTypeScript(
    modelOf(`
      typedef int32_t carom_side;
      enum { CAROM_SIDE_FAR_LEFT = 4, CAROM_SIDE_RIGHT };
      typedef struct carom_odd { bool is_set; carom_vec2 ends[2]; carom_side side; } carom_odd;
      CAROM_API carom_status carom_get_odd(uint64_t the_seed, carom_odd* out);`),
  );
  for (const line of [
    "side = oneOf({ farLeft: 4, right: 5 })",
    "odd = struct(48, { isSet: [0, bool], ends: [8, array(vec2, 2)], side: [40, side] })",
    "carom_get_odd: (theSeed: bigint, out: number) => number",
  ]) {
    assert.ok(code.includes(line), line);
  }
});

test("a header that other languages could not follow is refused", () => {
  assert.throws(() => modelOf("void carom_hidden(void);"), /carom_hidden lacks CAROM_API/);
  assert.throws(() => modelOf("CAROM_API void carom_vague(long n);"), /the type "long"/);
  const padded = "typedef struct carom_odd { size_t size; double x; bool y; } carom_odd;";
  assert.throws(() => modelOf(padded), /carom_odd ends in padding/);
});
