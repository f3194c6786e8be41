// A game tree of nested lists, with where each node stands in its text, so that an edit changes that alone.

/**
 * @typedef {object} Branch
 * @property {string} name
 * @property {number} from where it starts, with its name
 * @property {number} start where its number or its bracket does
 * @property {number} end
 * @property {Branch[]} children none for a leaf
 */

const NUMBER = String.raw`[-+−]?(?:inf|∞|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+|/\d+)?)`;
export const LEAF = new RegExp(`^${NUMBER}$`);
const TOKEN = new RegExp(String.raw`#.*|[\p{L}\d_]+\s*:|${NUMBER}|[^\s,]`, "gu");
const MOST_LEAVES = 81;
const MOST_LEVELS = 12;

/** Null for any other problem, and for a tree that is easier to edit as text. @type {(source: string) => Branch | null} */
export function treeIn(source) {
  /** @type {Branch} */
  const top = { name: "", from: 0, start: 0, end: 0, children: [] };
  const open = [top];
  let label = { name: "", from: -1 };
  let leaves = 0;
  for (const { 0: token, index: start } of source.matchAll(TOKEN)) {
    const parent = open[open.length - 1];
    if (token.startsWith("#") || (token === "tree:" && parent === top)) continue;
    if (token.endsWith(":")) {
      label = { name: token.slice(0, -1).trim(), from: start };
    } else if (token === "]" && parent !== top && parent.children.length > 0) {
      parent.end = start + 1;
      open.pop();
    } else if (token === "[" || (parent !== top && LEAF.test(token))) {
      const node = { ...label, from: label.name ? label.from : start, start, end: start + token.length, children: [] };
      parent.children.push(node);
      label = { name: "", from: -1 };
      if (token === "[") open.push(node);
      else leaves += 1;
      if (leaves > MOST_LEAVES || open.length > MOST_LEVELS) return null;
    } else {
      return null;
    }
  }
  return open.length === 1 && top.children.length === 1 ? top.children[0] : null;
}

/** @type {(source: string, leaf: Branch, value: string) => string} */
export const withValue = (source, { start, end }, value) => source.slice(0, start) + value + source.slice(end);

/** A leaf hands its value down to its first child. @type {(source: string, node: Branch) => string} */
export function withChild(source, node) {
  const last = node.children.at(-1);
  if (!last) return withValue(source, node, `[${source.slice(node.start, node.end)}]`);
  return `${source.slice(0, last.end)}, 0${source.slice(last.end)}`;
}

/** A node that loses its only child becomes a leaf. Comments stay. @type {(source: string, parent: Branch, place: number) => string} */
export function without(source, parent, place) {
  /** @type {(from: number, to: number, text?: string) => string} */
  const replaced = (from, to, text = "") =>
    source.slice(0, from) + text + (source.slice(from, to).match(/\s*#.*\n/g) ?? []).join("") + source.slice(to);
  const { children } = parent;
  const node = children[place];
  if (children.length === 1) return replaced(parent.start, parent.end, "0");
  return place === 0 ? replaced(node.from, children[1].from) : replaced(children[place - 1].end, node.end);
}
