// Prints a file as the module that src/binary.d.ts describes: node embed.js carom.wasm
import { readFileSync } from "node:fs";

const bytes = readFileSync(process.argv[2]);
const counts = new Uint32Array(256);
for (const byte of bytes) ++counts[byte];
const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
const codes = [...counts.keys()]
  .map((byte) => byRank.indexOf(byte))
  .map((rank) => ["", "!", "#"][Math.floor(rank / 86)] + String.fromCharCode(40 + (rank % 86)));

console.log(`export const byRank = ${JSON.stringify(byRank)};`);
console.log(`export const binary = ${JSON.stringify(Array.from(bytes, (b) => codes[b]).join(""))};`);
