// Cubes from 4x4 to 7x7. No test here makes their larger tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MODULE_URL, coloursOf } from "./support.mjs";

const { load } = await import(MODULE_URL);
const rubik = await load();

const FAR = "Rw U2 Fw' D L2 Uw B' R Fw2 D' Rw' F U Bw L' Uw2 R2 D Fw B2 Rw U'";

test("a cube has any size", async () => {
    for (let size = 4; size <= 7; size++) {
        const { state, net } = await rubik.show("Rw 2U", { size });
        assert.equal(state.length, 6 * size * size);
        assert.equal((await rubik.apply(net)).state, state);
        const { moves } = await rubik.alg.invert("Rw 2U", { size });
        assert.ok((await rubik.apply(moves, { from: { state } })).solved);
        assert.match((await rubik.image(state)).svg, /<\/svg>/);
    }
});

test("an order may pass 32 bits", async () => {
    const { order } = await rubik.alg.info("B' 2B 2R2 D D2 3U' 2U' R2 3F R F D' 3B U'", { size: 7 });
    assert.ok(order > 2 ** 31, order);
});

test("a scramble comes with its state", async () => {
    const { moves, state } = await rubik.scramble({ size: 7, seed: 3 });
    assert.equal(moves.split(" ").length, 100);
    assert.equal((await rubik.apply(moves, { size: 7 })).state, state);
});

test("a big cube is solved from small tables", async () => {
    const cube = await rubik.apply(FAR, { size: 4 });
    const { moves, optimal, notes } = await rubik.solve(cube);
    assert.ok((await rubik.apply(moves, { from: cube })).solved, moves);
    assert.deepEqual({ optimal, notes }, { optimal: false, notes: [] });
    assert.equal((await rubik.solve("3Rw U", { size: 7, smallTables: false })).moves, "U' 3Rw'");
    assert.match((await rubik.hint("Rw U Fw D2 Bw L Uw' F R2", { size: 4 })).hint, /\(9 moves, at most\)/);
});

test("readings are scanned", async () => {
    const { state } = await rubik.apply(FAR, { size: 6 });
    const scan = await rubik.scanColours(coloursOf(state));
    assert.deepEqual([scan.state, scan.sure], [state, true]);
});

test("what is for a 3x3 is refused", async () => {
    const cube = await rubik.apply("Rw", { size: 6 });
    await assert.rejects(rubik.solve(cube, { goal: "cross" }), { code: "bad_argument", message: /6x6/ });
    await assert.rejects(rubik.scramble({ size: 4, case: "oll" }), { code: "bad_argument" });
    await assert.rejects(rubik.review("Rw'", { scramble: cube }), { code: "bad_input", message: /3x3/ });
});
