/**
 * carom.wasm as printable text, so that no bundler or server needs to know of it. A byte of
 * rank k is the character 40 + k % 86, after "!" if k is from 86 to 171 and after "#" if it is more.
 * Base64 would gzip a third larger, because it hides the repeats that are not a multiple of 3 bytes
 * apart.
 */
export declare const binary: string;

/** The 256 bytes, commonest first, so that most of the file takes one character a byte. */
export declare const byRank: number[];
