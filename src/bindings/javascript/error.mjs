/** @import { ErrorCode } from "./librubik.mjs" */
/** @import { Reply } from "./engine.mjs" */

export class RubikError extends Error {
    /**
     * @param {ErrorCode} code
     * @param {string} message without the place
     * @param {{line?: number, column?: number, cause?: unknown}} details
     */
    constructor(code, message, { line = 0, column = 0, cause } = {}) {
        const place = column > 0 ? `line ${line}, column ${column}: ` : "";
        super(place + message, cause === undefined ? {} : { cause });
        this.name = code === "cancelled" ? "AbortError" : "RubikError";
        this.code = code;
        this.line = line;
        this.column = column;
        /** @type {number | undefined} */
        this.index = undefined;
    }
}

/** @param {Reply} reply */
export function unlessRefused(reply) {
    if (reply.code !== undefined) {
        const place = { line: reply.line?.[0], column: reply.column?.[0] };
        throw new RubikError(reply.code[0], reply.message[0], place);
    }
    return reply;
}

/** @param {AbortSignal} signal */
export function cancellation(signal) {
    return new RubikError("cancelled", "the call was cancelled", { cause: signal.reason });
}
