import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["site/**", "test/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["site/**"], languageOptions: { globals: globals.node } },
];
