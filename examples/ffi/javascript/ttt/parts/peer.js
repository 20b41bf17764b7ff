// Written by lib/tools/bindings/generate.py; do not edit.

import { start } from "../modules.js";
import wasm from "../wasm/peer.js";

start(wasm);

export { Peer } from "../peer.js";
