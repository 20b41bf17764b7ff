/**
 * The element that the page is known to have.
 * @param {string} selector
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * A new SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Replaces an element's children only when `key` has changed, so that no animation plays twice and
 * a screen reader does not repeat itself.
 * @param {Element} parent
 * @param {string} key
 * @param {() => (Node | string)[]} [children] The default is the key as text.
 */
export function fill(parent, key, children = () => [key]) {
  if (shown.get(parent) === key) return;
  shown.set(parent, key);
  parent.replaceChildren(...children());
}
