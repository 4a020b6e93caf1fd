// Prints a file as the module that src/binary.d.ts describes: node embed.js carom.wasm
import { readFileSync } from "node:fs";

const stream = { opcodes: 0, doubles: 1, locals: 2, integers: 3, functions: 4, offsets: 5 };
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

// Any table gives back the same bytes, whatever they are. This one gzips smallest of those tried.
const operands = Array.from({ length: 256 }, () => []);
for (const [opcodes, streams] of [
  [range(0x20, 0x22), [stream.locals]], // local.get, local.set and local.tee
  [[0x41], [stream.integers]], // i32.const
  [[0x44], Array(8).fill(stream.doubles)], // f64.const
  [[0x10], [stream.functions]], // call
  [range(0x28, 0x3e), [stream.opcodes, stream.offsets]], // Loads and stores
  // Blocks, branches, exceptions, globals, i64.const and SIMD, whose operands say little.
  [[0x02, 0x03, 0x04, 0x06, 0x09, 0x0c, 0x0d, 0x18, 0x23, 0x24, 0x42, 0xfd], [stream.opcodes]],
]) {
  for (const opcode of opcodes) operands[opcode] = streams;
}

/** Deals the bytes out to their streams. src/unpack.ts undoes it. */
function split(bytes) {
  const streams = Object.values(stream).map(() => []);
  let pending = [];
  for (const byte of bytes) {
    const to = pending[0] ?? stream.opcodes;
    streams[to].push(byte);
    if (pending.length === 0) pending = operands[byte];
    else if (byte < 0x80 || to === stream.doubles) pending = pending.slice(1);
  }
  return streams;
}

const bytes = readFileSync(process.argv[2]);
const counts = new Uint32Array(256);
for (const byte of bytes) ++counts[byte];
const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
const codes = [...counts.keys()]
  .map((byte) => byRank.indexOf(byte))
  .map((rank) => ["", "!", "#"][Math.floor(rank / 86)] + String.fromCharCode(40 + (rank % 86)));
const streams = split(bytes).map((each) => each.map((byte) => codes[byte]).join(""));

for (const [name, value] of Object.entries({ size: bytes.length, operands, byRank, streams })) {
  console.log(`export const ${name} = ${JSON.stringify(value)};`);
}
