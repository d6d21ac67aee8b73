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
 * The arrow keys choose among radio buttons.
 * @param {KeyboardEvent} event
 */
export function stepAmongRadios(event) {
    const { target, key } = event;
    const isEnabled = target instanceof HTMLElement && target.matches("[aria-disabled=false]");
    if (isEnabled && groupOf(target) !== null && key in ARROWS) {
        event.preventDefault();
        const next = ARROWS[key] > 0 ? target.nextElementSibling : target.previousElementSibling;
        if (next instanceof HTMLElement && groupOf(next) === groupOf(target)) {
            next.focus();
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
     */
    afterChange(added, entries) {
        if (!this.#newcomer?.isConnected) {
            this.#newcomer = added.find((element) => element.matches("h2, button")) ?? null;
        }
        if (entries === null) {
            return;
        }
        if (this.#isLost && document.activeElement === document.body) {
            const back = this.#former.findIndex((id) => entries.has(id));
            (entries.get(this.#former[back])?.element ?? this.#newcomer)?.focus();
            this.#former = this.#former.slice(back + 1);
        }
        this.#isLost = false;
        this.#newcomer = null;
    }
}
