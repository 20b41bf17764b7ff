/** One cell's drawing, 100 units wide and centred on 0,0; and its words for a screen reader. */

/** @import { Game, Mark } from "../../ttt/index.js" */
/** @import { CellContent } from "./cell-contents.js" */

import { guard } from "../../lit-html/directives/guard.js";
import { html, nothing, svg } from "../../lit-html/lit-html.js";
import { placeName } from "../../messages.js";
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

/** @type {Record<string, string>} */
const SIGN_PATHS = {
  triangle: "M0-33 30 20H-30Z",
  square: "M-25-25H25V25H-25Z",
  circle: "M0-28a28 28 0 0 0 0 56a28 28 0 0 0 0-56",
  cross: "M-23-23 23 23M23-23-23 23",
  dot: "M0-6a6 6 0 0 0 0 12a6 6 0 0 0 0-12",
};

/** No text is smaller. On a phone, a cell of gomoku makes this 10 pixels. */
const SMALL_TEXT = 45;

/**
 * Up to six letters, in two rows if need be. A row that is too wide is narrowed, and keeps its height.
 * @param {string} kind
 * @param {string | number} words
 */
function caption(kind, words, largest = 56, room = 80) {
  const letters = [...String(words)].slice(0, 6);
  const half = letters.length > 3 ? Math.ceil(letters.length / 2) : 3;
  const rows = [letters.slice(0, half).join(""), letters.slice(half).join("")].filter(Boolean);
  const size = letters.length > 2 ? SMALL_TEXT : largest;
  return svg`<g class=${kind} font-size=${size}>${rows.map((row, index) => {
    // In ems, as a wide font has them.
    const width = [...row].reduce(
      (sum, letter) => sum + (/[^ -~]|[MWmw%@]/.test(letter) ? 1.1 : 0.7),
      0,
    );
    return svg`<text y=${(index - (rows.length - 1) / 2) * 42} lengthAdjust="spacingAndGlyphs"
      textLength=${width * size > room ? room : nothing}>${row}</text>`;
  })}</g>`;
}

/** @param {CellContent} content */
function onPiece({ mark, number, isLast, isPreview, verdict, label, sign }) {
  const fault = verdict && BAD_MOVES[verdict];
  const words = label || (!sign && number);
  return [
    words
      ? caption(`number ${mark} ${isLast && !isPreview ? "latest" : ""}`, words)
      : isLast && !sign && guard([], MARKERS.last),
    fault &&
      svg`<g class="verdict ${verdict}" transform="translate(48 -48)">
        <circle r="30" />${caption("", fault.sign, SMALL_TEXT, 46)}
      </g>`,
  ];
}

/**
 * @param {Game} game
 * @param {CellContent} content
 */
function onEmptyCell(game, { foul, label, next, stored, candidate, threats }) {
  const rounding = candidate?.outcome === "unknown" ? 45 : 12;
  const plate = [...(label ?? "")].length > 3 ? 92 : 70;
  /** @param {string} score As much of it as a cell has room for. */
  const brief = (score) => score.replace(/in|oss/, "").replace("%", game.width > 9 ? "" : "%");
  const radius = next?.isMain ? 22 : 15;
  return [
    next && !label && svg`<circle class="next ${next.mark}" r=${radius} />`,
    label &&
      svg`<rect class="plate ${next?.isMain ? "main" : ""}" x="-44" y=${-plate / 2} width="88" height=${plate} rx="10" />`,
    stored &&
      !label &&
      !candidate &&
      svg`<g class="stored ${stored.outcome}">
        <rect x="-47" y="-30" width="94" height="60" rx=${stored.outcome === "unknown" ? 30 : 8} />
        ${caption("", brief(storedBadge(stored)), 50)}
      </g>`,
    candidate
      ? svg`<g class="candidate ${candidate.outcome} ${candidate.isBest ? "best" : ""}">
          <rect x="-46" y="-46" width="92" height="92" rx=${rounding} />
          ${caption("", brief(badge(candidate)), 50, 76)}
        </g>`
      : label && caption("label", label),
    foul && guard([], MARKERS.forbidden),
    SIDES.map((side) => {
      const threat = threats?.[side];
      const reach = candidate || label ? 42 : threats?.x && threats.o ? 23 : 0;
      const shift = side === "x" ? -reach : reach;
      return threat
        ? svg`<g class="threat ${side} ${threat}" transform="translate(${shift} ${shift})">
            <rect x="-31" y="-25" width="62" height="50" rx="10" />
            ${caption("", threatSign(game, threat), SMALL_TEXT, 52)}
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
  const mark = content.mark ?? ghost ?? (content.isOffer ? "x" : null);
  const style = pieceStyle(game);
  const variant = { hasStones: style === "stones", hasDiscs: style === "discs" };
  const shapes = () => mark && piece(mark, variant);
  const kind = content.isPreview
    ? "preview"
    : content.isVanishing
      ? "vanishing"
      : content.mark
        ? ""
        : ghost
          ? "ghost"
          : "offer";
  const signs = content.mark ? onPiece(content) : onEmptyCell(game, content);
  if (content.sign) {
    signs.push(svg`<path class="sign ${content.mark ?? ""}" d=${SIGN_PATHS[content.sign]} />`);
  }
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
    placeName(game, cell),
    mark ? sideName(game, mark) : "empty",
    content.smallBoard,
    content.isVanishing && "next to vanish",
    number && `move ${number}`,
    isLast && "last move",
    verdict,
    foul && `forbidden to Black: ${foul}`,
    next && (next.isMain ? "next move" : "variation"),
    label && `label ${label}`,
    content.sign,
    content.isOffer && "on offer",
    content.stored && storedText(content.stored),
    candidate && outcomeText(candidate),
    ...SIDES.map(
      (side) => threats?.[side] && `${game.threatName(threats[side])} for ${sideName(game, side)}`,
    ),
  ]
    .filter(Boolean)
    .join(", ");
}
