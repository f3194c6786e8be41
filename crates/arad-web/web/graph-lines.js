// What each line of a graph's text is about, so that a drawing can change that line and no other.

/**
 * @typedef {object} Line
 * @property {string} kind one of KINDS, or empty
 * @property {string} indent
 * @property {string} code
 * @property {string} comment with the space before it
 * @property {string[]} names that it lists, or to which it gives a value
 * @property {string} value
 */

/** In the order in which they are written. */
export const KINDS = ["start", "goal", "node", "edge", "h", "place"];

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const ARROW = /->|–>|→|<-|←|--|↔| [—–] /;
const VALUE = /^([hH]|place)\s*\((.*)\)\s*[=:]*\s*(.*?)[;\s]*$/;
const LIST = /^(start|goal|node)s?\s*[:=](.*)$/i;
const ITEM = /(?:"(?:[^"\\]|\\.)*"|[([{][^)\]}]*[)\]}]|[^,;])+/g;
const PLAIN_NAME = /^\p{L}[\p{L}\d_]*$/u;

/** @type {(name: string) => string} */
export const written = (name) =>
  PLAIN_NAME.test(name) ? name : `"${name.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;

/** @type {(text: string) => string} */
function nameIn(text) {
  const quoted = /^\s*"(.*)"\s*$/.exec(text)?.[1];
  return quoted?.replace(/\\(.)/g, (_, next) => (next === "n" ? "\n" : next)) ?? text.trim().replace(/\s+/g, " ");
}

/** @type {(text: string, commentSign?: RegExp) => Line} */
export function lineOf(text, commentSign = /(?<=^|\s)#/) {
  const masked = text.replace(QUOTED, (quoted) => "_".repeat(quoted.length));
  const before = text.slice(0, commentSign.exec(masked)?.index).trimEnd();
  const code = before.trimStart();
  const indent = before.slice(0, before.length - code.length);
  const line = { kind: "", indent, code, comment: text.slice(before.length), names: [], value: "" };
  if (ARROW.test(masked.slice(0, before.length))) return { ...line, kind: "edge" };
  const valued = VALUE.exec(code);
  if (valued) return { ...line, kind: valued[1].toLowerCase(), names: [nameIn(valued[2])], value: valued[3] };
  const listed = LIST.exec(code);
  return listed ? { ...line, kind: listed[1].toLowerCase(), names: (listed[2].match(ITEM) ?? []).map(nameIn) } : line;
}

/** @type {(source: string) => Line[]} */
export const linesOf = (source) => (source.trim() ? source.trimEnd().split(/\r?\n/) : []).map((text) => lineOf(text));

/** Whether these are the lines of arad's own format, perhaps under a title. @type {(lines: Line[]) => boolean} */
export function isOwnFormat(lines) {
  const said = lines.filter(({ code }) => code);
  const hasTitle = ["start", "goal"].includes(said[1]?.kind) && !/[{[]/.test(said[0].code);
  const isDot = /^(strict\s+)?(di)?graph\b.*\{/i.test(said[0]?.code ?? "");
  return !isDot && said.slice(hasTitle ? 1 : 0).every(({ kind }) => kind);
}

/** As in a file, any letter case will do where no name is exact.
 * @type {<Node extends { name: string }>(nodes: Node[], name: string) => Node | undefined} */
export const named = (nodes, name) =>
  nodes.find((node) => node.name === name) ?? nodes.find((node) => node.name.toLowerCase() === name.toLowerCase());
