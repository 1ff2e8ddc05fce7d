// The paths are from the top of the checkout, where ./check runs this.
import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's names, and those that the scripts share
      "no-unused-vars": ["error", { vars: "local" }],
      "no-var": "error",
      "prefer-const": "error",
      eqeqeq: "error",
    },
  },
  { files: ["game/web/page/**/*.js", "game/host/browser/*.js"], languageOptions: { sourceType: "script", ecmaVersion: 2022 } },
  { files: ["game/web/page/online/*.js"], languageOptions: { sourceType: "module" } },
  {
    // Browsers too old for the game must be able to read these. ES2017 has no catch without a name.
    files: ["game/web/page/inline/*.js"],
    languageOptions: { ecmaVersion: 2017 },
    rules: { "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }] },
  },
];
