// What each call of librubik.mjs gives and refuses, in Node.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { MODULE_URL, ROOT, SCRAMBLE, SOLVED, coloursOf, picturesOf } from "./support.mjs";

const { load, RubikError } = await import(MODULE_URL);
const rubik = await load();

async function assertSolves(cube, moves) {
    assert.ok((await rubik.apply(moves, { from: cube })).solved, moves);
}

async function assertRefused(promise, code, { line = 0, column = 0, message = /./ } = {}) {
    await assert.rejects(promise, RubikError);
    await assert.rejects(promise, { code, line, column, message });
}

test("it exports only what is declared, and has the project's version", async () => {
    assert.deepEqual(Object.keys(await import(MODULE_URL)), ["RubikError", "load"]);
    assert.ok(readFileSync(`${ROOT}CMakeLists.txt`, "utf8").includes(`VERSION ${rubik.version} `));
});

test("a seed gives the command line's scramble", async () => {
    assert.equal((await rubik.scramble({ seed: 7 })).moves, SCRAMBLE);
    assert.equal((await rubik.scramble({ seed: 7n, size: 2 })).moves, "F2 R2 U R' F' U2 F R2 U R' U");
    assert.equal((await rubik.scramble({ seed: 2n ** 64n - 1n })).moves, "U L F U2 F' D2 L2 R2 F' D2 B2 U2 L B D' L2 U' F' D' L'");
    assert.notEqual((await rubik.scramble()).moves, (await rubik.scramble()).moves);
});

test("random cubes are solved within 20 moves", async () => {
    for (let seed = 0; seed < 30; seed++) {
        const cube = await rubik.scramble({ seed });
        assert.equal((await rubik.apply(cube.moves)).state, cube.state);
        const { moves, length } = await rubik.solve(seed % 2 ? cube : cube.state, { maxLength: 20 });
        assert.equal(moves.split(" ").length, length);
        assert.ok(length <= 20);
        await assertSolves(cube, moves);
    }
});

test("near cubes get a shortest solution, and farther ones with `optimal`", async () => {
    const known = readFileSync(`${ROOT}tests/data/shortest_3x3.txt`, "utf8").matchAll(/^(\w+) (\d+)$/gm);
    const cubes = [...known].filter(([, , length]) => length <= 13);
    assert.ok(cubes.length > 20);
    for (const [, state, shortest] of cubes) {
        const { moves, length, optimal } = await rubik.solve(state, { optimal: shortest > 10 });
        assert.deepEqual([length, optimal], [Number(shortest), true]);
        await assertSolves(state, moves);
    }
    const solved = { moves: "", length: 0, optimal: true, notes: [], stages: [] };
    assert.deepEqual(await rubik.solve(""), solved);
    assert.equal((await rubik.solve("R U2 F'", { size: 2 })).moves, "F U2 R'");
});

test("a limit is met or refused", async () => {
    assert.equal((await rubik.solve("R U F", { maxLength: 3 })).length, 3);
    await assertRefused(rubik.solve("R U F", { maxLength: 2 }), "limit_not_met", { message: /needs 3/ });
    await assertRefused(rubik.solve("R", { maxLength: 0 }), "limit_not_met");
    assert.equal((await rubik.solve(SOLVED, { maxLength: 0 })).length, 0);
    await assertRefused(rubik.solve(SCRAMBLE, { optimal: true, timeMs: 0 }), "limit_not_met");
    await assertSolves(SCRAMBLE, (await rubik.solve(SCRAMBLE, { timeMs: 20 })).moves);
});

test("the beginner's method has stages, which add up to its moves", async () => {
    const { moves, stages } = await rubik.solve(SCRAMBLE, { method: "beginner" });
    assert.equal(stages.map((stage) => stage.moves).join(" "), moves);
    assert.ok(stages.every(({ name, why }) => name !== "" && why !== ""));
    await assertSolves(SCRAMBLE, moves);
    await assertRefused(rubik.solve("R", { method: "beginner", timeMs: 5 }), "bad_argument");
    await assertRefused(rubik.solve("R", { method: "beginner", optimal: true }), "bad_argument");
});

test("a hint is the next move in words", async () => {
    const hint = "Hint: R' - right face anticlockwise (3 moves, shortest)";
    assert.deepEqual(await rubik.hint("F U R"), { hint, move: "R'", length: 3, optimal: true, notes: [] });
    assert.equal((await rubik.hint(SOLVED)).move, null);
});

test("cubes are read, turned and shown", async () => {
    const state = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";
    assert.deepEqual(await rubik.apply("R"), { state, colours: "WRGYOB", solved: false, notes: [] });
    assert.equal((await rubik.apply("R'", { from: state })).state, SOLVED);
    assert.equal((await rubik.apply("U", { from: "R", size: 2 })).state.length, 24);
    assert.equal((await rubik.apply("R (U)", { niss: true })).state, (await rubik.apply("U' R")).state);
    await assertRefused(rubik.apply("R", { input: "states" }), "impossible_cube");
    await assertRefused(rubik.apply({ state }, { from: state }), "bad_argument");
    const { net } = await rubik.show({ state, colours: "WRGBOY" });
    assert.equal((await rubik.apply(net)).state, state);
    assert.equal((await rubik.apply("R", { from: { state, colours: "WRGBOY" } })).colours, "WRGBOY");
});

test("a choice between two readings is noted", async () => {
    assert.equal((await rubik.apply("R U x3")).notes.length, 1);
    assert.deepEqual((await rubik.solve("R U x3")).notes, (await rubik.apply("R U x3")).notes);
});

test("a refusal has the cause and the place", async () => {
    await assertRefused(rubik.solve("R\nU K"), "bad_input", { line: 2, column: 3, message: /"K"/ });
    const flipped = `${SOLVED.slice(0, 7)}F${SOLVED.slice(8, 19)}U${SOLVED.slice(20)}`;
    for (const cube of [flipped, { state: flipped }]) {
        await assert.rejects(rubik.show(cube), { code: "impossible_cube", message: /flip/ });
    }
    await assert.rejects(rubik.show({ state: SOLVED.repeat(9) }), { code: "impossible_cube" });
});

test("text is never cut short or changed on its way", async () => {
    await assertRefused(rubik.solve("R\0U"), "bad_input", { line: 1, column: 2, message: /NUL/ });
    await assertRefused(rubik.solve({ state: `${SOLVED}\0` }), "bad_input", { line: 1, column: 55 });
    // The module places these as the reader places any other fault.
    for (const fault of ["K", "\0", "\uD83D", "\uDE00"]) {
        const text = `\uFEFFR\r\nU\u2028/* 😀 */ ${fault}`;
        await assertRefused(rubik.apply(text), "bad_input", { line: 3, column: 9 });
    }
    const longest = "R".padStart(2 ** 20);
    assert.equal((await rubik.solve(longest)).moves, "R'");
    for (const text of [` ${longest}`, `R // ${"é".repeat(2 ** 19)}\nU`, longest.repeat(100)]) {
        await assertRefused(rubik.solve(text), "bad_input", { message: /1 MiB/ });
    }
});

test("unknown and ill-typed arguments are refused", async () => {
    for (const options of [
        null, 20, "optimal", [], new Map(), new AbortController().signal,
        { max_length: 20 }, { threads: 2 }, { toString: 1 }, Object.create({ maxlength: 1 }),
        { maxLength: "20" }, { maxLength: 1.5 }, { maxLength: -1 }, { maxLength: 2 ** 32 + 1 },
        { timeMs: NaN }, { timeMs: null }, { optimal: 1 }, { size: 8 }, { method: "roux" },
        { input: "state" }, { niss: "true" }, { progress: true }, { signal: new AbortController() },
    ]) {
        await assertRefused(rubik.solve("R", options), "bad_argument");
    }
    const colours = ["", "WRGYO", "WWGYOB", "WRGYOB\n", 6].map((bad) => ({ state: SOLVED, colours: bad }));
    for (const cube of [undefined, null, 7, ["R"], {}, { state: 7 }, ...colours]) {
        await assertRefused(rubik.solve(cube), "bad_argument");
    }
    await assert.rejects(rubik.solve(Promise.resolve("R")), /await it first/);
    for (const seed of [-1, -1n, 0.5, 2 ** 53, 2n ** 64n, "7"]) {
        await assertRefused(rubik.scramble({ seed }), "bad_argument");
    }
    await assertRefused(rubik.hint("R", { optimal: true }), "bad_argument", { message: /"optimal"/ });
    await assertRefused(load({ workers: 2 }), "bad_argument");
    assert.equal((await rubik.solve("R", { maxLength: undefined })).moves, "R'");
});

test("pictures are scanned, with alpha or without, and are left to the caller", async () => {
    const { state } = await rubik.apply(SCRAMBLE);
    const expected = { state, colours: "WRGYOB", solved: false, sure: true, doubtful: [] };
    for (const channels of [3, 4]) {
        const pictures = picturesOf(state, channels);
        const scan = rubik.scan(pictures);
        pictures.forEach(({ data }) => data.fill(0));
        assert.deepEqual(await scan, expected);
        assert.equal(pictures[0].data.length, 320 * 240 * channels);
    }
    assert.deepEqual(await rubik.scanColours(coloursOf(state)), expected);
    const smudged = coloursOf(state).map((rgb, i) => (i < 3 ? [20, 70, 170] : rgb));
    const guess = await rubik.scanColours(smudged);
    assert.equal(guess.sure, false);
    assert.notDeepEqual(guess.doubtful, []);
});

test("a bad picture or reading is named", async () => {
    const pictures = picturesOf((await rubik.apply(SCRAMBLE)).state, 4);
    const third = (change) => pictures.map((picture, i) => (i === 2 ? { ...picture, ...change } : picture));
    await assertRefused(rubik.scan(third({ data: new Uint8Array(320 * 240 * 4) })), "bad_input", { line: 3 });
    for (const change of [{ width: 321 }, { height: 0 }, { data: new Float32Array(320 * 240 * 4) }]) {
        await assertRefused(rubik.scan(third(change)), "bad_argument", { line: 3 });
    }
    await assertRefused(rubik.scan(pictures.slice(1)), "bad_argument");
    await assertRefused(rubik.scan(new Array(6)), "bad_argument", { line: 1 });
    await assertRefused(rubik.scanColours([]), "bad_input");
    await assertRefused(rubik.scanColours([[0, 0, 256]]), "bad_argument", { message: /sticker 1/ });
});
