// The statements of a constraint problem, with where each stands in its text, so that an edit changes that alone.

/** `declares` has its variables, if it is their first domain.
 * @typedef {{ code: string, start: number, end: number, declares: string[] }} Statement */

const DECLARATION = /^([\p{L}\d_]+(?:\s*,\s*[\p{L}\d_]+)*)(?:\s+in\b|\s*∈)\s*([{[]|-?\d+\s*\.\.)/u;
const WORD = /[\p{L}\d_]+/gu;
const MOST_STATEMENTS = 60;

/** A statement goes on while a bracket is open. @type {(source: string) => Statement[]} */
export function statementsIn(source) {
  /** @type {Statement[]} */
  const statements = [];
  const declared = new Set();
  let depth = 0;
  for (const { 0: line, index } of source.matchAll(/\S.*/g)) {
    const code = (/^(?:"[^"]*"|[^#])*/.exec(line)?.[0] ?? "").trimEnd();
    if (!code) continue;
    const unfinished = depth > 0 ? statements.pop() : undefined;
    const names = DECLARATION.exec(code)?.[1].match(WORD) ?? [];
    const declares = unfinished?.declares ?? names.filter((name) => !declared.has(name));
    for (const name of declares) declared.add(name);
    const whole = unfinished ? `${unfinished.code} ${code}` : code;
    statements.push({ code: whole, start: unfinished?.start ?? index, end: index + code.length, declares });
    depth = Math.max(0, depth + code.split(/[([{]/).length - code.split(/[)\]}]/).length);
  }
  return statements;
}

/** Whether it is a constraint problem that is small enough for a form. @type {(state: import("arad-web/state.js").State) => boolean} */
export function hasConstraints({ source, name }) {
  const statements = statementsIn(source);
  const isOne =
    statements.length === 0 ? name.endsWith(".csp") : statements.some(({ declares }) => declares.length > 0);
  return isOne && statements.length <= MOST_STATEMENTS;
}

/** Comments stay, and a line that is left empty goes. @type {(source: string, statement: Statement, code: string) => string} */
export function withCode(source, { start, end }, code) {
  const comments = (source.slice(start, end).match(/#.*\n/g) ?? []).join("");
  const rest = code ? source.slice(end) : source.slice(end).replace(/^[ \t]*(\r?\n)?/, "");
  return source.slice(0, start) + comments + code + rest;
}

/** The constraints on a variable go with it. @type {(source: string, place: number) => string} */
export function without(source, place) {
  const statements = statementsIn(source);
  const { declares } = statements[place];
  /** @type {(statement: Statement) => boolean} */
  const depends = (one) => one.declares.length === 0 && declares.some((name) => one.code.match(WORD)?.includes(name));
  const doomed = statements.filter((one, own) => own === place || depends(one));
  return doomed.reduceRight((text, statement) => withCode(text, statement, ""), source);
}

/** A declaration goes after the others, and a constraint at the end. @type {(source: string, code: string) => string} */
export function withStatement(source, code) {
  const last = DECLARATION.test(code) && statementsIn(source).findLast(({ declares }) => declares.length > 0);
  const ended = source.endsWith("\n") ? source : `${source}\n`;
  const at = last ? ended.indexOf("\n", last.end) + 1 : ended.length;
  return `${ended.slice(0, at)}${code}\n${ended.slice(at)}`;
}

/** `1..3` and `{a, b}` are domains already, and `red green` becomes one. @type {(values: string) => string} */
export const domainOf = (values) =>
  /^[{[]|^-?\d+\s*\.\.\s*-?\d+$/.test(values)
    ? values
    : `{${values.split(values.includes(",") ? /\s*,\s*/ : /\s+/).join(", ")}}`;
