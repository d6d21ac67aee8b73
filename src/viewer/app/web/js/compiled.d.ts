// What the build makes. First, the module that Emscripten makes of the C.
declare module "rubik-core" {
    interface FileSystem {
        filesystems: { MEMFS: unknown; WORKERFS: unknown };
        mkdirTree(path: string): void;
        mount(type: unknown, options: { blobs?: { name: string; data: Blob }[] }, at: string): void;
        unmount(at: string): void;
        readdir(path: string): string[];
        stat(path: string): { mode: number; mtime: Date };
        utime(path: string, accessed: number, modified: number): void;
        isDir(mode: number): boolean;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        unlink(path: string): void;
        writeFile(path: string, bytes: Uint8Array): void;
    }

    export interface Compiled {
        [name: `_${string}`]: (...values: number[]) => number;
        FS: FileSystem;
        HEAPU8: Uint8Array;
        UTF8ToString(address: number): string;
    }

    export type Instantiate = (options: {
        host: object;
        printErr(line: string): void;
        instantiateWasm(
            imports: WebAssembly.Imports,
            receive: (instance: WebAssembly.Instance) => void,
        ): object;
    }) => Promise<Compiled>;
}

// core.js defines it. That is a script of its own, so that the page and its workers share one copy.
declare var instantiateRubik: import("rubik-core").Instantiate;

// The service worker's version: its folder, and the hash of each file by its path.
declare const FOLDER: string;
declare const FILES: Record<string, string>;
