// Checks what callers pass. WebAssembly would turn anything into a number, and a C string ends at
// its first NUL, so nothing goes there unchecked.
import { RubikError } from "./error.mjs";

/** @import { Picture } from "./librubik.mjs" */

export const USUAL_COLOURS = "WRGYOB";
/** In the order of rubik_input, from 1, and of rubik_method, rubik_metric and rubik_view. */
export const INPUTS = ["states", "moves"];
export const METHODS = ["shortest", "beginner", "cfop", "two-look"];
export const METRICS = ["htm", "qtm", "stm"];
export const VIEWS = ["3d", "net", "top"];

const MAX_TEXT = 2 ** 20;
const MAX_SIDE = 32768;

/** Whether it is a 4x4 or larger. @param {{state: string}} cube */
export function isBig({ state }) {
    return state.length > 54;
}

/** @param {string} message */
export function badArgument(message) {
    return new RubikError("bad_argument", message);
}

/** @param {unknown} value @param {number} least @param {number} most */
function isWithin(value, least, most) {
    return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** A built-in type's name. Unlike instanceof, it knows values from other frames.
 * @param {unknown} value */
function typeOf(value) {
    return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** @typedef {[wanted: string, accepts: (value: any) => boolean]} Rule */

/** @type {Rule} */
const FLAG = ["true or false", (value) => typeof value === "boolean"];
/** @type {Rule} */
const LIMIT = ["a whole number from 0 to 2147483647", (value) => isWithin(value, 0, 2 ** 31 - 1)];
/** @type {Rule} */
const CUBE = ["a cube", (value) => typeof value === "string" || typeof value?.state === "string"];
/** @type {Rule} */
const WORDS = ["a string, or an array of them", (value) => [value].flat().every((word) => typeof word === "string")];
/** @type {(words: string[]) => Rule} */
const oneOf = (words) => [`"${words.join('" or "')}"`, (value) => words.includes(value)];

/** @satisfies {Record<string, Rule>} */
const RULES = {
    worker: FLAG,
    size: ["a whole number from 2 to 7", (value) => isWithin(value, 2, 7)],
    input: oneOf(INPUTS),
    niss: FLAG,
    from: CUBE,
    goal: ["a goal's name", (value) => typeof value === "string"],
    colour: WORDS,
    to: CUBE,
    moves: WORDS,
    metric: oneOf(METRICS),
    all: FLAG,
    view: oneOf(VIEWS),
    arrows: FLAG,
    method: oneOf(METHODS),
    algorithms: [
        "an object that maps names to moves, or an array of moves",
        (value) =>
            ["Object", "Array"].includes(typeOf(value)) &&
            Object.values(value).every((moves) => typeof moves === "string"),
    ],
    case: ['cases, such as "oll" or "pll:T,Ua"', (value) => typeof value === "string"],
    scramble: CUBE,
    maxLength: LIMIT,
    timeMs: LIMIT,
    optimal: FLAG,
    smallTables: FLAG,
    threads: ["a whole number from 1 to 1024", (value) => isWithin(value, 1, 1024)],
    keepGoing: FLAG,
    progress: ["a function", (value) => typeof value === "function"],
    signal: [
        "an AbortSignal",
        (value) => typeof value?.aborted === "boolean" && typeof value.addEventListener === "function",
    ],
    seed: [
        "a safe whole number or a bigint, from 0 to 2^64 - 1",
        (value) =>
            typeof value === "bigint"
                ? value === BigInt.asUintN(64, value)
                : isWithin(value, 0, Number.MAX_SAFE_INTEGER),
    ],
};

/**
 * A copy of the options, each of which is one of `names` and is of its kind.
 * @template {object} T
 * @template {keyof T & keyof typeof RULES} Name
 * @param {T | undefined} options
 * @param {readonly Name[]} names
 * @returns {Partial<Pick<T, Name>>}
 */
export function checkOptions(options, names) {
    /** @type {Partial<Pick<T, Name>>} */
    const checked = {};
    if (options === undefined) {
        return checked;
    }
    if (typeOf(options) !== "Object") {
        throw badArgument("the options must be an object");
    }
    for (const name in options) {
        if (!names.some((known) => known === /** @type {string} */ (name))) {
            throw badArgument(`${JSON.stringify(name)} is not one of the options: ${names.join(", ")}`);
        }
    }
    for (const name of names) {
        const value = options[name];
        const [wanted, accepts] = RULES[name];
        if (value !== undefined && !accepts(value)) {
            throw badArgument(`${name} must be ${wanted}`);
        }
        checked[name] = value;
    }
    return checked;
}

/** The place of what follows `before`, counted as the C reader does. @param {string} before */
function placeAfter(before) {
    const lines = before.replace(/^\uFEFF/, "").split(/\r\n|[\n\r\u2028\u2029]/);
    return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** The text, if it is the same in C. The reader has the exact limit, which is in bytes.
 * @param {string} text */
export function checkText(text) {
    if (text.length > MAX_TEXT) {
        throw new RubikError("bad_input", "the text for one cube is longer than the limit of 1 MiB");
    }
    const at = text.search(/[\0\p{Surrogate}]/u);
    if (at >= 0) {
        const what = text[at] === "\0" ? "a NUL character" : "half of a surrogate pair";
        throw new RubikError("bad_input", `this is ${what}`, placeAfter(text.slice(0, at)));
    }
    return text;
}

/** @param {unknown} moves */
export function checkMoves(moves) {
    if (typeof moves !== "string") {
        throw badArgument("moves must be a string");
    }
    return checkText(moves);
}

/** A cube that is not text. @param {any} cube @returns {{state: string, colours: string}} */
export function checkState(cube) {
    const { state, colours = USUAL_COLOURS } = cube ?? {};
    if (cube instanceof Promise) {
        throw badArgument("this cube is still a promise: await it first");
    }
    if (typeof state !== "string") {
        throw badArgument("a cube must be a string, or an object whose state is one");
    }
    if (typeof colours !== "string" || !/^(?:([WRGYOB])(?!.*\1)){6}$/.test(colours)) {
        throw badArgument(`a cube's colours must be the letters of ${USUAL_COLOURS}, in any order`);
    }
    return { state: checkText(state), colours };
}

/** Copies, since the caller may reuse a buffer while the scan waits for its turn.
 * @param {readonly Picture[]} pictures
 * @returns {{width: number, height: number, data: Uint8Array<ArrayBuffer>}[]} */
export function copyPictures(pictures) {
    if (!Array.isArray(pictures) || pictures.length !== 6) {
        throw badArgument("a scan needs an array of six pictures");
    }
    return Array.from(pictures, (picture, index) => {
        const { width, height, data } = picture ?? {};
        /** @param {string} message */
        const refuse = (message) =>
            new RubikError("bad_argument", `picture ${index + 1}: ${message}`, { line: index + 1 });
        if (!isWithin(width, 1, MAX_SIDE) || !isWithin(height, 1, MAX_SIDE)) {
            throw refuse(`its width and height must be whole numbers from 1 to ${MAX_SIDE}`);
        }
        const isBytes = ["Uint8Array", "Uint8ClampedArray"].includes(typeOf(data));
        if (!isBytes || ![3, 4].includes(data.length / (width * height))) {
            throw refuse("its data must be an array of bytes, with 3 or 4 for each pixel");
        }
        return { width, height, data: new Uint8Array(data) };
    });
}

/** @param {readonly (readonly number[])[]} colours */
export function colourBytes(colours) {
    if (!Array.isArray(colours)) {
        throw badArgument("the colours must be an array, with [red, green, blue] for each sticker");
    }
    const bytes = [];
    for (const [index, rgb] of colours.entries()) {
        if (rgb?.length !== 3 || ![0, 1, 2].every((channel) => isWithin(rgb[channel], 0, 255))) {
            throw badArgument(`sticker ${index + 1} must have three whole numbers from 0 to 255`);
        }
        bytes.push(rgb[0], rgb[1], rgb[2]);
    }
    return Uint8Array.from(bytes);
}
