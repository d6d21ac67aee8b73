// A worker, and the jobs that wait for it.

/** @import { Order, Reply, Start } from "./messages.js" */

/**
 * @typedef {object} Job
 * @property {number} kind
 * @property {number} id
 * @property {Uint8Array} parcel
 * @property {string} path of the file that it reads, or ""
 * @property {boolean} yields it is stopped for a newer job, and run again after that
 */

/**
 * @typedef {object} Task a job, with what it needs and where its results go
 * @property {Job} job
 * @property {Pick<Order, "file" | "frame">} [input]
 * @property {(reply: Reply) => void} hear
 */

export class JobQueue {
    #start;
    /** @type {Worker | null} */
    #worker = null;
    /** @type {Task[]} */
    #waiting = [];
    /** @type {{task: Task | null, token: string} | null} `task` is null once it is cancelled */
    #running = null;

    /** @param {() => Start} start gives a new worker its first message */
    constructor(start) {
        this.#start = start;
    }

    /**
     * Short jobs go first, and then the newest search: it is the one that a person waits for.
     * @param {Task} task
     */
    add(task) {
        const running = this.#running?.task;
        if (running?.job.yields) {
            this.#stop();
            this.#insert(running);
        }
        this.#insert(task);
        this.#runNext();
    }

    /**
     * Says whether such a job was running.
     * @param {number} kind
     */
    cancel(kind) {
        this.#waiting = this.#waiting.filter((task) => task.job.kind !== kind);
        const isRunning = this.#running?.task?.job.kind === kind;
        if (isRunning) {
            this.#stop();
        }
        return isRunning;
    }

    /** Ends the worker, which alone gives its memory back. Its job starts again in a new one. */
    restart() {
        const running = this.#running?.task;
        this.#stop();
        this.#worker?.terminate();
        this.#worker = this.#running = null;
        if (running) {
            this.#waiting.unshift(running);
        }
        this.#runNext();
    }

    /** @param {Task} task */
    #insert(task) {
        const firstSearch = this.#waiting.findIndex((other) => other.job.yields);
        this.#waiting.splice(firstSearch < 0 ? this.#waiting.length : firstSearch, 0, task);
    }

    #stop() {
        if (this.#running) {
            URL.revokeObjectURL(this.#running.token);
            this.#running.task = null;
        }
    }

    #runNext() {
        const task = this.#running ? undefined : this.#waiting.shift();
        if (task) {
            // A camera's frame takes too short a time to be worth cancelling.
            const token = task.input?.frame ? "" : URL.createObjectURL(new Blob());
            this.#running = { task, token };
            this.#worker ??= this.#startWorker();
            /** @type {Order} */
            const order = { parcel: task.job.parcel, token, ...task.input };
            this.#worker.postMessage(order, order.frame ? [order.frame.image] : []);
        }
    }

    #startWorker() {
        const worker = new Worker(new URL("worker.js", import.meta.url));
        worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
        worker.onerror = ({ message }) =>
            worker === this.#worker &&
            this.#receive({ type: "failed", cause: message || "a part of the page did not load" });
        worker.postMessage(this.#start());
        return worker;
    }

    /** @param {Reply} reply */
    #receive(reply) {
        const task = this.#running?.task;
        if (reply.type === "done" || reply.type === "failed") {
            this.#stop();
            this.#running = null;
        }
        if (reply.type === "failed") {
            this.restart();
        }
        task?.hear(reply);
        this.#runNext();
    }
}
