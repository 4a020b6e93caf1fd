// The whole public API.
import { textAt, wasm } from "./wasm.js";

export * as batch from "./batch.js";
export * from "./crowd.js";
export * from "./curved.js";
export * from "./errors.js";
export * from "./pair.js";
export * as periodic from "./periodic.js";
export * from "./queries.js";
export type * from "./query-types.js";
export * from "./search.js";
export * from "./separate.js";
export type * from "./solid-types.js";
export type * from "./track-types.js";
export * from "./tracks.js";
export type * from "./types.js";
export type * from "./world-types.js";
export * from "./world.js";

/** Such as "0.1.0". */
export const version: string = textAt(wasm.carom_version());
