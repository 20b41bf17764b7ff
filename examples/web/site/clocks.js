/** Shows both clocks. The match keeps the time; this only redraws it as the seconds change. */

/** @import { ComputerMatch } from "./computer-match.js" */

import { element, fill } from "./dom.js";

const LOW_MS = 10_000;

let timer = 0;

/** @param {number} ms Rounded up, so that 0:00 means that the time is up. */
function timeText(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {ComputerMatch} current */
export function showClocks(current) {
  const { seat, hasClock, runningSeat } = current;
  clearTimeout(timer);
  element("#clocks").hidden = !hasClock;
  if (!hasClock) return;
  for (const each of [seat, 1 - seat]) {
    const clock = element(each === seat ? "#your-clock" : "#its-clock");
    const leftMs = current.turnLeftMs(each);
    fill(/** @type {Element} */ (clock.lastElementChild), timeText(leftMs));
    clock.classList.toggle("running", each === runningSeat);
    clock.classList.toggle("low", leftMs < LOW_MS);
    if (each === runningSeat) timer = setTimeout(() => showClocks(current), leftMs % 1000 || 1000);
  }
}
