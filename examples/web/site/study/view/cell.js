/** One cell's drawing, 100 units wide and centred on 0,0; and its words for a screen reader. */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { CellContent } from "./cell-contents.js" */

import { guard } from "../../lit-html/directives/guard.js";
import { html, svg } from "../../lit-html/lit-html.js";
import { piece, MARKERS } from "../../shapes.js";
import {
  badge,
  BAD_MOVES,
  pieceStyle,
  outcomeText,
  sideName,
  storedBadge,
  storedText,
  threatSign,
} from "../messages.js";

const SIDES = /** @type {const} */ (["x", "o"]);

/**
 * Text that shrinks to fit the cell.
 * @param {string} kind
 * @param {string | number} words
 */
function caption(kind, words, size = 50) {
  const letters = [...String(words)].slice(0, 5);
  const fitted = Math.min(size, 118 / letters.length);
  return svg`<text class=${kind} font-size=${fitted}>${letters.join("")}</text>`;
}

/** @param {CellContent} content */
function onPiece({ mark, number, isLast, isPreview, verdict, label }) {
  const fault = verdict && BAD_MOVES[verdict];
  const words = label || number;
  return [
    words
      ? caption(`number ${mark} ${isLast && !isPreview ? "latest" : ""}`, words)
      : isLast && guard([], MARKERS.last),
    fault &&
      svg`<g class="verdict ${verdict}" transform="translate(42 -42)">
        <circle r="25" />${caption("", fault.sign, 34)}
      </g>`,
  ];
}

/**
 * @param {Game} game
 * @param {CellContent} content
 */
function onEmptyCell(game, { foul, label, next, stored, candidate, threats }) {
  const [digits, unit = ""] = candidate ? badge(candidate).split(/(?=%)/) : [];
  const rounding = candidate?.outcome === "unknown" ? 45 : 12;
  const radius = next?.isMain ? 22 : 15;
  return [
    next && !label && svg`<circle class="next ${next.mark}" r=${radius} />`,
    label &&
      svg`<rect class="plate ${next?.isMain ? "main" : ""}" x="-40" y="-33" width="80" height="66" rx="10" />`,
    stored &&
      !label &&
      !candidate &&
      svg`<g class="stored ${stored.outcome}">
        <rect x="-45" y="-28" width="90" height="56" rx=${stored.outcome === "unknown" ? 28 : 8} />
        ${caption("", storedBadge(stored), 36)}
      </g>`,
    candidate
      ? svg`<g class="candidate ${candidate.outcome} ${candidate.isBest ? "best" : ""}">
          <rect x="-43" y="-43" width="86" height="86" rx=${rounding} />
          <text font-size="40">${digits}<tspan font-size="22">${unit}</tspan></text>
        </g>`
      : label && caption("label", label, 52),
    foul && guard([], MARKERS.forbidden),
    SIDES.map((side) => {
      const threat = threats?.[side];
      const [reach, scale] = candidate || label ? [38, 0.75] : [20, 1];
      const shift = side === "x" ? -reach : reach;
      return threat
        ? svg`<g class="threat ${side} ${threat}" transform="translate(${shift} ${shift}) scale(${scale})">
            <rect x="-25" y="-21" width="50" height="42" rx="10" />
            ${caption("", threatSign(game, threat), 33)}
          </g>`
        : "";
    }),
  ];
}

/**
 * @param {Game} game
 * @param {CellContent} content
 * @param {Mark | null} ghost The stone that a click would place, if the cell is pointed at.
 */
export function drawing(game, content, ghost) {
  const mark = content.mark ?? ghost;
  const style = pieceStyle(game);
  const variant = { hasStones: style === "stones", hasDiscs: style === "discs" };
  const shapes = () => mark && piece(mark, variant);
  const kind = content.isPreview
    ? "preview"
    : content.isVanishing
      ? "vanishing"
      : content.mark
        ? ""
        : "ghost";
  const signs = content.mark ? onPiece(content) : onEmptyCell(game, content);
  if (!mark && !signs.flat().some(Boolean)) return "";
  return html`<svg class="face" viewBox="-50 -50 100 100" aria-hidden="true">
    <g class=${kind}>${guard([mark, style], shapes)}</g>
    ${signs.map((sign) => sign || "")}
  </svg>`;
}

/**
 * @param {Game} game
 * @param {number} cell
 * @param {CellContent} content
 */
export function description(game, cell, content) {
  const { mark, number, isLast, verdict, foul, label, next, candidate, threats } = content;
  return [
    game.cellName(cell),
    mark ? sideName(game, mark) : "empty",
    content.smallBoard,
    content.isVanishing && "next to vanish",
    number && `move ${number}`,
    isLast && "last move",
    verdict,
    foul && `forbidden to Black: ${foul}`,
    next && (next.isMain ? "next move" : "variation"),
    label && `label ${label}`,
    content.stored && storedText(content.stored),
    candidate && outcomeText(candidate),
    ...SIDES.map(
      (side) => threats?.[side] && `${game.threatName(threats[side])} for ${sideName(game, side)}`,
    ),
  ]
    .filter(Boolean)
    .join(", ");
}
