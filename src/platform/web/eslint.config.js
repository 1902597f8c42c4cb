const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { "max-len": ["error", 100] }, languageOptions: { globals: globals.browser } },
  {
    files: ["imports.js", "page/shelf.js", "page/worker.js"],
    languageOptions: { sourceType: "script", globals: globals.worker },
  },
  { files: ["eslint.config.js"], languageOptions: { sourceType: "commonjs" } },
];
