// One instance of the WebAssembly, and calls of the functions in exports.c.

/** @import { Progress } from "./librubik.mjs" */

/** Strings and bytes are copied into the instance's memory. Null is a null pointer.
 * @typedef {number | bigint | boolean | string | Uint8Array | null} Argument */
/** @typedef {[name: string, ...Argument[]]} Call */
/** The values that the calls gave, by name. With a `code`, it is a refusal.
 * @typedef {Record<string, any[]>} Reply */
/** One of a list of solutions. Those that no listener has been given are the reply's `found`.
 * @typedef {{moves: string, length: number}} Found */
/** Hears a search's progress, with the solutions that it has listed since the last time.
 * @typedef {(progress: Progress, found: Found[]) => void} Listener */
/** Makes the calls in order. `goOn` is a listener that returns false to cancel the search.
 * @typedef {(calls: Call[], goOn?: (...heard: Parameters<Listener>) => boolean) => Reply} Engine */

/** @type {Reply} */
const NO_MEMORY = { code: ["no_memory"], message: ["there is not enough memory"] };

/**
 * Adds the imports that are linked but never called: those for the files of a cache folder.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
function withUnusedImports(module, imports) {
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
        (imports[group] ??= {})[name] ??= () => {
            throw new Error(`librubik.wasm called ${name}`);
        };
    }
    return imports;
}

/** @param {WebAssembly.Module} module @returns {Promise<Engine>} */
export async function startEngine(module) {
    const encoder = new TextEncoder();
    const decoder = new TextDecoder();
    /** @type {Reply} */
    let reply = {};
    /** @type {Parameters<Engine>[1]} */
    let onProgress;

    // A view of the memory is void once that has grown, so none is kept.
    const heap = () => new Uint8Array(exports.memory.buffer);
    /** @param {number} start */
    const textAt = (start) => decoder.decode(heap().subarray(start, heap().indexOf(0, start)));
    /** @param {number} name @param {string | number} value */
    const add = (name, value) => (reply[textAt(name)] ??= []).push(value);

    /** @type {Record<string, Record<string, (...numbers: number[]) => unknown>>} */
    const imports = {
        rubik: {
            reply_text: (name, text) => add(name, textAt(text)),
            reply_number: add,
            reply_double: add,
            reply_found: (moves, length) => (reply.found ??= []).push({ moves: textAt(moves), length }),
            report_progress: (makingTables, bestLength, lowerBound, fraction, secondsLeft) =>
                onProgress?.(
                    {
                        activity: makingTables ? "making_tables" : "searching",
                        bestLength: bestLength < 0 ? null : bestLength,
                        lowerBound,
                        fraction,
                        secondsLeft: secondsLeft < 0 ? null : secondsLeft,
                    },
                    reply.found?.splice(0) ?? [],
                ) ?? true,
        },
        env: { emscripten_notify_memory_growth: () => {} },
        wasi_snapshot_preview1: {
            clock_time_get: (_clock, _precision, at) => {
                const nanoseconds = BigInt(Math.floor(performance.now() * 1e6));
                new DataView(exports.memory.buffer).setBigUint64(at, nanoseconds, true);
                return 0;
            },
        },
    };
    const instance = await WebAssembly.instantiate(module, withUnusedImports(module, imports));
    const exports = /** @type {Record<string, Function> & {memory: WebAssembly.Memory}} */ (
        instance.exports
    );
    exports._initialize();

    /** @param {Argument} value @param {number[]} blocks gets its address, which is 0 on failure */
    function pass(value, blocks) {
        const bytes = typeof value === "string" ? encoder.encode(`${value}\0`) : value;
        if (bytes === null || typeof bytes !== "object") {
            return bytes ?? 0;
        }
        const block = bytes.length < 2 ** 31 ? exports.malloc(bytes.length) : 0;
        blocks.push(block);
        if (block !== 0) {
            heap().set(bytes, block);
        }
        return block;
    }

    return (calls, goOn) => {
        /** @type {number[]} */
        const blocks = [];
        [reply, onProgress] = [{}, goOn];
        try {
            for (const [name, ...values] of calls) {
                const passed = values.map((value) => pass(value, blocks));
                if (blocks.includes(0)) {
                    return NO_MEMORY;
                }
                exports[`export_${name}`](...passed);
            }
            return reply;
        } finally {
            blocks.forEach((block) => exports.free(block));
        }
    };
}
