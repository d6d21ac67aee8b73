// The game draws its text field, but a real one lies over it unseen and does the editing. So the
// system's keyboard opens, with its suggestions, dictation and input methods.

/** @import { Field, Viewer } from "./viewer.mjs" */

/**
 * @param {string} text
 * @param {number} place in UTF-16
 */
function toBytes(text, place) {
    return new TextEncoder().encode(text.slice(0, place)).length;
}

/**
 * @param {string} text
 * @param {number} place in UTF-8
 */
function fromBytes(text, place) {
    return new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, place)).length;
}

/** What each kind of text asks of the system's keyboard. */
const KEYBOARDS = {
    moves: { autocapitalize: "characters", autocorrect: "off", inputmode: "text" },
    prose: { autocapitalize: "sentences", autocorrect: "on", inputmode: "text" },
    numbers: { autocapitalize: "none", autocorrect: "off", inputmode: "decimal" },
};

export class TextField {
    element = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
    #viewer;
    /** What both fields last had. */
    #agreed = "";
    #isComposing = false;

    /** @param {Viewer} viewer */
    constructor(viewer) {
        this.#viewer = viewer;
        const { element } = this;
        element.oninput = () => this.#pass();
        document.addEventListener("selectionchange", () => this.#pass(), true);
        element.addEventListener("compositionstart", () => (this.#isComposing = true));
        element.addEventListener("compositionend", () => (this.#isComposing = false));
        // A phone's keyboard may send its Go key as text alone.
        element.onbeforeinput = (event) => {
            if (event.inputType === "insertLineBreak") {
                event.preventDefault();
                viewer.tell("page_key", "Enter", "Enter", 0, false, false, event.timeStamp);
            }
        };
    }

    /**
     * @param {Field | null} field
     * @param {keyof typeof KEYBOARDS} keyboard
     */
    show(field, keyboard) {
        const { element } = this;
        const opens = element.hidden && field !== null;
        element.hidden = field === null;
        if (field !== null && (opens || JSON.stringify(field) !== this.#agreed)) {
            this.#agreed = JSON.stringify(field);
            if (opens || !this.#isComposing) {
                this.#copy(field);
            }
        }
        if (opens) {
            for (const [name, value] of Object.entries(KEYBOARDS[keyboard])) {
                element.setAttribute(name, value);
            }
            element.focus({ preventScroll: true });
        }
    }

    /** @param {Field} field */
    #copy({ text, anchor, caret }) {
        if (this.element.value !== text) {
            this.element.value = text;
        }
        const [start, end] = [Math.min(anchor, caret), Math.max(anchor, caret)];
        const direction = caret < anchor ? "backward" : "forward";
        this.element.setSelectionRange(fromBytes(text, start), fromBytes(text, end), direction);
    }

    #pass() {
        const { hidden, value: text } = this.element;
        const { selectionStart, selectionEnd, selectionDirection } = this.element;
        const ends = [selectionStart, selectionEnd].map((place) => toBytes(text, place));
        const [anchor, caret] = selectionDirection === "backward" ? ends.reverse() : ends;
        const edited = JSON.stringify({ text, anchor, caret });
        if (!hidden && edited !== this.#agreed) {
            this.#agreed = edited;
            this.#viewer.tell("page_edit", text, anchor, caret);
        }
    }
}
