// The page's shell: it loads the C, gives it the browser's services, and starts the game.
import { Core, causeOf } from "./core.mjs";
import { clipboard, download, say, toggleFullScreen } from "./devices.mjs";
import { measureGlyph, paintGlyph } from "./glyphs.mjs";
import { listen } from "./input.mjs";
import { Jobs } from "./jobs.mjs";
import { Mirror } from "./mirror.mjs";
import { Storage } from "./storage.mjs";
import { StoredJobs } from "./stored_jobs.mjs";
import { TextField } from "./text_field.mjs";
import { Viewer } from "./viewer.mjs";

/** @import { Frame } from "./viewer.mjs" */

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

const canvas = /** @type {HTMLCanvasElement} */ (byId("view"));

/**
 * Covers the game with words, for when it cannot be drawn. An empty text uncovers it.
 * @param {string} text
 */
function showMessage(text) {
    byId("message").textContent = text;
    byId("message").hidden = text === "";
}

/** Not as a stream, which needs a server that knows the type of .wasm. */
async function compile() {
    const response = await fetch(new URL("core.wasm", import.meta.url));
    if (!response.ok) {
        throw new Error(`the server answered ${response.status} for a part of it`);
    }
    return WebAssembly.compile(await response.arrayBuffer()).catch(() => {
        throw new Error("it needs a browser from 2023 or later, with WebAssembly turned on");
    });
}

/**
 * The functions that host.c calls in the page.
 * @param {Viewer} viewer
 * @param {Jobs} jobs
 * @param {Storage} storage
 * @param {Mirror} mirror
 */
function hostFor(viewer, jobs, storage, mirror) {
    /**
     * @param {string} failure
     * @param {() => Promise<unknown>} action
     */
    const attempt = (failure, action) =>
        (async () => action())().catch((error) => viewer.warn(`${failure}: ${causeOf(error)}.`));

    const storedJobs = new StoredJobs(viewer, storage);
    return {
        startJob: jobs.start.bind(jobs),
        cancelJob: jobs.cancel.bind(jobs),
        startStored: storedJobs.start.bind(storedJobs),
        endFrame: viewer.endFrame.bind(viewer),
        addElement: mirror.add.bind(mirror),
        toggleFullScreen: () => attempt("Full screen is not available", toggleFullScreen),
        copy: (/** @type {string} */ text) =>
            attempt("It was not copied after all", () => clipboard().writeText(text)),
        say: (/** @type {string} */ text) =>
            say(text).catch((error) =>
                viewer.tell("page_lose_voice", `this browser cannot speak (${causeOf(error)})`),
            ),
        download,
        measureGlyph,
        paintGlyph,
    };
}

/** @param {Viewer} viewer */
function openDisplay(viewer) {
    if (!viewer.core.call("page_create_context", "#view")) {
        throw new Error(
            "it draws with WebGL 2, which this browser lacks or has turned off. Turn on graphics " +
                "acceleration in its settings, or try another browser",
        );
    }
    const open = () => {
        viewer.canDraw = viewer.ask("page_open_display") !== 0;
        showMessage(viewer.canDraw ? "" : `Rubik cannot draw: ${viewer.core.warning}.`);
    };
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault(); // which asks for it back
        viewer.canDraw = false;
        viewer.step();
        showMessage("The browser has stopped the graphics. If they do not come back, reload.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
        open();
        viewer.step();
    });
    open();
}

/** @param {Viewer} viewer */
function followSystem(viewer) {
    const light = matchMedia("(prefers-color-scheme: light)");
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    const tell = () => viewer.tell("page_follow_system", light.matches, calm.matches);
    light.onchange = calm.onchange = tell;
    tell();

    // On an iPhone the keyboard covers the page instead of shrinking it.
    visualViewport?.addEventListener("resize", function () {
        const isCovered = this.scale === 1 && this.height < innerHeight - 1;
        document.body.style.height = isCovered ? `${this.height}px` : "";
        scrollTo(0, 0);
    });
}

/**
 * A link's cube comes on top of the saved game once, and not again with each reload. That goes
 * back to the place that its entry in the history names.
 * @param {Core} core
 */
function startGame(core) {
    const query = new URLSearchParams(location.search);
    const address = location.origin + location.pathname;
    const link = query.has("cube") ? location.href : "";
    const [place, size] = [query.get("place") ?? history.state ?? "", query.get("size") ?? ""];
    const app = core.call("page_start", core.keep(address), core.keep(link), place, size);
    if (app === 0) {
        throw new RangeError("there is not enough memory");
    }
    return { app, address };
}

/**
 * The browser's Back does what Esc does, by way of one more entry in its history, whose state is
 * the place's name.
 * @param {Viewer} viewer
 * @returns {(frame: Frame) => void} to be told after each frame
 */
function takeBackButton(viewer) {
    let wouldStay = false;
    let place = "";
    addEventListener("popstate", ({ state, timeStamp }) => {
        if (state === null && wouldStay) {
            viewer.tell("page_key", "Escape", "Escape", 0, false, false, timeStamp);
        } else if (state === null) {
            history.back();
        }
    });
    const isStale = () =>
        viewer.hasGame && (history.state === null ? wouldStay : history.state !== place);
    const update = () => history[history.state === null ? "pushState" : "replaceState"](place, "");
    return (frame) => {
        ({ canGoBack: wouldStay, place } = frame);
        if (isStale()) {
            // That is slow, and so not done in the task of a tap.
            setTimeout(() => isStale() && update());
        }
    };
}

/** The service worker keeps a version's files for as long as a page holds its lock. */
async function workOffline() {
    const version = new URL(".", import.meta.url).href;
    navigator.locks?.request(version, { mode: "shared" }, () => new Promise(() => {}));
    await navigator.serviceWorker?.register("service_worker.js");
}

async function start() {
    const storage = new Storage();
    const [module, refusal] = await Promise.all([compile(), storage.open().catch(causeOf)]);
    const host = {};
    const viewer = new Viewer(await Core.load(module, host), canvas);
    const jobs = new Jobs(viewer, storage, module);
    const field = new TextField(viewer);
    const mirror = new Mirror(viewer, byId("mirror"), field.element);
    Object.assign(host, hostFor(viewer, jobs, storage, mirror));
    const offerBack = takeBackButton(viewer);
    viewer.onFrame = (frame) => {
        offerBack(frame);
        field.show(frame.field, frame.keyboard);
        mirror.afterFrame(frame);
    };

    const { app, address } = startGame(viewer.core);
    viewer.app = app;
    openDisplay(viewer);
    history.replaceState(history.state, "", address);
    followSystem(viewer);
    listen(viewer, jobs, byId("stage"));
    if (refusal) {
        viewer.warn(
            `This browser stores nothing for the page (${refusal}), so the game and your times ` +
                "last only until it is closed.",
        );
    }
    workOffline().catch((error) => console.warn(`It will not work offline: ${causeOf(error)}`));
}

addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) {
        showMessage(`Rubik has stopped (${causeOf(error)}). Reload to go on from its last save.`);
    }
});
start().catch((error) => showMessage(`Rubik cannot start: ${causeOf(error)}.`));
