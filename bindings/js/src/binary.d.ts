/** carom.wasm in base 64. The build writes binary.js. */
export declare const binary: string;
