// A plain file server and Chromium, for the module's tests and its benchmark.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

/**
 * Serves each folder under its name, and an empty page at "/". It knows no media type for wasm.
 * @param {Record<string, string>} folders
 * @param {Record<string, string>} headers
 */
export async function serve(folders, headers = {}) {
    const types = {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
    };
    const server = createServer(async (request, response) => {
        const [, folder, ...rest] = new URL(request.url, "http://localhost").pathname.split("/");
        try {
            const name = folder === "" ? "index.html" : path.join(folders[folder], ...rest);
            const body = folder === "" ? "<!doctype html><title>Test</title>" : await readFile(name);
            const type = types[path.extname(name)] ?? "application/octet-stream";
            response.writeHead(200, { "content-type": type, ...headers }).end(body);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    return {
        url: `http://127.0.0.1:${server.address().port}/`,
        close() {
            server.close();
            server.closeAllConnections();
        },
    };
}

export function launchChromium(flags = []) {
    const executablePath = process.env.PATH.split(path.delimiter)
        .map((folder) => path.join(folder, "chromium"))
        .find(existsSync);
    if (executablePath === undefined) {
        throw new Error("chromium is not on PATH");
    }
    return chromium.launch({ executablePath, args: ["--disable-quic", ...flags] });
}
