// One visit is enough, and an update comes whole or not at all.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD, DESKTOP, Site, scratchFolder, stateAfter, until } from "./harness.mjs";

const BUILT = path.join(BUILD, "web");
const VERSION = readdirSync(BUILT).find((name) => name.startsWith("app-"));

async function firstVisit(t) {
    const site = await Site.start();
    const context = await site.profile(t, DESKTOP);
    t.after(() => site.stop());
    const tab = await site.open(context);
    await until(() => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
    return { site, context, tab };
}

/** A copy of the page as another version, with another title. */
function nextVersion() {
    const folder = scratchFolder();
    cpSync(BUILT, folder, { recursive: true });
    renameSync(path.join(folder, VERSION), path.join(folder, "app-next"));
    const edit = (name, change) => {
        const file = path.join(folder, name);
        writeFileSync(file, change(readFileSync(file, "utf8").replaceAll(VERSION, "app-next")));
        return createHash("sha256").update(readFileSync(file)).digest("base64");
    };
    const hash = edit("index.html", (text) => text.replace("<title>Rubik", "<title>Next"));
    edit("service_worker.js", (text) => text.replace(/(?<="index.html": "sha256-)[^"]*/, hash));
    return folder;
}

/** Has the browser look for an update, and gives the state in which that ends. */
function update(tab) {
    return tab.page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (!["activated", "redundant"].includes(installing.state)) {
            await new Promise((resolve) => (installing.onstatechange = resolve));
        }
        return installing.state;
    });
}

test("it is at most 900 kB, compressed", () => {
    const files = readdirSync(BUILT, { recursive: true })
        .map((name) => path.join(BUILT, name))
        .filter((file) => statSync(file).isFile());
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    assert.ok(bytes > 0 && bytes <= 900_000, `${bytes} bytes`);
});

test("it can be installed, and works with no server after one visit", async (t) => {
    const { site, context, tab } = await firstVisit(t);
    const session = await context.newCDPSession(tab.page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    const errors = installabilityErrors.map((error) => error.errorId);
    assert.deepEqual(errors.filter((id) => id !== "in-incognito"), []);

    site.server.close();
    await tab.page.goto(site.url.replace("index.html", "?cube=R+U"));
    await tab.ready();
    await tab.keys("r");
    await tab.sees("2 moves to go");
});

test("half an update is not taken, and a whole one leaves an open page working", async (t) => {
    const { site, context, tab } = await firstVisit(t);
    const half = nextVersion();
    writeFileSync(path.join(half, "app-next/core.wasm"), "cut short");
    site.folders.rubik = half;
    assert.equal(await update(tab), "redundant");
    const during = await site.open(context);
    assert.equal(await during.page.title(), "Rubik");
    await during.page.close();

    site.folders.rubik = nextVersion();
    await until(() => update(tab).catch(() => "activated"), "activated");
    const next = await site.open(context);
    assert.equal(await next.page.title(), "Next");

    // The old page starts a worker, whose file the server no longer has.
    await tab.page.bringToFront();
    await tab.page.evaluate(() => navigator.clipboard.writeText("F D"));
    await tab.keys("Control+v");
    assert.equal(await tab.state(), stateAfter("F D"));

    await tab.page.close();
    await until(async () => {
        await next.page.reload();
        return (await next.page.evaluate(() => caches.keys())).join();
    }, new URL("app-next/", site.url).href);
});
