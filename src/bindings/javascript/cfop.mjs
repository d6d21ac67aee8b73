// The calls for CFOP's cases and for reviews, and what their replies mean.
import { badArgument, checkMoves, checkText } from "./arguments.mjs";
import { RubikError, unlessRefused } from "./error.mjs";

/** @import * as api from "./librubik.mjs" */
/** @import { Call, Reply } from "./engine.mjs" */

const STAGE_COUNT = 4;

/** They lend the algorithms to the call that follows.
 * @param {api.Algorithms} [algorithms] @returns {Call[]} */
export function ownCalls(algorithms = []) {
    const isNamed = !Array.isArray(algorithms);
    return Object.entries(algorithms).map(([name, moves]) => ["own", isNamed ? checkText(name) : "", checkText(moves)]);
}

/** @param {Reply} reply @returns {api.Case[]} */
export function casesOf({ sets, ids, names, groups, twoLooks, owns, counts, algorithms }) {
    return sets.map((set, i) => ({
        set,
        id: ids[i],
        name: names[i],
        group: groups[i],
        twoLook: twoLooks[i] !== 0,
        own: owns[i] !== 0,
        algorithms: algorithms.splice(0, counts[i]),
    }));
}

/** @param {readonly string[]} solves @param {api.State} [scrambled] @returns {Call[]} */
export function reviewCalls(solves, scrambled) {
    if (!Array.isArray(solves)) {
        throw badArgument("the solves must be an array of reconstructions");
    }
    /** @type {Call[]} */
    const calls = Array.from(solves, (moves) => [
        "review", scrambled?.state ?? null, scrambled?.colours ?? null, checkMoves(moves),
    ]);
    return [...calls, ["advise"]];
}

/** @param {Reply} reply @param {number} at @returns {api.Split} */
function splitOf(reply, at) {
    return {
        name: reply.name[at],
        moves: reply.moves[at],
        reached: reply.reached[at] !== 0,
        turns: reply.turns[at],
        shortest: reply.shortest[at] === 0 ? null : reply.shortest[at],
        fewest: reply.fewest[at] < 0 ? null : reply.fewest[at],
        case: reply.case[at] || null,
        looks: reply.looks[at],
        start: reply.start[at] / 1000,
        end: reply.end[at] / 1000,
        recognition: reply.recognition[at] / 1000,
        paused: reply.paused[at] / 1000,
    };
}

/** @param {Reply} reply @returns {api.Session} */
export function sessionOf(reply) {
    try {
        unlessRefused(reply);
    } catch (error) {
        if (error instanceof RubikError && reply.made?.includes(0)) {
            error.index = reply.made.indexOf(0);
        }
        throw error;
    }
    let taken = 0;
    /** @param {number} length */
    const take = (length) => Array.from({ length }, () => splitOf(reply, taken++));
    const reviews = (reply.method ?? []).map((method, i) => ({
        method,
        colour: reply.colour[i],
        scramble: reply.scramble[i],
        text: reply.text[i],
        timed: reply.timed[i] !== 0,
        whole: take(1)[0],
        stages: take(STAGE_COUNT),
        steps: take(reply.steps[i]),
    }));
    const { title: [title], reason: [reason], saving: [saving], cases: [cases] } = reply;
    const { savingTurns: [turns], details: [details] } = reply;
    const savings = { saving: saving / 1000, savingTurns: turns / 1000 };
    return { reviews, advice: { title, reason, ...savings, cases: cases || null, details } };
}
