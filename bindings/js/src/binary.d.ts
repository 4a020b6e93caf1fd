/**
 * carom.wasm as printable text, so that no bundler or server needs to know of it. A byte is the
 * character 40 + byte % 86, after "!" if it is from 86 to 171 and after "#" if it is more. Base64
 * would gzip a third larger, because it hides the repeats that are not a multiple of 3 bytes apart.
 */
export declare const binary: string;
