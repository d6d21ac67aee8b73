/* librubik: read, scan, turn, check, scramble and solve cubes from 2x2 to 7x7.
 *
 * Sizes. A rubik_cube is a plain value that holds a 2x2 or a 3x3. A rubik_puzzle, further down, is
 * a handle that holds any size, and has the same calls.
 *
 * Errors. A call that can fail returns a rubik_status and leaves its results alone when it does.
 * Where it takes a rubik_error, which may be NULL, a failure fills that with the cause and the
 * place. Any other NULL is RUBIK_BAD_ARGUMENT unless it is said to be allowed. The wording of
 * messages and lessons may change. The library never prints or exits, and writes no file unless a
 * solver is given a cache folder.
 *
 * Ownership. Structs defined here are plain values. An opaque handle belongs to the caller until
 * its destroy function, which accepts NULL, and so does a `char **text` until rubik_text_free.
 * Arguments are only borrowed during a call.
 *
 * Threads. Every function may be called from any thread. Several threads may use one solver at
 * once.
 *
 * Growth. In an options struct zero means the default, and NULL means all defaults. Set its
 * struct_size to its sizeof, so that later versions can add fields: fields that the caller's
 * version lacks count as zero, and those that the library's lacks must be zero. Enums may gain
 * values. */
#ifndef RUBIK_RUBIK_H
#define RUBIK_RUBIK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(RUBIK_EXPORTS)
#define RUBIK_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define RUBIK_API __attribute__((visibility("default")))
#else
#define RUBIK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef enum {
    RUBIK_OK = 0,
    RUBIK_BAD_ARGUMENT = 1,    /* a NULL pointer, or a value out of range */
    RUBIK_BAD_INPUT = 2,       /* text or pictures that cannot be read */
    RUBIK_IMPOSSIBLE_CUBE = 3, /* stickers that no turns can make */
    RUBIK_LIMIT_NOT_MET = 4,   /* no solution within the length or the time */
    RUBIK_CANCELLED = 5,
    RUBIK_NO_MEMORY = 6,
    RUBIK_SYSTEM_ERROR = 7, /* a file or a thread failed */
    RUBIK_UNREACHABLE = 8   /* the allowed moves can never reach the goal */
} rubik_status;

typedef struct {
    uint32_t line;     /* from 1; 0 if the fault has no place in the text */
    uint32_t column;   /* from 1, in characters; 0 likewise */
    char message[504]; /* one line of UTF-8, without the place or any control character */
} rubik_error;

/* These three return static text. A code is a fixed word, such as "bad_input", for programs. */
RUBIK_API const char *rubik_version(void);
RUBIK_API const char *rubik_status_text(rubik_status status);
RUBIK_API const char *rubik_status_code(rubik_status status);

/* ---- The six-string call ---- */

/* Front, Back, Left, Right, Top and Bottom: nine ASCII letters or digits each, and a NUL. */
typedef struct {
    char side[6][10];
} rubik_sides;

typedef enum {
    RUBIK_BOTTOM_FLIPPED = 0, /* Bottom's last row touches Front, as Top's does */
    RUBIK_BOTTOM_NET = 1      /* Bottom's first row touches Front, as in the unfolded net */
} rubik_bottom;

/* Turns the side named `face` in the `direction` "CW" or "ACW" (or "CCW"), in any letter case.
 * The stickers are moved, not judged. Other names or characters are RUBIK_BAD_INPUT. `result` may
 * be `cube`. */
RUBIK_API rubik_status rubik_rotate_cube(const rubik_sides *cube, const char *face,
                                         const char *direction, rubik_bottom bottom,
                                         rubik_sides *result);

/* Reads ["GGGGGGGGG", "YYYYYYYYY", ...]. */
RUBIK_API rubik_status rubik_parse_sides(const char *text, rubik_sides *sides, rubik_error *error);

/* ---- A 2x2 or a 3x3 as a plain value ---- */

/* `state` is a string of 54 letters, or 24 for a 2x2: the faces U, R, F, D, L and B, each row by
 * row as it lies in the net. A letter names the face that had that colour on the fresh cube.
 * It may be filled in by hand: every call checks it, and fails as rubik_validate does. */
typedef struct {
    char state[152];
    /* Empty for the usual colours, which are "WRGYOB". Otherwise those six initials, in the order
     * of the letters URFDLB that they stand for. Only pictures and words depend on it, and
     * anything else in it counts as empty. */
    char colours[8];
} rubik_cube;

/* Reads a state, or moves that are made on a fresh cube of `size` (2 or 3; 0 means 3). A state
 * has its own size. The text is UTF-8: at most 1 MiB, and 1,000,000 moves once it is expanded. */
RUBIK_API rubik_status rubik_parse(const char *text, int size, rubik_cube *cube,
                                   rubik_error *error);

typedef enum {
    RUBIK_INPUT_ANY = 0, /* whichever the text looks like */
    RUBIK_INPUT_STATES = 1,
    RUBIK_INPUT_MOVES = 2
} rubik_input;

typedef struct {
    size_t struct_size;
    int size;               /* as for rubik_parse; up to 7 where no rubik_cube is made */
    rubik_input input;      /* with a kind named, nothing is guessed */
    bool niss;              /* round brackets hold moves on the inverse */
    const rubik_cube *from; /* if not NULL, the text is moves that are made on this cube */
    /* Hears, as one line each, which reading was taken where the text has two. */
    void (*note)(void *context, const char *text);
    void *context;
} rubik_read_options;

/* rubik_parse, with options. `cube` may be `options->from`. */
RUBIK_API rubik_status rubik_read(const char *text, const rubik_read_options *options,
                                  rubik_cube *cube, rubik_error *error);

/* Makes the moves. `result` may be `cube`. */
RUBIK_API rubik_status rubik_apply(const rubik_cube *cube, const char *moves, rubik_cube *result,
                                   rubik_error *error);

/* RUBIK_OK if turns can solve the cube. Otherwise the error names what is wrong with it. */
RUBIK_API rubik_status rubik_validate(const rubik_cube *cube, rubik_error *error);

/* Whether every face is of one colour. False for NULL, and for a cube that is not valid. */
RUBIK_API bool rubik_is_solved(const rubik_cube *cube);

typedef enum {
    RUBIK_NET_PLAIN = 0,
    RUBIK_NET_ANSI = 1 /* the same letters, on their colours, for a terminal */
} rubik_net_style;

enum { RUBIK_NET_CAPACITY = 4096 };

/* Writes the unfolded cube as lines of text, and a NUL. RUBIK_NET_CAPACITY is always enough; too
 * little is RUBIK_BAD_ARGUMENT. rubik_parse reads a plain net back. */
RUBIK_API rubik_status rubik_format_net(const rubik_cube *cube, rubik_net_style style, char *text,
                                        size_t capacity, rubik_error *error);

/* ---- Algorithms and images ---- */

/* Frees text that any of the calls below has made. It accepts NULL. */
RUBIK_API void rubik_text_free(char *text);

typedef enum {
    RUBIK_REWRITE_INVERT = 0,  /* the moves that undo them */
    RUBIK_REWRITE_MIRROR = 1,  /* left for right */
    RUBIK_REWRITE_SIMPLIFY = 2 /* with turns of the same layers merged, or cancelled */
} rubik_rewrite;

/* Reads moves as rubik_read does, and gives others, such as "R U' F2". A state is refused. */
RUBIK_API rubik_status rubik_alg_rewrite(const char *moves, rubik_rewrite rewrite,
                                         const rubik_read_options *options, char **text,
                                         rubik_error *error);

/* Set struct_size, as for options. Fields that the library's version lacks are left alone. */
typedef struct {
    size_t struct_size;
    int htm, qtm, stm; /* the length in each rubik_metric */
    int order;         /* how often they must be made to bring a cube back, held as it was */
    /* The pieces that they move or turn, such as "URF UBR UR UL", by their places at the start.
     * A rotation moves none. */
    char pieces[1024];
    /* The same in cycles, such as "(URF UBR) (UR LU) (DFR)+". Each piece goes to the next place,
     * its stickers in the order of the letters. A full round twists them clockwise or flips them
     * (+), or twists them anticlockwise (-). */
    char cycles[2048];
    int64_t long_order; /* on a big cube `order` can overflow, and is then 0; this never is */
} rubik_alg_facts;

/* Reads moves as rubik_alg_rewrite does. */
RUBIK_API rubik_status rubik_alg_info(const char *moves, const rubik_read_options *options,
                                      rubik_alg_facts *facts, rubik_error *error);

typedef enum {
    RUBIK_VIEW_3D = 0, /* the up, front and right faces */
    RUBIK_VIEW_NET = 1,
    RUBIK_VIEW_TOP = 2 /* the up face with the stickers round it, as for the last layer */
} rubik_view;

typedef struct {
    size_t struct_size;
    rubik_view view;
    const char *goal; /* a name from rubik_goals_list: what does not matter to it is grey */
    bool arrows;      /* from each piece to where it belongs, if both places are in view */
} rubik_svg_options;

/* Gives a picture as one <svg> element, which is a whole file and can also stand in HTML. A goal
 * that is unknown, or is for another size, is RUBIK_BAD_ARGUMENT. */
RUBIK_API rubik_status rubik_format_svg(const rubik_cube *cube, const rubik_svg_options *options,
                                        char **text, rubik_error *error);

/* ---- Scanning ---- */

/* Red, green and blue bytes for each pixel, row by row from the top, with nothing between rows. It
 * must not be mirrored, as a front camera's preview is. */
typedef struct {
    int width, height; /* from 1 to 32,768 */
    const uint8_t *pixels;
} rubik_picture;

typedef struct {
    size_t struct_size;
    int size;             /* by default it is found from the pictures */
    const char *names[6]; /* what messages call the pictures; by default "picture 1" and so on */
} rubik_scan_options;

typedef struct {
    rubik_cube cube; /* the legal cube that fits best */
    /* False if another cube is plausible, or this one fits badly. It is then only a guess, and
     * somebody should check the stickers of `cube.state` that are `doubtful`. */
    bool sure;
    bool doubtful[152];
    /* For each of U, R, F, D, L and B: the picture that showed it, from 0, and the clockwise
     * quarter turns that bring that upright. */
    uint8_t picture[6], turns[6];
} rubik_scanned;

/* Reads a cube from a picture of each face, in any order and any way up. The first is put on top.
 * If the faces go together in several ways it is not sure, and prefers the order URFDLB, upright.
 * A picture with no face, or the same face as another, is RUBIK_BAD_INPUT, and the error's `line`
 * is that picture's number, from 1. So is a cube that is larger than 3x3, with no line. */
RUBIK_API rubik_status rubik_scan(const rubik_picture pictures[6],
                                  const rubik_scan_options *options, rubik_scanned *scanned,
                                  rubik_error *error);

/* The same from a robot's readings: red, green and blue for each of 24 or 54 stickers, in the order
 * of a state's. Any other count is RUBIK_BAD_INPUT. */
RUBIK_API rubik_status rubik_scan_colours(const uint8_t *rgb, size_t sticker_count,
                                          rubik_scanned *scanned, rubik_error *error);

/* ---- Solvers ---- */

/* A solver holds the tables that searches need. It makes or loads each when it is first used. */
typedef struct rubik_solver rubik_solver;

typedef struct {
    size_t struct_size;
    /* Where tables are kept between runs; it is made when first needed. With NULL, or a folder
     * that cannot be written, tables last only as long as the solver. */
    const char *cache_folder;
    /* Hears what a user should know, as one line: a table is being made, is damaged, or cannot be
     * saved. It may be called on any thread that uses the solver, and must not call the solver. */
    void (*message)(void *context, const char *text);
    void *context;
} rubik_solver_options;

RUBIK_API rubik_status rubik_solver_create(const rubik_solver_options *options,
                                           rubik_solver **solver, rubik_error *error);
/* No other thread may still be using it. */
RUBIK_API void rubik_solver_destroy(rubik_solver *solver);

typedef enum { RUBIK_SEARCHING = 0, RUBIK_MAKING_TABLES = 1 } rubik_activity;

/* Later versions may add fields at the end. */
typedef struct {
    rubik_activity activity;
    int best_length;     /* searching: the shortest solution so far, or -1 */
    int lower_bound;     /* searching: no solution is shorter than this */
    double fraction;     /* making tables: from 0 to 1 */
    double seconds_left; /* making tables: an estimate, or negative if there is none yet */
} rubik_progress;

/* Called about every 10 ms of work, on the thread that asked for the work. Return false to stop
 * it with RUBIK_CANCELLED. It must not call the solver. */
typedef bool (*rubik_progress_callback)(void *context, const rubik_progress *progress);

/* ---- The cases of CFOP ---- */

/* Cases are chosen by a text: "f2l", "oll" or "pll" for a whole set, or some of it, as in
 * "oll:27,26", "oll:21-27", "pll:T,Ua", "oll:sune" or "oll:dot", which is a group. "oll-edges" and
 * "pll-corners" are the first looks of the two-look method. A text that names no case is
 * RUBIK_BAD_ARGUMENT. */

/* Somebody's own algorithms, at most one for each case. While nothing is added to it, several
 * threads may use one at once. */
typedef struct rubik_algorithms rubik_algorithms;

RUBIK_API rubik_status rubik_algorithms_create(rubik_algorithms **algorithms, rubik_error *error);
RUBIK_API void rubik_algorithms_destroy(rubik_algorithms *algorithms);

/* Checks the moves against the case that `name` stands for: "OLL 27", "Sune", "T", "F2L 5". With
 * NULL or any other name, their case is found. They may start at any angle, and have rotations,
 * wide turns and slices. Wrong ones are RUBIK_BAD_INPUT, and the message says what they solve or
 * break. A case keeps the first that it is given, as a sheet lists its favourite first. */
RUBIK_API rubik_status rubik_algorithms_add(rubik_algorithms *algorithms, const char *name,
                                            const char *moves, rubik_error *error);

/* Later versions may add fields at the end. */
typedef struct {
    const char *set;               /* "oll" */
    const char *id;                /* the usual number or name: "27", "Ua" */
    const char *name;              /* "Sune" */
    const char *group;             /* "Cross" */
    bool two_look;                 /* the two-look method needs it */
    bool is_own;                   /* the first algorithm is one of `own` */
    const char *const *algorithms; /* the one in use, then the others, and then NULL */
} rubik_case;

/* Tells `each` of the chosen cases in order; what it is given lasts only during the call. `cases`
 * may be NULL for all, and `own` for none. */
RUBIK_API rubik_status rubik_cases_list(const char *cases, const rubik_algorithms *own,
                                        void (*each)(void *context, const rubik_case *known),
                                        void *context, rubik_error *error);

/* ---- Solving ---- */

typedef enum {
    RUBIK_METHOD_SHORTEST = 0,
    RUBIK_METHOD_BEGINNER = 1, /* up to the 5x5 */
    RUBIK_METHOD_CFOP = 2,     /* for a 3x3: the cross, the pairs, OLL and PLL */
    RUBIK_METHOD_TWO_LOOK = 3  /* the same, with OLL and PLL in two looks each */
} rubik_method;

/* What a length counts. A rotation is always 0, and a wide turn of any depth is as a face's. */
typedef enum {
    RUBIK_METRIC_HTM = 0, /* a face turn is 1, a slice 2 */
    RUBIK_METRIC_QTM = 1, /* the same, but a half turn is twice as much */
    RUBIK_METRIC_STM = 2  /* a face turn or a slice is 1 */
} rubik_metric;

typedef struct {
    const char *name;    /* static text, as is the next */
    const char *purpose; /* one short line */
    int size;            /* of the cube that it is for */
} rubik_goal;

/* Describes the named goal numbered `index`, from 0. Returns false past the last. */
RUBIK_API bool rubik_goals_list(size_t index, rubik_goal *goal);

/* With no limit given, a search stops at 20 moves, or after a second with the best that it has. A
 * cube within 10 moves of solved, and any 2x2, gets a shortest solution. A limit that cannot be
 * met is RUBIK_LIMIT_NOT_MET, never a longer answer. Goals as easy as "xcross" and "dr" always get
 * a shortest solution. One that can never be reached is RUBIK_UNREACHABLE, at once.
 *
 * From the 4x4 up, a search with no limit spends a fixed effort. Only a cube within 6 turns gets a
 * shortest solution, and `optimal` is RUBIK_LIMIT_NOT_MET for any other. The first solution is
 * finished even past time_ms. A 4x4 has one table, which is made when needed. From the 5x5 up the
 * search may first make a larger one, unless time_ms is too short for that or max_length is met
 * without it. Of the problem it takes only a whole cube as `to`; the rest, and `each`, are
 * RUBIK_BAD_ARGUMENT. */
typedef struct {
    size_t struct_size;
    rubik_method method; /* the others heed max_length, and refuse `optimal` and goals */
    int max_length;      /* stop at the first solution within this length */
    int time_ms;         /* keep shortening for this long; with another limit, give up then */
    bool optimal;        /* prove the solution shortest, making the default tables if need be */
    int threads;         /* for this one cube; by default all cores, once a search takes a while */
    rubik_progress_callback progress;
    void *context; /* for both callbacks */

    /* The problem, in any combination. By default it is the whole cube, in face turns. A fault in
     * one of these texts has its place in the message, and none in the error's fields. */
    const char *goal;    /* a name from rubik_goals_list: stop there */
    const char *colours; /* "any", or such as "white yellow": the best of them as the down face */
    const char *to;      /* a cube to reach, as for rubik_parse; a sticker may be "?" */
    const char *moves;   /* the only ones to use: "R" allows R, R' and R2, and "R2" only itself */
    rubik_metric metric;

    /* If not NULL, it hears of every shortest solution, or with max_length of every one within it,
     * shorter ones first and on the calling thread. R L and L R are one. The result is the first.
     * Returning false is RUBIK_CANCELLED, and time_ms running out first is RUBIK_LIMIT_NOT_MET.
     * It must not call the solver. */
    bool (*each)(void *context, const char *moves, int length);

    const rubik_algorithms *algorithms; /* in place of CFOP's own; other methods refuse them */

    /* Moves that undo a big cube's scramble. The result is no longer, unless they fail to solve it.
     */
    const char *known;
    bool small_tables; /* make no larger ones: a quick start, for longer solutions */
} rubik_solve_options;

typedef struct rubik_solution rubik_solution;

RUBIK_API rubik_status rubik_solve(rubik_solver *solver, const rubik_cube *cube,
                                   const rubik_solve_options *options, rubik_solution **solution,
                                   rubik_error *error);
RUBIK_API void rubik_solution_destroy(rubik_solution *solution);

/* A solution never changes, and its text lasts as long as it does. A NULL one gives NULL, 0 or
 * false. */

/* "R U' F2", for the cube as it is held. Empty for a solved cube. With `colours` they may start
 * with a rotation, and they end with one if the goal would otherwise be held another way. */
RUBIK_API const char *rubik_solution_moves(const rubik_solution *solution);
/* In the metric that was asked for. */
RUBIK_API int rubik_solution_length(const rubik_solution *solution);
/* Whether it is proven that nothing shorter exists. */
RUBIK_API bool rubik_solution_is_optimal(const rubik_solution *solution);
/* "Hint: R' - right face anticlockwise (3 moves, shortest)" */
RUBIK_API const char *rubik_solution_hint(const rubik_solution *solution);

/* Every method but the shortest has steps. Past the last, the texts are NULL. */
RUBIK_API size_t rubik_solution_step_count(const rubik_solution *solution);
RUBIK_API const char *rubik_solution_step_stage(const rubik_solution *solution, size_t step);
RUBIK_API const char *rubik_solution_step_moves(const rubik_solution *solution, size_t step);
RUBIK_API const char *rubik_solution_step_why(const rubik_solution *solution, size_t step);
/* The id of the rubik_case that it solves, "skip" for a last turn of the top alone, or else NULL.
 */
RUBIK_API const char *rubik_solution_step_case(const rubik_solution *solution, size_t step);

/* ---- Scrambles ---- */

typedef struct {
    char moves[128];
    rubik_cube cube; /* a fresh cube after them */
} rubik_scrambled;

/* A random-state scramble: every state at least 2 moves from solved (4 on a 2x2) is equally
 * likely, and a 2x2's is always 11 moves long. `size` is 2 or 3, and 0 means 3. It depends only on
 * `*seed`, which it moves on, so that the next call gives the next scramble. Another version may
 * give other scrambles. */
RUBIK_API rubik_status rubik_scramble(rubik_solver *solver, int size, uint64_t *seed,
                                      rubik_scrambled *scrambled, rubik_error *error);

/* The same for one of the chosen cases, each equally likely, at any angle. The cross is down, a
 * pair belongs at the front right, and the moves do not give the case away. `id`, which may be
 * NULL, gets the case's, as static text. */
RUBIK_API rubik_status rubik_scramble_case(rubik_solver *solver, const char *cases, uint64_t *seed,
                                           rubik_scrambled *scrambled, const char **id,
                                           rubik_error *error);

/* ---- A cube of any size ---- */

/* A legal cube, from 2x2 to 7x7. It never changes, so threads may share it. Each of these calls is
 * like the one for a rubik_cube that it names. */
typedef struct rubik_puzzle rubik_puzzle;

/* From the fields of a rubik_cube, checked as by rubik_validate. A state has 6 x N x N letters.
 * `colours` may be NULL or empty for the usual ones. */
RUBIK_API rubik_status rubik_puzzle_create(const char *state, const char *colours,
                                           rubik_puzzle **puzzle, rubik_error *error);
/* As rubik_read. Moves such as "Rw", "3Rw", "2R" and "2-3Rw" turn the deeper layers. */
RUBIK_API rubik_status rubik_puzzle_read(const char *text, const rubik_read_options *options,
                                         rubik_puzzle **puzzle, rubik_error *error);
/* As rubik_apply; the result is a new puzzle. The options' `size` and `from` are not used. */
RUBIK_API rubik_status rubik_puzzle_apply(const rubik_puzzle *puzzle, const char *moves,
                                          const rubik_read_options *options, rubik_puzzle **result,
                                          rubik_error *error);
RUBIK_API void rubik_puzzle_destroy(rubik_puzzle *puzzle);

/* Its text lasts as long as it does. A NULL one gives NULL, 0 or false. */
RUBIK_API int rubik_puzzle_size(const rubik_puzzle *puzzle);
RUBIK_API const char *rubik_puzzle_state(const rubik_puzzle *puzzle);
/* Always six initials: "WRGYOB" for the usual ones. */
RUBIK_API const char *rubik_puzzle_colours(const rubik_puzzle *puzzle);
RUBIK_API bool rubik_puzzle_is_solved(const rubik_puzzle *puzzle);

/* As rubik_format_net and rubik_format_svg. */
RUBIK_API rubik_status rubik_puzzle_net(const rubik_puzzle *puzzle, rubik_net_style style,
                                        char **text, rubik_error *error);
RUBIK_API rubik_status rubik_puzzle_svg(const rubik_puzzle *puzzle,
                                        const rubik_svg_options *options, char **text,
                                        rubik_error *error);

/* As rubik_solve. */
RUBIK_API rubik_status rubik_puzzle_solve(rubik_solver *solver, const rubik_puzzle *puzzle,
                                          const rubik_solve_options *options,
                                          rubik_solution **solution, rubik_error *error);

/* As rubik_scramble. A 4x4's is of a random state too; a larger cube gets the WCA's 60, 80 or 100
 * random moves. `puzzle`, which may be NULL, gets a fresh cube after the text `moves`. */
RUBIK_API rubik_status rubik_puzzle_scramble(rubik_solver *solver, int size, uint64_t *seed,
                                             char **moves, rubik_puzzle **puzzle,
                                             rubik_error *error);

/* As rubik_scan and rubik_scan_colours. The puzzle may be only a guess: check its scan facts. */
RUBIK_API rubik_status rubik_puzzle_scan(const rubik_picture pictures[6],
                                         const rubik_scan_options *options, rubik_puzzle **puzzle,
                                         rubik_error *error);
RUBIK_API rubik_status rubik_puzzle_scan_colours(const uint8_t *rgb, size_t sticker_count,
                                                 rubik_puzzle **puzzle, rubik_error *error);

/* As in rubik_scanned. Later versions may add fields at the end. */
typedef struct {
    bool sure;
    const bool *doubtful; /* one for each letter of the state */
    uint8_t picture[6], turns[6];
} rubik_scan_facts;

/* They last as long as the puzzle. NULL unless a scan made it. */
RUBIK_API const rubik_scan_facts *rubik_puzzle_scan_facts(const rubik_puzzle *puzzle);

/* ---- Reviewing a solve ---- */

/* A stretch of a solve. Times are in seconds. Later versions may add fields at the end. */
typedef struct {
    const char *name;     /* "cross", "f2l", "pair", "oll", "pll", or a step of another method */
    const char *moves;    /* that were made in it */
    const char *shortest; /* for a cross or a pair, if it was worked out; or NULL */
    const char *case_id;  /* for OLL and PLL, as rubik_solution_step_case; or NULL */
    bool reached;         /* one that was skipped is, and ends with the one before */
    int turns;
    int fewest;         /* the length of `shortest`, or -1 */
    int looks;          /* how often a case had to be recognised */
    double start, end;  /* from the timer's start; 0 in a solve without times, as are the next */
    double recognition; /* until its first turn that is not of the top */
    double paused;      /* after that */
} rubik_split;

/* It is made by the library, and never changes. Later versions may add fields at the end. */
typedef struct {
    /* "cfop", "roux", "zz", "petrus", "layers", "computer" or "other" */
    const char *method;
    const char *colour;   /* of the face that was built first */
    const char *scramble; /* a reconstruction's; empty if the cube was given */
    const char *text;     /* all of it as a table, for people */
    bool timed;
    const rubik_split *whole;        /* it is reached if the cube was solved */
    const rubik_split *stages[4];    /* when it passed the goals of CFOP, whatever its method */
    const rubik_split *const *steps; /* those of its own method, and then NULL */
} rubik_review;

/* Finds the method, the steps and the splits of a 3x3's solve in any colour, and what was shortest
 * for the cross and each pair. Each move may have its time in milliseconds: "R@0 U'@210". If
 * `scrambled` is NULL, `moves` is a reconstruction: a scramble, and the solve on later lines. */
RUBIK_API rubik_status rubik_review_solve(rubik_solver *solver, const rubik_cube *scrambled,
                                          const char *moves, rubik_review **review,
                                          rubik_error *error);
RUBIK_API void rubik_review_destroy(rubik_review *review);

/* Set struct_size, as for options. */
typedef struct {
    size_t struct_size;
    char title[128];     /* "Plan the whole cross" */
    char reason[1024];   /* the figures behind it, and what to do */
    char cases[128];     /* to practise, for rubik_scramble_case; empty for the cross, or nothing */
    double saving;       /* an estimate in seconds for each solve; 0 if nothing stands out */
    double saving_turns; /* in its place, for solves that have no times */
    char details[800];   /* lines of further advice, and the means by stage; may be empty */
} rubik_advice;

enum { RUBIK_ADVICE_SOLVES = 50 };

/* Names the one thing that would save the most time in a session's solves, given oldest first. It
 * weighs the finished ones among the last RUBIK_ADVICE_SOLVES: those with times, or if there are
 * none, the others by their turns. */
RUBIK_API rubik_status rubik_review_session(const rubik_review *const *reviews, size_t count,
                                            rubik_advice *advice, rubik_error *error);

/* ---- Tables ---- */

/* Tables come in sets: "small", which is made whenever it is needed; "default" and "large" for the
 * 3x3; "4x4"; and "5x5", which serves the larger cubes too. */
typedef struct {
    const char *name;    /* static text, as is the next */
    const char *purpose; /* one short line */
    uint64_t bytes;
    double seconds; /* roughly how long this machine takes to make it */
    bool cached;    /* its files are there, and of this version; checksums wait until it is used */
} rubik_table_set;

/* Describes the set numbered `index`, from 0. Returns false past the last. */
RUBIK_API bool rubik_tables_list(rubik_solver *solver, size_t index, rubik_table_set *set);

typedef struct {
    size_t struct_size;
    int threads; /* by default all cores */
    rubik_progress_callback progress;
    void *context;
} rubik_build_options;

/* Makes whatever is missing or damaged of the set called `name`; NULL means "default". Other
 * threads can go on solving. If the solver's cache folder cannot take the set, the result is
 * RUBIK_SYSTEM_ERROR, though the solver uses the set from memory. */
RUBIK_API rubik_status rubik_tables_build(rubik_solver *solver, const char *name,
                                          const rubik_build_options *options, rubik_error *error);

/* Deletes the cached tables, and no other file. `bytes_freed` may be NULL. */
RUBIK_API rubik_status rubik_tables_clear(rubik_solver *solver, uint64_t *bytes_freed,
                                          rubik_error *error);

#ifdef __cplusplus
}
#endif

#endif
