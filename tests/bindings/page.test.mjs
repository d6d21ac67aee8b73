// librubik.mjs in a page and in a worker, from a sub-folder of a plain server.
import assert from "node:assert/strict";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium, serve } from "./browser.mjs";
import { SCRAMBLE, WEB, temporaryFolder } from "./support.mjs";

const browser = await launchChromium();
after(() => browser.close());

/** A page whose `rubik` is loaded, with the workers and the faults that it has had. */
async function open(context, { folder = WEB, headers } = {}) {
    const server = await serve({ cube: folder }, headers);
    const page = await browser.newPage();
    context.after(() => page.close().then(server.close));
    const [workers, faults] = [[], []];
    page.on("worker", (worker) => workers.push(worker));
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => request.url().includes(server.url) || faults.push(request.url()));
    await page.goto(server.url);
    await page.evaluate(async () => {
        globalThis.rubik = await (await import("/cube/librubik.mjs")).load();
    });
    return { page, workers, faults };
}

/** In the page: cancels a search after some timers have run, and then solves another cube. */
async function cancelAndGoOn(scramble) {
    const stop = new AbortController();
    let search;
    await new Promise((progress) => {
        const options = { timeMs: 3_600_000, signal: stop.signal, progress };
        search = globalThis.rubik.solve(scramble, options).catch(({ code }) => code);
    });
    for (let i = 0; i < 20; i++) {
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
    const early = await Promise.race([search, "still running"]);
    stop.abort();
    return [early, await search, (await globalThis.rubik.solve("R U")).moves];
}

test("a page solves, scans and is refused", async (context) => {
    const { page, faults } = await open(context);
    const found = await page.evaluate(async () => {
        const { rubik } = globalThis;
        const cube = await rubik.scramble({ seed: 7 });
        const { moves } = await rubik.solve(cube);
        const { code, line, column } = await rubik.solve("R K").catch((error) => error);
        const blank = await rubik.scan(Array(6).fill(new ImageData(64, 48))).catch((error) => error);
        const { solved } = await rubik.apply(moves, { from: cube });
        return [cube.moves, solved, code, line, column, blank.code, crossOriginIsolated];
    });
    assert.deepEqual(found, [SCRAMBLE, true, "bad_input", 1, 3, "bad_input", false]);
    assert.deepEqual(faults, []);
});

test("a page lists solutions, leaves off, and shows an image", async (context) => {
    const { page, workers, faults } = await open(context);
    const found = await page.evaluate(async () => {
        const { rubik } = globalThis;
        const listed = new Set();
        for await (const { moves } of rubik.solutions("F", { goal: "eo", maxLength: 14 })) {
            if (listed.add(moves).size === 2000) {
                break;
            }
        }
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent((await rubik.image("R U")).svg)}`;
        await image.decode();
        return [listed.size, (await rubik.solve("R")).moves, image.naturalWidth > 0];
    });
    assert.deepEqual(found, [2000, "R'", true]);
    assert.equal(workers.length, 1);
    assert.deepEqual(faults, []);
});

test("a page solves a list on several workers", async (context) => {
    const { page, workers, faults } = await open(context);
    const found = await page.evaluate(() => globalThis.rubik.solveMany(["R", "U", "F2"], { threads: 2 }));
    assert.deepEqual(found.map(({ moves }) => moves), ["R'", "U'", "F2"]);
    assert.equal(workers.length, 2);
    assert.deepEqual(faults, []);
});

test("a page goes on during a search, and a cancel keeps the worker", async (context) => {
    const { page, workers, faults } = await open(context);
    assert.deepEqual(await page.evaluate(cancelAndGoOn, SCRAMBLE), ["still running", "cancelled", "U' R'"]);
    assert.equal(workers.length, 1);
    assert.deepEqual(faults, []);
});

test("where blob URLs are forbidden, a cancel replaces the worker", async (context) => {
    const headers = { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" };
    const { page, workers } = await open(context, { headers });
    assert.deepEqual(await page.evaluate(cancelAndGoOn, SCRAMBLE), ["still running", "cancelled", "U' R'"]);
    assert.equal(workers.length, 2);
});

test("a worker loads it, with a worker of its own or without", async (context) => {
    const folder = temporaryFolder();
    cpSync(WEB, folder, { recursive: true });
    writeFileSync(
        `${folder}/mine.mjs`,
        `import { load } from "./librubik.mjs";
         onmessage = async ({ data }) => postMessage((await (await load(data)).solve("R U")).moves);`,
    );
    const { page } = await open(context, { folder });
    for (const worker of [true, false]) {
        const moves = await page.evaluate((options) => {
            const mine = new Worker("/cube/mine.mjs", { type: "module" });
            mine.postMessage(options);
            return new Promise((resolve) => (mine.onmessage = ({ data }) => resolve(data)));
        }, { worker });
        assert.equal(moves, "U' R'");
    }
});

test("a missing file is a refusal", async (context) => {
    const folder = temporaryFolder();
    cpSync(WEB, folder, { recursive: true });
    rmSync(`${folder}/librubik_worker.mjs`);
    const { page } = await open(context, { folder });
    const solving = () => globalThis.rubik.solve("R").catch(({ code, message }) => `${code} ${message}`);
    assert.match(await page.evaluate(solving), /^system_error .*librubik_worker\.mjs/);
    rmSync(`${folder}/librubik.wasm`);
    const loading = async () => (await import("/cube/librubik.mjs")).load().catch(String);
    assert.match(await page.evaluate(loading), /librubik\.wasm .* 404/);
});
