// The running game: it is told what happens, and draws whenever it is due to.
import { keepAwake } from "./devices.mjs";

/** @import { Argument, Core } from "./core.mjs" */

/**
 * @typedef {object} Field text that is being edited, with places in UTF-8 bytes
 * @property {string} text
 * @property {number} anchor
 * @property {number} caret
 */

/**
 * @typedef {object} Frame as C's app_frame_result
 * @property {boolean} drew
 * @property {boolean} pointsAtControl
 * @property {boolean} keepsAwake
 * @property {boolean} hasPanel
 * @property {boolean} canGoBack
 * @property {string} place
 * @property {number} next
 * @property {string} background
 * @property {Field | null} field
 * @property {"moves" | "prose" | "numbers"} keyboard that the field wants
 */

const FRAME_MS = 16;
const hasFinger = matchMedia("(pointer: coarse)");

export class Viewer {
    /** The address of C's app_state. */
    app = 0;
    /** @type {Core} */
    core;
    /** @type {(frame: Frame) => void} */
    onFrame = () => {};
    canDraw = false;
    /** Until the saved game is in, a frame would show another cube. */
    hasGame = false;
    /** @type {Frame | null} */
    #last = null;
    #canvas;
    #size = { width: 0, height: 0 };
    #isClosing = false;
    #isFrameAsked = false;
    #timer = 0;
    #background = "";

    /**
     * @param {Core} core
     * @param {HTMLCanvasElement} canvas
     */
    constructor(core, canvas) {
        this.core = core;
        this.#canvas = canvas;
        // Only the browser knows how a box was rounded to pixels, and Safari does not tell.
        const observer = new ResizeObserver(([entry]) => this.#resize(entry));
        const knowsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
        observer.observe(canvas, { box: knowsPixels ? "device-pixel-content-box" : "content-box" });
        hasFinger.addEventListener("change", () => this.#askForFrame());
        document.addEventListener("visibilitychange", () => this.step());
    }

    /** Pixels of the canvas to one of CSS. */
    get scale() {
        return devicePixelRatio;
    }

    /**
     * Calls one of C's functions on the game.
     * @param {string} name
     * @param {...Argument} values
     */
    ask(name, ...values) {
        return this.core.call(name, this.app, ...values);
    }

    /**
     * Likewise, for one that may change it.
     * @param {string} name
     * @param {...Argument} values
     */
    tell(name, ...values) {
        const result = this.ask(name, ...values);
        this.step();
        return result;
    }

    /** @param {string} text */
    notify(text) {
        this.tell("page_notify", false, text);
    }

    /** @param {string} text */
    warn(text) {
        this.tell("page_notify", true, text);
    }

    /**
     * Moves the game on at once, since a picker or a keyboard opens only during the tap that asked
     * for it. The picture follows.
     */
    step() {
        this.#run(false);
    }

    /**
     * A closing page counts as out of sight, so that the game saves at once.
     * @param {boolean} isClosing
     */
    setClosing(isClosing) {
        this.#isClosing = isClosing;
        this.step();
    }

    /** @param {Frame} frame */
    endFrame(frame) {
        clearTimeout(this.#timer);
        const wait = frame.next - performance.now();
        if (wait < FRAME_MS) {
            this.#askForFrame();
        }
        // A hidden page gets no frames, but may still have to save.
        if (Number.isFinite(wait) && (wait >= FRAME_MS || document.hidden)) {
            this.#timer = setTimeout(() => this.#run(document.hidden), Math.max(wait, FRAME_MS));
        }
        keepAwake(frame.keepsAwake && !document.hidden);
        document.body.classList.toggle("pointing", frame.pointsAtControl);
        if (frame.drew && frame.background !== this.#background) {
            this.#background = document.documentElement.style.background = frame.background;
            for (const tag of document.querySelectorAll("meta[name=theme-color]")) {
                tag.setAttribute("content", frame.background);
            }
        }
        this.#last = frame;
    }

    /** @param {boolean} mayDraw */
    #run(mayDraw) {
        if (this.app === 0) {
            return;
        }
        const { width, height } = this.#size;
        const isVisible = this.canDraw && this.hasGame && !document.hidden && !this.#isClosing;
        const hasSize = this.#canvas.width === width && this.#canvas.height === height;
        if (mayDraw && isVisible && !hasSize) {
            Object.assign(this.#canvas, this.#size);
            this.ask("page_expose");
        }
        this.ask("page_frame", width, height, this.scale, isVisible, hasFinger.matches, mayDraw);
        if (this.#last) {
            this.onFrame(this.#last);
        }
    }

    #askForFrame() {
        if (!this.#isFrameAsked) {
            this.#isFrameAsked = true;
            requestAnimationFrame(() => {
                this.#isFrameAsked = false;
                this.#run(true);
            });
        }
    }

    /** @param {ResizeObserverEntry} entry */
    #resize({ contentRect, devicePixelContentBoxSize }) {
        const width = Math.round(contentRect.width * this.scale);
        const height = Math.round(contentRect.height * this.scale);
        const exact = devicePixelContentBoxSize?.[0];
        // A browser that only emulates a phone counts the real screen's pixels.
        const isExact = exact && Math.abs(exact.inlineSize - width) <= 1;
        this.#size = isExact
            ? { width: exact.inlineSize, height: exact.blockSize }
            : { width, height };
        this.#run(true);
    }
}
