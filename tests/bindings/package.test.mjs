// The package, as another project installs it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launchChromium, serve } from "./browser.mjs";
import { ROOT, WEB, output, temporaryFolder } from "./support.mjs";

const project = temporaryFolder();
const inProject = (program, ...words) => output(program, words, { cwd: project });
const write = (name, text) => writeFileSync(`${project}/${name}`, text);

const archive = inProject("npm", "pack", "--silent", `${ROOT}build/web-package`).trim();
write("package.json", '{"private": true, "type": "module"}');
inProject("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);

test("it holds the library's files, which are small", () => {
    const own = readdirSync(WEB).filter((name) => name.startsWith("librubik"));
    const installed = readdirSync(`${project}/node_modules/librubik`);
    assert.deepEqual(installed.sort(), ["LICENSE", "README.md", ...own, "package.json"].sort());
    const bytes = own.reduce((sum, name) => sum + gzipSync(readFileSync(`${WEB}/${name}`)).length, 0);
    assert.ok(bytes <= 220_000, `${bytes} bytes, compressed`);
});

test("the examples of its README run in Node", () => {
    const readme = readFileSync(`${project}/node_modules/librubik/README.md`, "utf8");
    const code = [...readme.matchAll(/^```js\n(.*?)^```$/gms)].map((block) => block[1]).join("");
    write("examples.js", code);
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((line) => line[1]);
    assert.ok(promised.length > 0);
    assert.deepEqual(inProject(process.execPath, "examples.js").trim().split("\n"), promised);
});

test("TypeScript knows its types", () => {
    write(
        "typed.ts",
        `import { load, RubikError, type Solution } from "librubik";
        const rubik = await load();
        const signal = AbortSignal.timeout(100);
        const solution: Solution = await rubik.solve(await rubik.scramble({ seed: 1n }), { signal });
        const names: string[] = solution.stages.map((stage) => stage.name);
        await rubik.scan([new ImageData(1, 1)]).catch((error: unknown) => {
            const column: number = error instanceof RubikError ? error.column : 0;
        });
        for await (const { length } of rubik.solutions("R", { goal: "eo", moves: ["R", "U"] })) {
            const order: number = length + (await rubik.alg.info("R")).order;
        }
        const first: string = (await rubik.solveMany(["R"]))[0].moves;
        // @ts-expect-error
        (await rubik.solveMany(["R"], { keepGoing: true }))[0].moves;
        // @ts-expect-error
        await rubik.solve("R", { max_length: 20 });
        // @ts-expect-error
        const length: string = solution.length;`,
    );
    for (const [module, resolution] of [["nodenext", "nodenext"], ["esnext", "bundler"]]) {
        const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", module];
        inProject(`${ROOT}node_modules/.bin/tsc`, ...flags, "--moduleResolution", resolution, "typed.ts");
    }
});

test("Vite finds the WebAssembly and the worker, with no warning", async (context) => {
    write(
        "index.html",
        `<!doctype html><script type="module">
        import { load } from "librubik";
        globalThis.moves = load().then((rubik) => rubik.solve("R U")).then(({ moves }) => moves);
        </script>`,
    );
    const { build, createLogger } = await import("vite");
    const warnings = [];
    const customLogger = { ...createLogger("silent"), warn: (text) => warnings.push(text) };
    await build({ root: project, base: "./", configFile: false, logLevel: "warn", customLogger });
    assert.deepEqual(warnings, []);

    const server = await serve({ site: `${project}/dist` });
    const browser = await launchChromium();
    context.after(() => browser.close().then(server.close));
    const page = await browser.newPage();
    await page.goto(`${server.url}site/index.html`);
    assert.equal(await page.evaluate(() => globalThis.moves), "U' R'");
});
