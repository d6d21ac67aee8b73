// Nothing is lost to a reload, a killed tab, a second tab or a browser that will not store.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { DESKTOP, Site, cli, logOf, stateAfter, until } from "./harness.mjs";

const GAME = ".local/state/rubik/game";
const SETTINGS = ".config/rubik/settings";
const TIMES = ".local/share/rubik/times";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

async function openRealTimer(tab) {
    await tab.page.bringToFront();
    await tab.keys("k");
    await tab.page.getByRole("radio", { name: /Real cube/ }).click();
}

async function timeSolve(tab) {
    await tab.page.bringToFront();
    await tab.page.getByText(/^Scramble: [URFDLB]/).waitFor({ state: "attached" });
    await tab.page.keyboard.press("Space", { delay: 900 });
    await tab.button("Stop the clock").waitFor();
    await tab.page.waitForTimeout(200); // a key that comes at once is taken for a bounce
    await tab.keys("Space");
    await tab.button("Start the clock").waitFor();
    await tab.page.waitForTimeout(400); // for as long as the timer hears no key
}

async function storedSolves(tab) {
    return (await tab.stored())[TIMES]?.match(/^solve\t/gm)?.length ?? 0;
}

/** As on a slow disk, no save ends until the function that this gives is called. */
async function holdSaves(context) {
    const page = await context.newPage();
    await page.goto(site.server.url);
    await page.evaluate(async () => {
        const opening = indexedDB.open("rubik");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const files = opening.result.transaction("files", "readwrite").objectStore("files");
        const spin = () => (files.get("nothing").onsuccess = spin);
        spin();
    });
    return () => page.close();
}

test("a move just before a reload is kept", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.keys("g", "j");
    await tab.page.reload();
    await tab.ready();
    assert.equal(await tab.state(), stateAfter("R U"));
    assert.equal(await tab.page.getByRole("log").getByText(/clockwise/).count(), 0);
});

test("a reload keeps the moves, settings and times that were still waiting for the disk", async (t) => {
    const context = await site.profile(t, DESKTOP);
    const tab = await site.open(context);
    await openRealTimer(tab);
    await timeSolve(tab);
    await until(() => storedSolves(tab), 1);

    const release = await holdSaves(context);
    await timeSolve(tab);
    await timeSolve(tab);
    await tab.button("Play").click();
    await tab.keys("g", "c");
    await tab.page.waitForTimeout(600); // so that those are on their way, and the next must wait
    await tab.keys("j", "+");
    await tab.page.reload();
    await release();
    await tab.ready();
    assert.equal(await tab.state(), stateAfter("R U"));
    assert.match((await tab.stored())[SETTINGS], /speed = 150[^]*cutout = front/);
    assert.equal(await storedSolves(tab), 3);
    assert.doesNotMatch(await tab.page.evaluate(() => Object.keys(localStorage).join()), /unsaved/);
});

test("a page that comes back from the browser's cache goes on, and saves nothing twice", async (t) => {
    const context = await site.profile(t, DESKTOP);
    const tab = await site.open(context);
    await openRealTimer(tab);
    await tab.sees(/No solves yet/);
    const release = await holdSaves(context);
    await timeSolve(tab);
    await tab.page.evaluate(() => {
        for (const type of ["pagehide", "pageshow"]) {
            dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
        }
    });
    await release();
    await timeSolve(tab);
    await until(() => storedSolves(tab), 2);
    await tab.page.reload();
    await tab.ready();
    assert.equal(await storedSolves(tab), 2);
});

test("tabs that are closed at once keep each other's changes, and replace no newer game", async (t) => {
    const context = await site.profile(t, DESKTOP);
    const [one, another] = [await site.open(context), await site.open(context)];
    const last = await site.open(context);
    await openRealTimer(one);
    await openRealTimer(another);
    await timeSolve(another);
    await last.keys("+");
    await until(async () => /speed = 150/.test((await last.stored())[SETTINGS]));
    await until(() => storedSolves(last), 1);

    const release = await holdSaves(context);
    const leftKeys = () =>
        last.page.evaluate(() => Object.keys(localStorage).filter((key) => /unsaved/.test(key)).length);
    for (const [index, tab] of [one, another].entries()) {
        await timeSolve(tab);
        await tab.button("Play").click();
        await tab.keys("g", "c");
        await tab.page.goto("about:blank");
        await until(leftKeys, index + 1);
    }
    await release();
    await last.keys("j");
    await until(async () => /moves U/.test((await last.stored())[GAME]));
    const next = await site.open(context);
    assert.equal(await next.state(), stateAfter("U"));
    assert.match((await next.stored())[SETTINGS], /speed = 150[^]*cutout = front/);
    assert.equal(await storedSolves(next), 3);
});

test("a killed tab leaves its game, and an idle one does not replace it", async (t) => {
    const context = await site.profile(t, DESKTOP);
    const idle = await site.open(context);
    const tab = await site.open(context);
    await tab.keys("g", "j");
    await until(async () => /moves R U/.test((await tab.stored())[GAME]));
    await idle.page.close({ runBeforeUnload: true });
    const crashed = tab.page.waitForEvent("crash");
    (await context.newCDPSession(tab.page)).send("Page.crash").catch(() => {});
    await crashed;
    assert.equal(await (await site.open(context)).state(), stateAfter("R U"));
});

test("two tabs keep each other's settings and times, which can be downloaded", async (t) => {
    const context = await site.profile(t, DESKTOP);
    const [one, other] = [await site.open(context), await site.open(context)];
    await one.keys("c");
    await other.keys("+");
    await openRealTimer(one);
    await one.sees(/This browser may clear your times/);
    await openRealTimer(other);
    for (const tab of [one, other, one]) {
        await timeSolve(tab);
    }
    await until(() => storedSolves(one), 3);
    assert.equal(await other.page.getByText(/may clear your times/).count(), 0);
    assert.match((await one.stored())[SETTINGS], /speed = 150[^]*cutout = front/);

    await one.button("More").click();
    const downloading = one.page.waitForEvent("download");
    await one.button("Export Times").click();
    const report = JSON.parse(cli("times", await (await downloading).path(), "--json"));
    assert.equal(report.count, 3);
});

test("a file that was replaced outlasts the jobs that only read it", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    for (const [key, line] of [
        ["c", /cutout = front/],
        ["+", /speed = 150/],
    ]) {
        await tab.keys(key);
        await until(async () => line.test((await tab.stored())[SETTINGS]));
    }
    await tab.keys("k");
    await tab.sees(/No solves yet/);
    assert.match((await tab.stored())[SETTINGS], /speed = 150[^]*cutout = front/);
});

test("a full store is told, and tried again until it works", async (t) => {
    const context = await site.profile(t, DESKTOP);
    await context.addInitScript(() => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value) {
            if (!globalThis.hasRoom) {
                throw new DOMException("full", "QuotaExceededError");
            }
            return put.call(this, value);
        };
    });
    const tab = await site.open(context);
    await tab.keys("g");
    await tab.sees(/The game cannot be saved \(the browser's storage is full\)/);
    await openRealTimer(tab);
    await timeSolve(tab);
    await tab.sees(/The timer works, but it cannot save/);
    await tab.page.evaluate(() => (globalThis.hasRoom = true));
    await until(() => storedSolves(tab), 1);
    await until(async () => /moves R/.test((await tab.stored())[GAME]));
});

test("with no storage it says so, and plays", async (t) => {
    const context = await site.profile(t, DESKTOP);
    await context.addInitScript(() => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("Access is denied", "SecurityError");
        };
    });
    const tab = await site.open(context);
    await tab.sees(/This browser stores nothing for the page \(access is denied\)/);
    await tab.keys("g");
    assert.equal(await tab.state(), stateAfter("R"));
});

test("version 1 of the browser's store opens", async (t) => {
    const sample = new URL("../data/browser-store-v1.json", import.meta.url);
    const tab = await site.visit(t, DESKTOP);
    await tab.store(JSON.parse(readFileSync(sample, "utf8")));
    assert.equal(await tab.state(), stateAfter("R U F"));
    assert.ok((await tab.looks()).isLight);
    await tab.keys("k");
    await tab.sees(/12\.34/);
});

test("a long log is read whole, past a damaged line, and takes a new time", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.store({ [TIMES]: logOf(3000).replace(/\n(?=solve\t0+7d0\t)/, "\nbroken\n") });
    await openRealTimer(tab);
    await tab.sees(/line 2001 cannot be read/);
    await tab.sees(/3,?000 solves/);
    await timeSolve(tab);
    await until(async () => (await storedSolves(tab)) === 3001);
});

test("version 1 of a closed tab's unsaved changes is taken in", async (t) => {
    const sample = new URL("../data/browser-unsaved-v1.json", import.meta.url);
    const tab = await site.visit(t, DESKTOP);
    const items = JSON.parse(readFileSync(sample, "utf8"));
    await tab.page.evaluate((values) => Object.assign(localStorage, values) && null, items);
    await tab.page.reload();
    await tab.ready();
    assert.equal(await tab.state(), stateAfter("R U F"));
    await tab.sees("十字");
    assert.ok((await tab.looks()).isLight);
});

test("a damaged game is set aside, and not replaced", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.store({ [GAME]: "rubik-game 2\nsetup fr" });
    await tab.sees(/The saved game is damaged/);
    assert.deepEqual(await tab.stored(), { [`${GAME}.damaged`]: "rubik-game 2\nsetup fr" });
});
