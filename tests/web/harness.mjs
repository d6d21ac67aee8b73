// The built page in Chromium, used as a person would: by touch, by keys, and through its labels.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium, serve } from "../bindings/browser.mjs";

export const BUILD = fileURLToPath(new URL("../../build/", import.meta.url));
export const PHONE = {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PATIENCE_MS = 30_000;

export function cli(...words) {
    return execFileSync(path.join(BUILD, "rubik-cli"), words, { encoding: "utf8" }).trim();
}

export const stateAfter = (moves, ...flags) => cli("apply", moves, ...flags);

export function scratchFolder() {
    const folder = mkdtempSync(path.join(tmpdir(), "rubik-web-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    return folder;
}

/** Made-up photos of the six sides of a state. */
export function paintPhotos(state, seed = 0) {
    const folder = scratchFolder();
    const photos = [..."URFDLB"].map((face) => path.join(folder, `${face}.jpg`));
    execFileSync(path.join(BUILD, "tests/paint_photos"), [state, String(seed), ...photos]);
    return photos;
}

/** Chromium's flags for a camera that shows each of the photos for three seconds. */
export function cameraFlags(photos) {
    const film = path.join(scratchFolder(), "camera.mjpeg");
    writeFileSync(film, Buffer.concat(photos.flatMap((photo) => Array(90).fill(readFileSync(photo)))));
    return ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`];
}

/** Waits until `read` gives a true value, or with `expected` that one. */
export async function until(read, expected, patience = PATIENCE_MS) {
    for (const end = Date.now() + patience; ; ) {
        const value = await read();
        if (expected === undefined ? value : value === expected) {
            return value;
        }
        if (Date.now() > end) {
            assert.fail(`still ${JSON.stringify(value)}, and not ${expected ?? "true"}: ${read}`);
        }
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}

function countAnswers() {
    globalThis.answers = 0;
    globalThis.Worker = class extends Worker {
        constructor(...parameters) {
            super(...parameters);
            this.addEventListener("message", () => globalThis.answers++);
            this.addEventListener("error", () => globalThis.answers++);
        }
    };
}

/** A server with the page in a sub-folder, and a browser. */
export class Site {
    static async start(flags = []) {
        const site = new Site();
        site.folders = { rubik: path.join(BUILD, "web") };
        site.server = await serve(site.folders);
        site.url = `${site.server.url}rubik/index.html`;
        site.browser = await launchChromium([
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            ...flags,
        ]);
        return site;
    }

    /** A new person's browser profile, which ends with the test. */
    async profile(test, options = PHONE) {
        const context = await this.browser.newContext({
            colorScheme: "dark",
            permissions: ["clipboard-read", "clipboard-write"],
            ...options,
        });
        context.setDefaultTimeout(PATIENCE_MS);
        await context.addInitScript(countAnswers);
        const faults = [];
        context.on("weberror", (error) => faults.push(error.error().stack));
        context.on("request", (request) => {
            if (!request.url().replace(/^blob:/, "").startsWith(this.server.url)) {
                faults.push(`it asked for ${request.url()}`);
            }
        });
        test.after(async () => {
            await context.close();
            assert.deepEqual(faults, []);
        });
        return context;
    }

    async open(context, query = "") {
        const tab = new Tab(await context.newPage());
        await tab.page.goto(this.url + query);
        await tab.ready();
        return tab;
    }

    async visit(test, options, query) {
        return this.open(await this.profile(test, options), query);
    }

    async stop() {
        await this.browser.close();
        this.server.close();
    }
}

export class Tab {
    constructor(page) {
        this.page = page;
    }

    /** The solver's first answer adds a button to More, which would move the others. */
    async ready() {
        await this.button("Timer").waitFor();
        await until(() => this.page.evaluate(() => globalThis.answers > 0));
    }

    button(name) {
        return this.page.getByRole("button", { name, exact: typeof name === "string" }).first();
    }

    /** Waits for words to be on the screen. */
    async sees(text) {
        const mirror = this.page.locator("#mirror");
        await mirror.getByText(text).or(mirror.getByLabel(text)).first().waitFor({ state: "attached" });
    }

    /** Waits for a frame, and for the mirror to show it. The page's own timers keep their order. */
    async settled() {
        await this.page.evaluate(async () => {
            await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
            await new Promise((resolve) => setTimeout(resolve, 120));
        });
        await this.page.locator("#mirror[aria-busy=false]").waitFor({ state: "attached" });
    }

    /** Each step is the places of all the fingers that are down. */
    async touch(...steps) {
        this.touches ??= await this.page.context().newCDPSession(this.page);
        for (const [index, step] of [...steps, []].entries()) {
            if (typeof step === "function") {
                await step();
                continue;
            }
            await this.touches.send("Input.dispatchTouchEvent", {
                type: index === 0 ? "touchStart" : step.length > 0 ? "touchMove" : "touchEnd",
                touchPoints: step.map(([x, y], id) => ({ x, y, id })),
            });
        }
    }

    async middleOf(locator) {
        const { x, y, width, height } = await locator.boundingBox();
        return [x + width / 2, y + height / 2];
    }

    /** A finger on the glass, where the control with this label is drawn. */
    async tap(name) {
        const control = typeof name === "string" || name instanceof RegExp ? this.button(name) : name;
        await control.and(this.page.locator("[aria-disabled=false]")).waitFor();
        await control.focus(); // which scrolls it into sight
        await this.settled();
        await control.blur();
        await this.touch([await this.middleOf(control)]);
    }

    async fromMore(name) {
        await this.tap(/^More/);
        await this.tap(name);
    }

    async copiedBy(action) {
        await this.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
        await action();
        const read = () => this.page.evaluate(() => navigator.clipboard.readText());
        return until(async () => (await read()).replace("nothing yet", ""));
    }

    state() {
        return this.copiedBy(() => this.page.keyboard.press("Control+c"));
    }

    async keys(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
        }
    }

    /** The stored files' texts, by path. */
    stored() {
        return this.page.evaluate(async () => {
            const result = (request) =>
                new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const database = await result(indexedDB.open("rubik"));
            const files = await result(database.transaction("files").objectStore("files").getAll());
            database.close();
            return Object.fromEntries(
                files.map((file) => [file.path, new TextDecoder().decode(file.bytes)]),
            );
        });
    }

    /** Stores texts by their paths, and opens the page again. */
    async store(files) {
        await this.page.evaluate(async (texts) => {
            const opening = indexedDB.open("rubik");
            await new Promise((resolve) => (opening.onsuccess = resolve));
            const transaction = opening.result.transaction("files", "readwrite");
            for (const [name, text] of Object.entries(texts)) {
                transaction.objectStore("files").put({ path: name, bytes: new TextEncoder().encode(text) });
            }
            await new Promise((resolve) => (transaction.oncomplete = resolve));
        }, files);
        await this.page.reload();
        await this.ready();
    }

    /** How many pixels of the screen are of a sticker's green, and the colour of its corner. */
    async looks() {
        const png = (await this.page.screenshot({ scale: "css" })).toString("base64");
        return this.page.evaluate(async (text) => {
            const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
            const image = await createImageBitmap(new Blob([bytes]));
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context.drawImage(image, 0, 0);
            const { data } = context.getImageData(0, 0, image.width, image.height);
            let green = 0;
            for (let at = 0; at < data.length; at += 4) {
                green += data[at + 1] > 110 && data[at] < 50 && data[at + 2] < data[at + 1] - 20;
            }
            return { green, isLight: data[1] > 128 };
        }, png);
    }
}

/** A log of so many solves of a real cube, whose ids count from 1. */
export function logOf(count) {
    const scramble = "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B' R U";
    const lines = Array.from({ length: count }, (_, index) => {
        const id = (index + 1).toString(16).padStart(16, "0");
        const [ms, date] = [8000 + ((index * 7919) % 22000), 1600000000 + 40 * index];
        return ["solve", id, "ok", ms, date, 0, "Real 3x3", "", scramble, "", "", "."].join("\t");
    });
    return `rubik-times 1\n${lines.join("\n")}\n`;
}
