// A list of cubes, on several workers, in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MODULE_URL, SCRAMBLE } from "./support.mjs";

const { load } = await import(MODULE_URL);
const rubik = await load();
const ENDLESS = { timeMs: 600_000, threads: 2 };
const movesOf = (results) => results.map(({ moves, code }) => moves ?? code);

for (const worker of [true, false]) {
    test(`solutions come in the cubes' order (worker: ${worker})`, async () => {
        const own = await load({ worker });
        const cubes = new Set(["R U", await own.apply("F"), "U", "D2"]);
        const results = await own.solveMany(cubes, { goal: "cross", threads: 3 });
        assert.deepEqual(movesOf(results), ["R'", "F'", "", "D2"]);
        assert.deepEqual(await own.solveMany([]), []);
        own.close();
    });
}

test("a refusal names its cube, and stops the rest or takes its place", async () => {
    await assert.rejects(rubik.solveMany([SCRAMBLE, "R K"], ENDLESS), { code: "bad_input", index: 1, column: 3 });
    const results = await rubik.solveMany(["R K", "F", "R"], { moves: "R U", keepGoing: true });
    assert.deepEqual(movesOf(results), ["bad_input", "unreachable", "R'"]);
    assert.equal(results[1].index, 1);
    await assert.rejects(rubik.solveMany(["R"], { goal: "nothing", keepGoing: true }), { code: "bad_argument" });
    await assert.rejects(rubik.solveMany(["R"], { threads: 0 }), { code: "bad_argument" });
    for (const cubes of ["R U", null, 7, [7]]) {
        await assert.rejects(rubik.solveMany(cubes), { code: "bad_argument" });
    }
});

test("a second worker goes on while the first is busy, and its refusal stops the first", async () => {
    const cubes = [SCRAMBLE, "R", await rubik.apply("R", { size: 2 })];
    const to = await rubik.apply("U");
    await assert.rejects(rubik.solveMany(cubes, { ...ENDLESS, to }), { index: 2 });
    assert.equal((await rubik.solve("R")).moves, "R'");
});

test("a signal or close stops every worker", async () => {
    const stop = new AbortController();
    const options = { ...ENDLESS, keepGoing: true, signal: stop.signal, progress: () => stop.abort("enough") };
    await assert.rejects(rubik.solveMany([SCRAMBLE, SCRAMBLE], options), { code: "cancelled", cause: "enough" });
    await assert.rejects(rubik.solveMany([], options), { code: "cancelled" });
    assert.deepEqual(movesOf(await rubik.solveMany(["R", "U"], { threads: 2 })), ["R'", "U'"]);

    const own = await load();
    const unfinished = own.solveMany([SCRAMBLE, SCRAMBLE, SCRAMBLE], ENDLESS);
    own.close();
    await assert.rejects(unfinished, { code: "cancelled" });
    await assert.rejects(own.solveMany([]), { code: "bad_argument" });
});
