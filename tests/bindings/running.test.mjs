// Taking turns, progress, cancelling and closing, in Node.
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { MODULE_URL, SCRAMBLE, WEB, output, temporaryFolder } from "./support.mjs";

const { load } = await import(MODULE_URL);
const CANCELLED = { code: "cancelled", name: "AbortError" };
const FOR_AN_HOUR = { timeMs: 3_600_000 };

for (const worker of [true, false]) {
    test(`progress is heard, and a search is cancelled (worker: ${worker})`, async () => {
        const rubik = await load({ worker });
        const stop = new AbortController();
        const heard = [];
        const progress = (report) => {
            heard.push(report);
            if (report.bestLength !== null) {
                stop.abort("enough");
            }
        };
        const search = rubik.solve(SCRAMBLE, { ...FOR_AN_HOUR, signal: stop.signal, progress });
        await assert.rejects(search, { ...CANCELLED, cause: "enough" });
        assert.equal((await rubik.solve("R U")).moves, "U' R'");
        assert.equal(heard.filter(({ bestLength }) => bestLength !== null).length, 1);
        assert.equal(heard.at(-1).activity, "searching");
        assert.ok(heard.at(-1).lowerBound > 10);
        await assert.rejects(rubik.scramble({ signal: stop.signal }), CANCELLED);
    });

    test(`a progress callback may call the module, or throw (worker: ${worker})`, async () => {
        const rubik = await load({ worker });
        const inner = [];
        const progress = () => {
            if (inner.push(rubik.solve("R")) === 3) {
                throw new RangeError("mine");
            }
        };
        await assert.rejects(rubik.solve(SCRAMBLE, { ...FOR_AN_HOUR, progress }), RangeError);
        assert.deepEqual((await Promise.all(inner)).map(({ moves }) => moves), ["R'", "R'", "R'"]);
    });
}

test("making the default tables shows its progress, and is cancelled", async () => {
    const rubik = await load();
    const stop = new AbortController();
    const progress = ({ activity, fraction }) => {
        if (activity === "making_tables" && fraction > 0) {
            stop.abort();
        }
    };
    await assert.rejects(rubik.solve(SCRAMBLE, { optimal: true, signal: stop.signal, progress }), CANCELLED);
    assert.equal((await rubik.solve("R")).moves, "R'");
    rubik.close();
});

test("searches take turns, and reading does not wait for them", async () => {
    const rubik = await load();
    const [first, second] = [new AbortController(), new AbortController()];
    const order = [];
    const note = (name, promise) => promise.catch(() => {}).then(() => order.push(name));
    const calls = [
        note("long", rubik.solve(SCRAMBLE, { ...FOR_AN_HOUR, signal: first.signal })),
        note("waiting", rubik.solve(SCRAMBLE, { ...FOR_AN_HOUR, signal: second.signal })),
        note("solve", rubik.solve("R")),
        note("scramble", rubik.scramble()),
    ];
    await note("apply", rubik.apply("R"));
    second.abort();
    await calls[1];
    first.abort();
    await Promise.all(calls);
    assert.deepEqual(order, ["apply", "waiting", "long", "solve", "scramble"]);
});

test("closing cancels what is unfinished, and refuses the rest", async () => {
    const rubik = await load();
    const calls = [rubik.solve(SCRAMBLE, { ...FOR_AN_HOUR, progress: () => rubik.close() }), rubik.solve("R")];
    await Promise.all(calls.map((call) => assert.rejects(call, CANCELLED)));
    await assert.rejects(rubik.apply("R"), { code: "bad_argument" });
    await assert.rejects(rubik.scramble(), { code: "bad_argument" });
    rubik.close();
});

test("a program ends by itself once its calls have, from any folder", () => {
    const folder = `${temporaryFolder()}/Würfel #1 100%`;
    cpSync(WEB, folder, { recursive: true });
    const start = `import { load } from ${JSON.stringify(pathToFileURL(`${folder}/librubik.mjs`))};
        const rubik = await load();`;
    const run = (rest) =>
        output(process.execPath, ["--input-type=module", "-e", start + rest], { timeout: 60_000 });
    assert.equal(run(""), "");
    assert.equal(run("rubik.solve('R').then(({ moves }) => console.log(moves));"), "R'\n");
    const closing = `rubik.solve("${SCRAMBLE}", { optimal: true }).catch(({ code }) => console.log(code));
        setTimeout(() => rubik.close(), 300);`;
    assert.equal(run(closing), "cancelled\n");
});

test("a missing file is a refusal", async () => {
    const folder = temporaryFolder();
    cpSync(WEB, folder, { recursive: true });
    const copy = await import(pathToFileURL(`${folder}/librubik.mjs`));
    rmSync(`${folder}/librubik_worker.mjs`);
    const rubik = await copy.load();
    await assert.rejects(rubik.solve("R"), { code: "system_error", message: /librubik_worker/ });
    cpSync(`${WEB}/librubik_worker.mjs`, `${folder}/librubik_worker.mjs`);
    assert.equal((await rubik.solve("R")).moves, "R'");
    rmSync(`${folder}/librubik.wasm`);
    await assert.rejects(copy.load(), { code: "system_error", message: /librubik\.wasm/ });
});
