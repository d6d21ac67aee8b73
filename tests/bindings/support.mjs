// What the module's tests share. They need scripts/build-web to have been run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WEB = `${ROOT}build/web`;
export const WEB_BUILD = `${ROOT}build/ports/web-build`;
export const MODULE_URL = pathToFileURL(`${WEB}/librubik.mjs`).href;

export const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");
/** What `rubik-cli scramble --seed 7` prints. */
export const SCRAMBLE = "D R D2 L' B2 D2 R F2 D2 L2 R' U R2 F U L2 U' B' R' F";

const PAINTS = {
    U: [230, 230, 230],
    R: [180, 20, 30],
    F: [20, 150, 70],
    D: [220, 210, 40],
    L: [240, 110, 20],
    B: [20, 70, 170],
};

export function coloursOf(state) {
    return [...state].map((letter) => PAINTS[letter]);
}

/** A picture of each face of a 3x3: stickers on a black body, on a grey table. */
export function picturesOf(state, channels, width = 320, height = 240) {
    const cell = height / 5;
    const [left, top] = [(width - 3 * cell) / 2, cell];
    return Array.from({ length: 6 }, (_, face) => {
        const data = new Uint8ClampedArray(width * height * channels).fill(255);
        for (let i = 0; i < width * height; i++) {
            const [x, y] = [((i % width) - left) / cell, (Math.floor(i / width) - top) / cell];
            const isCube = x >= 0 && x < 3 && y >= 0 && y < 3;
            const isGap = Math.abs((x % 1) - 0.5) > 0.43 || Math.abs((y % 1) - 0.5) > 0.43;
            const sticker = PAINTS[state[9 * face + 3 * Math.floor(y) + Math.floor(x)]];
            data.set(!isCube ? [120, 120, 120] : isGap ? [15, 15, 15] : sticker, i * channels);
        }
        return { width, height, data };
    });
}

/** A new folder, which is removed when the tests are over. */
export function temporaryFolder() {
    const folder = mkdtempSync(path.join(tmpdir(), "rubik-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    return folder;
}

/** What a program prints. It must succeed. */
export function output(program, words, options = {}) {
    const { status, error, stdout, stderr } = spawnSync(program, words, { encoding: "utf8", ...options });
    assert.equal(status, 0, `${program} ${words.join(" ")}: ${error ?? stdout + stderr}`);
    return stdout;
}
