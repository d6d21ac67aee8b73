// Runs the jobs that page_jobs.c hands out, and brings their results back.
import { causeOf } from "./core.mjs";
import { chooseFiles, clipboard, download, watchCamera } from "./devices.mjs";
import { JobQueue } from "./job_queue.mjs";

/** @import { Job } from "./job_queue.mjs" */
/** @import { Reply } from "./messages.js" */
/** @import { Storage } from "./storage.mjs" */
/** @import { Viewer } from "./viewer.mjs" */

export class Jobs {
    #viewer;
    #storage;
    #solver;
    #reader;
    #builder;
    /** @type {{kind: number, controller: AbortController} | null} */
    #camera = null;
    /** @type {Map<string, File>} those that the game has been told of, until it reads them */
    #files = new Map();
    #fileCount = 0;

    /**
     * @param {Viewer} viewer
     * @param {Storage} storage
     * @param {WebAssembly.Module} module
     */
    constructor(viewer, storage, module) {
        this.#viewer = viewer;
        this.#storage = storage;
        this.#solver = new JobQueue(() => ({ module, tables: storage.tables }));
        this.#reader = new JobQueue(() => ({ module, tables: [] }));
        this.#builder = new JobQueue(() => ({ module, tables: null }));
    }

    /**
     * Gives a file a path by which the game can ask for it.
     * @param {File} file
     */
    pathFor(file) {
        const path = `/files/${++this.#fileCount}/${file.name.replaceAll("/", "_") || "file"}`;
        this.#files.set(path, file);
        return path;
    }

    /**
     * @param {string} place
     * @param {Job} job
     */
    start(place, job) {
        this.#run(place, job).catch((error) => this.#fail(job, causeOf(error)));
    }

    /** @param {number} kind */
    cancel(kind) {
        this.#solver.cancel(kind);
        this.#reader.cancel(kind);
        if (this.#builder.cancel(kind)) {
            this.#builder.restart();
        }
        if (this.#camera?.kind === kind) {
            this.#camera.controller.abort();
        }
    }

    /**
     * @param {string} place
     * @param {Job} job
     */
    async #run(place, job) {
        const hear = (/** @type {Reply} */ reply) => this.#hear(job, reply);
        switch (place) {
            case "trim":
                this.#solver.restart();
                return this.#solver.add({ job, hear });
            case "solver":
                return this.#solver.add({ job, hear });
            case "builder":
                return this.#builder.add({ job, hear: (reply) => this.#hearBuilder(job, reply) });
            case "reader": {
                const data = this.#files.get(job.path);
                this.#files.delete(job.path);
                const input = data && { file: { path: job.path, data } };
                return this.#reader.add({ job, hear, input });
            }
            case "camera":
                return this.#watchCamera(job);
            case "photo chooser":
            case "chooser": {
                const files = await chooseFiles(place === "chooser" ? "" : "image/*");
                const paths = files.map((file) => this.pathFor(file));
                return this.#answer(job, paths.map((path) => `${path}\0`).join(""));
            }
            case "clipboard":
                return this.#readClipboard(job);
            default:
                throw new RangeError("there is not enough memory");
        }
    }

    /**
     * @param {Job} job
     * @param {Reply} reply
     */
    #hear(job, reply) {
        if (reply.type === "failed") {
            this.#fail(job, reply.cause);
        } else if (reply.type === "download") {
            download(reply.file);
        } else {
            this.#viewer.tell("page_receive", reply.parcel);
        }
    }

    /**
     * @param {Job} job
     * @param {string} cause
     */
    #fail(job, cause) {
        this.#viewer.tell("page_fail_job", job.kind, job.id, cause);
    }

    /**
     * @param {Job} job
     * @param {string} text
     */
    #answer(job, text) {
        const bytes = new TextEncoder().encode(text);
        this.#viewer.tell("page_answer_job", job.kind, job.id, bytes, bytes.length);
    }

    /** @param {Job} job */
    async #readClipboard(job) {
        try {
            this.#answer(job, (await clipboard().readText()).replaceAll("\0", "\uFFFD"));
        } catch {
            this.#fail(job, "the browser would not share the clipboard. Paste into Type Moves");
        }
    }

    /**
     * @param {Job} job
     * @param {Reply} reply
     */
    async #hearBuilder(job, reply) {
        try {
            if (reply.type === "done") {
                this.#builder.restart();
                await this.#storage.keepTables(reply.tables);
                this.#solver.restart();
            }
            this.#hear(job, reply);
        } catch (error) {
            this.#fail(job, `the browser would not store them (${causeOf(error)})`);
        }
    }

    /** @param {Job} job */
    #watchCamera(job) {
        const controller = new AbortController();
        this.#camera = { kind: job.kind, controller };
        return watchCamera(
            controller.signal,
            (image, facesAway) =>
                new Promise((resolve, reject) => {
                    const hear = (/** @type {Reply} */ reply) => {
                        if (reply.type === "failed") {
                            reject(new Error(reply.cause));
                        } else {
                            this.#hear(job, reply);
                            resolve();
                        }
                    };
                    this.#reader.add({ job, hear, input: { frame: { image, facesAway } } });
                }),
        );
    }
}
