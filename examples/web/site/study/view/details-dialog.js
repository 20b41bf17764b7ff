/** The players, the event, the result and all else that a file says of a game. */

/** @import { App } from "../app.js" */

import { html } from "../../lit-html/lit-html.js";
import { setTags } from "../tree/actions.js";
import { gameAt } from "../tree/nodes.js";
import { form } from "./dialogs.js";

/** These get a field only in a game that has them. */
const RARE_TAGS = {
  GN: "The game's name",
  RO: "Round",
  PC: "Place",
  ON: "Opening",
  TM: "Time, in seconds",
  OT: "Overtime",
  AN: "Annotator",
  US: "Entered by",
  SO: "Source",
  CP: "Copyright",
};

/**
 * The results by their values in SGF. One that a file writes otherwise is listed as it is.
 * @param {Record<string, string>} sides
 * @param {string} stated
 */
function results(sides, stated) {
  const ways = { "": "", R: " by resignation", T: " on time", F: " by forfeit" };
  const wins = Object.entries(sides).flatMap(([side, name]) =>
    Object.entries(ways).map(([way, words]) => [`${side}+${way}`, `${name} wins${words}`]),
  );
  const known = [["", "Not stated"], ...wins, ["0", "A draw"]];
  return known.some(([value]) => value === stated) ? known : [...known, [stated, stated]];
}

/** @param {App} app */
export function detailsDialog(app) {
  const { record, game, leaf } = app.study;
  const [B, W] = [game.markName("x"), game.markName("o")];
  /** @param {string} key */
  const old = (key) => record.tag(record.index(leaf), key) ?? "";
  const rare = {
    BR: `${B}'s rank`,
    WR: `${W}'s rank`,
    BT: `${B}'s team`,
    WT: `${W}'s team`,
    ...RARE_TAGS,
  };
  const fields = Object.entries({ PB: B, PW: W, EV: "Event", DT: "Date" }).concat(
    Object.entries(rare).filter(([key]) => old(key)),
  );
  const onTheBoard = gameAt(record, leaf).describeResult();
  /** @param {Record<string, string>} values */
  const apply = (values) => {
    const changes = Object.entries(values)
      .map(([key, value]) => [key, value.replaceAll("\r", "").replaceAll("\t", " ")])
      .filter(([key, value]) => value !== old(key));
    app.edit((study) => setTags(study, Object.fromEntries(changes)));
  };
  const body = html`<div class="pairs">
      ${fields.map(
        ([key, label]) =>
          html`<label>${label}<input name=${key} autocomplete="off" value=${old(key)} /></label>`,
      )}
    </div>
    <label for="result">Result</label>
    <select id="result" name="RE" ?disabled=${onTheBoard}>
      ${(onTheBoard ? [["", onTheBoard]] : results({ B, W }, old("RE"))).map(
        ([value, words]) =>
          html`<option value=${value} ?selected=${value === old("RE")}>${words}</option>`,
      )}
    </select>
    <label for="about">About the game</label>
    <textarea id="about" name="GC" rows="3" .value=${old("GC")}></textarea>`;
  return { title: "Details", body: () => form("Apply", apply, body) };
}
