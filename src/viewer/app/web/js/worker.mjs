// A worker runs one job at a time, with its own copy of the C.
import { Core, causeOf } from "./core.mjs";

/** @import { Order, Reply, Start, Table } from "./messages.js" */

const TABLES = "/tables";
const POLL_MS = 40;
// Scanning needs no more pixels along a picture's longer side.
const LONGEST_PHOTO = 1280;
const LONGEST_FRAME = 640;

/** @param {Reply} reply */
function send(reply) {
    self.postMessage(reply, "parcel" in reply ? [reply.parcel.buffer] : []);
}

/** What host.c calls, for the job that is running. */
const host = {
    token: "",
    nextPoll: 0,
    wanted: true,
    /** @type {ImageData | null} */
    picture: null,

    /** A busy worker hears no messages, but it can see whether a blob is still there. */
    isWanted() {
        if (this.wanted && this.token !== "" && performance.now() >= this.nextPoll) {
            const request = new XMLHttpRequest();
            try {
                request.open("GET", this.token, false);
                request.send();
            } catch {
                this.wanted = false;
            }
            this.nextPoll = performance.now() + POLL_MS;
        }
        return this.wanted;
    },

    /**
     * @param {Uint8Array} parcel
     * @param {boolean} isLast
     */
    report(parcel, isLast) {
        if (isLast) {
            this.last = parcel;
        } else {
            send({ type: "result", parcel });
        }
    },
    /** @type {Uint8Array | null} */
    last: null,

    /** @param {File} file */
    download(file) {
        send({ type: "download", file });
    },

    pictureSize() {
        return [this.picture?.width ?? 0, this.picture?.height ?? 0];
    },

    /** @param {Uint8Array} rgb */
    copyPicture(rgb) {
        const rgba = this.picture?.data ?? new Uint8ClampedArray();
        for (let from = 0, to = 0; from < rgba.length; from += 4, to += 3) {
            rgb[to] = rgba[from];
            rgb[to + 1] = rgba[from + 1];
            rgb[to + 2] = rgba[from + 2];
        }
    },
};

/**
 * @param {ImageBitmap | VideoFrame} image is used up
 * @param {number} longest
 */
function pixelsOf(image, longest) {
    const sides =
        "width" in image ? [image.width, image.height] : [image.displayWidth, image.displayHeight];
    const scale = Math.min(1, longest / Math.max(...sides));
    const [width, height] = sides.map((side) => Math.ceil(side * scale));
    const context = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
    });
    if (context === null) {
        throw new Error("there is not enough memory for the picture");
    }
    context.imageSmoothingQuality = scale < 0.5 ? "high" : "low";
    context.drawImage(image, 0, 0, width, height);
    image.close();
    return context.getImageData(0, 0, width, height);
}

/**
 * Any file is tried as a photo, whatever its name.
 * @param {Order} order
 */
async function pictureOf({ file, frame }) {
    if (frame) {
        return pixelsOf(frame.image, LONGEST_FRAME);
    }
    const photo = file && (await createImageBitmap(file.data).catch(() => null));
    return photo ? pixelsOf(photo, LONGEST_PHOTO) : null;
}

/**
 * Lets the C read blobs as files.
 * @param {Core} core
 * @param {string} folder
 * @param {Table[]} blobs
 */
function mount(core, folder, blobs) {
    core.files.mkdirTree(folder);
    core.files.mount(core.files.filesystems.WORKERFS, { blobs }, folder);
}

/** @param {Start} message */
async function start({ module, tables }) {
    const core = await Core.load(module, host);
    if (tables === null) {
        core.files.mkdirTree(TABLES);
    } else {
        mount(core, TABLES, tables);
    }
    const solver = core.call("worker_create_solver", tables?.length === 0 ? "" : TABLES);
    if (solver === 0) {
        throw new RangeError("there is not enough memory");
    }
    return { core, solver, makesTables: tables === null };
}

/**
 * @param {Awaited<ReturnType<typeof start>>} started
 * @param {Order} order
 */
async function run({ core, solver, makesTables }, order) {
    host.picture = await pictureOf(order);
    host.token = order.token;
    host.wanted = true;
    host.nextPoll = performance.now() + POLL_MS;
    host.last = null;
    const slash = order.file?.path.lastIndexOf("/") ?? 0;
    const folder = order.file?.path.slice(0, slash) ?? "";
    if (order.file) {
        mount(core, folder, [{ name: order.file.path.slice(slash + 1), data: order.file.data }]);
    }
    core.call("worker_run", solver, order.parcel, order.frame?.facesAway ?? false);
    if (order.file) {
        core.files.unmount(folder);
    }
    if (host.last === null) {
        throw new RangeError("there is not enough memory");
    }
    const tables = (makesTables ? core.pathsIn(TABLES) : []).map((name) => {
        const data = new Blob([core.files.readFile(`${TABLES}/${name}`)]);
        core.files.unlink(`${TABLES}/${name}`); // so that a phone need not hold every table twice
        return { name, data };
    });
    send({ type: "done", parcel: host.last, tables });
}

/** @type {ReturnType<typeof start>} */
let started;

self.onmessage = async (/** @type {MessageEvent<Start | Order>} */ { data }) => {
    try {
        await ("module" in data ? (started = start(data)) : run(await started, data));
    } catch (error) {
        send({ type: "failed", cause: causeOf(error) });
    }
};
