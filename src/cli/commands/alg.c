#include "cli/cubes.h"
#include "cli/reply.h"
#include "core/base/array.h"

#include <inttypes.h>

static void add_note(void *notes, const char *text) {
    text_buffer_format(notes, "%s\n", text);
}

static json_t *json_words(const char *text) {
    json_t *list = json_array();
    while (*text != '\0') {
        const size_t length = strcspn(text, " ");
        if (json_array_append_new(list, json_stringn(text, length)) != 0) {
            json_decref(list);
            return NULL;
        }
        text += length + (text[length] == ' ');
    }
    return list;
}

static exit_status print_facts(const rubik_alg_facts *facts, bool as_json,
                               const text_buffer *notes) {
    if (as_json) {
        return reply_json(json_pack("{sisisisIsoss}", "htm", facts->htm, "qtm", facts->qtm, "stm",
                                    facts->stm, "order", (json_int_t)facts->long_order, "pieces",
                                    json_words(facts->pieces), "cycles", facts->cycles),
                          notes);
    }
    const bool moves_any = facts->pieces[0] != '\0';
    printf("htm: %d\nqtm: %d\nstm: %d\norder: %" PRId64 "\npieces: %s\ncycles: %s\n", facts->htm,
           facts->qtm, facts->stm, facts->long_order, moves_any ? facts->pieces : "none",
           moves_any ? facts->cycles : "none");
    return EXIT_DONE;
}

static exit_status print_moves(const char *moves, bool as_json, const text_buffer *notes) {
    if (as_json) {
        return reply_json(json_pack("{ss}", "moves", moves), notes);
    }
    puts(moves);
    return EXIT_DONE;
}

/* `rewrite` is NULL for the facts. */
static exit_status answer(const cli_arguments *arguments, const rubik_rewrite *rewrite) {
    text_buffer notes = {0};
    const rubik_read_options options = {.struct_size = sizeof options,
                                        .size = options_number(arguments, OPTION_SIZE, 0),
                                        .input = cubes_input(arguments),
                                        .niss = options_given(arguments, OPTION_NISS),
                                        .note = add_note,
                                        .context = &notes};
    const char *given = arguments->operands[1];
    char *moves = NULL;
    rubik_alg_facts facts = {.struct_size = sizeof facts};
    rubik_error error;
    const rubik_status status = rewrite != NULL
                                    ? rubik_alg_rewrite(given, *rewrite, &options, &moves, &error)
                                    : rubik_alg_info(given, &options, &facts, &error);
    if (!reply_is_for_program(arguments)) {
        reply_say_notes(NULL, 0, text_buffer_text(&notes));
    }
    const bool as_json = options_given(arguments, OPTION_JSON);
    const exit_status done = status != RUBIK_OK ? reply_refuse(arguments, NULL, status, &error)
                             : rewrite != NULL  ? print_moves(moves, as_json, &notes)
                                                : print_facts(&facts, as_json, &notes);
    rubik_text_free(moves);
    text_buffer_free(&notes);
    return done;
}

static exit_status run(const cli_arguments *arguments) {
    static const char *const rewrites[] = {[RUBIK_REWRITE_INVERT] = "invert",
                                           [RUBIK_REWRITE_MIRROR] = "mirror",
                                           [RUBIK_REWRITE_SIMPLIFY] = "simplify"};
    const char *action = arguments->operands[0];
    if (cubes_input(arguments) == RUBIK_INPUT_STATES) {
        console_error("alg needs moves, not --input states");
        return EXIT_USAGE;
    }
    for (rubik_rewrite rewrite = 0; rewrite < COUNT_OF(rewrites); rewrite++) {
        if (strcmp(action, rewrites[rewrite]) == 0) {
            return answer(arguments, &rewrite);
        }
    }
    if (strcmp(action, "info") == 0) {
        return answer(arguments, NULL);
    }
    console_error(
        "alg takes invert, mirror, simplify or info (length, order, pieces), not \"%.60s\"",
        action);
    return EXIT_USAGE;
}

const cli_command command_alg = {
    .name = "alg",
    .operands = "invert|mirror|simplify|info MOVES",
    .summary = "invert, mirror, simplify or measure some moves",
    .details = "invert prints the moves that undo them, and mirror changes left for right.\n"
               "simplify merges and cancels turns, also across others of the same axis. info\n"
               "prints the length in each metric, the order, and the pieces that they move.\n",
    .options = CUBE_OPTIONS | WITH(JSON),
    .min_operands = 2,
    .max_operands = 2,
    .run = run,
};
