// A page that is closing can finish no transaction, but localStorage takes a text at once. So the
// page leaves its last changes there, and the next to use the files makes them.

/**
 * @typedef {object} Write
 * @property {string} path
 * @property {Uint8Array | null} before null if it replaces whatever is there
 * @property {Uint8Array} after
 */

/**
 * A file's end is replaced, if it is still what it was. Texts have a character for each byte.
 * @typedef {{path: string, from: number, was: string | null, becomes: string}} Change
 */

/** The number is the format's version. */
const PREFIX = "rubik-unsaved-1-";

/** @param {Uint8Array} bytes */
function textOf(bytes) {
    return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/**
 * Only the end, since a long log of times would not fit.
 * @param {Write} write
 * @returns {Change}
 */
function changeFor({ path, before, after }) {
    let from = 0;
    while (before !== null && from < before.length && before[from] === after[from]) {
        from++;
    }
    const was = before && textOf(before.subarray(from));
    return { path, from, was, becomes: textOf(after.subarray(from)) };
}

/** @param {Write[]} writes */
export function leaveUnsaved(writes) {
    if (writes.length > 0) {
        const key = `${PREFIX}${Date.now()}-${Math.random()}`;
        localStorage.setItem(key, JSON.stringify(writes.map(changeFor)));
    }
}

/** The keys of what has been left, the oldest first. A browser may have localStorage turned off. */
export function unsavedKeys() {
    return Object.keys(localStorage ?? {})
        .filter((key) => key.startsWith(PREFIX))
        .sort();
}

/**
 * Makes the changes in `files`, and gives the paths of those that it changed. A change no longer
 * fits if it was saved after all, or if another tab has saved since.
 * @param {string[]} keys
 * @param {Map<string, Uint8Array>} files
 */
export function applyUnsaved(keys, files) {
    /** @type {Change[]} */
    const changes = keys.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
    /** @type {Set<string>} */
    const changed = new Set();
    for (const { path, from, was, becomes } of changes) {
        const old = files.get(path) ?? new Uint8Array();
        if (was === null || (old.length === from + was.length && textOf(old.subarray(from)) === was)) {
            const bytes = new Uint8Array(from + becomes.length);
            bytes.set(old.subarray(0, from));
            bytes.set(Array.from(becomes, (character) => character.charCodeAt(0)), from);
            files.set(path, bytes);
            changed.add(path);
        }
    }
    return changed;
}
