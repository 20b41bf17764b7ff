// Written by lib/tools/bindings/generate.py; do not edit.

import { start } from "../modules.js";
import wasm from "../wasm/ink.js";

start(wasm);

export { recognizeInk } from "../ink.js";
