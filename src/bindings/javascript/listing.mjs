// All of a cube's solutions, in bounded memory. A search cannot be paused: in a page a worker has
// no way to sleep until it is wanted, and the calls behind it would wait too. So solutions come in
// batches, and each batch is a new search that passes over those that have been given.
import { cancellation } from "./error.mjs";

/** @import { Found, Listener, Reply } from "./engine.mjs" */

/** Batches grow, so that repeating the search adds only a fraction to its time. */
const FIRST_BATCH = 1024;
const GROWTH = 8;
const LARGEST_BATCH = 2 ** 19;

/** The solutions to list. `digest` is of those that are passed over, as the last batch gave it.
 * @typedef {{skip: number, count: number, digest: number}} Batch */

/**
 * @param {(batch: Batch, hear: Listener, signal: AbortSignal) => Promise<Reply>} search
 * @param {AbortSignal | undefined} signal
 * @returns {AsyncGenerator<Found, Reply>} ends with the last search's reply, which may be a refusal
 */
export async function* inBatches(search, signal) {
    const stop = new AbortController();
    const onAbort = () => stop.abort(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    try {
        for (let batch = { skip: 0, count: FIRST_BATCH, digest: 0 }; ; ) {
            const reply = yield* oneBatch((hear) => search(batch, hear, stop.signal), signal);
            if (reply.digest === undefined) {
                return reply;
            }
            const count = Math.min(batch.count * GROWTH, LARGEST_BATCH);
            batch = { skip: batch.skip + batch.count, count, digest: reply.digest[0] };
        }
    } finally {
        signal?.removeEventListener("abort", onAbort);
        stop.abort();
    }
}

/** Yields solutions as soon as they come.
 * @param {(hear: Listener) => Promise<Reply>} search
 * @param {AbortSignal | undefined} signal
 * @returns {AsyncGenerator<Found, Reply>} */
async function* oneBatch(search, signal) {
    /** @type {Found[][]} */
    const arrived = [];
    let wake = () => {};
    let isOver = false;
    const checkSignal = () => {
        if (signal?.aborted) {
            throw cancellation(signal);
        }
    };
    checkSignal();
    const ended = search((_, found) => {
        if (found.length > 0) {
            arrived.push(found);
            wake();
        }
    });
    ended
        .then((reply) => arrived.push(reply.found ?? []), () => {})
        .then(() => {
            isOver = true;
            wake();
        });
    while (arrived.length > 0 || !isOver) {
        if (arrived.length === 0) {
            await new Promise((resolve) => (wake = () => resolve(null)));
        }
        for (const found of arrived.shift() ?? []) {
            checkSignal();
            yield found;
        }
    }
    return await ended;
}
