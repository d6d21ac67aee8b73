// Pointers, keys, pastes and dropped files, as the game's events.
import { isArrowStep } from "./focus.mjs";

/** @import { Jobs } from "./jobs.mjs" */
/** @import { Viewer } from "./viewer.mjs" */

const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

/**
 * A pointer always goes by its place, whichever of the mirror's elements lies there.
 * @param {Viewer} viewer
 * @param {HTMLElement} stage
 */
function listenToPointers(viewer, stage) {
    /** @type {Set<number>} */
    const down = new Set();

    /** @param {PointerEvent} event */
    function pass(event) {
        const { left, top } = stage.getBoundingClientRect();
        const x = (event.clientX - left) * viewer.scale;
        const y = (event.clientY - top) * viewer.scale;
        if (event.pointerType === "mouse") {
            viewer.tell("page_mouse", event.type, x, y, event.button === 2, event.timeStamp);
        } else if (down.has(event.pointerId)) {
            viewer.tell("page_touch", event.type, event.pointerId, x, y, event.timeStamp);
        }
    }

    stage.addEventListener("pointerdown", (event) => {
        const isUnseen = event.target instanceof Element && event.target.matches(".unseen");
        if (!isUnseen && (event.button === 0 || event.button === 2)) {
            // Space is the game's again, and no longer the button's that Tab had reached.
            const focused = document.activeElement;
            if (focused !== event.target && focused?.matches("button, input, h2")) {
                /** @type {HTMLElement} */ (focused).blur();
            }
            // The element under a finger may go while it is held, and the release with it.
            if (event.pointerType === "touch" && !(event.target instanceof HTMLTextAreaElement)) {
                stage.setPointerCapture(event.pointerId);
            }
            down.add(event.pointerId);
            pass(event);
        }
    });
    addEventListener("pointermove", pass);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
        addEventListener(type, (event) => {
            if (down.has(event.pointerId)) {
                pass(event);
                down.delete(event.pointerId);
            }
        });
    }
    stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pass(event));
    stage.addEventListener(
        "wheel",
        (event) => {
            event.preventDefault();
            const notch = event.deltaMode === 0 ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
            const [x, y] = [event.deltaX / notch, -event.deltaY / notch];
            viewer.tell("page_mouse", "wheel", x, y, false, event.timeStamp);
        },
        { passive: false },
    );
    // The focus stays where it is, and the game puts the caret where it has drawn the letters.
    stage.addEventListener("mousedown", (event) => {
        event.preventDefault();
        if (event.target instanceof HTMLTextAreaElement) {
            event.target.focus();
        }
    });
    // The right button peeks, and a tap needs no click after it. A text field has its own ways.
    for (const type of ["contextmenu", "touchend"]) {
        stage.addEventListener(type, (event) => {
            if (event.cancelable && !(event.target instanceof HTMLTextAreaElement)) {
                event.preventDefault();
            }
        });
    }
}

/**
 * Whether the element that has the focus works the key itself.
 * @param {KeyboardEvent} event
 */
function isForElement(event) {
    const { target, key, ctrlKey, metaKey, isComposing } = event;
    if (target instanceof HTMLTextAreaElement) {
        const isGames = /^(Enter|Escape|F\d+)$/.test(key) || ((ctrlKey || metaKey) && key === ",");
        return isComposing || !isGames;
    }
    if (target instanceof HTMLInputElement) {
        return /^(Arrow\w+|Home|End|Page\w+)$/.test(key);
    }
    const isButton = target instanceof HTMLButtonElement && target.matches("[aria-disabled=false]");
    return isArrowStep(event) || (isButton && (key === "Enter" || key === " "));
}

/**
 * The browser's own paste needs no permission, and brings files too.
 * @param {KeyboardEvent} event
 */
function isPaste({ key, code, ctrlKey, metaKey }) {
    const isV = /^[ -~]$/.test(key) ? key.toLowerCase() === "v" : code === "KeyV";
    return isV && (ctrlKey || metaKey);
}

/** @param {Viewer} viewer */
function listenToKeys(viewer) {
    const modifierKeys = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|NumLock|Tab)$/;
    /** @type {Set<string>} a release goes where its press went */
    const down = new Set();

    /** @param {KeyboardEvent} event */
    function pass(event) {
        const { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat, timeStamp } = event;
        // Command is a Mac's Ctrl. AltGr only chooses a symbol, though Windows calls it Ctrl+Alt.
        const others = (ctrlKey || metaKey ? 2 : 0) | (altKey ? 4 : 0);
        const modifiers = Number(shiftKey) | (event.getModifierState("AltGraph") ? 0 : others);
        const released = event.type === "keyup";
        if (viewer.tell("page_key", key, code, modifiers, released, repeat, timeStamp)) {
            event.preventDefault();
        }
        // The field may open only when a held input is taken, after this key.
        if (!released && modifiers <= 1 && [...key].length === 1) {
            viewer.tell("page_type", key);
        }
    }

    addEventListener("keydown", (event) => {
        if (!modifierKeys.test(event.key) && !isForElement(event) && !isPaste(event)) {
            down.add(event.code);
            pass(event);
        }
    });
    addEventListener("keyup", (event) => down.delete(event.code) && pass(event));
    for (const type of ["focus", "blur"]) {
        addEventListener(type, ({ timeStamp }) =>
            viewer.tell("page_focus", type === "focus", timeStamp),
        );
    }

    /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}} & Navigator} */
    const { keyboard } = navigator;
    keyboard?.getLayoutMap().then(
        (layout) => layout.forEach((cap, code) => viewer.tell("page_key_cap", code, cap)),
        console.warn,
    );
}

/**
 * @param {Viewer} viewer
 * @param {Jobs} jobs
 * @param {Iterable<File>} files
 */
function openFiles(viewer, jobs, files) {
    for (const file of files) {
        viewer.tell("page_open_file", jobs.pathFor(file));
    }
}

/**
 * @param {Viewer} viewer
 * @param {Jobs} jobs
 * @param {HTMLElement} stage
 */
export function listen(viewer, jobs, stage) {
    listenToPointers(viewer, stage);
    listenToKeys(viewer);

    /**
     * A spreadsheet copies a picture of its cells along with their text.
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    function take(event, data) {
        event.preventDefault();
        const text = data?.getData("text/plain") ?? "";
        if (data?.files.length && (event.type === "drop" || text === "")) {
            openFiles(viewer, jobs, data.files);
        } else {
            viewer.tell("page_paste", text);
        }
    }

    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => take(event, event.dataTransfer));
    document.addEventListener("paste", (event) => {
        if (!(event.target instanceof HTMLTextAreaElement)) {
            take(event, event.clipboardData);
        }
    });
}
