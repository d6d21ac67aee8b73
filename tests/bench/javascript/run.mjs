// Times librubik.mjs, and a peer on the same random cubes, in Node and in Chromium. The two take
// turns, each time in a fresh process or browser profile. Every answer is checked.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { launchChromium, serve } from "../../bindings/browser.mjs";
import { runTrial } from "./trial.mjs";

const USAGE = `usage: node run.mjs [--web FOLDER] [--peer FILE] [--host node|chromium] [--seed N]
                    [--cold RUNS] [--warm RUNS] [--cubes N]
A peer is a module whose async solve(scramble) gives moves. It may import only from its folder.`;

const { values: options } = parseArgs({
    options: {
        web: { type: "string", default: fileURLToPath(new URL("../../../build/web", import.meta.url)) },
        peer: { type: "string" },
        host: { type: "string", default: "node" },
        seed: { type: "string", default: "1" },
        cold: { type: "string", default: "31" },
        warm: { type: "string", default: "3" },
        cubes: { type: "string", default: "200" },
    },
});
const [seed, cold, warm, cubes] = ["seed", "cold", "warm", "cubes"].map((name) => +options[name]);
if (![seed, cold, warm, cubes].every(Number.isInteger) || !/^(node|chromium)$/.test(options.host)) {
    console.error(USAGE);
    process.exit(2);
}

const solvers = [{ name: "Rubik", file: path.resolve(options.web, "librubik.mjs") }];
if (options.peer !== undefined) {
    solvers.push({ name: "peer", file: path.resolve(options.peer) });
}

function inNode() {
    const script = `const answers = await (${runTrial})(JSON.parse(process.argv[1]));
        process.stdout.write(JSON.stringify(answers), () => process.exit());`;
    return {
        title: `Node ${process.versions.node}`,
        run({ file }, scrambles) {
            const trial = JSON.stringify({ url: pathToFileURL(file), scrambles });
            // With --input-type, a peer's workers would inherit it and fail.
            return JSON.parse(execFileSync(process.execPath, ["-e", `(async () => {${script}})()`, trial]));
        },
        close() {},
    };
}

async function inChromium() {
    const folders = solvers.map(({ name, file }) => [name, path.dirname(file)]);
    const server = await serve(Object.fromEntries(folders));
    const browser = await launchChromium();
    return {
        title: `Chromium ${browser.version()}`,
        async run({ name, file }, scrambles) {
            const page = await browser.newPage();
            await page.goto(server.url);
            await sleep(200); // for the browser to finish opening it
            const url = `${server.url}${name}/${path.basename(file)}`;
            const answers = await page.evaluate(runTrial, { url, scrambles });
            await page.close();
            return answers;
        },
        async close() {
            await browser.close();
            server.close();
        },
    };
}

const { load } = await import(pathToFileURL(solvers[0].file));
const rubik = await load();
const host = options.host === "node" ? inNode() : await inChromium();
let nextSeed = BigInt(seed) << 32n;

/** For each solver, the answers of each run. */
async function measure(runs, count) {
    const results = solvers.map(() => []);
    for (let run = 0; run < runs; run++) {
        const made = Array.from({ length: count }, () => rubik.scramble({ seed: nextSeed++ }));
        const scrambles = (await Promise.all(made)).map(({ moves }) => moves);
        for (const [index, solver] of solvers.entries()) {
            const answers = await host.run(solver, scrambles);
            for (const [i, scramble] of scrambles.entries()) {
                if (!(await rubik.apply(`${scramble} ${answers[i].moves}`)).solved) {
                    throw new Error(`${solver.name} did not solve ${scramble}`);
                }
            }
            results[index].push(answers);
        }
    }
    return results;
}

function report(title, results) {
    console.log(`${host.title}, ${title}`);
    for (const [index, answers] of results.entries()) {
        const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
        const lengths = answers.map(({ moves }) => moves.split(" ").length);
        const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
        const at = (part) => times[Math.floor(part * (times.length - 1))].toFixed(2);
        console.log(
            `  ${solvers[index].name.padEnd(5)}  ms: median ${at(0.5)}, mean ${mean(times).toFixed(2)},`,
            `least ${at(0)}, 90% ${at(0.9)}, most ${at(1)};`,
            `moves: mean ${mean(lengths).toFixed(2)}, most ${Math.max(...lengths)}`,
        );
    }
}

if (cold > 0) {
    const results = await measure(cold, 1);
    report(`from the import to a first solution, ${cold} times`, results.map((runs) => runs.flat()));
}
if (warm > 0) {
    const results = await measure(warm, 1 + cubes);
    const later = results.map((runs) => runs.flatMap((answers) => answers.slice(1)));
    report(`the next ${cubes} cubes, ${warm} times`, later);
}
await host.close();
