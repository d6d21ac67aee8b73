// Where the keyboard's focus goes among the mirror's elements.

const MOST_REMEMBERED = 8;

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * What a radio button chooses: its label says so before a colon.
 * @param {Element} element
 */
function groupOf(element) {
    const label = element.getAttribute("aria-label") ?? "";
    return element.matches("[role=radio]") ? label.slice(0, label.indexOf(":") + 1) : null;
}

/**
 * Whether the key goes among radio buttons, or through a panel, and so is not the game's.
 * @param {KeyboardEvent} event
 */
export function isArrowStep({ target, key }) {
    return key in ARROWS && target instanceof Element && target.matches("[role=radio], [role=dialog] *");
}

/**
 * Arrows choose among radio buttons. From anything else in a panel, they move the focus.
 * @param {KeyboardEvent} event
 */
export function stepByArrow(event) {
    const { target, key } = event;
    if (!isArrowStep(event) || !(target instanceof HTMLElement) || target.matches("input")) {
        return;
    }
    event.preventDefault();
    const stops = [...(target.parentElement?.children ?? [])].filter((each) => !each.matches("p, div"));
    const next = stops[stops.indexOf(target) + ARROWS[key]];
    const group = groupOf(target);
    if (next instanceof HTMLElement && (group === null || groupOf(next) === group)) {
        next.focus();
        if (group !== null) {
            next.click();
        }
    }
}

/** When its element goes, the focus goes to what came instead, or back to where it was before. */
export class FocusKeeper {
    /** @type {string[]} the ids of elements that went with the focus on them, the latest first */
    #former = [];
    #isLost = false;
    /** @type {HTMLElement | null} */
    #newcomer = null;

    /**
     * @param {string} id
     * @param {HTMLElement} element
     */
    beforeRemoving(id, element) {
        if (element === document.activeElement) {
            this.#former = [id, ...this.#former].slice(0, MOST_REMEMBERED);
            this.#isLost = true;
        }
    }

    /**
     * @param {HTMLElement[]} added
     * @param {Map<string, {element: HTMLElement}> | null} entries null while more are to come
     * @param {boolean} hasPanel
     */
    afterChange(added, entries, hasPanel) {
        if (!this.#newcomer?.isConnected) {
            this.#newcomer = added.find((element) => element.matches("h2, button")) ?? null;
        }
        if (entries === null) {
            return;
        }
        // The text field has the focus only for as long as it is open.
        if (document.activeElement?.matches("textarea")) {
            this.#isLost = this.#former.length > 0;
            return;
        }
        if (this.#isLost && document.activeElement === document.body) {
            const back = this.#former.findIndex((id) => entries.has(id));
            (entries.get(this.#former[back])?.element ?? this.#newcomer)?.focus();
            this.#former = this.#former.slice(back + 1);
        }
        this.#former = hasPanel ? this.#former : [];
        this.#isLost = false;
        this.#newcomer = null;
    }
}
