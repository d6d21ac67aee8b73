// The user's files, in IndexedDB. A job that uses them runs inside one transaction, so two tabs
// never interleave and a killed one leaves the old files or the new.
import { applyUnsaved, leaveUnsaved, unsavedKeys } from "./unsaved.mjs";

/** @import { Core } from "./core.mjs" */
/** @import { Table } from "./messages.js" */
/** @import { Write } from "./unsaved.mjs" */
/** @typedef {Map<string, Uint8Array>} Files by their paths from the home folder */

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
 * @param {IDBObjectStore} store
 * @param {string} prefix of the paths
 * @returns {Promise<Files>}
 */
async function filesIn(store, prefix) {
    const found = await resultOf(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uFFFF`)));
    return new Map(found.map(({ path, bytes }) => [path, bytes]));
}

/**
 * Runs a job with only these files in C's sight. Each has a new file system, since Emscripten's
 * keeps a ghost of a file that was replaced, which would later hide the real one.
 * @param {Core} core
 * @param {Files} files
 * @param {() => void} job
 * @returns {Files} those that it leaves
 */
function runAmong(core, files, job) {
    core.files.mount(core.files.filesystems.MEMFS, {}, HOME);
    try {
        // A log may have megabytes. Each file gets a time of its own, to tell that it is untouched.
        const given = [...files];
        given.forEach(([path, bytes], time) => {
            core.files.mkdirTree(`${HOME}/${path}`.replace(/\/[^/]*$/, ""));
            core.files.writeFile(`${HOME}/${path}`, bytes);
            core.files.utime(`${HOME}/${path}`, time, time);
        });
        job();
        return new Map(
            core.pathsIn(HOME).map((path) => {
                const [givenPath, bytes] = given[core.files.stat(`${HOME}/${path}`).mtime.getTime()] ?? [];
                return [path, bytes && givenPath === path ? bytes : core.files.readFile(`${HOME}/${path}`)];
            }),
        );
    } finally {
        core.files.unmount(HOME);
    }
}

/**
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 */
function isSame(a, b) {
    return a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));
}

/**
 * What the paths in a folder begin with.
 * @param {string} folder "/" for all
 */
function prefixOf(folder) {
    return folder.startsWith(HOME) ? `${folder.slice(HOME.length + 1)}/` : "";
}

export class Storage {
    /** @type {IDBDatabase | null} */
    #database = null;
    /** @type {Files} as this page last read or wrote them */
    #known = new Map();
    /** @type {Set<Write[]>} those whose transactions have not ended */
    #unconfirmed = new Set();
    /** Tabs tell each other what they have saved, since a closing one has no time to look. */
    #tabs = new BroadcastChannel("rubik-files");
    /** The browser stores nothing, so the files last only as long as the page. */
    isInMemory = false;
    /** @type {Table[]} */
    tables = [];

    async open() {
        this.#tabs.onmessage = ({ data: { path, bytes } }) => this.#known.set(path, bytes);
        try {
            const store = (await this.#connect()).transaction("tables").objectStore("tables");
            this.tables = await resultOf(store.getAll());
        } catch (error) {
            this.isInMemory = true;
            throw error;
        }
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
     * Runs a job on the files as this page knows them.
     * @param {Core} core
     * @param {string | null} folder that it reads: "/" for all, and null for none
     * @param {() => void} job
     */
    #runOnKnown(core, folder, job) {
        const isRead = (/** @type {string} */ path) =>
            folder !== null && path.startsWith(prefixOf(folder));
        const read = new Map([...this.#known].filter(([path]) => isRead(path)));
        const left = runAmong(core, read, job);
        /** @type {Write[]} */
        const writes = [];
        for (const [path, after] of left) {
            const before = isRead(path) ? (read.get(path) ?? new Uint8Array()) : null;
            if (before === null || !isSame(before, after)) {
                writes.push({ path, before, after });
                this.#known.set(path, after);
            }
        }
        const removed = [...read.keys()].filter((path) => !left.has(path));
        removed.forEach((path) => this.#known.delete(path));
        return { writes, removed };
    }

    /** @param {IDBDatabase} database */
    #openFiles(database) {
        return database.transaction("files", "readwrite", { durability: "strict" }).objectStore("files");
    }

    /**
     * They are tried once, since later they might replace what is newer.
     * @param {IDBDatabase} database
     */
    async #takeInUnsaved(database) {
        const store = this.#openFiles(database);
        const files = await filesIn(store, "");
        const keys = unsavedKeys();
        try {
            const paths = applyUnsaved(keys, files);
            const changed = [...paths].map((path) => ({ path, bytes: files.get(path) }));
            changed.forEach((file) => store.put(file));
            await endOf(store.transaction);
            this.#known = files;
            changed.forEach((file) => this.#tabs.postMessage(file));
        } finally {
            keys.forEach((key) => localStorage.removeItem(key));
        }
    }

    /**
     * Keeps what the job writes.
     * @param {Core} core
     * @param {string | null} folder that it reads: "/" for all, and null for none
     * @param {() => void} job
     * @returns {Promise<boolean>} whether it wrote anything
     */
    async run(core, folder, job) {
        if (this.isInMemory) {
            return this.#runOnKnown(core, folder, job).writes.length > 0;
        }
        const database = this.#database ?? (await this.#connect());
        if (unsavedKeys().length > 0) {
            await this.#takeInUnsaved(database).catch(console.warn);
        }
        const store = this.#openFiles(database);
        if (folder !== null) {
            const found = await filesIn(store, prefixOf(folder));
            const others = [...this.#known].filter(([path]) => !path.startsWith(prefixOf(folder)));
            this.#known = new Map([...others, ...found]);
        }
        const { writes, removed } = this.#runOnKnown(core, folder, job);
        this.#unconfirmed.add(writes);
        try {
            writes.forEach(({ path, after }) => store.put({ path, bytes: after }));
            removed.forEach((path) => store.delete(path));
            store.transaction.commit();
            await endOf(store.transaction);
        } finally {
            this.#unconfirmed.delete(writes);
        }
        if (folder !== null) {
            writes.forEach(({ path, after }) => this.#tabs.postMessage({ path, bytes: after }));
        }
        return writes.length > 0;
    }

    /**
     * For a page that is closing and cannot wait, though the browser's Back may yet bring it back.
     * @param {Core} core
     * @param {(run: (folder: string | null, job: () => void) => void) => void} runLastJobs
     */
    close(core, runLastJobs) {
        if (this.isInMemory) {
            return;
        }
        applyUnsaved(unsavedKeys(), this.#known);
        const writes = [...this.#unconfirmed].flat();
        this.#unconfirmed.clear();
        runLastJobs((folder, job) => writes.push(...this.#runOnKnown(core, folder, job).writes));
        leaveUnsaved(writes);
    }

    /**
     * Those for other sizes stay.
     * @param {Table[]} tables
     */
    async keepTables(tables) {
        if (!this.isInMemory) {
            const database = this.#database ?? (await this.#connect());
            const transaction = database.transaction("tables", "readwrite");
            tables.forEach((table) => transaction.objectStore("tables").put(table));
            await endOf(transaction);
        }
        const isNew = (/** @type {Table} */ old) => tables.some(({ name }) => name === old.name);
        this.tables = [...this.tables.filter((old) => !isNew(old)), ...tables];
    }
}
