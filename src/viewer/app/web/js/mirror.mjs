// A canvas says nothing to a screen reader. So each thing that the game draws has an unseen
// element over it, with its label and state, that takes the focus and works its control.
import { FocusKeeper, stepByArrow } from "./focus.mjs";

/** @import { Frame, Viewer } from "./viewer.mjs" */

/**
 * @typedef {object} Item as C's ui_element
 * @property {string} role
 * @property {number} key
 * @property {string} label
 * @property {string} text
 * @property {boolean} disabled
 * @property {boolean} chosen
 * @property {number} value
 * @property {number} steps
 * @property {number[]} rect x, y, width and height in the canvas's pixels
 */

// Things change in every frame of an animation, and nobody listens that fast.
const REFRESH_MS = 100;
// A browser takes long to lay many new elements out, so a new screen's come in several frames.
const MOST_NEW = 12;
const FRAME_MS = 20;
// A click this soon after a pointer's release is that pointer's, which the game has had.
const CLICK_MS = 400;

/** @type {Record<string, string>} */
const TAGS = { heading: "h2", paragraph: "p", status: "p", img: "div", slider: "input" };

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
function set(element, name, value) {
    if (element.getAttribute(name) !== String(value)) {
        element.setAttribute(name, String(value));
    }
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function describe(element, { role, label, text, disabled, chosen, value, steps }) {
    if (element instanceof HTMLInputElement) {
        Object.assign(element, { type: "range", max: steps, value });
        set(element, "aria-valuetext", text);
    }
    if (!element.matches("p, h2")) {
        set(element, "aria-label", label);
    } else if (element.textContent !== label) {
        element.textContent = label;
    }
    if (role === "img" || role === "switch" || role === "radio") {
        set(element, "role", role);
    }
    if (element instanceof HTMLButtonElement) {
        // Unlike `disabled`, it leaves the focus on a button that has just been used up.
        set(element, "aria-disabled", disabled);
        if (role !== "button") {
            set(element, role === "tab" ? "aria-current" : "aria-checked", chosen);
        }
    }
}

export class Mirror {
    #viewer;
    #list;
    #field;
    #speaker = /** @type {HTMLElement} */ (document.getElementById("announcements"));
    /** @type {Item[]} */
    #items = [];
    /** @type {Map<string, {element: HTMLElement, shown: string}>} */
    #entries = new Map();
    #focus = new FocusKeeper();
    /** @type {Set<string>} notices that were read out, and that a panel may since have covered */
    #heard = new Set();
    #hasPanel = false;
    #placeName = "";
    #isRefreshDue = false;
    #releasedAt = -Infinity;

    /**
     * @param {Viewer} viewer
     * @param {HTMLElement} list
     * @param {HTMLElement} field stands for the game's text field
     */
    constructor(viewer, list, field) {
        this.#viewer = viewer;
        this.#list = list;
        this.#field = field;
        addEventListener("pointerup", ({ target, timeStamp }) => {
            const isUnseen = target instanceof Element && target.matches(".unseen");
            this.#releasedAt = isUnseen ? -Infinity : timeStamp;
        });
        list.addEventListener("keydown", (event) => {
            this.#releasedAt = -Infinity;
            stepByArrow(event);
        });
        list.addEventListener("focusout", () => this.#showFocus(0));
    }

    /**
     * C lists its elements through this.
     * @param {Item} item
     */
    add(item) {
        this.#items.push(item);
    }

    /** @param {Frame} frame */
    afterFrame({ drew, hasPanel }) {
        this.#announce(this.#viewer.core.textAt(this.#viewer.ask("page_take_announcement")));
        if (drew) {
            this.#hasPanel = hasPanel;
            this.#refreshIn(REFRESH_MS);
        }
    }

    /** @param {number} milliseconds */
    #refreshIn(milliseconds) {
        if (!this.#isRefreshDue) {
            this.#isRefreshDue = true;
            setTimeout(() => this.#refresh(), milliseconds);
        }
    }

    /**
     * Not at once, since the focus may move while the list is being changed.
     * @param {number} key of an element, or 0
     */
    #showFocus(key) {
        queueMicrotask(() => this.#viewer.tell("page_focus_element", key));
    }

    /**
     * Each is a new element, so that the same move twice is read twice.
     * @param {string} text
     */
    #announce(text) {
        if (text !== "") {
            const line = Object.assign(document.createElement("p"), { textContent: text });
            this.#speaker.append(line);
            setTimeout(() => line.remove(), 5000);
        }
    }

    /** @param {Item} item */
    #create({ role, key, label }) {
        const element = document.createElement(TAGS[role] ?? "button");
        const viewer = this.#viewer;
        if (element instanceof HTMLButtonElement) {
            element.onclick = ({ timeStamp }) => {
                if (timeStamp - this.#releasedAt > CLICK_MS) {
                    viewer.tell("page_activate_element", key, timeStamp);
                }
            };
        } else if (element instanceof HTMLInputElement) {
            element.oninput = ({ timeStamp }) =>
                viewer.tell("page_set_element", key, element.valueAsNumber, timeStamp);
        }
        element.onfocus = () => this.#showFocus(key);
        if (role === "heading") {
            element.tabIndex = -1;
        }
        if (role === "status" && !this.#heard.has(label)) {
            this.#heard.add(label);
            this.#announce(label);
        }
        return element;
    }

    /**
     * @param {HTMLElement} element
     * @param {Item} item
     * @param {DOMRect} stage
     */
    #place(element, { rect, role }, stage) {
        const [left, top, width, height] = rect.map((pixels) => pixels / this.#viewer.scale);
        const [x, y] = [left + width / 2, top + height / 2];
        const isSeen = width > 0 && x >= 0 && y >= 0 && x < stage.width && y < stage.height;
        element.className = isSeen ? role : "unseen";
        for (const [side, length] of Object.entries({ left, top, width, height })) {
            element.style.setProperty(side, isSeen ? `${length}px` : null);
        }
    }

    #refresh() {
        this.#isRefreshDue = false;
        this.#items = [];
        this.#viewer.ask("page_list_elements");
        const stage = this.#list.getBoundingClientRect();
        const old = this.#entries;
        this.#entries = new Map();
        let newCount = 0;
        for (const item of this.#items) {
            const id = `${item.role} ${item.key}${item.role === "status" ? item.label : ""}`;
            if (!old.has(id) && ++newCount > MOST_NEW) {
                this.#refreshIn(FRAME_MS);
                continue;
            }
            const known = item.role === "textbox" ? this.#field : old.get(id)?.element;
            const element = known ?? this.#create(item);
            const shown = JSON.stringify([item, stage.width, stage.height]);
            if (shown !== old.get(id)?.shown) {
                describe(element, item);
                this.#place(element, item, stage);
            }
            old.delete(id);
            this.#entries.set(id, { element, shown });
        }
        const elements = [...this.#entries.values()].map(({ element }) => element);
        const added = elements.filter((element) => !element.isConnected);
        for (const [id, { element }] of old) {
            if (element !== this.#field) {
                this.#focus.beforeRemoving(id, element);
                element.remove();
            }
        }
        this.#sort(elements);
        this.#tellWhere();
        this.#focus.afterChange(added, newCount > MOST_NEW ? null : this.#entries, this.#hasPanel);
        this.#forgetNotices();
        set(this.#list, "aria-busy", newCount > MOST_NEW);
        // Measuring has them laid out now, and not in the task that draws the next frame.
        this.#list.getBoundingClientRect();
    }

    /** A panel is a dialog, and another place is announced. */
    #tellWhere() {
        if (this.#hasPanel) {
            const heading = this.#items.find((item) => item.role === "heading");
            set(this.#list, "role", "dialog");
            set(this.#list, "aria-label", heading?.label ?? "");
        } else {
            this.#list.removeAttribute("role");
            this.#list.removeAttribute("aria-label");
        }
        const tab = this.#items.find((item) => item.role === "tab" && item.chosen);
        if (tab && tab.label !== this.#placeName) {
            this.#announce(this.#placeName === "" ? "" : tab.label);
            this.#placeName = tab.label;
        }
    }

    /** One that has gone is read out if it comes again. */
    #forgetNotices() {
        if (!this.#hasPanel) {
            const labels = new Set(this.#items.map((item) => item.label));
            this.#heard = new Set([...this.#heard].filter((label) => labels.has(label)));
        }
    }

    /**
     * Moving an element would take the focus from it, so the others move around that one.
     * @param {HTMLElement[]} elements
     */
    #sort(elements) {
        const focused = elements.findIndex((element) => element === document.activeElement);
        const first = focused < 0 ? elements.length : focused;
        for (let index = first - 1; index >= 0; index--) {
            const [element, next] = [elements[index], elements[index + 1] ?? null];
            if (!element.isConnected || element.nextSibling !== next) {
                this.#list.insertBefore(element, next);
            }
        }
        for (let index = first + 1; index < elements.length; index++) {
            if (elements[index - 1].nextSibling !== elements[index]) {
                elements[index - 1].after(elements[index]);
            }
        }
    }
}
