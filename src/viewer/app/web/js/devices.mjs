// What the browser has of its own: the camera, the pickers, speech and the screen's wake lock.

/** @type {Record<string, string>} */
const CAMERA_FAULTS = {
    NotAllowedError: "the camera is not allowed: allow it in the browser's settings for this site",
    NotFoundError: "no camera was found",
    NotReadableError: "the camera is in use by another program",
};

async function openCamera() {
    if (!isSecureContext) {
        throw new Error("a browser lends its camera only to a page with https");
    }
    await new Promise((resolve) => setTimeout(resolve)); // asking is too slow for a tap's task
    const video = { facingMode: "environment", width: 640, height: 480 };
    return navigator.mediaDevices.getUserMedia({ video }).catch((error) => {
        throw new Error(CAMERA_FAULTS[error.name] ?? `the camera failed: ${error.message}`);
    });
}

/**
 * A VideoFrame costs the page no copy. But in a browser whose frames have no `rotation`, a phone's
 * would lie on its side.
 * @param {HTMLVideoElement} video
 */
async function frameOf(video) {
    const staysUpright = "VideoFrame" in globalThis && "rotation" in VideoFrame.prototype;
    return staysUpright ? new VideoFrame(video) : createImageBitmap(video);
}

/**
 * Gives each frame to `look`, and leaves out those that come while it is busy.
 * @param {AbortSignal} signal
 * @param {(image: VideoFrame | ImageBitmap, facesAway: boolean) => Promise<void>} look
 */
export async function watchCamera(signal, look) {
    const stream = await openCamera();
    const [track] = stream.getVideoTracks();
    const video = Object.assign(document.createElement("video"), {
        muted: true,
        playsInline: true,
        srcObject: stream,
    });
    /** @type {Promise<void>} */
    const ended = new Promise((resolve, reject) => {
        signal.onabort = () => resolve();
        track.onended = () => reject(new Error("the camera has stopped"));
    });
    // A phone pauses the video while the page is out of sight.
    const nextFrame = async () => {
        await new Promise(requestAnimationFrame);
        await video.play();
    };
    try {
        const facesAway = track.getSettings().facingMode === "environment";
        for (let seen = -1; !signal.aborted; ) {
            await Promise.race([nextFrame(), ended]);
            if (video.currentTime !== seen && !signal.aborted) {
                seen = video.currentTime;
                const image = await frameOf(video);
                await Promise.race([look(image, facesAway), ended]).finally(() => image.close());
            }
        }
    } finally {
        track.stop();
    }
}

/**
 * It must be called while a tap or a key is being handled.
 * @param {string} accept
 * @returns {Promise<File[]>} none if the person changes their mind
 */
export function chooseFiles(accept) {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
    return new Promise((resolve) => {
        input.accept = accept;
        input.value = "";
        input.onchange = () => resolve([...(input.files ?? [])]);
        input.oncancel = () => resolve([]);
        input.click();
    });
}

/** @param {File} file */
export function download(file) {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A browser has none on a page without https. */
export function clipboard() {
    if (!isSecureContext) {
        throw new Error("a browser lends its clipboard only to a page with https");
    }
    return navigator.clipboard;
}

/**
 * Cuts off what is being said. An empty text does only that.
 * @param {string} text
 * @returns {Promise<void>}
 */
export function say(text) {
    return new Promise((resolve, reject) => {
        globalThis.speechSynthesis?.cancel();
        if (text === "") {
            resolve();
            return;
        }
        const utterance = new SpeechSynthesisUtterance(text);
        utterance.lang = "en-GB";
        utterance.onend = () => resolve();
        // Before the first tap, speech is not allowed yet.
        utterance.onerror = ({ error }) =>
            ["interrupted", "canceled", "not-allowed"].includes(error) ? resolve() : reject(error);
        speechSynthesis.speak(utterance);
    });
}

export async function toggleFullScreen() {
    if (!document.fullscreenEnabled) {
        throw new Error("add the page to your home screen instead");
    }
    await (document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen());
}

/** @type {Promise<WakeLockSentinel | null | undefined> | null} */
let wakeLock = null;

/**
 * A browser may refuse, as it does on a low battery. It lets go by itself when the page is hidden.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
    if (wanted) {
        wakeLock ??= Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => null);
    } else {
        wakeLock?.then((lock) => lock?.release());
        wakeLock = null;
    }
}
