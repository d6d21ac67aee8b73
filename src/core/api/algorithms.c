/* The functions of rubik.h for algorithms and images. */
#include "core/api/options.h"
#include "core/api/puzzle.h"
#include "core/api/reading.h"
#include "core/cube/algorithm.h"
#include "core/cube/goal.h"
#include "core/text/cycles.h"
#include "core/text/move_words.h"
#include "core/text/svg.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const reading_needs only_moves = {.needs_moves = true};

void rubik_text_free(char *text) {
    free(text);
}

static rubik_status write_rewritten(move_list *list, rubik_rewrite rewrite, char **text,
                                    rubik_error *error) {
    if (rewrite == RUBIK_REWRITE_INVERT) {
        moves_invert(list->moves, list->count);
    } else if (rewrite == RUBIK_REWRITE_MIRROR) {
        moves_mirror(list->moves, list->count);
    } else {
        list->count = moves_simplify(list->moves, list->count);
    }
    char *written = text_moves_allocated(list->moves, list->count);
    if (written == NULL) {
        return error_no_memory(error);
    }
    *text = written;
    return RUBIK_OK;
}

rubik_status rubik_alg_rewrite(const char *moves, rubik_rewrite rewrite,
                               const rubik_read_options *options, char **text, rubik_error *error) {
    if (moves == NULL || text == NULL || (unsigned)rewrite > RUBIK_REWRITE_SIMPLIFY) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "an argument is NULL, or the rewrite unknown");
    }
    cube_reading reading = {0};
    rubik_status status = reading_from_public(moves, options, only_moves, &reading, error);
    status = status != RUBIK_OK ? status : write_rewritten(&reading.moves, rewrite, text, error);
    reader_free_reading(&reading);
    return status;
}

static bool fill_facts(const cube_reading *reading, rubik_alg_facts *theirs) {
    const cube_move *moves = reading->moves.moves;
    const size_t count = reading->moves.count;
    const sticker_map effect = moves_effect(reading->start.size, moves, count);
    const int64_t order = moves_order(reading->start.size, moves, count);
    rubik_alg_facts facts = {.struct_size = theirs->struct_size,
                             .htm = (int)moves_cost(moves, count, RUBIK_METRIC_HTM),
                             .qtm = (int)moves_cost(moves, count, RUBIK_METRIC_QTM),
                             .stm = (int)moves_cost(moves, count, RUBIK_METRIC_STM),
                             .order = order <= INT_MAX ? (int)order : 0,
                             .long_order = order};
    text_buffer pieces = {0};
    text_buffer cycles = {0};
    text_pieces_moved(&effect, &pieces);
    text_cycles(&effect, &cycles);
    const bool had_memory = !pieces.failed && !cycles.failed;
    if (had_memory) {
        (void)snprintf(facts.pieces, sizeof facts.pieces, "%s", text_buffer_text(&pieces));
        (void)snprintf(facts.cycles, sizeof facts.cycles, "%s", text_buffer_text(&cycles));
        memcpy(theirs, &facts, facts.struct_size < sizeof facts ? facts.struct_size : sizeof facts);
    }
    text_buffer_free(&pieces);
    text_buffer_free(&cycles);
    return had_memory;
}

rubik_status rubik_alg_info(const char *moves, const rubik_read_options *options,
                            rubik_alg_facts *facts, rubik_error *error) {
    /* The first release of the struct ended there. */
    const size_t least = offsetof(rubik_alg_facts, cycles) + sizeof facts->cycles;
    if (moves == NULL || facts == NULL || facts->struct_size < least) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "an argument is NULL, or the facts' struct_size is not set");
    }
    cube_reading reading = {0};
    const rubik_status status = reading_from_public(moves, options, only_moves, &reading, error);
    const bool lacks_memory = status == RUBIK_OK && !fill_facts(&reading, facts);
    reader_free_reading(&reading);
    return lacks_memory ? error_no_memory(error) : status;
}

static rubik_status stickers_for_goal(const char *name, const cube_state *cube,
                                      sticker_set *stickers, rubik_error *error) {
    const cube_goal *goal = goal_named(name);
    if (goal == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is no goal \"%s\"",
                         reading_words_of(cursor_of(name)).text);
    }
    if (goal->size != cube->size) {
        return error_set(error, RUBIK_BAD_ARGUMENT,
                         "the goal %s is for a %dx%d, but the cube is a %dx%d", goal->name,
                         goal->size, goal->size, cube->size, cube->size);
    }
    *stickers = goal_stickers(goal, cube);
    return RUBIK_OK;
}

static rubik_status format_svg(const coloured_cube *cube, const rubik_svg_options *options,
                               char **text, rubik_error *error) {
    rubik_svg_options chosen;
    rubik_status status = options_copy(&chosen, sizeof chosen, options, error);
    if (status != RUBIK_OK) {
        return status;
    }
    if (text == NULL || (unsigned)chosen.view > RUBIK_VIEW_TOP) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the text is NULL, or the view unknown");
    }
    const cube_state *state = &cube->state;
    diagram_style style = {.view = chosen.view,
                           .coloured = sticker_set_all(state->size),
                           .shows_homes = chosen.arrows};
    if (chosen.goal != NULL &&
        (status = stickers_for_goal(chosen.goal, state, &style.coloured, error)) != RUBIK_OK) {
        return status;
    }
    text_buffer svg = {0};
    svg_write(&svg, state, &style, cube->scheme);
    if (svg.failed) {
        text_buffer_free(&svg);
        return error_no_memory(error);
    }
    *text = svg.bytes;
    return RUBIK_OK;
}

rubik_status rubik_format_svg(const rubik_cube *cube, const rubik_svg_options *options, char **text,
                              rubik_error *error) {
    coloured_cube given;
    const rubik_status status = puzzle_unpack_value(cube, &given, error);
    return status == RUBIK_OK ? format_svg(&given, options, text, error) : status;
}

rubik_status rubik_puzzle_svg(const rubik_puzzle *puzzle, const rubik_svg_options *options,
                              char **text, rubik_error *error) {
    coloured_cube given;
    const rubik_status status = puzzle_unpack(puzzle, &given, error);
    return status == RUBIK_OK ? format_svg(&given, options, text, error) : status;
}
