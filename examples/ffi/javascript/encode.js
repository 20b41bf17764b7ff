// Writes each .wasm that is named into a .js beside it, as a string.
//
// A byte is one character for its remainder by 86, after "$" or "%" if it is 86 or 172 more. Base64
// would be shorter, but it shifts the bytes against each other, and so gzips to a quarter more.
import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";

const spellings = Array.from({ length: 256 }, (_, byte) => {
  const remainder = String.fromCharCode(40 + (byte % 86)).replace("\\", "~");
  return ["", "$", "%"][Math.floor(byte / 86)] + remainder;
});

for (const file of argv.slice(2)) {
  const text = Array.from(readFileSync(file), (byte) => spellings[byte]).join("");
  writeFileSync(file.replace(/wasm$/, "js"), `export default /** @type {string} */ ("${text}");\n`);
}
