/* Times the solver, and a peer on the same cubes. The two take turns, a few cubes at a time, so
 * that a machine whose speed drifts treats both alike. Every answer is checked.
 *
 * A peer is a command that reads one state a line and answers each with a line of moves, flushed.
 * Its CPU time is that of the one process, from after it has warmed up. */
#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/platform/system.h"
#include "core/solver/big_scramble.h"
#include "core/solver/solver_private.h"

#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define USAGE                                                                                      \
    "usage: bench_solver [--states FILE] [--count N] [--warm-up N] [--turn N] [--cache FOLDER]\n"  \
    "         [--tables SET] [--max-length N] [--time-ms N] [--optimal] [--threads N]\n"           \
    "         [--goal NAME] [--moves MOVES] [--quarter-turns] [--portable] [--peer COMMAND]\n"     \
    "         [--size N] [--small-tables]\n"                                                       \
    "A line of FILE is a state, and perhaps its shortest length, which --optimal checks.\n"        \
    "Without FILE the states are random, of --size. --tables makes or loads a set first, and "     \
    "times that.\n"                                                                                \
    "With --moves and FILE, its last states do the warming up, and are not timed.\n"

enum { MOST_CUBES = 1000000, LINE_SIZE = 4096 };

typedef struct {
    const char *states, *cache, *tables, *peer;
    int count, warm_up, turn, size;
    bool portable, quarter_turns;
    rubik_solve_options solving;
    rubik_solver *judge;
} settings;

typedef struct {
    cube_letters state;
    int shortest; /* or -1 */
} sample;

typedef struct {
    const char *name;
    rubik_solver *solver; /* or else: */
    pid_t process;
    FILE *to, *from;
    clockid_t clock;

    double *seconds; /* of CPU time, for each cube */
    double wall_seconds;
    long turns;
} contender;

static _Noreturn void fail(const char *what, const char *detail) {
    fprintf(stderr, "bench_solver: %s: %s\n", what, detail);
    exit(EXIT_FAILURE);
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    if (clock_gettime(clock, &now) != 0) {
        fail("cannot read a clock", "has the peer stopped?");
    }
    return (double)now.tv_sec + (double)now.tv_nsec / NS_PER_SECOND;
}

static int whole_number(const char *text) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    if (end == text || *end != '\0' || number < 0 || number > MOST_CUBES) {
        fail("not a number from 0 to 1000000", text);
    }
    return (int)number;
}

static settings read_settings(int argc, char **argv) {
    settings chosen = {
        .count = 1000, .turn = 50, .size = 3, .solving = {sizeof chosen.solving, .threads = 1}};
    const struct option options[] = {
        {"states", 1, NULL, 0},     {"cache", 1, NULL, 0},         {"tables", 1, NULL, 0},
        {"peer", 1, NULL, 0},       {"goal", 1, NULL, 0},          {"moves", 1, NULL, 0},
        {"count", 1, NULL, 0},      {"warm-up", 1, NULL, 0},       {"turn", 1, NULL, 0},
        {"max-length", 1, NULL, 0}, {"time-ms", 1, NULL, 0},       {"threads", 1, NULL, 0},
        {"size", 1, NULL, 0},       {"small-tables", 0, NULL, 0},  {"optimal", 0, NULL, 0},
        {"portable", 0, NULL, 0},   {"quarter-turns", 0, NULL, 0}, {NULL, 0, NULL, 0}};
    /* In the order of the options. */
    const char **const texts[] = {&chosen.states, &chosen.cache,        &chosen.tables,
                                  &chosen.peer,   &chosen.solving.goal, &chosen.solving.moves};
    int *const numbers[] = {
        &chosen.count,           &chosen.warm_up,         &chosen.turn, &chosen.solving.max_length,
        &chosen.solving.time_ms, &chosen.solving.threads, &chosen.size};
    bool *const flags[] = {&chosen.solving.small_tables, &chosen.solving.optimal, &chosen.portable,
                           &chosen.quarter_turns};
    int index = 0;
    int result = 0;
    while ((result = getopt_long(argc, argv, "", options, &index)) == 0) {
        const size_t at = (size_t)index;
        if (at < COUNT_OF(texts)) {
            *texts[at] = optarg;
        } else if (at < COUNT_OF(texts) + COUNT_OF(numbers)) {
            *numbers[at - COUNT_OF(texts)] = whole_number(optarg);
        } else {
            *flags[at - COUNT_OF(texts) - COUNT_OF(numbers)] = true;
        }
    }
    if (result != -1 || optind < argc || chosen.turn == 0 || chosen.size < 3 ||
        chosen.size > CUBE_MAX_SIZE) {
        fputs(USAGE, stderr);
        exit(2);
    }
    chosen.solving.metric = chosen.quarter_turns ? RUBIK_METRIC_QTM : RUBIK_METRIC_HTM;
    return chosen;
}

static sample random_sample(int size, random_source *random) {
    const cube_state cube = big_random_cube(size, random);
    return (sample){cube_to_letters(&cube), -1};
}

/* Returns how many there are. */
static int read_samples(const char *path, sample *samples, int most) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        fail("cannot open", path);
    }
    int count = 0;
    for (char line[LINE_SIZE]; count < most && fgets(line, sizeof line, file) != NULL; count++) {
        const size_t length = strcspn(line, " \t\r\n");
        char *end = NULL;
        const long shortest = strtol(line + length, &end, 10);
        samples[count].shortest = end == line + length ? -1 : (int)shortest;
        line[length] = '\0';
        rubik_puzzle *cube = NULL;
        rubik_error error;
        if (rubik_puzzle_read(line, NULL, &cube, &error) != RUBIK_OK) {
            fail(path, error.message);
        }
        snprintf(samples[count].state.text, sizeof(cube_letters), "%s", rubik_puzzle_state(cube));
        rubik_puzzle_destroy(cube);
    }
    fclose(file);
    return count;
}

static void start_solver(contender *ours, const settings *chosen) {
    const rubik_solver_options options = {sizeof options, .cache_folder = chosen->cache};
    rubik_error error;
    if (rubik_solver_create(&options, &ours->solver, &error) != RUBIK_OK) {
        fail("no solver", error.message);
    }
    if (chosen->portable) {
        ours->solver->kernel = kernel_portable();
    }
    ours->name = ours->solver->kernel->name;
    ours->clock = CLOCK_PROCESS_CPUTIME_ID;
    if (chosen->tables != NULL) {
        const double start = seconds_on(CLOCK_MONOTONIC);
        if (rubik_tables_build(ours->solver, chosen->tables, NULL, &error) != RUBIK_OK) {
            fail("no tables", error.message);
        }
        printf("tables: %.3f s, %.3f s of CPU time\n", seconds_on(CLOCK_MONOTONIC) - start,
               seconds_on(ours->clock));
    }
}

static void start_peer(contender *peer, const char *command) {
    char script[FILES_PATH_SIZE];
    int to[2];
    int from[2];
    if (snprintf(script, sizeof script, "exec %s", command) >= (int)sizeof script ||
        pipe(to) != 0 || pipe(from) != 0 || (peer->process = fork()) < 0) {
        fail("cannot start", command);
    }
    if (peer->process == 0) {
        if (dup2(to[0], STDIN_FILENO) >= 0 && dup2(from[1], STDOUT_FILENO) >= 0) {
            close(to[1]);
            execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        }
        _exit(127);
    }
    close(to[0]);
    close(from[1]);
    signal(SIGPIPE, SIG_IGN);
    peer->name = "peer";
    peer->to = fdopen(to[1], "w");
    peer->from = fdopen(from[0], "r");
    if (peer->to == NULL || peer->from == NULL ||
        clock_getcpuclockid(peer->process, &peer->clock) != 0) {
        fail("cannot talk to", command);
    }
}

static rubik_puzzle *puzzle_of(const sample *task) {
    rubik_puzzle *cube = NULL;
    rubik_error error;
    if (rubik_puzzle_create(task->state.text, NULL, &cube, &error) != RUBIK_OK) {
        fail(task->state.text, error.message);
    }
    return cube;
}

static void ask(contender *who, const rubik_puzzle *cube, const settings *chosen, char *moves) {
    if (who->solver == NULL) {
        if (fprintf(who->to, "%s\n", rubik_puzzle_state(cube)) < 0 || fflush(who->to) != 0 ||
            fgets(moves, LINE_SIZE, who->from) == NULL) {
            fail("the peer gave no answer for", rubik_puzzle_state(cube));
        }
        return;
    }
    rubik_solution *solution = NULL;
    rubik_error error;
    if (rubik_puzzle_solve(who->solver, cube, &chosen->solving, &solution, &error) != RUBIK_OK) {
        fail(rubik_puzzle_state(cube), error.message);
    }
    snprintf(moves, LINE_SIZE, "%s", rubik_solution_moves(solution));
    rubik_solution_destroy(solution);
}

static bool uses_only(const char *moves, const char *allowed) {
    for (const char *letter = moves; allowed != NULL && *letter != '\0'; letter++) {
        if (strchr(FACE_LETTERS, *letter) != NULL && strchr(allowed, *letter) == NULL) {
            return false;
        }
    }
    return true;
}

/* The judge is a solver of its own, so that the one being timed gains no table from it. */
static bool meets_goal(rubik_solver *judge, const rubik_puzzle *cube, const char *goal) {
    if (goal == NULL) {
        return rubik_puzzle_is_solved(cube);
    }
    const rubik_solve_options options = {sizeof options, .goal = goal};
    rubik_solution *rest = NULL;
    const bool is_met = rubik_puzzle_solve(judge, cube, &options, &rest, NULL) == RUBIK_OK &&
                        rubik_solution_length(rest) == 0;
    rubik_solution_destroy(rest);
    return is_met;
}

static void measure(contender *who, sample *samples, int index, const settings *chosen) {
    sample *task = &samples[index];
    rubik_puzzle *cube = puzzle_of(task);
    char moves[LINE_SIZE];
    const double wall = seconds_on(CLOCK_MONOTONIC);
    const double cpu = seconds_on(who->clock);
    ask(who, cube, chosen, moves);
    who->seconds[index] = seconds_on(who->clock) - cpu;
    who->wall_seconds += seconds_on(CLOCK_MONOTONIC) - wall;

    rubik_alg_facts facts = {.struct_size = sizeof facts};
    const rubik_read_options sized = {sizeof sized, .size = rubik_puzzle_size(cube)};
    rubik_puzzle *end = NULL;
    if (rubik_alg_info(moves, &sized, &facts, NULL) != RUBIK_OK ||
        rubik_puzzle_apply(cube, moves, NULL, &end, NULL) != RUBIK_OK ||
        !uses_only(moves, chosen->solving.moves) ||
        !meets_goal(chosen->judge, end, chosen->solving.goal)) {
        fail("a wrong answer for", task->state.text);
    }
    rubik_puzzle_destroy(cube);
    rubik_puzzle_destroy(end);
    const int turns = chosen->quarter_turns ? facts.qtm : facts.htm;
    who->turns += turns;
    if (chosen->solving.optimal && task->shortest >= 0 && turns != task->shortest) {
        fail("two lengths are called the shortest for", task->state.text);
    }
    task->shortest = turns; /* which the peer must match */
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Returns the CPU time in all. */
static double report(contender *who, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) {
        total += who->seconds[i];
    }
    qsort(who->seconds, (size_t)count, sizeof *who->seconds, by_size);
    printf("%-8s %d cubes, mean length %.3f, CPU %.3f ms each (p99 %.3f), wall %.3f ms", who->name,
           count, (double)who->turns / count, 1e3 * total / count,
           1e3 * who->seconds[count * 99 / 100], 1e3 * who->wall_seconds / count);
    const double probes = who->solver != NULL ? (double)who->solver->probes : 0;
    if (probes > 1e5 * count) {
        printf(", %.2f million probes at %.1f ns", probes / count / 1e6, 1e9 * total / probes);
    }
    putchar('\n');
    return total;
}

static void race(contender *field, int size, sample *samples, int count, const settings *chosen) {
    /* Random states would take too long to prove, so then the first sample does the warming. */
    const bool is_slow = chosen->solving.optimal && chosen->solving.goal == NULL;
    const bool warms_on_last = chosen->solving.moves != NULL && chosen->states != NULL;
    count -= warms_on_last ? chosen->warm_up : 0;
    if (count <= 0) {
        fail("cannot start", "there are no states to time");
    }
    random_source random = {2};
    for (int i = 0; i < chosen->warm_up; i++) {
        const sample warming = warms_on_last ? samples[count + i]
                               : is_slow     ? samples[0]
                                             : random_sample(chosen->size, &random);
        rubik_puzzle *cube = puzzle_of(&warming);
        for (int who = 0; who < size; who++) {
            char moves[LINE_SIZE];
            ask(&field[who], cube, chosen, moves);
        }
        rubik_puzzle_destroy(cube);
    }
    field[0].solver->probes = 0;
    for (int first = 0; first < count; first += chosen->turn) {
        for (int who = 0; who < size; who++) {
            for (int i = first; i < first + chosen->turn && i < count; i++) {
                measure(&field[who], samples, i, chosen);
            }
        }
    }
    if (size > 1) {
        printf("the peer's CPU time since it started: %.3f s\n", seconds_on(field[1].clock));
    }
    const double ours = report(&field[0], count);
    if (size > 1) {
        printf("the peer takes %.2f times as long\n", report(&field[1], count) / ours);
    }
}

int main(int argc, char **argv) {
    settings chosen = read_settings(argc, argv);
    sample *samples = calloc((size_t)chosen.count + 1, sizeof *samples);
    double *seconds = calloc(2 * (size_t)chosen.count + 1, sizeof *seconds);
    const rubik_solver_options judging = {sizeof judging, .cache_folder = chosen.cache};
    if (samples == NULL || seconds == NULL ||
        rubik_solver_create(&judging, &chosen.judge, NULL) != RUBIK_OK) {
        fail("cannot start", "there is no memory");
    }
    random_source random = {1};
    for (int i = 0; i < chosen.count; i++) {
        samples[i] = random_sample(chosen.size, &random);
    }
    const int count =
        chosen.states != NULL ? read_samples(chosen.states, samples, chosen.count) : chosen.count;

    contender field[2] = {{.seconds = seconds}, {.seconds = seconds + count}};
    if (chosen.peer != NULL) {
        start_peer(&field[1], chosen.peer);
    }
    start_solver(&field[0], &chosen);
    if (count > 0) {
        race(field, chosen.peer != NULL ? 2 : 1, samples, count, &chosen);
    }
    if (chosen.peer != NULL) {
        fclose(field[1].to);
        waitpid(field[1].process, NULL, 0);
        fclose(field[1].from);
    }
    rubik_solver_destroy(field[0].solver);
    rubik_solver_destroy(chosen.judge);
    free(samples);
    free(seconds);
    return EXIT_SUCCESS;
}
