// One trial, in a fresh process or page: imports a solver and solves the cubes one by one.

/**
 * The first cube's time counts from before the import.
 * @param {{url: string, scrambles: string[]}} trial
 * @returns {Promise<{moves: string, ms: number}[]>}
 */
export async function runTrial({ url, scrambles }) {
    let begun = performance.now();
    const module = await import(url);
    const rubik = await module.load?.();
    const answers = [];
    for (const scramble of scrambles) {
        const moves = rubik ? (await rubik.solve(scramble)).moves : await module.solve(scramble);
        answers.push({ moves, ms: performance.now() - begun });
        begun = performance.now();
    }
    return answers;
}
