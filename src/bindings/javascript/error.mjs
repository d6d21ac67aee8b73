/** @import { ErrorCode } from "./librubik.mjs" */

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
    }
}

/** @param {AbortSignal} signal */
export function cancellation(signal) {
    return new RubikError("cancelled", "the call was cancelled", { cause: signal.reason });
}
