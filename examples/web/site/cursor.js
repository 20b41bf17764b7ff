/**
 * Where a key takes the cursor on a grid whose cells are numbered row by row.
 * @param {KeyboardEvent} event
 * @param {number} cursor
 * @param {{ width: number, height: number }} grid
 * @returns {number | null} Null if it is no such key.
 */
export function cursorAfter(event, cursor, { width, height }) {
  const [row, column] = [Math.floor(cursor / width), cursor % width];
  const target = {
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, width - 1)],
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, height - 1), column],
    Home: [event.ctrlKey ? 0 : row, 0],
    End: [event.ctrlKey ? height - 1 : row, width - 1],
    PageUp: [0, column],
    PageDown: [height - 1, column],
  }[event.key];
  return !target || event.altKey || event.metaKey ? null : target[0] * width + target[1];
}

/** On cells narrower than this many pixels, the first tap selects a cell and the second plays it. */
const FINGER_WIDTH = 40;

/**
 * Whether a click may have missed its cell: it came from a finger or a stylus, on a small one.
 * @param {MouseEvent} click
 * @param {string} pointerType Of the last pointer to go down.
 */
export function isImprecise({ detail, target }, pointerType) {
  const { offsetWidth } = /** @type {HTMLElement} */ (target);
  return pointerType !== "mouse" && detail > 0 && offsetWidth < FINGER_WIDTH;
}
