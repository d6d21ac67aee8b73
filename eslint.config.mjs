import js from "@eslint/js";
import globals from "globals";

const workers = ["**/*worker.mjs"];
const serviceWorker = ["**/service_worker.js"];

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    {
        languageOptions: { ecmaVersion: 2022 },
        linterOptions: { reportUnusedDisableDirectives: "error" },
        rules: {
            curly: "error",
            eqeqeq: "error",
            "no-eval": "error",
            "no-implied-eval": "error",
            "no-new-func": "error",
            "no-shadow": "error",
            "no-throw-literal": "error",
            "no-var": "error",
            "prefer-const": "error",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "Text must stay text: use textContent.",
                })),
            ],
        },
    },
    {
        files: ["src/**/*.{js,mjs}"],
        ignores: [...workers, ...serviceWorker],
        languageOptions: { globals: globals.browser },
    },
    { files: workers, languageOptions: { globals: globals.worker } },
    {
        files: serviceWorker,
        languageOptions: { sourceType: "script", globals: globals.serviceworker },
    },
    // Tests run in Node, and hand functions to a page.
    {
        ignores: ["src/**"],
        languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    },
];
