// The worker, which runs one job at a time for runner.mjs.
import { startEngine } from "./engine.mjs";
import { IS_NODE, importFromNode } from "./host.mjs";

/** @import { Engine } from "./engine.mjs" */
/** @import { Job, Report } from "./runner.mjs" */

/** Asking after a URL takes about a millisecond. */
const POLL_MS = 25;

/** @param {string} url */
function canRead(url) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    try {
        request.send();
        return request.status === 200;
    } catch {
        return false;
    }
}

/** A site's security policy may forbid blob URLs, and then no URL tells anything.
 * @param {string} url */
function isRevoked(url) {
    if (canRead(url)) {
        return false;
    }
    const live = URL.createObjectURL(new Blob());
    const isAllowed = canRead(live);
    URL.revokeObjectURL(live);
    return isAllowed;
}

/** @param {Job["flag"]} flag @returns {() => boolean} whether the flag has been raised */
function watch(flag) {
    if (typeof flag !== "string") {
        return () => flag !== null && Atomics.load(flag, 0) !== 0;
    }
    let due = performance.now() + POLL_MS;
    return () => {
        if (performance.now() < due) {
            return false;
        }
        const isRaised = isRevoked(flag);
        due = performance.now() + POLL_MS;
        return isRaised;
    };
}

/** @param {{postMessage(report: Report): void,
 *           addEventListener(type: "message", listener: any): void}} port */
function serve(port) {
    /** @type {Promise<Engine> | undefined} */
    let engine;
    port.addEventListener("message", async (/** @type {{data: Job}} */ { data: job }) => {
        try {
            const isCancelled = watch(job.flag);
            const run = await (engine ??= startEngine(job.module));
            const reply = run(job.calls, (progress, found) => {
                if (job.wantsProgress) {
                    port.postMessage({ progress, found });
                }
                return !isCancelled();
            });
            port.postMessage({ reply });
        } catch (error) {
            port.postMessage({ failure: String(error) });
        }
    });
}

if (IS_NODE) {
    importFromNode("worker_threads").then(({ parentPort }) => serve(/** @type {any} */ (parentPort)));
} else {
    serve(globalThis);
}
