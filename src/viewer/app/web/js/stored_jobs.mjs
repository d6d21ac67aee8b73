// Runs the jobs that stored_jobs.c hands out, which use the user's files.
import { causeOf } from "./core.mjs";

/** @import { Storage } from "./storage.mjs" */
/** @import { Viewer } from "./viewer.mjs" */

/**
 * @typedef {object} Task
 * @property {number} job the address of C's stored_job
 * @property {string | null} folder that it reads
 * @property {boolean} hasRun
 * @property {boolean} isForTimes
 */

const TOLD = "rubik-told-of-storage";
const SLICE_MS = 6;

/** Unlike a timer's, this wait is never drawn out. */
function nextTask() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
        port1.onmessage = () => resolve(port1.close());
        port2.postMessage(null);
    });
}

export class StoredJobs {
    #viewer;
    #storage;
    /** @type {Set<Task>} those that the game is waiting for */
    #tasks = new Set();
    /** @type {Promise<boolean> | null} */
    #isLasting = null;

    /**
     * @param {Viewer} viewer
     * @param {Storage} storage
     */
    constructor(viewer, storage) {
        this.#viewer = viewer;
        this.#storage = storage;
        addEventListener("pagehide", () => this.#finishAll());
        addEventListener("pageshow", () => viewer.setClosing(false));
    }

    /**
     * @param {number} job
     * @param {string | null} folder
     */
    async start(job, folder) {
        const task = { job, folder, hasRun: false, isForTimes: false };
        this.#tasks.add(task);
        // Not in a frame's task. A page that is out of sight may get no more timers, though.
        await (document.hidden ? null : new Promise((resolve) => setTimeout(resolve)));
        if (!this.#tasks.has(task)) {
            return;
        }
        let hasWritten = false;
        let failure = "";
        try {
            hasWritten = await this.#storage.run(this.#viewer.core, folder, () => this.#run(task));
        } catch (error) {
            const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
            failure = isFull ? "the browser's storage is full" : causeOf(error);
        }
        await this.#continue(task);
        this.#viewer.hasGame = true;
        this.#end(task, failure);
        // Firefox asks the person, who may so far have done no more than open a link.
        const isUsed = navigator.userActivation?.hasBeenActive !== false;
        if ((hasWritten || task.isForTimes) && isUsed && !this.#storage.isInMemory) {
            await this.#askToLast(task.isForTimes);
        }
    }

    /** @param {Task} task */
    #run(task) {
        if (!task.hasRun) {
            task.hasRun = true;
            task.isForTimes = this.#viewer.core.call("page_run_stored", task.job) !== 0;
        }
    }

    /**
     * Lets frames be drawn between the slices of a long log.
     * @param {Task} task
     */
    async #continue(task) {
        for (let pauseAt = 0; this.#tasks.has(task); ) {
            if (this.#viewer.core.call("page_continue_stored", task.job) === 0) {
                return;
            }
            if (performance.now() >= pauseAt) {
                await nextTask();
                pauseAt = performance.now() + SLICE_MS;
            }
        }
    }

    /**
     * @param {Task} task
     * @param {string} failure
     */
    #end(task, failure) {
        if (this.#tasks.delete(task)) {
            this.#viewer.tell("page_end_stored", task.job, failure);
        }
    }

    /** The end of one save may start the next, which the loop then comes to. */
    #finishAll() {
        if (!this.#viewer.hasGame) {
            return; // and so nothing to save
        }
        this.#viewer.setClosing(true);
        this.#storage.close(this.#viewer.core, (run) => {
            for (const task of this.#tasks) {
                run(task.folder, () => this.#run(task));
                this.#end(task, "");
            }
        });
    }

    /**
     * Browsers often refuse. That is told once, as the timer opens: later it would cover a time.
     * @param {boolean} isForTimes
     */
    async #askToLast(isForTimes) {
        this.#isLasting ??= Promise.resolve(navigator.storage?.persist()).catch(() => false);
        if (!(await this.#isLasting) && isForTimes && !localStorage?.getItem(TOLD)) {
            this.#viewer.notify(
                "This browser may clear your times if space runs short. To keep them, install " +
                    "Rubik from the browser's menu, or use Export Times in More.",
            );
            localStorage?.setItem(TOLD, "yes");
        }
    }
}
