// The course, the trainers and the coach on a phone: their jobs, their files and their downloads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { PHONE, Site, cli, until } from "./harness.mjs";

const PROGRESS = ".local/share/rubik/learning/progress";
const ALGORITHMS = ".local/share/rubik/learning/algorithms";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

async function choose(tab, button, file) {
    const choosing = tab.page.waitForEvent("filechooser");
    await tab.tap(button);
    await (await choosing).setFiles(file);
}

/** One solve by CFOP, at two turns a second. */
function cubeastExport() {
    const scramble = "D' U2 L2 F2 R' B2 D2 B2 R2 B2 R F U' L' D R D2 F2 U'";
    const moves = cli("solve", scramble, "--method", "cfop").trim().split(" ");
    const solution = moves.map((move, index) => `${move}[${500 * index}]`).join(" ");
    const ms = 500 * (moves.length - 1);
    return Buffer.from(
        "date,dnf,time,solving_method,timer_time,solution,session_name,scramble\n" +
            `2025-03-01 10:00:00 UTC,false,${ms},CFOP,${ms},${solution},Smart,${scramble}\n`,
    );
}

test("the sheet is downloaded, and a lesson's progress outlasts a reload", async (t) => {
    const tab = await site.visit(t, PHONE, "?place=learn");
    const downloading = tab.page.waitForEvent("download");
    await tab.tap("Save the summary sheet");
    assert.match(readFileSync(await (await downloading).path(), "utf8"), /<svg[^]*Sune/);

    await tab.tap(tab.page.getByLabel(/^The pieces and the turns/).first());
    await tab.tap("Now you try");
    for (const turn of [/^R\b(?! prime)/, /^R prime/, /^L\b(?! prime)/, /^L prime/]) {
        await tab.tap(turn);
    }
    await until(async () => /^course 3x3 .* = passed 1/m.test((await tab.stored())[PROGRESS]));
    await tab.page.reload();
    await tab.ready();
    await tab.sees(/1 of 4/);
});

test("a sheet of algorithms is imported, a case is dealt, and both are kept", async (t) => {
    const tab = await site.visit(t, PHONE, "?place=learn");
    await tab.tap(tab.page.getByLabel(/Faster/).first());
    const buffer = Buffer.from("Sune: L U L' U L U2 L'\nT: R U\n");
    await choose(tab, /^Import/, { name: "mine.txt", mimeType: "text/plain", buffer });
    await tab.sees(/line 2/i);
    await until(async () => /^OLL 27 = L U L' U L U2 L'$/m.test((await tab.stored())[ALGORITHMS]));
    await tab.tap(/Back|Done/);
    await tab.tap(tab.page.getByLabel(/^PLL/).first());
    await tab.tap(/^Drill all/);
    await tab.tap(/^Help/);
    await tab.sees(/ perm/);
    await until(async () => /^train screen pll /m.test((await tab.stored())[PROGRESS]));
    await tab.page.reload();
    await tab.ready();
    await tab.tap("Back to the list");
    await tab.tap(tab.page.getByLabel(/^OLL/).first());
    await tab.tap(tab.page.getByLabel(/^OLL 27/).first());
    await tab.sees(/^L,? +U,? +L/);
});

test("a smart cube's solves are imported and reviewed, and a name is typed as prose", async (t) => {
    const tab = await site.visit(t, PHONE, "?place=timer");
    await tab.tap("Times");
    await tab.tap("Sessions");
    await tab.tap(/^New/);
    await until(() => tab.page.locator("textarea").getAttribute("autocapitalize"), "sentences");
    await tab.tap("Cancel");
    await choose(tab, /^Import/, { name: "smart.csv", mimeType: "text/csv", buffer: cubeastExport() });
    await tab.sees(/Imported \d+ solve/);
    await tab.tap("Done");
    await tab.tap("Coach");
    await tab.sees(/CFOP on white/);
    await tab.sees(/(fewest|shortest)\D{0,9}\d/i);
});
