#include "core/teach/review/review_words.h"

#include "core/base/array.h"
#include "core/teach/cfop/cases.h"
#include "core/text/move_words.h"

static const struct {
    const char *name, *headline;
} METHODS[REVIEW_METHOD_COUNT] = {
    [REVIEW_CFOP] = {"cfop", "CFOP"},
    [REVIEW_ROUX] = {"roux", "Roux, not CFOP"},
    [REVIEW_ZZ] = {"zz", "ZZ, not CFOP"},
    [REVIEW_PETRUS] = {"petrus", "Petrus, not CFOP"},
    [REVIEW_LAYERS] = {"layers", "Layer by layer, not CFOP"},
    [REVIEW_COMPUTER] = {"computer", "No stages, as in a computer's solution"},
    [REVIEW_OTHER] = {"other", "Another method, not CFOP"},
};

static const struct {
    const char *name, *title;
} PARTS[PART_KIND_COUNT] = {
    [PART_CROSS] = {"cross", "Cross"},
    [PART_F2L] = {"f2l", "F2L"},
    [PART_OLL] = {"oll", "OLL"},
    [PART_PLL] = {"pll", "PLL"},
    [PART_PAIR] = {"pair", "Pair"},
    [PART_FIRST_BLOCK] = {"first-block", "First block"},
    [PART_SECOND_BLOCK] = {"second-block", "Second block"},
    [PART_CMLL] = {"cmll", "CMLL"},
    [PART_LAST_SIX_EDGES] = {"lse", "Last six edges"},
    [PART_EO_LINE] = {"eoline", "EOLine"},
    [PART_EO_CROSS] = {"eocross", "EOCross"},
    [PART_BLOCK_222] = {"block222", "2x2x2"},
    [PART_BLOCK_223] = {"block223", "2x2x3"},
    [PART_EO] = {"eo", "EO"},
    [PART_FIRST_LAYER] = {"first-layer", "First layer"},
    [PART_MIDDLE_LAYER] = {"middle-layer", "Middle layer"},
    [PART_LAST_LAYER] = {"last-layer", "Last layer"},
    [PART_WHOLE] = {"whole", "Solve"},
};

const char *review_method_name(review_method method) {
    return METHODS[method].name;
}

const char *review_part_name(review_part_kind kind) {
    return PARTS[kind].name;
}

const char *review_case_name(const review_part *part) {
    if (part->kind != PART_OLL && part->kind != PART_PLL) {
        return NULL;
    }
    if (part->case_index != REVIEW_UNKNOWN) {
        return case_of_index(part->case_index)->id;
    }
    return part->reached ? "skip" : NULL;
}

short_text review_headline(const solve_review *review, const colour_names *names) {
    if (review->method == REVIEW_OTHER && !review->whole.reached) {
        return short_text_of("Not finished, and no method shows");
    }
    short_text words = short_text_of("%s", METHODS[review->method].headline);
    if (review->method == REVIEW_CFOP) {
        short_text_add(&words, " on %s", names->of[review->bottom]);
    }
    short_text_add(&words, "%s", review->whole.reached ? "" : ", not finished");
    return words;
}

short_text review_step_title(const solve_review *review, int step) {
    static const char *const crosses[] = {"Cross", "X-cross", "XX-cross", "XXX-cross", "Cross"};
    const review_part *part = &review->steps[step];
    if (part->kind == PART_CROSS && part->turns > 0) {
        return short_text_of("%s", crosses[part->pair_count]);
    }
    return part->kind == PART_PAIR ? short_text_of("Pair %d", step)
                                   : short_text_of("%s", PARTS[part->kind].title);
}

static short_text pair_note(const solve_review *review, int step, const colour_names *names) {
    const review_part *part = &review->steps[step];
    short_text words =
        short_text_of("%s and %s", names->of[part->colours[0]], names->of[part->colours[1]]);
    int maker = step;
    while (maker >= 0 && review->steps[maker].turns == 0) {
        maker--;
    }
    if (maker < 0) {
        short_text_add(&words, ", solved from the start");
    } else if (maker == 0) {
        short_text_add(&words, ", with the cross");
    } else if (maker < step) {
        short_text_add(&words, ", with pair %d", maker);
    }
    return words;
}

static short_text case_note(const review_part *part) {
    static const char *const looks[] = {"", "", ", two looks", ", three looks", ", four looks"};
    const cfop_case *known = case_of_index(part->case_index);
    short_text words = short_text_of("%s", case_label_of(known).text);
    if (part->looks < (int)COUNT_OF(looks)) {
        short_text_add(&words, "%s", looks[part->looks]);
    } else {
        short_text_add(&words, ", %d looks", part->looks);
    }
    short_text_add(&words, "%s", part->reached ? "" : ", not finished");
    return words;
}

short_text review_step_note(const solve_review *review, int step, const colour_names *names) {
    const review_part *part = &review->steps[step];
    if (part->case_index != REVIEW_UNKNOWN) {
        return case_note(part);
    }
    if (!part->reached) {
        return short_text_of(step == 0 || review->steps[step - 1].reached ? "not finished"
                                                                          : "not reached");
    }
    if (part->kind == PART_PAIR) {
        return pair_note(review, step, names);
    }
    if (part->turns == 0 || review_case_name(part) != NULL) {
        return short_text_of("skip");
    }
    return short_text_of("%s", part->kind == PART_CROSS ? names->of[review->bottom] : "");
}

/* ---- As plain text ---- */

static void write_figures(const solve_review *review, const review_part *part, text_buffer *text) {
    if (review->timed) {
        const int32_t times[] = {part->end_ms, review_duration_ms(part), part->recognition_ms,
                                 part->paused_ms};
        for (size_t i = 0; i < COUNT_OF(times); i++) { /* cut short, as a timer shows them */
            text_buffer_format(text, " %4d.%02d", times[i] / 1000, times[i] / 10 % 100);
        }
        text_buffer_format(text, " %5.1f", review_turns_per_second(part));
    }
    text_buffer_format(text, " %6d", part->turns);
}

static void write_step(const solve_review *review, int step, const colour_names *names,
                       text_buffer *text) {
    const review_part *part = &review->steps[step];
    const short_text note = review_step_note(review, step, names);
    text_buffer_format(text, "%-14s", review_step_title(review, step).text);
    write_figures(review, part, text);
    if (part->fewest != REVIEW_UNKNOWN) {
        text_buffer_format(text, " %6d", part->fewest);
    } else if (note.text[0] != '\0') {
        text_buffer_format(text, " %6s", "");
    }
    text_buffer_format(text, "%s%s\n", note.text[0] != '\0' ? "  " : "", note.text);
}

static void write_moves(const cube_move *moves, int count, bool timed, text_buffer *text) {
    for (int i = 0, span = 1; i < count; i += span) {
        span = review_turn_span(&moves[i], count - i, timed);
        text_buffer_format(
            text, " %s",
            text_algorithm_move(span == 2 ? move_with_turns(moves[i], 2) : moves[i]).text);
    }
    text_buffer_add_string(text, "\n");
}

static void write_lines_of_step(const struct own_algorithms *own, const review_input *input,
                                const solve_review *review, int step, text_buffer *text) {
    static const char *const names[] = {"shortest:", "algorithm:"};
    const review_part *part = &review->steps[step];
    const review_line lines[] = {better_line_shortest(input, part),
                                 better_line_taught(input, review, step, own)};
    bool has_own_line = false;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].count == 0 ||
            (int)moves_length(lines[i].moves, (size_t)lines[i].count) >= part->turns) {
            continue;
        }
        if (!has_own_line) {
            text_buffer_format(text, "%-9s was:", review_step_title(review, step).text);
            write_moves(input->moves + part->first, part->end - part->first, review->timed, text);
            has_own_line = true;
        }
        text_buffer_format(text, "%14s", names[i]);
        write_moves(lines[i].moves, lines[i].count, false, text);
    }
}

static void write_lines(const struct own_algorithms *own, review_input input, solve_review review,
                        text_buffer *text) {
    cube_move moves[REVIEW_MAX_MOVES];
    for (size_t i = 0; i < input.count; i++) {
        moves[i] = input.moves[i];
    }
    input.moves = moves;
    const cube_move rotation = review_turn_cross_down(&input.start, moves, input.count, &review);
    const size_t length = text->length;
    for (int step = 0; step < review.step_count; step++) {
        write_lines_of_step(own, &input, &review, step, text);
    }
    if (rotation.turns != 0 && text->length > length) {
        text_buffer_format(text, "These moves are as held after %s, with the cross down.\n",
                           text_move(rotation).text);
    }
}

void review_write_for(const struct own_algorithms *own, const review_input *input,
                      const solve_review *review, const colour_names *names, text_buffer *text) {
    text_buffer_format(text, "%s\n%-14s", review_headline(review, names).text, "");
    if (review->timed) {
        text_buffer_format(text, " %7s %7s %7s %7s %5s", "end", "time", "recog", "paused", "tps");
    }
    const bool has_fewest = review->steps[0].fewest != REVIEW_UNKNOWN;
    text_buffer_format(text, " %6s%s\n", "turns", has_fewest ? " fewest" : "");
    for (int step = 0; review->step_count > 1 && step < review->step_count; step++) {
        write_step(review, step, names, text);
    }
    text_buffer_format(text, "%-14s", PARTS[PART_WHOLE].title);
    write_figures(review, &review->whole, text);
    text_buffer_add_string(text, "\n");
    write_lines(own, *input, *review, text);
}

void review_write(const review_input *input, const solve_review *review, const colour_names *names,
                  text_buffer *text) {
    review_write_for(NULL, input, review, names, text);
}
