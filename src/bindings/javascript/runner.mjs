// Runs the slow calls one after another, in a worker or on this thread, and cancels them.
import { RubikError, cancellation } from "./error.mjs";
import { IS_NODE, importFromNode } from "./host.mjs";

/** @import { Progress } from "./librubik.mjs" */
/** @import { Call, Engine, Found, Listener, Reply } from "./engine.mjs" */

/** What goes to the worker, and what comes back.
 * @typedef {{module: WebAssembly.Module, calls: Call[], wantsProgress: boolean,
 *            flag: Int32Array | string | null}} Job
 * @typedef {{progress: Progress, found: Found[]} | {reply: Reply} | {failure: string}} Report */

/** @typedef {object} Task
 * @property {Call[]} calls
 * @property {Listener | undefined} progress
 * @property {AbortSignal} stop aborted when nobody wants the reply any more
 * @property {boolean} mayStop whether anything but closing can abort that */

/** Where tasks run, one at a time.
 * @typedef {{run(task: Task): Promise<Reply>, close(): void}} Place */

/** A worker that has not stopped this long after a cancel is ended, and its tables are lost. */
const PATIENCE_MS = 1000;

/** A busy worker hears no messages, so it polls a flag. Shared memory would need special headers
 * from a page's server, so there the flag is a blob's URL, which is raised by revoking it. */
function createFlag() {
    if (IS_NODE) {
        const cell = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
        return { value: cell, raise: () => Atomics.store(cell, 0, 1) };
    }
    const url = URL.createObjectURL(new Blob());
    return { value: url, raise: () => URL.revokeObjectURL(url) };
}

/** @typedef {{postMessage(job: Job, transfer: ArrayBuffer[]): void, terminate(): unknown,
 *             ref?(): void, unref?(): void}} Thread */

/** @param {(report: Report) => void} hear @returns {Promise<Thread>} */
async function startThread(hear) {
    if (IS_NODE) {
        const threads = await importFromNode("worker_threads");
        // The program's own flags, such as --input-type, may not suit a worker.
        const name = "./librubik_worker.mjs";
        const thread = new threads.Worker(new URL(name, import.meta.url), { execArgv: [] });
        thread.on("message", hear).on("error", (error) => hear({ failure: error.message }));
        thread.unref();
        return thread;
    }
    // Bundlers look for exactly this form.
    const worker = new Worker(new URL("./librubik_worker.mjs", import.meta.url), { type: "module" });
    worker.onmessage = (event) => hear(event.data);
    worker.onerror = (event) => {
        event.preventDefault();
        hear({ failure: event.message ?? "librubik_worker.mjs cannot be loaded" });
    };
    return worker;
}

/** Starts a worker at once, and another for the next task if that one is lost.
 * @param {Promise<WebAssembly.Module>} compiled @returns {Place} */
export function inWorker(compiled) {
    /** @type {Promise<Thread | void> | null} */
    let current = null;
    /** @type {(report: Report) => void} */
    let hear = () => {};

    function close() {
        current?.then((thread) => thread?.terminate());
        current = null;
        hear({ failure: "it was stopped" });
    }

    function start() {
        /** @param {Report} report */
        const pass = (report) => {
            if (current === started) {
                hear(report);
                if ("failure" in report) {
                    close();
                }
            }
        };
        /** @type {Promise<Thread | void>} */
        const started = startThread(pass).catch((error) => pass({ failure: String(error) }));
        return (current = started);
    }

    /** @param {Task} task @returns {Promise<Reply>} */
    async function run({ calls, progress, stop, mayStop }) {
        const flag = mayStop ? createFlag() : null;
        /** @type {ReturnType<typeof setTimeout> | undefined} */
        let timer;
        const cancel = () => {
            flag?.raise();
            timer = setTimeout(close, PATIENCE_MS);
        };
        stop.addEventListener("abort", cancel);
        /** @type {Promise<{reply: Reply} | {failure: string}>} */
        const ended = new Promise((resolve) => {
            hear = (report) => ("progress" in report ? progress?.(report.progress, report.found) : resolve(report));
        });
        const [thread, module] = await Promise.all([current ?? start(), compiled]);
        try {
            const buffers = calls.flat().flatMap((value) =>
                value instanceof Uint8Array ? [/** @type {ArrayBuffer} */ (value.buffer)] : [],
            );
            const job = { module, calls, wantsProgress: !!progress, flag: flag?.value ?? null };
            thread?.ref?.(); // Node ends when only idle workers are left.
            thread?.postMessage(job, buffers);
            const report = await ended;
            if ("failure" in report) {
                throw new RubikError("system_error", `the worker failed: ${report.failure}`);
            }
            return report.reply;
        } finally {
            thread?.unref?.();
            stop.removeEventListener("abort", cancel);
            clearTimeout(timer);
            flag?.raise();
        }
    }

    start();
    return { run, close };
}

/** @param {Engine} engine @returns {Place} */
export function onThisThread(engine) {
    return {
        run: async ({ calls, progress, stop }) =>
            engine(calls, (report, found) => {
                progress?.(report, found);
                return !stop.aborted;
            }),
        close() {},
    };
}

/** The queue of tasks for one place. A task that is cancelled is rejected at once, though the next
 * one waits until it has really stopped. */
export class Runner {
    #place;
    #last = Promise.resolve();
    /** @type {Set<(error: unknown) => void>} */
    #unfinished = new Set();

    /** @param {Place} place */
    constructor(place) {
        this.#place = place;
    }

    /**
     * @param {Call[]} calls
     * @param {{signal?: AbortSignal, progress?: Listener}} options
     * @returns {Promise<Reply>}
     */
    run(calls, { signal, progress }) {
        return new Promise((resolve, reject) => {
            if (signal?.aborted) {
                throw cancellation(signal);
            }
            const stopper = new AbortController();
            const onAbort = () => fail(cancellation(/** @type {AbortSignal} */ (signal)));
            const forget = () => {
                this.#unfinished.delete(fail);
                signal?.removeEventListener("abort", onAbort);
            };
            /** @param {unknown} error */
            const fail = (error) => {
                forget();
                reject(error);
                stopper.abort();
            };
            /** @type {Listener} */
            const tell = (report, found) => {
                try {
                    if (!stopper.signal.aborted) {
                        progress?.(report, found);
                    }
                } catch (error) {
                    fail(error);
                }
            };
            this.#unfinished.add(fail);
            signal?.addEventListener("abort", onAbort);
            const mayStop = signal !== undefined || progress !== undefined;
            const task = { calls, progress: progress && tell, stop: stopper.signal, mayStop };
            this.#last = this.#last.then(async () => {
                if (!task.stop.aborted) {
                    await this.#place.run(task).then(resolve, reject).finally(forget);
                }
            });
        });
    }

    close() {
        for (const fail of this.#unfinished) {
            fail(new RubikError("cancelled", "the call was cancelled by close()"));
        }
        this.#place.close();
    }
}
