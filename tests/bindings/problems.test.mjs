// Goals, lists of solutions, algorithms and images, in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MODULE_URL, ROOT, SCRAMBLE, output, temporaryFolder } from "./support.mjs";

const { load } = await import(MODULE_URL);
const rubik = await load();
const ENDLESS = { goal: "eo", maxLength: 14 };

const env = { XDG_CACHE_HOME: temporaryFolder() };
const cli = (...words) => output(`${ROOT}build/rubik-cli`, words, { env, maxBuffer: 2 ** 26 }).trimEnd();

async function gather(solutions, into = []) {
    for await (const solution of solutions) {
        into.push(solution);
    }
    return into;
}

test("each option of a problem reaches the solver", async () => {
    assert.equal((await rubik.solve("R U", { goal: "cross" })).moves, "R'");
    assert.equal((await rubik.solve("R U", { to: await rubik.apply("R") })).moves, "U'");
    assert.equal((await rubik.solve("R U", { to: "R" })).moves, "U'");
    assert.equal((await rubik.solve("R2 U", { metric: "qtm" })).length, 3);
    assert.equal((await rubik.solve("M2", { moves: ["M", "U"], metric: "stm" })).length, 1);
    assert.equal((await rubik.solve("R", { goal: "cross", colour: "any" })).length, 0);
    await assert.rejects(rubik.solve("F", { moves: "R U" }), { code: "unreachable" });
    await assert.rejects(rubik.solve("R", { moves: "R\0U" }), { code: "bad_input" });
    for (const options of [{ goal: 1 }, { colour: [1] }, { to: {} }, { metric: "etm" }, { all: 1 }]) {
        await assert.rejects(rubik.solve("R", options), { code: "bad_argument" });
    }
    assert.equal((await rubik.goals()).find(({ name }) => name === "layer").size, 2);
});

test("a limit of no moves heeds the goal", async () => {
    const options = { goal: "cross", maxLength: 0 };
    assert.deepEqual((await rubik.solve("U", { ...options, all: true })).solutions, [""]);
    await assert.rejects(rubik.solve("R", options), { code: "limit_not_met" });
    await assert.rejects(rubik.solutions("R", options).next(), { code: "limit_not_met" });
});

for (const worker of [true, false]) {
    test(`a list of several batches is the command line's (worker: ${worker})`, async () => {
        const own = await load({ worker });
        const options = { goal: "eo", maxLength: 5 };
        const expected = cli("solve", "R F", "--goal", "eo", "--max-length", "5", "--all").split("\n").sort();
        assert.ok(expected.length > 10_000, `${expected.length}`);
        const listed = await gather(own.solutions("R F", options));
        assert.deepEqual(listed.map(({ moves }) => moves).sort(), expected);
        assert.ok(listed.every(({ length, optimal }) => optimal === (length === 1)));
        assert.deepEqual((await own.solve("R F", { ...options, all: true })).solutions.sort(), expected);
    });
}

test("a list with no end waits for its reader, lets other calls by, and stops", async () => {
    let reports = 0;
    let count = 0;
    for await (const { moves } of rubik.solutions("F", { ...ENDLESS, progress: () => reports++ })) {
        if (++count === 2000) {
            assert.equal((await rubik.solve(`F ${moves}`, { goal: "eo" })).length, 0);
            const before = reports;
            await new Promise((resolve) => setTimeout(resolve, 100));
            assert.equal(reports, before);
            break;
        }
    }
    assert.equal((await rubik.solve("R")).moves, "R'");
});

test("a list is cancelled, runs out of time, or is refused", async () => {
    const stop = new AbortController();
    const solutions = rubik.solutions("F", { ...ENDLESS, signal: stop.signal });
    await solutions.next();
    stop.abort("enough");
    await assert.rejects(solutions.next(), { code: "cancelled", cause: "enough" });
    await assert.rejects(rubik.solutions("F", { signal: stop.signal }).next(), { code: "cancelled" });
    const signal = AbortSignal.timeout(50);
    await assert.rejects(rubik.solutions(SCRAMBLE, { signal }).next(), { code: "cancelled" });

    const early = [];
    await assert.rejects(gather(rubik.solutions("F", { ...ENDLESS, timeMs: 300 }), early), { code: "limit_not_met" });
    assert.ok(early.length > 0);
    await assert.rejects(rubik.solutions("F", { moves: "R" }).next(), { code: "unreachable" });
    await assert.rejects(rubik.solutions("F", { all: true }).next(), { code: "bad_argument" });
});

test("algorithms are rewritten and measured", async () => {
    assert.deepEqual(await rubik.alg.invert("[R, U]"), { moves: "U R U' R'", notes: [] });
    assert.equal((await rubik.alg.mirror("R U R'")).moves, "L' U' L");
    assert.equal((await rubik.alg.simplify("R U U' R F")).moves, "R2 F");
    const { htm, qtm, stm } = await rubik.alg.info("M2 U");
    assert.deepEqual([htm, qtm, stm], [3, 5, 2]);
    assert.equal((await rubik.alg.info("R U")).order, 105);
    assert.equal((await rubik.alg.info("R")).pieces.length, 8);
    assert.deepEqual((await rubik.alg.info("")).pieces, []);
    await assert.rejects(rubik.alg.invert("R K"), { code: "bad_input", column: 3 });
    await assert.rejects(rubik.alg.info(7), { code: "bad_argument" });
});

test("an image is the command line's", async () => {
    const { svg } = await rubik.image("R U", { view: "top", goal: "f2l", arrows: true });
    assert.equal(svg.trimEnd(), cli("image", "R U", "--view", "top", "--goal", "f2l", "--arrows"));
    await assert.rejects(rubik.image("R", { goal: "nothing" }), { code: "bad_argument" });
});
