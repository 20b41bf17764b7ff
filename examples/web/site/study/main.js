/** Connects the App to the browser: drawing, keys, drops, the clipboard and links. */

import { element } from "../dom.js";
import { render } from "../lit-html/lit-html.js";
import { hasGravity } from "../rack.js";
import { applies, COMMANDS, commandsFor } from "./commands.js";
import { App } from "./app.js";
import { openStored, openFile, openLink, openText, positionText } from "./files.js";
import { sentence } from "./messages.js";
import { positionOf } from "./tree/actions.js";
import { moveCursor } from "./view/board.js";
import { closeDialog } from "./view/modal.js";
import { revealCurrentMove } from "./view/moves.js";
import { rewindNotes } from "./view/notes.js";
import { page } from "./view/page.js";

const app = new App(drawSoon);
let isDrawQueued = false;
let shownStudy = app.study;

/** Draws once, after all the changes that one event makes. */
function drawSoon() {
  if (isDrawQueued) return;
  isDrawQueued = true;
  queueMicrotask(() => {
    isDrawQueued = false;
    const focus = document.activeElement;
    element("#loading").hidden = true;
    render(page(app), element("#app"));
    document.title = `${app.study.name} – In a row`;
    // On small screens, Open and New are far below the board.
    if (shownStudy !== app.study && !app.puzzle) scrollTo(0, 0);
    shownStudy = app.study;
    revealCurrentMove();
    rewindNotes(app);
    if (!focus?.isConnected) element("#panel").focus({ preventScroll: true });
  });
}

/** @param {Event} event */
function isInFieldOrDialog({ target }) {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}

/** Once it is open, the link leaves the address, so that a reload goes on with the work. */
async function followLink() {
  const wantsReview = new URLSearchParams(location.hash.slice(1)).has("review");
  const isOpen = await openLink(app, location.hash);
  if (isOpen && wantsReview && applies(COMMANDS.review, app)) COMMANDS.review.run(app);
  history.replaceState(null, "", location.pathname + location.search);
  return isOpen;
}

async function openLast() {
  const last = await app.storage.last().catch(() => null);
  const linkError = app.notice;
  if (last) await openStored(app, last);
  app.showNotice(linkError || app.notice);
}

if (!location.hash || !(await followLink())) await openLast();

addEventListener("hashchange", () => location.hash && followLink());
// A link may have arrived while the stored game was being opened.
if (location.hash) void followLink();

// Catching up with another tab before the user edits here avoids most conflicts.
addEventListener("focus", async () => {
  if (await app.storage.isOutdated(app.study).catch(() => false)) app.store();
});

addEventListener("keydown", (event) => {
  const commands = commandsFor(event);
  const isForFile = commands.some(({ name }) => name === "Save" || name === "Open");
  const isForSetup = event.key === "Escape" && app.setup && !document.querySelector("dialog");
  if (event.defaultPrevented || (isInFieldOrDialog(event) && !isForFile && !isForSetup)) return;
  if (event.shiftKey && event.key.startsWith("Arrow")) return moveCursor(app, event);
  const column = Number(event.key) - 1;
  const { game } = app.study;
  const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;
  if (isPlain && hasGravity(game) && !app.setup && column >= 0 && column < game.width)
    app.pick(column);
  if (commands.length > 0) event.preventDefault();
  commands.find((command) => applies(command, app))?.run(app);
});

addEventListener("copy", (event) => {
  if (isInFieldOrDialog(event) || String(getSelection())) return;
  event.preventDefault();
  try {
    const { study, setup } = app;
    const game = setup ? positionOf(study.game, setup) : study.game;
    event.clipboardData?.setData("text/plain", positionText(game));
    app.showNotice("The position is copied.");
  } catch (error) {
    app.showNotice(sentence(`nothing is copied: ${/** @type {Error} */ (error).message}`));
  }
});

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const text = data?.getData("text/plain");
  // Office programs add a picture of the text that is copied.
  const file = [...(data?.files ?? [])].find(({ type }) => !text || !type.startsWith("image/"));
  if (!file && (!text || isInFieldOrDialog(event))) return;
  event.preventDefault();
  closeDialog();
  if (file) openFile(app, file);
  else if (text) openText(app, text);
}

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());

addEventListener("beforeunload", (event) => {
  const isAtRisk = app.hasUnsavedWork && (app.storageError || app.storage.isWriting);
  if (app.isStorePending || isAtRisk) event.preventDefault();
  app.flush();
});

// A phone may end a hidden page without any other event.
document.addEventListener("visibilitychange", () => app.flush());
