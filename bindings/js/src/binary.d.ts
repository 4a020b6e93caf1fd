/**
 * carom.wasm as printable text, so that no bundler or server needs to know of it. Opcodes and each
 * kind of operand have a stream of their own, which makes it gzip an eighth smaller.
 *
 * A byte of rank k is the character 40 + k % 86, after "!" if k is from 86 to 171 and after "#" if
 * it is more. Base64 would gzip a third larger, because it hides the repeats that are not a
 * multiple of 3 bytes apart.
 */
export declare const streams: string[];

/**
 * For each opcode, the streams that hold its operands. Stream 0 holds the opcodes. An operand in
 * stream 1 is one byte, and any other is in LEB128, so it ends at the first byte below 0x80.
 */
export declare const operands: number[][];

/** The 256 bytes, commonest first, so that most of the file takes one character a byte. */
export declare const byRank: number[];

/** Of carom.wasm, in bytes. */
export declare const size: number;
