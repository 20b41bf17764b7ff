import { needsImport } from "./error.js";
import { MARKS } from "./game.js";
import { c } from "./modules.js";
import { check, withBytes } from "./native.js";
import { arrayOf, badArgument, int32 } from "./values.js";

/** Pointer events give fractions of a pixel, and the library takes whole numbers. */
const SCALE = 16;

/** @param {number} length */
function scaled(length) {
  if (typeof length !== "number") throw badArgument("a coordinate", "a number", length);
  return int32("a coordinate, in sixteenths,", Math.round(length * SCALE));
}

/**
 * Reads pen strokes as "x", "o" or, for anything else, null.
 * @param {Iterable<Iterable<{ x: number, y: number }>>} strokes
 * @param {number} [cellSize] A cell's side in the points' units, by which a stray dot is refused.
 */
export function recognizeInk(strokes, cellSize = 0) {
  if (!c.ttt_ink_recognize) throw needsImport("recognizeInk", "libttt/ink");
  const lists = arrayOf("the strokes", strokes).map((stroke) => arrayOf("a stroke", stroke));
  const xy = Int32Array.from(lists.flat().flatMap((point) => [scaled(point?.x), scaled(point?.y)]));
  const counts = Int32Array.from(lists, (points) => points.length);
  const mark = withBytes(xy, (points) =>
    withBytes(counts, (perStroke) =>
      c.ttt_ink_recognize(points, xy.length / 2, perStroke, counts.length, scaled(cellSize)),
    ),
  );
  return MARKS[check(mark)];
}
