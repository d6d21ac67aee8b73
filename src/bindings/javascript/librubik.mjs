// librubik for JavaScript. librubik.d.mts describes it. Cubes are read on the caller's thread, and
// whatever may take long goes to a second instance of the WebAssembly, in a worker.
import {
    INPUTS,
    METHODS,
    USUAL_COLOURS,
    badArgument,
    checkOptions,
    checkState,
    checkText,
    colourBytes,
    copyPictures,
} from "./arguments.mjs";
import { startEngine } from "./engine.mjs";
import { RubikError } from "./error.mjs";
import { IS_NODE, importFromNode } from "./host.mjs";
import { Runner, inWorker, onThisThread } from "./runner.mjs";

/** @import * as api from "./librubik.mjs" */
/** @import { Call, Engine, Reply } from "./engine.mjs" */

export { RubikError };

const READ_OPTIONS = /** @type {const} */ (["size", "input", "niss"]);
const HINT_OPTIONS = /** @type {const} */ ([...READ_OPTIONS, "method", "progress", "signal"]);
const LIMITS = /** @type {const} */ (["maxLength", "timeMs", "optimal"]);

/** @param {Reply} reply */
function unlessRefused(reply) {
    if (reply.code !== undefined) {
        const place = { line: reply.line?.[0], column: reply.column?.[0] };
        throw new RubikError(reply.code[0], reply.message[0], place);
    }
    return reply;
}

/** @param {Reply} reply @returns {api.State} */
function stateOf({ state, colours, solved }) {
    return { state: state[0], colours: colours[0] || USUAL_COLOURS, solved: solved[0] !== 0 };
}

/** @param {Reply} reply @returns {api.Scan} */
function scanOf(reply) {
    return { ...stateOf(reply), sure: reply.sure[0] !== 0, doubtful: reply.doubtful ?? [] };
}

/** @param {Reply} reply @returns {api.Stage[]} */
function stagesOf({ stageNames = [], stageMoves, stageReasons }) {
    return stageNames.map((name, i) => ({ name, moves: stageMoves[i], why: stageReasons[i] }));
}

function randomSeed() {
    const half = () => BigInt(Math.floor(Math.random() * 2 ** 32));
    return (half() << 32n) | half();
}

/** @param {Engine} engine @param {Runner} runner @returns {api.Rubik} */
function create(engine, runner) {
    /** @type {{engine: Engine, runner: Runner} | null} */
    let parts = { engine, runner };

    function unlessClosed() {
        if (parts === null) {
            throw badArgument("close() has been called");
        }
        return parts;
    }

    /** @param {Call} call */
    function quickly(call) {
        return unlessRefused(unlessClosed().engine([call]));
    }

    /** @param {Call[]} calls @param {api.HintOptions} options */
    async function slowly(calls, options) {
        return unlessRefused(await unlessClosed().runner.run(calls, options));
    }

    /** @param {api.Cube} cube @param {api.ReadOptions} options @param {api.State} [from]
     * @returns {api.Reading} */
    function read(cube, { size = 0, input, niss = false }, from) {
        let reply;
        if (typeof cube === "string") {
            const kind = input === undefined ? 0 : INPUTS.indexOf(input) + 1;
            const start = [from?.state ?? null, from?.colours ?? null];
            reply = quickly(["read", checkText(cube), size, kind, niss, ...start]);
        } else {
            const { state, colours } = checkState(cube);
            if (from !== undefined || input === "moves") {
                throw badArgument("moves must be a string");
            }
            reply = quickly(["validate", state, colours]);
        }
        return { ...stateOf(reply), notes: reply.notes ?? [] };
    }

    /** @param {api.Cube} cube @param {api.SolveOptions} options */
    async function search(cube, options) {
        const { method = "shortest", maxLength, timeMs, optimal = false } = options;
        if (method !== "shortest" && (optimal || timeMs !== undefined)) {
            throw badArgument(`the method "${method}" takes neither optimal nor timeMs`);
        }
        const { state, colours, solved, notes } = read(cube, options);
        // To the library, a limit of 0 is none.
        if (maxLength === 0 && !solved) {
            throw new RubikError("limit_not_met", "there is no solution within 0 moves");
        }
        const limits = [maxLength ?? 0, timeMs === 0 ? 1 : (timeMs ?? 0), optimal];
        const reply = await slowly([["solve", state, colours, METHODS.indexOf(method), ...limits]], options);
        const facts = {
            length: reply.length[0],
            optimal: reply.optimal[0] !== 0,
            notes: [...notes, ...(reply.notes ?? [])],
        };
        return { reply, facts };
    }

    return Object.freeze(
        /** @satisfies {api.Rubik} */ ({
            version: engine([["version"]]).version[0],

            async solve(cube, options) {
                const checked = checkOptions(options, [...HINT_OPTIONS, ...LIMITS]);
                const { reply, facts } = await search(cube, checked);
                return { moves: reply.moves[0], ...facts, stages: stagesOf(reply) };
            },

            async hint(cube, options) {
                const { reply, facts } = await search(cube, checkOptions(options, HINT_OPTIONS));
                return { hint: reply.hint[0], move: reply.moves[0].split(" ")[0] || null, ...facts };
            },

            async scramble(options) {
                const { size = 0, seed, signal } = checkOptions(options, ["size", "seed", "signal"]);
                const reply = await slowly([["scramble", size, BigInt(seed ?? randomSeed())]], { signal });
                return { moves: reply.moves[0], ...stateOf(reply) };
            },

            async apply(moves, options) {
                const { from, ...reading } = checkOptions(options, [...READ_OPTIONS, "from"]);
                if (from === undefined) {
                    return read(moves, reading);
                }
                const start = read(from, { size: reading.size, niss: reading.niss });
                const end = read(moves, reading, start);
                return { ...end, notes: [...start.notes, ...end.notes] };
            },

            async show(cube, options) {
                const reading = read(cube, checkOptions(options, READ_OPTIONS));
                const reply = quickly(["net", reading.state, reading.colours]);
                return { ...reading, net: reply.net[0] };
            },

            async scan(pictures, options) {
                const { size = 0, signal } = checkOptions(options, ["size", "signal"]);
                /** @type {Call[]} */
                const calls = copyPictures(pictures).map(({ width, height, data }, index) => [
                    "picture", index, width, height, data.length / (width * height), data,
                ]);
                return scanOf(await slowly([...calls, ["scan", size]], { signal }));
            },

            async scanColours(colours, options) {
                const checked = checkOptions(options, ["signal"]);
                const bytes = colourBytes(colours);
                return scanOf(await slowly([["scan_colours", bytes, bytes.length / 3]], checked));
            },

            close() {
                parts?.runner.close();
                parts = null;
            },
        }),
    );
}

async function compile() {
    const url = new URL("./librubik.wasm", import.meta.url);
    if (IS_NODE) {
        return WebAssembly.compile(new Uint8Array(await (await importFromNode("fs/promises")).readFile(url)));
    }
    // Compiling it as it comes would need a server that knows its media type.
    const response = await fetch(url);
    if (!response.ok) {
        throw new Error(`${url} gave the status ${response.status}`);
    }
    return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {typeof api.load} */
export async function load(options) {
    const { worker = true } = checkOptions(options, ["worker"]);
    const compiled = compile();
    const elsewhere = worker ? inWorker(compiled) : null;
    try {
        const module = await compiled;
        const place = elsewhere ?? onThisThread(await startEngine(module));
        return create(await startEngine(module), new Runner(place));
    } catch (cause) {
        elsewhere?.close();
        throw new RubikError("system_error", `librubik.wasm cannot be loaded: ${cause}`, { cause });
    }
}
