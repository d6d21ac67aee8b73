// The calls that search: what the library is asked, and what its replies mean.
import { METHODS, METRICS, badArgument, checkState, checkText, isBig } from "./arguments.mjs";
import { ownCalls } from "./cfop.mjs";
import { RubikError, unlessRefused } from "./error.mjs";
import { inBatches } from "./listing.mjs";

/** @import * as api from "./librubik.mjs" */
/** @import { Call, Found, Listener, Reply } from "./engine.mjs" */
/** @import { Batch } from "./listing.mjs" */
/** @import { Runner } from "./runner.mjs" */

/** `known` is moves that undo a big cube. @typedef {api.SolveOptions & {known?: string}} Options */

const NO_LIST = { skip: 0, count: 0, digest: 0 };
const WHOLE_LIST = { skip: 0, count: Infinity, digest: 0 };

/** @param {string | readonly string[] | undefined} words */
function textOf(words) {
    return words === undefined ? null : checkText(typeof words === "string" ? words : words.join(" "));
}

/** To the library a limit of 0 is none, so it is asked for 1.
 * @param {number | undefined} limit */
function limitOf(limit) {
    return limit === undefined ? 0 : Math.max(limit, 1);
}

/** @param {api.State} cube @param {Options} options @param {Batch} batch @returns {Call} */
function callOf({ state, colours }, options, { skip, count, digest }) {
    const { goal, colour, to, moves, metric = "htm", method = "shortest" } = options;
    // A big cube's larger tables are slow to make, and nothing here can store them.
    const { maxLength, timeMs, optimal = false, smallTables = isBig({ state }), known = null } = options;
    if (method !== "shortest" && (optimal || timeMs !== undefined)) {
        throw badArgument(`the method "${method}" takes neither optimal nor timeMs`);
    }
    const target = typeof to === "object" ? checkState(to).state : textOf(to);
    const problem = [textOf(goal), textOf(colour), target, textOf(moves), METRICS.indexOf(metric)];
    const limits = [METHODS.indexOf(method), limitOf(maxLength), limitOf(timeMs), optimal, smallTables, known];
    return ["solve", state, colours, ...problem, ...limits, skip, count, digest];
}

/** @param {Reply} reply @param {api.SolveOptions} options */
function unlessTooLong(reply, { maxLength }) {
    if (maxLength === 0 && (reply.code?.[0] === "limit_not_met" || reply.length?.[0] > 0)) {
        throw new RubikError("limit_not_met", "there is no solution within 0 moves");
    }
    return unlessRefused(reply);
}

/** @param {Reply} reply @returns {api.Stage[]} */
function stagesOf({ stageNames = [], stageMoves, stageReasons, stageCases }) {
    return stageNames.map((name, i) => ({
        name,
        moves: stageMoves[i],
        why: stageReasons[i],
        ...(stageCases[i] !== 0 && { case: stageCases[i] }),
    }));
}

/** @param {Runner} runner @param {api.Reading} cube @param {Options} options
 * @returns {Promise<{solution: api.Solution, hint: string}>} */
export async function solve(runner, cube, options) {
    const { all, maxLength = Infinity, signal } = options;
    /** @type {Found[][]} */
    const lists = [];
    /** @type {Listener} */
    const hear = (report, found) => {
        if (found.length > 0) {
            lists.push(found);
        }
        options.progress?.(report);
    };
    const progress = all || options.progress ? hear : undefined;
    const calls = [...ownCalls(options.algorithms), callOf(cube, options, all ? WHOLE_LIST : NO_LIST)];
    const reply = unlessTooLong(await runner.run(calls, { signal, progress }), options);
    /** @type {api.Solution} */
    const solution = {
        moves: reply.moves[0],
        length: reply.length[0],
        optimal: reply.optimal[0] !== 0,
        notes: [...cube.notes, ...(reply.notes ?? [])],
        stages: stagesOf(reply),
    };
    if (all) {
        const found = [...lists, reply.found ?? []].flat();
        solution.solutions = found.filter(({ length }) => length <= maxLength).map(({ moves }) => moves);
    }
    return { solution, hint: reply.hint[0] };
}

/** @param {() => Runner} runner @param {api.Reading} cube @param {api.SolutionsOptions} options
 * @returns {AsyncGenerator<api.Listed, void>} */
export async function* solutions(runner, cube, options) {
    const { maxLength = Infinity, timeMs, progress, signal } = options;
    const began = performance.now();
    /** @type {AsyncGenerator<Found, Reply | undefined>} */
    const batches = inBatches((batch, hear, stop) => {
        const left = timeMs === undefined ? undefined : Math.ceil(timeMs - (performance.now() - began));
        return runner().run([callOf(cube, { ...options, timeMs: left }, batch)], {
            signal: stop,
            progress: (report, found) => {
                hear(report, found);
                progress?.(report);
            },
        });
    }, signal);
    try {
        let next, shortest;
        while (!(next = await batches.next()).done) {
            const { moves, length } = next.value;
            shortest ??= length;
            if (length <= maxLength) {
                yield { moves, length, optimal: length === shortest };
            }
        }
        unlessTooLong(next.value ?? {}, options);
    } finally {
        await batches.return(undefined);
    }
}
