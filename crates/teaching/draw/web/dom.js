/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(text: string, act: () => void, properties?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const button = (text, act, properties = {}) =>
  element("button", { type: "button", onclick: () => act(), ...properties }, text);

/** A picture that arad drew, and so whose names are escaped. @type {(source: string) => SVGSVGElement} */
export const drawing = (source) =>
  /** @type {SVGSVGElement} */ (element("div", { innerHTML: source }).firstElementChild);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

const MILLISECONDS_OF_A_CHANGE = 350;

/** Shows a change briefly, unless the reader has asked for less motion.
 * @type {(target: Element, keyframes: PropertyIndexedKeyframes, delay?: number) => Animation | null} */
export const animate = (target, keyframes, delay = 0) =>
  matchMedia("(prefers-reduced-motion: reduce)").matches
    ? null
    : target.animate(keyframes, { duration: MILLISECONDS_OF_A_CHANGE, delay, easing: "ease-out", fill: "backwards" });
