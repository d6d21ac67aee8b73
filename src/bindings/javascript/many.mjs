// Solves a list of cubes on several workers. Each takes the next cube as it ends the last.
import { badArgument } from "./arguments.mjs";
import { RubikError, cancellation } from "./error.mjs";
import { solve } from "./searching.mjs";

/** @import * as api from "./librubik.mjs" */
/** @import { Runner } from "./runner.mjs" */

/** @param {Iterable<api.Cube>} cubes */
export function listOf(cubes) {
    if (typeof cubes === "string" || typeof cubes?.[Symbol.iterator] !== "function") {
        throw badArgument("the cubes must be an array, or another iterable that is not a string");
    }
    return [...cubes];
}

/**
 * @param {(count: number) => Runner[]} runners gives at least one, and at most that many
 * @param {(cube: api.Cube) => api.Reading} read
 * @param {api.Cube[]} cubes
 * @param {api.ManyOptions & {threads: number}} options
 * @returns {Promise<(api.Solution | RubikError)[]>}
 */
export async function solveMany(runners, read, cubes, { threads, keepGoing, signal, ...options }) {
    /** @type {(api.Solution | RubikError)[]} */
    const results = [];
    /** @param {number} index @param {unknown} error */
    const refuse = (index, error) => {
        if (!(error instanceof RubikError) || error.code === "cancelled") {
            throw error;
        }
        error.index = index;
        if (!keepGoing || error.code === "bad_argument") {
            throw error;
        }
        results[index] = error;
    };
    if (signal?.aborted) {
        throw cancellation(signal);
    }

    // All are read first, so that a misprint is refused before any long search.
    /** @type {Map<number, api.Reading>} */
    const readings = new Map();
    for (const [index, cube] of cubes.entries()) {
        try {
            readings.set(index, read(cube));
        } catch (error) {
            refuse(index, error);
        }
    }

    const waiting = readings.entries();
    /** Each has a signal of its own, since Node warns of a leak when many listen to one.
     * @param {Runner} runner @param {AbortSignal} stop */
    const serve = async (runner, stop) => {
        for (const [index, reading] of waiting) {
            try {
                results[index] = (await solve(runner, reading, { ...options, signal: stop })).solution;
            } catch (error) {
                refuse(index, error);
            }
        }
    };
    const lanes = runners(Math.min(threads, readings.size)).map((runner) => ({ runner, stop: new AbortController() }));
    const stopAll = () => lanes.forEach(({ stop }) => stop.abort(signal?.reason));
    signal?.addEventListener("abort", stopAll);
    try {
        await Promise.all(lanes.map(({ runner, stop }) => serve(runner, stop.signal)));
        return results;
    } finally {
        signal?.removeEventListener("abort", stopAll);
        stopAll();
    }
}
