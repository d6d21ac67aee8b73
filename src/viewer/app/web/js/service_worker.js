// Keeps the page for use offline. A version is stored whole before any of it is served, and each
// has its files in a folder of its own, so a page that is open never meets another version's.
// scripts/build-web puts the two constants before this file.
/* global FOLDER, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const version = new URL(`${FOLDER}/`, scope).href;

/** It stores nothing unless every file comes with the hash that this version has for it. */
async function install() {
    const cache = await caches.open(version);
    const requests = Object.entries(FILES).map(
        ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
    );
    await cache.addAll(requests);
    await worker.skipWaiting();
}

async function removeUnusedVersions() {
    const { installing, waiting } = worker.registration;
    if (installing || waiting) {
        return; // one of them is the next
    }
    const { held = [] } = await navigator.locks.query();
    for (const name of await caches.keys()) {
        const isOurs = name.replace(/[^/]*\/$/, "") === scope;
        if (isOurs && name !== version && !held.some((lock) => lock.name === name)) {
            await caches.delete(name);
        }
    }
}

/** @param {Request} request */
async function respond(request) {
    const path = request.url.replace(/[?#].*/, "");
    const address = path === scope ? `${scope}index.html` : path;
    const stored =
        (await caches.match(address, { cacheName: version, ignoreVary: true })) ??
        (await caches.match(address, { cacheName: new URL(".", address).href, ignoreVary: true }));
    return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
    if (event.request.method === "GET" && event.request.url.startsWith(scope)) {
        event.respondWith(respond(event.request));
    }
    if (event.request.mode === "navigate") {
        event.waitUntil(removeUnusedVersions());
    }
});
