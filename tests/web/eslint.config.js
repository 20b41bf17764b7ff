// For all the JavaScript in the tree. Run from its top: eslint -c tests/web/eslint.config.js
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["examples/ffi/javascript/cjs"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals["shared-node-browser"] },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["examples/web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
