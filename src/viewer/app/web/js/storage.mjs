// The user's files, in IndexedDB. A job that uses them runs inside one transaction, so two tabs
// never interleave and a killed one leaves the old files or the new.

/** @import { Core } from "./core.mjs" */
/** @import { Table } from "./messages.js" */
/** @typedef {{path: string, bytes: Uint8Array}} StoredFile */

/** The home folder that Emscripten tells the C of. */
const HOME = "/home/web_user";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function endOf(transaction) {
    return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error ?? new Error("it was interrupted"));
    });
}

/**
 * @param {Uint8Array | undefined} a
 * @param {Uint8Array} b
 */
function isSame(a, b) {
    return a?.length === b.length && a.every((byte, index) => byte === b[index]);
}

/**
 * Runs a job with only these files in C's sight. Each has a new file system, since Emscripten's
 * keeps a ghost of a file that was replaced, which would later hide the real one.
 * @param {Core} core
 * @param {StoredFile[]} files
 * @param {() => void} job
 * @returns {{written: StoredFile[], removed: string[]}}
 */
function changesBy(core, files, job) {
    const before = new Map(files.map(({ path, bytes }) => [path, bytes]));
    core.files.mount(core.files.filesystems.MEMFS, {}, HOME);
    try {
        for (const [path, bytes] of before) {
            core.files.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
            core.files.writeFile(`${HOME}/${path}`, bytes);
        }
        job();
        const after = new Map(core.filesIn(HOME));
        return {
            written: [...after]
                .filter(([path, bytes]) => !isSame(before.get(path), bytes))
                .map(([path, bytes]) => ({ path, bytes })),
            removed: [...before.keys()].filter((path) => !after.has(path)),
        };
    } finally {
        core.files.unmount(HOME);
    }
}

export class Storage {
    /** @type {IDBDatabase | null} */
    #database = null;
    /** @type {Map<string, StoredFile> | null} for a visit in which the browser stores nothing */
    #memory = null;
    /** @type {Table[]} */
    tables = [];

    /** If this fails, the files last only as long as the page. */
    async open() {
        try {
            const store = (await this.#connect()).transaction("tables").objectStore("tables");
            this.tables = await resultOf(store.getAll());
        } catch (error) {
            this.#memory = new Map();
            throw error;
        }
    }

    get isInMemory() {
        return this.#memory !== null;
    }

    /** A phone may close the connection of a page that is out of sight. */
    async #connect() {
        const request = indexedDB.open("rubik", 1);
        request.onupgradeneeded = () => {
            request.result.createObjectStore("files", { keyPath: "path" });
            request.result.createObjectStore("tables", { keyPath: "name" });
        };
        const database = await resultOf(request);
        database.onclose = database.onversionchange = () => {
            database.close();
            this.#database = null;
        };
        return (this.#database = database);
    }

    /**
     * Keeps what the job writes. One that `reads` nothing is on its way to the disk before this
     * returns, as it must be in a page that is being closed.
     * @param {Core} core
     * @param {boolean} reads
     * @param {() => void} job
     * @returns {Promise<boolean>} whether it wrote anything
     */
    async run(core, reads, job) {
        if (this.#memory) {
            const memory = this.#memory;
            const { written, removed } = changesBy(core, reads ? [...memory.values()] : [], job);
            written.forEach((file) => memory.set(file.path, file));
            removed.forEach((path) => memory.delete(path));
            return written.length > 0;
        }
        const database = this.#database ?? (await this.#connect());
        const transaction = database.transaction("files", "readwrite", { durability: "strict" });
        const store = transaction.objectStore("files");
        const files = reads ? await resultOf(store.getAll()) : [];
        const { written, removed } = changesBy(core, files, job);
        written.forEach((file) => store.put(file));
        removed.forEach((path) => store.delete(path));
        transaction.commit();
        await endOf(transaction);
        return written.length > 0;
    }

    /** @param {Table[]} tables */
    async keepTables(tables) {
        if (!this.#memory) {
            const database = this.#database ?? (await this.#connect());
            const transaction = database.transaction("tables", "readwrite");
            transaction.objectStore("tables").clear();
            tables.forEach((table) => transaction.objectStore("tables").put(table));
            await endOf(transaction);
        }
        this.tables = tables;
    }
}
