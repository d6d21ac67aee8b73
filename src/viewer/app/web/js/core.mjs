// The C, as the page and its workers call it. host.c is the way back.

/** @typedef {number | boolean | string | Uint8Array} Argument */

/** @param {unknown} error */
export function causeOf(error) {
    const message = error instanceof Error ? error.message || error.name : String(error);
    return message.replace(/\.$/, "").replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase());
}

export class Core {
    #compiled;
    /** The last problem that the C has printed. */
    warning = "";

    /** @param {import("rubik-core").Compiled} compiled */
    constructor(compiled) {
        this.#compiled = compiled;
        this.files = compiled.FS;
    }

    /**
     * @param {WebAssembly.Module} module
     * @param {object} host has the functions that host.c calls
     * @returns {Promise<Core>}
     */
    static load(module, host) {
        return new Promise((resolve, reject) => {
            /** @type {Core | undefined} */
            let core;
            self.instantiateRubik({
                host,
                printErr(line) {
                    console.warn(line);
                    if (core) {
                        core.warning = line.replace(/^rubik: /, "");
                    }
                },
                instantiateWasm(imports, receive) {
                    WebAssembly.instantiate(module, imports).then(receive).catch(reject);
                    return {};
                },
            }).then((compiled) => resolve((core = new Core(compiled))), reject);
        });
    }

    /**
     * Copies text or bytes into C's memory, with a NUL after them. A NUL within a text would hide
     * the rest of it, so it becomes U+FFFD.
     * @param {string | Uint8Array} value
     */
    keep(value) {
        const bytes =
            typeof value === "string"
                ? new TextEncoder().encode(value.replaceAll("\0", "\uFFFD"))
                : value;
        const address = this.#compiled._malloc(bytes.length + 1);
        if (address === 0) {
            throw new RangeError("there is not enough memory");
        }
        this.#compiled.HEAPU8.set(bytes, address);
        this.#compiled.HEAPU8[address + bytes.length] = 0;
        return address;
    }

    /**
     * Texts and bytes last for the call.
     * @param {string} name
     * @param {...Argument} values
     */
    call(name, ...values) {
        /** @type {number[]} */
        const kept = [];
        try {
            const numbers = values.map((value) =>
                typeof value === "number" || typeof value === "boolean"
                    ? Number(value)
                    : kept[kept.push(this.keep(value)) - 1],
            );
            return this.#compiled[`_${name}`](...numbers);
        } finally {
            kept.forEach((address) => this.#compiled._free(address));
        }
    }

    /** @param {number} address */
    textAt(address) {
        return this.#compiled.UTF8ToString(address);
    }

    /**
     * The paths of the files in and below a folder, from there.
     * @param {string} folder
     * @returns {string[]}
     */
    pathsIn(folder, below = "") {
        const names = this.files.readdir(`${folder}/${below}`);
        return names.filter((name) => name !== "." && name !== "..").flatMap((name) => {
            const path = `${folder}/${below}${name}`;
            return this.files.isDir(this.files.stat(path).mode)
                ? this.pathsIn(folder, `${below}${name}/`)
                : [below + name];
        });
    }
}
