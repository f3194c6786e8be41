// Builds a constraint problem, a variable or a constraint at a time.

import { button, element } from "arad-draw/dom.js";
import { domainOf, statementsIn, withCode, withStatement, without } from "arad-web/constraint-text.js";
import { dropdown, entryBox, field } from "arad-web/fields.js";

const RELATIONS = [["!=", "≠"], ["==", "="], ["<"], ["<=", "≤"], [">"], [">=", "≥"]];
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NAMES = String.raw`\s*\p{L}[\p{L}\d_]*(\s*,\s*\p{L}[\p{L}\d_]*)*\s*`;
const nothing = () => {};

/** @type {(fields: HTMLElement[], adder: HTMLElement, add: () => void) => HTMLElement} */
function addingForm(fields, adder, add) {
  const form = element("form", { className: "adding" }, ...fields, adder);
  form.onsubmit = (event) => {
    event.preventDefault();
    add();
  };
  return form;
}

export class ConstraintEditor {
  #source = "";
  /** @type {(source: string) => void} */
  onEdit = () => {};

  constructor() {
    this.name = entryBox("variable-name", "", nothing, { required: true, pattern: NAMES });
    this.values = entryBox("variable-values", "1, 2, 3", nothing, { required: true });
    this.left = dropdown("constraint-left", [], "", nothing);
    this.relation = dropdown("constraint-relation", RELATIONS, RELATIONS[0][0], nothing);
    this.right = dropdown("constraint-right", [], "", nothing);
    this.adder = element("button", {}, "Add constraint");
    this.root = element("ul", { className: "canvas statements", ariaLabel: "Variables and constraints" });
    this.parts = [
      addingForm(
        [field("Variable", this.name), field("Values", this.values)],
        element("button", {}, "Add variable"),
        () => this.#add(`${this.name.value.trim()} in ${domainOf(this.values.value.trim())}`),
      ),
      addingForm(
        [field("Constraint", this.left), field("Sign", this.relation), field("Other side", this.right)],
        this.adder,
        () => this.#add(`${this.left.value} ${this.relation.value} ${this.right.value}`),
      ),
      this.root,
    ];
  }

  /** @param {string} source */
  load(source) {
    this.#source = source;
    this.root.replaceChildren(...statementsIn(source).map(({ code }, place) => this.#row(code, place)));
    this.#offerVariables();
  }

  #offerVariables() {
    const variables = statementsIn(this.#source).flatMap(({ declares }) => declares);
    this.name.value = LETTERS.find((letter) => !variables.includes(letter)) ?? "";
    [this.left, this.right].forEach((select, side) => {
      const isKept = variables.includes(select.value) && (side === 0 || select.value !== this.left.value);
      const chosen = isKept ? select.value : variables[side];
      select.replaceChildren(...variables.map((name) => element("option", { selected: name === chosen }, name)));
    });
    this.adder.disabled = variables.length < 2;
  }

  /** @param {string} code @param {number} place */
  #row(code, place) {
    const box = entryBox(`statement-${place + 1}`, code, (code) => this.#retype(place, code), { required: true });
    box.ariaLabel = `Statement ${place + 1}`;
    const deleter = button("Delete", () => this.#rewrite(without(this.#source, place)));
    return element("li", {}, box, deleter);
  }

  /** The rows stay if they can, since the click that ended the typing may be on one. @param {number} place @param {string} code */
  #retype(place, code) {
    const source = withCode(this.#source, statementsIn(this.#source)[place], code);
    if (statementsIn(source).length !== this.root.children.length) return this.#rewrite(source);
    this.#source = source;
    this.#offerVariables();
    this.onEdit(source);
  }

  /** @param {string} code */
  #add(code) {
    this.#rewrite(withStatement(this.#source, code));
  }

  /** @param {string} source */
  #rewrite(source) {
    this.load(source);
    this.onEdit(source.trim() ? source : "# My constraints\n");
  }
}
