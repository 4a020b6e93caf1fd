// Undoes the encoding of carom.wasm that binary.d.ts describes.
import { byRank, operands, size, streams } from "./binary.js";

export function unpack(): BufferSource {
  const bytes = new Uint8Array(size);
  const cursors = new Uint32Array(streams.length);
  let pending: number[] = [];
  let done = 0;
  for (let i = 0; i < size; ++i) {
    const isOpcode = done === pending.length;
    const from = isOpcode ? 0 : pending[done]!;
    const text = streams[from]!;
    const first = text.charCodeAt(cursors[from]!++);
    const base = first === 33 ? 86 : first === 35 ? 172 : 0;
    const byte = byRank[base + (base === 0 ? first : text.charCodeAt(cursors[from]!++)) - 40]!;
    bytes[i] = byte;
    if (isOpcode) {
      pending = operands[byte]!;
      done = 0;
    } else if (byte < 0x80 || from === 1) {
      ++done;
    }
  }
  return bytes;
}
