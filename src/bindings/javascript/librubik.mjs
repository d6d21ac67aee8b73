// librubik for JavaScript. librubik.d.mts describes it. Cubes are read on the caller's thread, and
// whatever may take long goes to a second instance of the WebAssembly, in a worker.
import {
    INPUTS,
    VIEWS,
    badArgument,
    checkMoves,
    checkOptions,
    checkState,
    checkText,
    colourBytes,
    copyPictures,
    isBig,
} from "./arguments.mjs";
import { casesOf, ownCalls, reviewCalls, sessionOf } from "./cfop.mjs";
import { startEngine } from "./engine.mjs";
import { RubikError, unlessRefused } from "./error.mjs";
import { IS_NODE, coreCount, importFromNode } from "./host.mjs";
import { listOf, solveMany } from "./many.mjs";
import { Runner, inWorker, onThisThread } from "./runner.mjs";
import { solutions, solve } from "./searching.mjs";

/** @import * as api from "./librubik.mjs" */
/** @import { Call, Engine, Reply } from "./engine.mjs" */

export { RubikError };

const READ_OPTIONS = /** @type {const} */ (["size", "input", "niss"]);
const HINT_OPTIONS = /** @type {const} */ ([...READ_OPTIONS, "method", "algorithms", "progress", "signal"]);
const PROBLEM = /** @type {const} */ (["goal", "colour", "to", "moves", "metric"]);
const LIMITS = /** @type {const} */ (["maxLength", "timeMs"]);
const SOLVE_OPTIONS = /** @type {const} */ ([...HINT_OPTIONS, ...PROBLEM, ...LIMITS, "optimal", "smallTables", "all"]);

/** @param {Reply} reply @returns {api.State} */
function stateOf({ state, colours, solved }) {
    return { state: state[0], colours: colours[0], solved: solved[0] !== 0 };
}

/** @param {Reply} reply @returns {api.Scan} */
function scanOf(reply) {
    return { ...stateOf(reply), sure: reply.sure[0] !== 0, doubtful: reply.doubtful ?? [] };
}

function randomSeed() {
    const half = () => BigInt(Math.floor(Math.random() * 2 ** 32));
    return (half() << 32n) | half();
}

/** @param {Engine} engine @param {Runner} runner
 * @param {(() => Runner) | null} addWorker @param {number} cores @returns {api.Rubik} */
function create(engine, runner, addWorker, cores) {
    /** @type {{engine: Engine, runner: Runner, others: Runner[]} | null} */
    let parts = { engine, runner, others: [] };

    function unlessClosed() {
        if (parts === null) {
            throw badArgument("close() has been called");
        }
        return parts;
    }

    /** The other workers are kept, for their tables. @param {number} count */
    function runners(count) {
        const open = unlessClosed();
        while (addWorker !== null && open.others.length < count - 1) {
            open.others.push(addWorker());
        }
        return [open.runner, ...open.others].slice(0, Math.max(count, 1));
    }

    /** @param {Call} call */
    function quickly(call) {
        return unlessRefused(unlessClosed().engine([call]));
    }

    /** @param {Call[]} calls @param {api.CallOptions} options */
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

    /** What undoes a cube that came as moves, or as a scramble. The library checks that it does.
     * @param {any} cube @param {api.State} reading @param {api.ReadOptions} options
     * @returns {string | undefined} */
    function retrace(cube, { state }, { niss = false }) {
        const moves = cube.moves ?? cube;
        const size = Math.sqrt(state.length / 6);
        return typeof moves === "string"
            ? unlessClosed().engine([["alg_rewrite", checkText(moves), 0, size, niss]]).moves?.[0]
            : undefined;
    }

    /** @param {number} rewrite a rubik_rewrite @returns {api.Alg["invert"]} */
    const rewriter = (rewrite) => async (moves, options) => {
        const { size = 0, niss = false } = checkOptions(options, ["size", "niss"]);
        const reply = quickly(["alg_rewrite", checkMoves(moves), rewrite, size, niss]);
        return { moves: reply.moves[0], notes: reply.notes ?? [] };
    };

    /** @type {api.Alg["info"]} */
    async function info(moves, options) {
        const { size = 0, niss = false } = checkOptions(options, ["size", "niss"]);
        const reply = quickly(["alg_info", checkMoves(moves), size, niss]);
        const { htm: [htm], qtm: [qtm], stm: [stm], order: [order] } = reply;
        const pieces = reply.pieces[0].match(/\S+/g) ?? [];
        return { htm, qtm, stm, order, pieces, cycles: reply.cycles[0], notes: reply.notes ?? [] };
    }

    /** @param {Iterable<api.Cube>} cubes @param {api.ManyOptions} [options] */
    async function many(cubes, options) {
        const checked = checkOptions(options, [...SOLVE_OPTIONS, "threads", "keepGoing"]);
        const list = listOf(cubes);
        // Each worker would make large tables of its own.
        const threads = checked.threads ?? (checked.optimal || checked.smallTables === false ? 1 : cores);
        return solveMany(runners, (cube) => read(cube, checked), list, { ...checked, threads });
    }

    return Object.freeze(
        /** @satisfies {api.Rubik} */ ({
            version: engine([["version"]]).version[0],

            alg: Object.freeze({ invert: rewriter(0), mirror: rewriter(1), simplify: rewriter(2), info }),

            async solve(cube, options) {
                const checked = checkOptions(options, SOLVE_OPTIONS);
                return (await solve(unlessClosed().runner, read(cube, checked), checked)).solution;
            },

            solveMany: /** @type {api.Rubik["solveMany"]} */ (many),

            async *solutions(cube, options) {
                const checked = checkOptions(options, [...READ_OPTIONS, ...PROBLEM, ...LIMITS, "progress", "signal"]);
                yield* solutions(() => unlessClosed().runner, read(cube, checked), checked);
            },

            async hint(cube, options) {
                const checked = checkOptions(options, HINT_OPTIONS);
                const reading = read(cube, checked);
                const known = isBig(reading) ? retrace(cube, reading, checked) : undefined;
                const { solution, hint } = await solve(unlessClosed().runner, reading, { ...checked, known });
                const { moves, length, optimal, notes } = solution;
                return { hint, move: moves.split(" ")[0] || null, length, optimal, notes };
            },

            async goals() {
                const { names, purposes, sizes } = quickly(["goals"]);
                return names.map((name, i) => ({ name, purpose: purposes[i], size: sizes[i] }));
            },

            async scramble(options) {
                const { size = 3, seed, case: cases, signal } = checkOptions(options, ["size", "seed", "case", "signal"]);
                if (cases !== undefined && size !== 3) {
                    throw badArgument("case is for a 3x3");
                }
                const chosen = cases === undefined ? null : checkText(cases);
                /** @type {Call} */
                const call = chosen === null ? ["scramble", size] : ["scramble_case", chosen];
                const reply = await slowly([[...call, BigInt(seed ?? randomSeed())]], { signal });
                return { moves: reply.moves[0], ...stateOf(reply), ...(chosen !== null && { case: reply.case[0] }) };
            },

            async cases(options) {
                const { case: cases, algorithms } = checkOptions(options, ["case", "algorithms"]);
                const chosen = cases === undefined ? null : checkText(cases);
                return casesOf(unlessRefused(unlessClosed().engine([...ownCalls(algorithms), ["cases", chosen]])));
            },

            async review(moves, options) {
                const { scramble, signal } = checkOptions(options, ["scramble", "signal"]);
                const scrambled = scramble === undefined ? undefined : read(scramble, {});
                if (scrambled !== undefined && isBig(scrambled)) {
                    throw new RubikError("bad_input", "only a 3x3's solve can be reviewed");
                }
                const calls = reviewCalls([moves], scrambled);
                return sessionOf(await slowly(calls, { signal })).reviews[0];
            },

            async reviewSession(solves, options) {
                const checked = checkOptions(options, ["signal"]);
                return sessionOf(await unlessClosed().runner.run(reviewCalls(solves), checked));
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

            async image(cube, options) {
                const checked = checkOptions(options, [...READ_OPTIONS, "view", "goal", "arrows"]);
                const { view = "3d", goal, arrows = false } = checked;
                const { state, colours, notes } = read(cube, checked);
                const name = goal === undefined ? null : checkText(goal);
                return { svg: quickly(["svg", state, colours, VIEWS.indexOf(view), name, arrows]).svg[0], notes };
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
                parts?.others.forEach((other) => other.close());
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
        const addWorker = worker ? () => new Runner(inWorker(compiled)) : null;
        return create(await startEngine(module), new Runner(place), addWorker, await coreCount());
    } catch (cause) {
        elsewhere?.close();
        throw new RubikError("system_error", `librubik.wasm cannot be loaded: ${cause}`, { cause });
    }
}
