/** The package for a page that fetches its .wasm files. */

import * as coach from "./coach.js";
import { add, imports } from "./modules.js";

export * from "./api.js";
export { Batch } from "./batch.js";
export { Board } from "./board.js";
export { Book } from "./book.js";
export { recognizeInk } from "./ink.js";
export { Peer } from "./peer.js";
export { Players } from "./players.js";
export { GameRecord } from "./record.js";

/**
 * Starts one of the package's .wasm files.
 * @param {string | { href: string } | ArrayBuffer | ArrayBufferView} source Its URL or its bytes.
 */
export async function load(source) {
  let bytes = /** @type {BufferSource} */ (source);
  if (typeof source === "string" || source instanceof URL) {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`cannot fetch ${source}: status ${response.status}`);
    bytes = await response.arrayBuffer();
  }
  add((await WebAssembly.instantiate(bytes, imports())).instance, coach);
}
