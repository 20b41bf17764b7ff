/** What the players decided in a line's opening, which its stones do not show. */

/** @import { Mark } from "../../ttt/index.js" */
/** @import { Study } from "./study.js" */

import { Action } from "../../ttt/index.js";
import { defaultSettings } from "./nodes.js";

/**
 * A choice or a declaration, or all the offers of a fifth move.
 * @typedef {{ mark: Mark, action: number, offers?: undefined } | { mark: Mark, offers: number[] }} Decision
 */

/**
 * @param {Study} study
 * @returns {{ rule: string, decisions: Map<number, Decision[]> }} By the node that they follow.
 */
export function openingOf(study) {
  const { record, line, leaf } = study;
  const decisions = new Map();
  if (!line.some((node) => study.entry(node).properties.KA)) return { rule: "", decisions };
  const opening = record.replayMatch(record.index(leaf), defaultSettings()).copyOpening();
  const nodes = line.filter((node) => study.entry(node).mark);
  for (const action of opening.history.reverse()) {
    opening.undo();
    const isOffer = opening.step === "offer" && action < Action.SWAP;
    if (action < Action.SWAP && !isOffer) continue;
    const [node, mark] = [nodes[opening.stones - 1], opening.mark(opening.actor)];
    const later = decisions.get(node) ?? [];
    const offers = isOffer && [action, ...(later[0]?.offers ? later.shift().offers : [])];
    decisions.set(node, [offers ? { mark, offers } : { mark, action }, ...later]);
  }
  return { rule: opening.rule === "none" ? "" : opening.ruleName, decisions };
}
