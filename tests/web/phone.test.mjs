// A phone, by touch alone. Its camera is a film of made-up photos.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { PHONE, Site, cameraFlags, paintPhotos, stateAfter, until } from "./harness.mjs";

const SCRAMBLED = stateAfter("R U F' D2 L");
const WITH_CAMERA = { ...PHONE, permissions: ["camera", "clipboard-read", "clipboard-write"] };

let site;
before(async () => (site = await Site.start(cameraFlags(paintPhotos(SCRAMBLED, 1)))));
after(() => site.stop());

/** Notes what the page asks of the phone, which a browser with no screen cannot do. */
function watchDevices() {
    if (!isSecureContext) {
        return; // the blank page that a tab starts at
    }
    const used = (globalThis.used = { locks: 0, said: [], tracks: [] });
    navigator.wakeLock.request = async () => {
        used.locks++;
        return { release: () => used.locks-- };
    };
    speechSynthesis.speak = (utterance) => used.said.push(utterance.text);
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await open(wanted);
        used.tracks.push(...stream.getTracks());
        return stream;
    };
}

const stateOf = (tab) => tab.copiedBy(() => tab.fromMore("Copy the State"));
const cubeOf = (tab) => tab.middleOf(tab.page.getByRole("img", { name: /^3 by 3 cube/ }));

test("a cube is scanned, followed to solved, and then timed", async (t) => {
    const context = await site.profile(t, WITH_CAMERA);
    await context.addInitScript(watchDevices);
    const tab = await site.open(context);
    const used = (read) => tab.page.evaluate(read);
    assert.equal(await used(() => globalThis.used.locks), 0);

    await tab.tap("My Cube");
    await tab.button("Yes, solve it").waitFor({ timeout: 120_000 });
    await until(() => used(() => globalThis.used.tracks.map((each) => each.readyState).join()), "ended");
    await tab.tap("Yes, solve it");
    await tab.sees("Move 1 of 5");
    assert.equal(await stateOf(tab), SCRAMBLED);
    assert.equal(await used(() => globalThis.used.locks), 1);
    await tab.tap(tab.page.getByLabel(/^Read aloud/i).first());
    for (let move = 1; move <= 5; move++) {
        await tab.sees(`Move ${move} of 5`);
        await tab.tap(/^(Next|Done|Finish)/);
    }
    await tab.sees(/solved/i);
    assert.match(await used(() => globalThis.used.said.join()), /Turn the left side/);

    await tab.tap("Timer");
    await tab.tap(tab.page.getByRole("radio", { name: /Real cube/ }));
    await tab.sees(/^Scramble: [URFDLB]/);
    const [x, y] = await tab.middleOf(tab.button("Start the clock"));
    const hands = [
        [x - 90, y],
        [x + 90, y],
    ];
    await tab.touch(hands, () => tab.page.waitForTimeout(900));
    await tab.page.waitForTimeout(1200);
    await tab.touch(hands);
    const log = await until(async () => (await tab.stored())[".local/share/rubik/times"]);
    assert.ok(Number(log.match(/^solve\t\w+\tok\t(\d+)/m)[1]) >= 1200, log);

    await tab.tap("Play");
    await until(() => used(() => globalThis.used.locks === 0));
});

test("with the camera refused, photos come from the picker", async (t) => {
    const context = await site.profile(t, PHONE);
    await context.addInitScript(() => {
        (navigator.mediaDevices ?? {}).getUserMedia = () =>
            Promise.reject(new DOMException("no", "NotAllowedError"));
    });
    const tab = await site.open(context, "?place=my-cube");
    await tab.sees(/The camera is not allowed/);
    const chooser = tab.page.waitForEvent("filechooser");
    await tab.tap("Use photos");
    const photos = paintPhotos(SCRAMBLED, 2);
    // What a file is called does not decide what it is.
    const unnamed = path.join(path.dirname(photos[0]), "image");
    writeFileSync(unnamed, readFileSync(photos[0]));
    await (await chooser).setFiles([unnamed, ...photos.slice(1)]);
    await tab.tap("Yes, solve it");
    await tab.sees("Move 1 of 5");
    assert.equal(await stateOf(tab), SCRAMBLED);
});

test("one finger turns a layer, and two zoom", async (t) => {
    const tab = await site.visit(t, PHONE);
    const [x, y] = await cubeOf(tab);
    const { green } = await tab.looks();
    const apart = (gap) => [
        [x - gap, y],
        [x + gap, y],
    ];
    await tab.touch(apart(120), apart(100), apart(80), apart(60));
    await until(async () => (await tab.looks()).green < 0.7 * green);
    assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
    await tab.fromMore("Reset View");
    await until(async () => (await tab.looks()).green > 0.98 * green);
    await tab.touch(...[60, 30, 0, -30, -60, -90].map((down) => [[x + 20, y + down]]));
    assert.equal(await stateOf(tab), stateAfter("R"));
});

test("a reload keeps the place, and Back closes a panel, leaves the place and then the page", async (t) => {
    const tab = await site.visit(t, PHONE);
    const back = () => tab.page.evaluate(() => history.back());
    const place = () => tab.page.locator("[aria-current=true]").first().getAttribute("aria-label");
    await tab.tap("Timer");
    await tab.tap("Learn");
    await until(() => tab.page.evaluate(() => history.state), "learn");
    await tab.page.reload();
    await tab.ready();
    await until(place, "Learn");
    await tab.tap("More");
    await tab.button("Settings").waitFor();
    await back();
    await until(place, "Learn");
    await back();
    await until(place, "Play");
    await back();
    await until(() => tab.page.url(), "about:blank");
});

test("moves are typed on the system's keyboard", async (t) => {
    const tab = await site.visit(t, PHONE);
    await tab.fromMore("Type Moves");
    const focused = () => tab.page.evaluate(() => document.activeElement.tagName);
    await until(focused, "TEXTAREA");
    await tab.page.keyboard.insertText("R’ U2");
    await tab.page.setViewportSize({ width: 390, height: 420 });
    await tab.tap(tab.page.getByRole("button", { name: "Play" }).last());
    await until(focused, "BODY");
    assert.equal(await stateOf(tab), stateAfter("R' U2"));
});

test("solving stops at a goal, and then leads on to a pattern", async (t) => {
    const tab = await site.visit(t, PHONE);
    await tab.keys("j", "b");
    await tab.fromMore("Goal: Whole cube");
    await tab.tap(tab.page.getByRole("radio", { name: "Goal: Cross" }));
    await tab.tap("Done");
    await tab.tap("Solve");
    await tab.sees("Goal reached: Cross.");
    assert.equal(await tab.state(), stateAfter("U"));

    await tab.fromMore("Patterns");
    await tab.tap("Reach It from Here");
    await tab.sees("6 moves to go");
    await tab.keys("End");
    await until(() => tab.state(), stateAfter("U2 D2 F2 B2 L2 R2"));
});

test("it is sharp, inside the safe area and large enough to tap, either way up", async (t) => {
    const tab = await site.visit(t, { ...PHONE, deviceScaleFactor: 2.625 });
    const session = await tab.page.context().newCDPSession(tab.page);
    for (const [width, height, insets] of [
        [320, 568, { top: 20, bottom: 0, left: 0, right: 0 }],
        [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
    ]) {
        await tab.page.setViewportSize({ width, height });
        await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
        const pixels = Math.round((width - insets.left - insets.right) * 2.625);
        await until(() => tab.page.evaluate(() => document.querySelector("canvas").width), pixels);
        await tab.settled();
        const buttons = await tab.page.locator("#mirror button:not(.unseen)").all();
        assert.ok(buttons.length >= 8);
        for (const button of buttons) {
            const box = await button.boundingBox();
            const where = `${await button.getAttribute("aria-label")}: ${JSON.stringify(box)}`;
            assert.ok(Math.min(box.width, box.height) >= 43.5, where);
            assert.ok(box.x >= insets.left && box.x + box.width <= width - insets.right + 0.5, where);
            assert.ok(box.y >= insets.top && box.y + box.height <= height - insets.bottom + 0.5, where);
        }
    }
});

test("a 5x5 is chosen from the list, turned two layers deep, and solved", async (t) => {
    const tab = await site.visit(t, PHONE);
    await tab.tap(/^Cube Size/);
    await tab.tap(tab.page.getByRole("radio", { name: "Size: 5×5" }));
    await tab.tap(tab.page.getByRole("radio", { name: "Layers to turn: 2" }));
    const [x, y] = await tab.middleOf(tab.page.getByRole("img", { name: /^5 by 5 cube/ }));
    await tab.touch(...[0, 30, 60, 90, 120].map((way) => [[x + 10 - way, y - 15 - way / 4]]));
    await tab.sees(/^Go to move 1, Uw$/);
    assert.equal(await stateOf(tab), stateAfter("Uw", "--size", "5"));
    await tab.tap("Solve");
    await tab.sees(/^5 by 5 cube, solved/);
});
