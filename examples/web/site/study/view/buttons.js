/** Buttons, and the small stone that stands for a side. */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { Command } from "../commands.js" */
/** @import { App } from "../app.js" */

import { html, nothing } from "../../lit-html/lit-html.js";
import { applies, COMMANDS } from "../commands.js";
import { sideName } from "../messages.js";

/** @type {Partial<Record<keyof typeof COMMANDS, string>>} Strokes in a box of 24 by 24. */
const ICONS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  coordinates: "M6 4v14h14M3 8h3M3 13h3M11 18v3M16 18v3",
  turn: "M19 13a7 7 0 1 1-7-7h5M14 2.5 17.5 6 14 9.5",
  mirror: "M12 3v18M8 7 3 17h5zM16 7l5 10h-5z",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.4.8-2 1.5-2 3M12 19.5v.1",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5 20 20",
  triangle: "M12 5l8 14H4z",
  square: "M5 5h14v14H5z",
  circle: "M12 4.5a7.5 7.5 0 1 0 0 15a7.5 7.5 0 0 0 0-15",
  cross: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
};

/**
 * A button that does not apply is not given the disabled attribute, so that it keeps the focus.
 * @param {App} app
 * @param {keyof typeof COMMANDS} id
 */
export function button(app, id, kind = "") {
  /** @type {Command} */
  const command = COMMANDS[id];
  const { name, keys: [key] = [] } = command;
  const icon = ICONS[id];
  return html`<button
    type="button"
    class="${icon ? "icon" : ""} ${kind}"
    title=${key ? `${name} (${key.replace("Arrow", "").replace("Control", "Ctrl")})` : name}
    aria-label=${icon ? name : nothing}
    aria-keyshortcuts=${key ?? nothing}
    aria-pressed=${command.isOn?.(app) ?? nothing}
    aria-disabled=${!applies(command, app)}
    @click=${() => applies(command, app) && command.run(app)}
  >
    ${icon ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon} /></svg>` : name}
  </button>`;
}

/**
 * @param {App} app
 * @param {...keyof typeof COMMANDS} ids
 */
export function buttons(app, ...ids) {
  return ids.map((id) => button(app, id));
}

/**
 * @param {Game} game
 * @param {Mark} mark
 */
export function sideIcon(game, mark) {
  return html`<span
    class="side-icon ${mark}"
    role="img"
    aria-label=${sideName(game, mark)}
  ></span>`;
}
