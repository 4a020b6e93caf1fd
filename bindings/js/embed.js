// Prints a file as the module that src/binary.d.ts describes: node embed.js carom.wasm
import { readFileSync } from "node:fs";

const digits = Array.from(
  readFileSync(process.argv[2]),
  (byte) => ["", "!", "#"][Math.floor(byte / 86)] + String.fromCharCode(40 + (byte % 86)),
);
console.log(`export const binary = ${JSON.stringify(digits.join(""))};`);
