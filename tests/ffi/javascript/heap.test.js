// The allocator, on a memory of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const file = new URL("../../../examples/ffi/javascript/ttt/heap.wasm", import.meta.url);
const newHeap = () => new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports;

test("blocks keep their bytes, and all that is freed comes back as one", () => {
  const { memory, js_malloc, js_calloc, js_realloc, js_free } = newHeap();
  const first = memory.buffer.byteLength;
  let seed = 1;
  const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const bytes = (start, size) => Buffer.from(memory.buffer, start, size);
  const holds = (start, size, byte) => bytes(start, size).equals(Buffer.alloc(size, byte));

  const blocks = Array.from({ length: 500 }, () => ({ start: 0, size: 0, byte: 0 }));
  for (let step = 0; step < 40000; step++) {
    const [block, size] = [blocks[random(blocks.length)], random(1 << random(18))];
    assert.ok(holds(block.start, block.size, block.byte));
    if (random(2)) {
      block.start = js_realloc(block.start, size);
      assert.ok(holds(block.start, Math.min(size, block.size), block.byte));
    } else {
      js_free(block.start);
      block.start = js_calloc(1, size);
      assert.ok(holds(block.start, size, 0));
    }
    assert.ok(block.start >= first && block.start % 16 === 0);
    bytes(block.start, (block.size = size)).fill((block.byte = random(256)));
  }

  const length = memory.buffer.byteLength;
  assert.ok(length - first < 20e6);
  for (const { start } of blocks) js_free(start);
  assert.deepEqual([js_malloc(length - first - 8), memory.buffer.byteLength], [first, length]);
});

test("what cannot fit is refused, and harms nothing", () => {
  const { js_malloc, js_calloc, js_realloc } = newHeap();
  const start = js_malloc(1);
  for (const size of [2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1]) {
    assert.deepEqual([js_malloc(size), js_calloc(size, 2), js_realloc(start, size)], [0, 0, 0]);
  }
  assert.equal(js_malloc(1), start + 16);
});
