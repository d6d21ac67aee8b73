// CFOP, its cases and reviews, in Node.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MODULE_URL, ROOT, SCRAMBLE, output, temporaryFolder } from "./support.mjs";

const { load } = await import(MODULE_URL);
const rubik = await load();
after(() => rubik.close());

const env = { XDG_CACHE_HOME: temporaryFolder() };
const cli = (...words) => JSON.parse(output(`${ROOT}build/rubik-cli`, [...words, "--json"], { env }));

const H = "M2 U' M2 U2 M2 U' M2";
const EASY = "F U R U' R' F' R U' R' D";
const TIMED = "D'@400 R@1500 U@1700 R'@1900 F@3000 R@3200 U@3400 R'@3600 U'@3800 F'@4000";

test("lessons and scrambles are the command line's", async () => {
    for (const method of ["cfop", "two-look"]) {
        assert.deepEqual((await rubik.solve(SCRAMBLE, { method })).stages, cli("solve", SCRAMBLE, "--method", method).stages);
    }
    const { moves, case: id, state } = await rubik.scramble({ case: "oll", seed: 5 });
    assert.deepEqual({ moves, case: id, state }, cli("scramble", "--case", "oll", "--seed", "5"));
    await assert.rejects(rubik.scramble({ case: "oll:58" }), { code: "bad_argument" });
    await assert.rejects(rubik.scramble({ case: "oll", size: 2 }), { code: "bad_argument" });
});

test("own algorithms are checked, and serve only their call", async () => {
    for (const algorithms of [{ "H perm": H }, [H]]) {
        assert.equal((await rubik.solve(H, { method: "cfop", algorithms })).moves, H);
        const [known] = await rubik.cases({ case: "pll:H", algorithms });
        assert.deepEqual([known.id, known.own, known.algorithms[0]], ["H", true, H]);
    }
    await assert.rejects(rubik.solve(H, { method: "cfop", algorithms: { T: H } }), /solve PLL H, not PLL T/);
    await assert.rejects(rubik.cases({ algorithms: H }), { code: "bad_argument" });
    assert.notEqual((await rubik.solve(H, { method: "cfop" })).moves, H);
    assert.deepEqual((await rubik.cases()).map(({ own }) => own), Array(124).fill(false));
});

test("a review has splits, and a session advice", async () => {
    const review = await rubik.review(TIMED, { scramble: EASY });
    assert.deepEqual(
        review.stages.map((stage) => [stage.name, stage.end, stage.fewest, stage.case]),
        [["cross", 0.4, 1, null], ["f2l", 1.9, null, null], ["oll", 4, null, "45"], ["pll", 4, null, "skip"]],
    );
    const { reviews, advice } = await rubik.reviewSession(Array(60).fill(`${EASY}\n${TIMED}`));
    assert.deepEqual(reviews[59].steps, review.steps);
    assert.notEqual(advice.title, "");
    assert.deepEqual([advice.savingTurns, typeof advice.details], [0, "string"]);
    await assert.rejects(rubik.reviewSession([`${EASY}\n${TIMED}`, "R\nK"]), { code: "bad_input", index: 1, line: 2 });
});
