// Long work is done in workers, and gives way.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, Site, stateAfter, until } from "./harness.mjs";

const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

async function startLongProof(t) {
    const tab = await site.visit(t, DESKTOP, `?cube=${encodeURIComponent(SUPERFLIP)}`);
    await tab.keys("r");
    await tab.sees(/still searching/);
    return tab;
}

test("a proof that would take minutes gives way to the next cube's", async (t) => {
    const tab = await startLongProof(t);
    const workers = tab.page.workers();
    await tab.page.evaluate(() => navigator.clipboard.writeText("R U R U F F D"));
    await tab.keys("Control+v", "r");
    await tab.sees("6 moves to go");
    await tab.sees("proven shortest");
    assert.deepEqual(tab.page.workers(), workers);
});

test("a worker that cannot start is told, and the next job gets a new one", async (t) => {
    const context = await site.profile(t, { ...DESKTOP, serviceWorkers: "block" });
    await context.route("**/worker.js", (route) => route.abort());
    const tab = await site.open(context, "?cube=R");
    await tab.sees(/A part of the page did not load/);
    await context.unroute("**/worker.js");
    await tab.page.evaluate(() => navigator.clipboard.writeText("F D"));
    await tab.keys("Control+v");
    assert.equal(await tab.state(), stateAfter("F D"));
});

test("building the tables can be cancelled, and once built they are kept", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    const build = async () => {
        await tab.button("More").click();
        await tab.button("Build Solver Tables").click();
        await until(() => tab.page.workers().length, 2);
    };
    await build();
    await tab.button(/^Cancel/).click();
    await until(() => tab.page.workers().length, 1);

    await build();
    const ready = tab.page.locator("#mirror").getByText("The solver's tables are ready.");
    await ready.waitFor({ state: "attached", timeout: 300_000 });
    await tab.page.goto(`${site.url}?cube=R+U2+F'+L+D+B2+R'+F+U+L2+D'+B+R2+U'`);
    await tab.ready();
    await tab.keys("r");
    await tab.sees("proven shortest");
    await tab.button("More").click();
    await tab.button("Share").waitFor();
    assert.equal(await tab.button("Build Solver Tables").count(), 0);
});
