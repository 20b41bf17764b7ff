// Written by lib/tools/bindings/generate.py; do not edit.

import * as coach from "../coach.js";
import { start } from "../modules.js";
import wasm from "../wasm/coach.js";

start(wasm, coach);
