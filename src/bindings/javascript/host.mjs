// Tells Node from a browser, and asks either what it has.

export const IS_NODE = typeof globalThis.process?.versions?.node === "string";

/** @typedef {{"fs/promises": typeof import("node:fs/promises"), os: typeof import("node:os"),
 *             worker_threads: typeof import("node:worker_threads")}} NodeModules */

/**
 * The name is put together so that a bundler for browsers leaves the import alone.
 * @template {keyof NodeModules} Name
 * @param {Name} name
 * @returns {Promise<NodeModules[Name]>}
 */
export function importFromNode(name) {
    const specifier = ["node", name].join(":");
    return import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);
}

export async function coreCount() {
    return IS_NODE ? (await importFromNode("os")).availableParallelism() : navigator.hardwareConcurrency || 1;
}
