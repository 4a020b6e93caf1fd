// scripts/test-js --lint applies this from the project's root.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/"]),
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
);
