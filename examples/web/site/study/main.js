/** Joins the desk to the page: drawing, keys, drops, the clipboard and links. */

import { element } from "../dom.js";
import { render } from "../lit-html/lit-html.js";
import { applies, commandsFor } from "./commands.js";
import { Desk } from "./desk.js";
import { openCard, openFile, openLink, openText, positionText } from "./files.js";
import { moveCursor } from "./view/board.js";
import { closeDialog } from "./view/dialog.js";
import { revealCurrentMove } from "./view/moves.js";
import { page } from "./view/page.js";

const desk = new Desk(drawSoon);
let isDue = false;

/** Draws once, after all the changes that one event makes. */
function drawSoon() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const focus = document.activeElement;
    element("#loading").hidden = true;
    render(page(desk), element("#desk"));
    document.title = `${desk.study.name} – In a row`;
    revealCurrentMove();
    if (!focus?.isConnected) element("#panel").focus({ preventScroll: true });
  });
}

/** @param {Event} event Whether it belongs to a field or a dialog. */
function isTaken({ target }) {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}

/** Once it is open, the link leaves the address, so that a reload goes on with the work. */
async function followLink() {
  const isOpen = await openLink(desk, location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  return isOpen;
}

async function resume() {
  const [latest] = await desk.shelf.list().catch(() => []);
  const fault = desk.notice;
  if (latest) await openCard(desk, latest);
  desk.tell(fault || desk.notice);
}

if (!location.hash || !(await followLink())) await resume();

addEventListener("hashchange", () => location.hash && followLink());

addEventListener("keydown", (event) => {
  const commands = commandsFor(event);
  const isForFile = commands.some(({ name }) => name === "Save" || name === "Open");
  const isForDraft = event.key === "Escape" && desk.draft && !document.querySelector("dialog");
  if (event.defaultPrevented || (isTaken(event) && !isForFile && !isForDraft)) return;
  if (event.shiftKey && event.key.startsWith("Arrow")) return moveCursor(desk, event);
  if (commands.length > 0) event.preventDefault();
  commands.find((command) => applies(command, desk))?.run(desk);
});

addEventListener("copy", (event) => {
  if (isTaken(event) || String(getSelection())) return;
  event.preventDefault();
  event.clipboardData?.setData("text/plain", positionText(desk.study.game));
  desk.tell("The position is copied.");
});

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (!file && (!text || isTaken(event))) return;
  event.preventDefault();
  closeDialog();
  if (file) openFile(desk, file);
  else if (text) openText(desk, text);
}

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());

addEventListener("beforeunload", (event) => {
  if (desk.storageFault && !desk.study.isSaved) event.preventDefault();
});
