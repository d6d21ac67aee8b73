// The page at a desktop's size: keys, the clipboard, links, files and a screen reader.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";
import { DESKTOP, Site, cli, scratchFolder, stateAfter, until } from "./harness.mjs";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

test("keys turn the cube, and it solves itself", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.keys("g", "Shift+J", "b", "Control+z");
    assert.equal(await tab.state(), stateAfter("R U'"));
    await tab.keys("x");
    assert.notEqual(await tab.state(), stateAfter("R U'"));
    await tab.keys("+", "+", "+", "+", "Shift+Z");
    await until(() => tab.state(), stateAfter(""));
    assert.ok((await tab.looks()).green > 20_000);
});

test("a letter goes by its position where the layout is not Latin", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    const isLeftToBrowser = (init) =>
        tab.page.evaluate(
            (fields) => dispatchEvent(new KeyboardEvent("keydown", { ...fields, cancelable: true })),
            init,
        );
    assert.equal(await isLeftToBrowser({ key: "п", code: "KeyG" }), false);
    assert.equal(await isLeftToBrowser({ key: "J", code: "KeyC" }), false); // Dvorak, Caps Lock
    assert.equal(await isLeftToBrowser({ key: "F5", code: "F5" }), true);
    assert.equal(await isLeftToBrowser({ key: "0", code: "Digit0", ctrlKey: true }), true);
    assert.equal(await tab.state(), stateAfter("R U"));
});

test("a click works its button once, and a drag turns a layer", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.button("Switch Cube").click();
    assert.equal(await tab.state(), stateAfter("", "--size", "2"));
    const [x, y] = await tab.middleOf(tab.page.getByRole("img", { name: /^2 by 2 cube/ }));
    await tab.page.mouse.move(x - 20, y + 60);
    await tab.page.mouse.down();
    await tab.page.mouse.move(x - 20, y - 140, { steps: 5 });
    await tab.page.mouse.up();
    assert.equal(await tab.state(), stateAfter("R", "--size", "2"));
});

test("a paste is read, by its key or its button, and a NUL does not hide the rest", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    const put = (text) => tab.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await put("R U2 F'");
    await tab.keys("Control+v");
    assert.equal(await tab.state(), stateAfter("R U2 F'"));
    await put("D L");
    await tab.button("More").click();
    await tab.button("Paste a Cube").click();
    await until(() => tab.button("Go to move 2, L").isVisible());
    await tab.page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "B\0F");
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
    await tab.sees(/The pasted text was not loaded/);
    assert.equal(await tab.state(), stateAfter("D L"));
});

test("the text field is edited by the browser, input methods and all", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.keys("Enter");
    await tab.page.keyboard.type("R K // ");
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Input.imeSetComposition", { text: "shi", selectionStart: 3, selectionEnd: 3 });
    await session.send("Input.insertText", { text: "十字" });
    await tab.keys("Enter");
    await tab.sees(/"K"/);
    // The caret has gone to the fault.
    await tab.keys("Delete", "U");
    assert.equal(await tab.page.getByRole("textbox").inputValue(), "R U // 十字");
    await tab.keys("Enter", "b");
    assert.equal(await tab.state(), stateAfter("R U F"));
    assert.match(await until(async () => (await tab.stored())[".local/state/rubik/game"]), /十字/);
});

test("a shared link opens at the same cube, once, and its text stays text", async (t) => {
    const label = "<img src=x onerror=alert(1)>";
    const tab = await site.visit(t, DESKTOP, `?cube=${encodeURIComponent(`R U // ${label}`)}`);
    await tab.keys("b");
    await tab.button("More").click();
    const link = await tab.copiedBy(() => tab.button("Share").click());
    assert.equal(cli("apply", link), stateAfter("R U F"));

    const friend = await site.visit(t, DESKTOP, new URL(link).search);
    assert.equal(await friend.state(), stateAfter("R U F"));
    await friend.sees(label);
    assert.equal(await friend.page.locator("img").count(), 0);
    await friend.keys("m");
    await friend.page.reload();
    await friend.ready();
    assert.equal(await friend.state(), stateAfter("R U F D"));
});

test("a link's faults are told, and the game is left as it was", async (t) => {
    const tab = await site.visit(t, DESKTOP, "?cube=R+K&place=<b>");
    await tab.sees(/in the link's cube \(line 1, column 3\)/);
    await tab.sees(/The link's place is "<b>"/);
    assert.equal(await tab.state(), stateAfter(""));
    const real = await site.visit(t, DESKTOP, "?cube=R+U&place=my-cube");
    await real.sees("Move 1 of 2");
});

test("a file is opened from the picker or a drop, in any encoding", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    const file = path.join(scratchFolder(), "Würfel 魔方.txt");
    writeFileSync(file, Buffer.from("\uFEFFR U\r\nF D\r\n", "utf16le"));
    await tab.button("More").click();
    const chooser = tab.page.waitForEvent("filechooser");
    await tab.button("Open a File").click();
    await (await chooser).setFiles(file);
    await tab.sees(/Würfel 魔方\.txt/);
    await tab.keys("PageDown");
    assert.equal(await tab.state(), stateAfter("F D"));

    const drop = (name, bytes) =>
        tab.page.evaluate(
            ([fileName, content]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
                dispatchEvent(new DragEvent("drop", { dataTransfer }));
            },
            [name, [...bytes]],
        );
    await drop("old.txt", Buffer.from("L\x92 B // Gr\xF6\xDFe", "latin1"));
    assert.equal(await tab.state(), stateAfter("L' B"));
    await tab.sees("Größe");
    await drop("broken.jpg", [0xff, 0xd8, 0xff, 0]);
    await tab.sees(/broken\.jpg: this browser cannot read it as a picture/);
});

test("a picture is downloaded, the right way up", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    const downloading = tab.page.waitForEvent("download");
    await tab.keys("Control+Shift+S");
    const download = await downloading;
    assert.equal(download.suggestedFilename(), "rubik-net.png");
    const colours = await tab.page.evaluate(async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const at = (down) => context.getImageData(image.width * 0.39, image.height * down, 1, 1);
        return [0.2, 0.8].map((down) => [...at(down).data]);
    }, [...readFileSync(await download.path())]);
    assert.deepEqual(colours, [
        [0xf6, 0xf6, 0xf1, 255],
        [0xff, 0xdf, 0x3a, 255],
    ]);
});

test("a screen reader can turn faces, hears each move, and keeps its place", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.keys("Tab");
    assert.equal(await tab.page.locator(":focus").getAttribute("aria-label"), "Play");
    assert.equal(await tab.page.locator(":focus").getAttribute("aria-current"), "true");
    const turn = tab.button("R prime: right face anticlockwise");
    await turn.focus();
    await tab.keys("Enter", "Space");
    const heard = tab.page.getByRole("log").getByText("R prime: right face anticlockwise");
    await until(() => heard.count(), 2);
    await tab.button("Go to move 2, R prime").waitFor();
    assert.ok(await turn.evaluate((element) => element === document.activeElement));
    assert.equal(await tab.state(), stateAfter("R2"));

    const speed = tab.page.getByRole("slider", { name: "Speed" });
    await speed.focus();
    await tab.keys("ArrowRight");
    await until(() => speed.getAttribute("aria-valuetext"), "1.5×");
    const retrace = tab.page.getByRole("radio", { name: /Retrace/ });
    await retrace.dispatchEvent("click");
    await until(() => retrace.isChecked());
});

/** With its tag, since a panel's heading says the same as the button that opens it. */
function focusOf(tab) {
    return tab.page.evaluate(() => {
        const { tagName, ariaLabel, textContent } = document.activeElement;
        return `${tagName} ${ariaLabel ?? textContent}`.toLowerCase();
    });
}

test("arrows move through a menu, the text field gives the focus back, and places are told", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    await tab.button("More").focus();
    await tab.keys("Enter");
    await until(() => focusOf(tab), "h2 more");
    await tab.keys("ArrowDown", "ArrowDown", "ArrowUp");
    const first = tab.page.getByRole("dialog", { name: "More" }).locator("h2 ~ button").first();
    assert.ok(await first.evaluate((element) => element === document.activeElement));
    await tab.button("Type Moves").focus();
    await tab.keys("Enter");
    await tab.page.getByRole("textbox").waitFor();
    await tab.settled();
    await tab.keys("Escape");
    await until(() => focusOf(tab), "button more");
    assert.equal(await tab.page.getByRole("dialog").count(), 0);
    assert.equal(await tab.state(), stateAfter(""));
    await tab.keys("l");
    await tab.page.getByRole("log").getByText("Learn", { exact: true }).waitFor({ state: "attached" });
});

test("the focus goes into a panel and comes back, and arrows choose there", async (t) => {
    const tab = await site.visit(t, DESKTOP, "?cube=K");
    await tab.sees(/was not loaded/);
    const heard = await tab.page.evaluateHandle(() => {
        const lines = [];
        const hear = (changes) => changes.forEach(({ addedNodes }) => lines.push(...addedNodes));
        new MutationObserver(hear).observe(document.querySelector("[role=log]"), { childList: true });
        return lines;
    });
    const focused = () => focusOf(tab);
    await tab.button("More").focus();
    await tab.keys("Enter");
    await until(focused, "h2 more");
    await tab.button("Settings").focus();
    await tab.keys("Enter");
    await until(focused, "h2 settings");

    await tab.page.getByRole("radio", { name: "Shuffle: Full" }).focus();
    await tab.keys("ArrowDown", "ArrowLeft");
    await until(() => tab.page.getByRole("radio", { name: "Shuffle: 10 moves" }).isChecked());
    await tab.keys("Escape");
    await until(focused, "button more");
    assert.equal(await tab.state(), stateAfter(""));
    assert.deepEqual(await heard.evaluate((lines) => lines.map((line) => line.textContent)), []);
});

test("the system's theme and its wish for less motion are followed", async (t) => {
    const tab = await site.visit(t, { ...DESKTOP, colorScheme: "light", reducedMotion: "reduce" });
    assert.ok((await tab.looks()).isLight);
    await tab.page.emulateMedia({ colorScheme: "dark" });
    await until(async () => !(await tab.looks()).isLight);
    await tab.keys("Control+,");
    assert.ok(await tab.page.getByRole("switch", { name: "Reduced motion" }).isChecked());
    await tab.page.getByRole("radio", { name: /Light/ }).click();
    await until(async () => (await tab.looks()).isLight);
    assert.ok(!(await tab.page.getByRole("switch", { name: /system's theme/ }).isChecked()));
});

test("it goes on after the graphics were lost", async (t) => {
    const tab = await site.visit(t, DESKTOP);
    const { green } = await tab.looks();
    const losing = await tab.page.evaluateHandle(() =>
        document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
    );
    await losing.evaluate((extension) => extension.loseContext());
    await tab.page.getByRole("alert").getByText("stopped the graphics").waitFor();
    await tab.keys("b");
    await losing.evaluate((extension) => extension.restoreContext());
    await until(async () => (await tab.looks()).green > 0.9 * green);
    assert.equal(await tab.state(), stateAfter("F"));
});

test("it says so when there is no WebGL 2", async (t) => {
    const context = await site.profile(t, DESKTOP);
    await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    const page = await context.newPage();
    await page.goto(site.url);
    await page.getByRole("alert").getByText("WebGL 2, which this browser lacks").waitFor();
});
