// Writes each .wasm that is named into a .js beside it, in a form that gzips well.
// ttt/modules.js decodes it.
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

// A byte is one character for its remainder by 86, after "$" or "%" if it is 86 or 172 more. Base64
// would be shorter, but it shifts the bytes against each other, and so gzips to a quarter more.
// First, 95 to 125 change places with 55 to 85. So the exports' names read as in the JavaScript
// beside them, and gzip stores them once.
const SPELLINGS = Array.from({ length: 256 }, (_, own) => {
  const byte = own >= 95 && own <= 125 ? own - 40 : own >= 55 && own <= 85 ? own + 40 : own;
  const remainder = String.fromCharCode(40 + (byte % 86)).replace("\\", "~");
  return ["", "$", "%"][Math.floor(byte / 86)] + remainder;
});

/**
 * Where the longest run of ascending 32-bit numbers has its first and its last. That is a sorted
 * table, such as the opening book, whose differences gzip to less than half of it.
 * @param {Buffer} bytes
 */
function sortedTable(bytes) {
  const firsts = [0, 1, 2, 3];
  let best = [0, 0];
  for (let at = 4; at + 4 <= bytes.length; at++) {
    if (bytes.readUInt32LE(at) <= bytes.readUInt32LE(at - 4)) firsts[at % 4] = at;
    if (at - firsts[at % 4] > best[1] - best[0]) best = [firsts[at % 4], at];
  }
  return best;
}

for (const file of argv.slice(2)) {
  const bytes = readFileSync(file);
  const [first, last] = sortedTable(bytes);
  for (let at = last; at > first; at -= 4) {
    bytes.writeUInt32LE(bytes.readUInt32LE(at) - bytes.readUInt32LE(at - 4), at);
  }
  const text = Array.from(bytes, (byte) => SPELLINGS[byte]).join("");
  const module = `export default ${JSON.stringify({ first, last, text })};\n`;
  writeFileSync(file.replace(/wasm$/, "js"), module);
}
