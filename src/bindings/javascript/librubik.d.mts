/** Reads, scans, draws, scrambles and solves cubes from 2x2 to 7x7. Later versions may add methods,
 * options, fields of results, and values of the string types. */

/** Fetches and starts the WebAssembly. Keep the result, which keeps the solver's tables. */
export function load(options?: LoadOptions): Promise<Rubik>;

export interface LoadOptions {
    /** With false, searches and scans block the calling thread, and no worker is started. */
    worker?: boolean | undefined;
}

/** Every refusal is a rejection with a RubikError. Searches and scans take their turns, in the
 * order of the calls; no other call waits for them. */
export interface Rubik {
    readonly version: string;
    readonly alg: Alg;
    /** Moves that solve the cube as it is held, or that reach a goal or another cube. */
    solve(cube: Cube, options?: SolveOptions): Promise<Solution>;
    /** Solves the cubes on all cores, and gives their solutions in order. */
    solveMany(cubes: Iterable<Cube>, options?: ManyOptions & { keepGoing?: false }): Promise<Solution[]>;
    solveMany(cubes: Iterable<Cube>, options?: ManyOptions): Promise<(Solution | RubikError)[]>;
    /** Every shortest solution, or with `maxLength` every one within it, shorter ones first. The
     * search keeps a bounded way ahead, and leaving the loop stops it. */
    solutions(cube: Cube, options?: SolutionsOptions): AsyncGenerator<Listed, void, undefined>;
    /** The named goals. */
    goals(): Promise<Goal[]>;
    /** The next move, in words. */
    hint(cube: Cube, options?: HintOptions): Promise<Hint>;
    /** A random-state scramble, or one for a case of CFOP. From the 5x5 up it is the WCA's random moves. */
    scramble(options?: ScrambleOptions): Promise<Scramble>;
    /** The cases of CFOP, with their algorithms. */
    cases(options?: CasesOptions): Promise<Case[]>;
    /** The method, steps and splits of a solve. Each move may have its time in milliseconds, as in
     * "R@0 U'@210". With no `scramble`, the text is a reconstruction, which starts with one. */
    review(moves: string, options?: ReviewOptions): Promise<Review>;
    /** Reviews reconstructions, oldest first, and names the one thing that would save the most time. */
    reviewSession(solves: readonly string[], options?: CallOptions): Promise<Session>;
    /** The state after the moves. Given a state in any form, it gives that in the usual letters. */
    apply(moves: Cube, options?: ApplyOptions): Promise<Reading>;
    /** The state and its net. An impossible cube is refused with what is wrong with it. */
    show(cube: Cube, options?: ReadOptions): Promise<Shown>;
    /** A picture, as one <svg> element. */
    image(cube: Cube, options?: ImageOptions): Promise<Drawn>;
    /** Reads a cube from a picture of each face, in any order and any way up. Check `sure`. */
    scan(pictures: readonly Picture[], options?: ScanOptions): Promise<Scan>;
    /** The same from red, green and blue for each sticker, in a state's order. */
    scanColours(colours: readonly (readonly number[])[], options?: CallOptions): Promise<Scan>;
    /** Cancels what is unfinished, and frees the worker and its tables. Later calls are refused. */
    close(): void;
}

/** These take moves, and refuse a state. */
export interface Alg {
    /** The moves that undo them. */
    invert(moves: string, options?: AlgOptions): Promise<Rewritten>;
    /** Left for right. */
    mirror(moves: string, options?: AlgOptions): Promise<Rewritten>;
    /** With turns of the same layers merged, or cancelled. */
    simplify(moves: string, options?: AlgOptions): Promise<Rewritten>;
    info(moves: string, options?: AlgOptions): Promise<AlgInfo>;
}

/** Text, which is a state or moves that are made on a fresh cube; or a result that has a state. */
export type Cube = string | { readonly state: string; readonly colours?: string | undefined };

export interface CallOptions {
    /** Aborting it rejects the call at once, with the code "cancelled". */
    signal?: AbortSignal | undefined;
}

export interface ReadOptions {
    /** The size of the fresh cube that moves are made on: from 2 to 7, and by default 3. */
    size?: number | undefined;
    /** Which kind the text is. By default, whichever it looks like. */
    input?: "states" | "moves" | undefined;
    /** Round brackets hold moves on the inverse. */
    niss?: boolean | undefined;
}

export type AlgOptions = Omit<ReadOptions, "input">;

export interface ImageOptions extends ReadOptions {
    /** By default "3d". "top" is the usual diagram of the last layer. */
    view?: "3d" | "net" | "top" | undefined;
    /** What does not matter to this goal is grey. */
    goal?: string | undefined;
    /** From each piece to where it belongs, if both places are in view. */
    arrows?: boolean | undefined;
}

export interface ApplyOptions extends ReadOptions {
    /** The cube that the moves are made on, instead of a fresh one. */
    from?: Cube | undefined;
}

export interface HintOptions extends ReadOptions, CallOptions {
    method?: "shortest" | "beginner" | "cfop" | "two-look" | undefined;
    /** In place of CFOP's own. */
    algorithms?: Algorithms | undefined;
    /** Called about every 10 ms of a search. If it throws, the call rejects with that. */
    progress?: ((progress: Progress) => void) | undefined;
}

/** With no limit given, a search stops at 20 moves, or after a second with the best that it has. A
 * cube within 10 moves of solved, and any 2x2, gets a shortest solution. From the 4x4 up a search
 * spends a fixed effort, only a cube within 6 turns gets a shortest solution, and of the options from
 * `goal` to `all` it takes only `to`, as a whole cube. */
export interface SolveOptions extends HintOptions {
    /** A name from `goals`: stop there. */
    goal?: string | undefined;
    /** "any", or colours such as "white": the best of them as the down face. */
    colour?: string | readonly string[] | undefined;
    /** The cube to reach. In a state, "?" is a sticker that does not matter. */
    to?: Cube | undefined;
    /** The only ones to use: "R" allows R, R' and R2, and "R2" only itself. */
    moves?: string | readonly string[] | undefined;
    /** What lengths count. By default "htm"; in "qtm" a half turn is 2, and in "stm" a slice is 1. */
    metric?: "htm" | "qtm" | "stm" | undefined;
    /** Also give `solutions`: every shortest one, or with `maxLength` every one within it. */
    all?: boolean | undefined;
    /** Stop at the first solution within this length. Without one, it is refused. */
    maxLength?: number | undefined;
    /** Keep shortening for this long. With another limit, give up then. */
    timeMs?: number | undefined;
    /** Prove the solution shortest. That may take minutes, and 400 MiB of memory. */
    optimal?: boolean | undefined;
    /** Make no larger tables. It is the default from the 5x5 up, where false gives slightly shorter
     * solutions, after a longer wait for the first. */
    smallTables?: boolean | undefined;
}

export interface ManyOptions extends SolveOptions {
    /** The most workers to use. By default one for each core, but with `optimal`, or
     * `smallTables` false, just one. */
    threads?: number | undefined;
    /** A refusal takes its cube's place in the list, instead of stopping the rest. */
    keepGoing?: boolean | undefined;
}

export type SolutionsOptions = Omit<SolveOptions, "all" | "method" | "algorithms" | "optimal" | "smallTables">;

export interface ScrambleOptions extends CallOptions {
    /** From 2 to 7, and by default 3. */
    size?: number | undefined;
    /** A whole number below 2^64. The same seed gives the same scramble. */
    seed?: number | bigint | undefined;
    /** "f2l", "oll" or "pll", or some of one, such as "oll:21-27" or "pll:T,Ua". Each is equally likely. */
    case?: string | undefined;
}

/** Moves by the names of their cases, such as "OLL 27" or "T"; or moves whose cases are to be found.
 * Each is checked, and a wrong one is refused. */
export type Algorithms = Readonly<Record<string, string>> | readonly string[];

export interface CasesOptions {
    /** Only these, chosen as for a scramble. */
    case?: string | undefined;
    algorithms?: Algorithms | undefined;
}

export interface ReviewOptions extends CallOptions {
    scramble?: Cube | undefined;
}

export interface ScanOptions extends CallOptions {
    /** From 2 to 7. By default it is found from the pictures. */
    size?: number | undefined;
}

/** An ImageData is one. It must not be mirrored, as a front camera's preview is. */
export interface Picture {
    readonly width: number;
    readonly height: number;
    /** Red, green, blue and perhaps alpha, which is not used, for each pixel, row by row. */
    readonly data: Uint8Array | Uint8ClampedArray;
}

export interface Progress {
    activity: "searching" | "making_tables";
    /** The length of the shortest solution so far, if there is one. */
    bestLength: number | null;
    /** No solution is shorter than this. */
    lowerBound: number;
    /** How much of the tables is made, from 0 to 1. */
    fraction: number;
    /** Until the tables are made, if there is an estimate. */
    secondsLeft: number | null;
}

export interface State {
    /** A letter for each sticker, so 54 for a 3x3: the faces U, R, F, D, L and B, each row by row as it
     * lies in the net. */
    state: string;
    /** The initials of the colours that the letters URFDLB stand for: usually "WRGYOB". */
    colours: string;
    solved: boolean;
}

export interface Noted {
    /** Which reading was taken where the text has two, and anything else that a user should know. */
    notes: string[];
}

export interface Reading extends State, Noted {}

export interface Shown extends Reading {
    /** Lines of text, which read back as this cube. */
    net: string;
}

export interface Drawn extends Noted {
    svg: string;
}

export interface Rewritten extends Noted {
    moves: string;
}

export interface AlgInfo extends Noted {
    /** The length in each metric. */
    htm: number;
    qtm: number;
    stm: number;
    /** How often the moves must be made to bring a cube back, held as it was. */
    order: number;
    /** Those that they move or turn, such as "URF", by their places at the start. */
    pieces: string[];
    /** "(URF UBR) (UR UL) (DFR)+" */
    cycles: string;
}

export interface Goal {
    name: string;
    purpose: string;
    /** Of the cube that it is for. */
    size: number;
}

export interface Listed {
    /** "R U' F2". Empty for a solved cube. */
    moves: string;
    /** In the metric that was asked for. A rotation counts 0. */
    length: number;
    /** Whether it is proven that nothing shorter exists. */
    optimal: boolean;
}

export interface Solution extends Listed, Noted {
    /** The steps of a method for people. Empty for the method "shortest". */
    stages: Stage[];
    /** With the option `all`. */
    solutions?: string[];
}

export interface Stage {
    name: string;
    moves: string;
    why: string;
    /** In CFOP: the id of the case that it solves, or "skip" for a last turn of the top alone. */
    case?: string;
}

export interface Case {
    set: "f2l" | "oll" | "pll" | "oll-edges" | "pll-corners";
    /** The usual number or name: "27", "Ua". */
    id: string;
    name: string;
    group: string;
    /** The method "two-look" needs it. */
    twoLook: boolean;
    /** The first algorithm, which is the one in use, is one that was given. */
    own: boolean;
    algorithms: string[];
}

/** A stretch of a solve. Times are in seconds, and are 0 in a solve that has none. */
export interface Split {
    name: string;
    moves: string;
    /** One that was skipped is, and ends with the one before. */
    reached: boolean;
    turns: number;
    /** For a cross or a pair, where it was worked out; `fewest` is its length. */
    shortest: string | null;
    fewest: number | null;
    /** For OLL and PLL, with how often a case had to be recognised. */
    case: string | null;
    looks: number;
    start: number;
    end: number;
    /** Until its first turn that is not of the top. */
    recognition: number;
    /** After that. */
    paused: number;
}

export interface Review {
    method: "cfop" | "roux" | "zz" | "petrus" | "layers" | "computer" | "other";
    /** Of the face that was built first. */
    colour: string;
    /** A reconstruction's. */
    scramble: string;
    /** All of it as a table, for people. */
    text: string;
    timed: boolean;
    whole: Split;
    /** When it passed the goals of CFOP's four stages, whatever its method. */
    stages: Split[];
    /** Those of its own method. */
    steps: Split[];
}

export interface Session {
    reviews: Review[];
    /**
     * `saving` is an estimate in seconds a solve, or `savingTurns` for solves without times. `cases` are for
     * `scramble`. `details` has lines of further advice, and the means by stage.
     */
    advice: { title: string; reason: string; saving: number; savingTurns: number; cases: string | null; details: string };
}

export interface Hint extends Noted {
    /** "Hint: R' - right face anticlockwise (3 moves, shortest)" */
    hint: string;
    /** Null on a solved cube. */
    move: string | null;
    /** Of the whole solution, as in a Solution. */
    length: number;
    optimal: boolean;
}

export interface Scramble extends State {
    moves: string;
    /** With the option `case`: the id of the one that it is. */
    case?: string;
}

export interface Scan extends State {
    /** False if another cube is plausible, or this one fits badly. It is then only a guess. */
    sure: boolean;
    /** The places in `state`, from 0, that somebody should check. */
    doubtful: number[];
}

export type ErrorCode =
    | "bad_argument"
    | "bad_input"
    | "impossible_cube"
    | "unreachable"
    | "limit_not_met"
    | "cancelled"
    | "no_memory"
    | "system_error";

/** The wording of its message may change. Its name is "AbortError" if the call was cancelled. */
export class RubikError extends Error {
    private constructor();
    readonly code: ErrorCode;
    /** From 1, or 0 if the fault has no place. In a scan it is the picture's number. */
    readonly line: number;
    /** From 1, in code points; or 0. */
    readonly column: number;
    /** From `solveMany` and `reviewSession`: the place in the list, from 0. */
    readonly index: number | undefined;
}
