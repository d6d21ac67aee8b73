// What passes between the page and a worker.

export interface Table {
    name: string;
    data: Blob;
}

export interface Start {
    module: WebAssembly.Module;
    /** The stored tables, or null for a worker that is to make them. */
    tables: Table[] | null;
}

export interface Order {
    parcel: Uint8Array;
    /** A blob's address, which the page revokes to cancel the job, or "". */
    token: string;
    file?: { path: string; data: Blob };
    frame?: { image: VideoFrame | ImageBitmap; facesAway: boolean };
}

export type Reply =
    | { type: "result"; parcel: Uint8Array }
    | { type: "download"; file: File }
    | { type: "done"; parcel: Uint8Array; tables: Table[] }
    | { type: "failed"; cause: string };
