import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["crates/*/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: [".ci/pages/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
