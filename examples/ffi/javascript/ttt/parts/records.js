// Written by lib/tools/bindings/generate.py; do not edit.

import { start } from "../modules.js";
import wasm from "../wasm/records.js";

start(wasm);

export { GameRecord } from "../record.js";
export { Book } from "../book.js";
