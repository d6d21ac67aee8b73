#include "core/text/read/write_up.h"

#include "core/base/array.h"

enum { SHORTEST_SCRAMBLE = 6, MOST_PARTS = 64 };

bool write_up_names_scramble(text_cursor words) {
    return cursor_holds(words, "scramble") || cursor_is_word(words, "setup") ||
           cursor_is_word(words, "set-up");
}

bool write_up_speaks_of_inverse(text_cursor words) {
    return cursor_holds(words, "niss") || cursor_holds(words, "invers") ||
           cursor_holds(words, "on inv") || cursor_is_word(words, "inv");
}

static bool has_words(text_cursor text) {
    return !cursor_at_end(text);
}

static text_cursor words_of(const notation_line *line) {
    return has_words(line->heading) ? line->heading : line->comment;
}

/* A bracket that spans lines can take back moves that an earlier line had counted. */
static void keep_lines_in_order(notation_extras *extras) {
    for (size_t i = extras->line_count; i > 1; i--) {
        notation_line *line = &extras->lines[i - 2];
        line->end = line->end < line[1].end ? line->end : line[1].end;
    }
}

/* ---- Labels ---- */

static bool add_label(cube_reading *reading, text_cursor words, size_t from, size_t to) {
    const reading_label label = {reading_words_of(words), from, to};
    return ARRAY_PUSH(reading->labels, reading->label_count, reading->label_capacity, label);
}

/* A comment on its own line with no moves to label, such as "// OLL skip", marks a point. */
static bool add_point(cube_reading *reading, const notation_line *above, size_t at) {
    return above == NULL || at == 0 || has_words(above->heading) ||
           add_label(reading, above->comment, at, at);
}

/* Words label the moves on their line. On a line of their own they label the lines below, down to
 * an empty one or one with words of its own. False if there is no memory. */
static bool find_labels(const notation_extras *extras, cube_reading *reading) {
    size_t from = reading->setup_count;
    const notation_line *above = NULL; /* has words that have not been used */
    bool extends = false;
    bool added = true;
    for (size_t i = 0; added && i < extras->line_count; i++) {
        const notation_line *line = &extras->lines[i];
        const bool is_labelled = has_words(words_of(line));
        const bool has_moves = line->end > from;
        if (has_moves && above != NULL &&
            (!is_labelled || write_up_names_scramble(words_of(above)))) {
            added = add_label(reading, words_of(above), from, line->end);
            above = NULL;
            extends = !is_labelled;
        } else if (is_labelled && (has_moves || line->items == 0)) {
            added = add_point(reading, above, from) &&
                    (!has_moves || add_label(reading, words_of(line), from, line->end));
            above = has_moves ? NULL : line;
            extends = false;
        } else if (has_moves && extends) {
            reading->labels[reading->label_count - 1].to = line->end;
        } else if (line->items == 0) {
            extends = false;
        }
        from = line->end;
    }
    return added && add_point(reading, above, from);
}

static void drop_labels(cube_reading *reading, size_t before) {
    size_t dropped = 0;
    while (dropped < reading->label_count && reading->labels[dropped].from < before) {
        dropped++;
    }
    if (dropped > 0) {
        ARRAY_REMOVE(reading->labels, reading->label_count, 0, dropped);
    }
}

/* ---- The scramble ---- */

static bool ends_solved(const cube_reading *reading) {
    const cube_state result = reader_result(reading);
    return cube_is_solved(&result);
}

/* It is called one, or is a long first line that the rest comments on or solves. */
static size_t scramble_length(const notation_extras *extras, const cube_reading *reading) {
    const reading_label *label = reading->label_count > 0 ? reading->labels : NULL;
    if (label != NULL && write_up_names_scramble(cursor_of(label->words.text))) {
        return label->to;
    }
    size_t first = 0;
    for (size_t i = 0; i < extras->line_count && first == 0; i++) {
        first = extras->lines[i].end;
    }
    const bool has_more = first >= SHORTEST_SCRAMBLE && first < reading->moves.count;
    return has_more && ((label != NULL && label->from >= first) || ends_solved(reading)) ? first
                                                                                         : 0;
}

/* ---- A solution that is given twice ---- */

typedef struct {
    size_t from, to;
} move_range;

/* Among its moves a reading has first those on the inverse, and then the scramble. */
static bool solves(const cube_reading *reading, move_range scramble, move_range solution) {
    cube_state cube = reading->start;
    const cube_move *moves = reading->moves.moves;
    cube_apply_all(&cube, moves + scramble.from, scramble.to - scramble.from);
    cube_apply_all(&cube, moves + solution.from, solution.to - solution.from);
    return cube_is_solved(&cube);
}

/* The last part that solves the scramble by itself, or else one that is called the final solution.
 * It is empty if there is none. */
static move_range find_solution(const cube_reading *reading, move_range scramble) {
    move_range called = {0};
    for (size_t i = reading->label_count; i > 0; i--) {
        const reading_label *label = &reading->labels[i - 1];
        const move_range parts[] = {{label->from, label->to}, {label->from, reading->moves.count}};
        for (size_t j = 0; j < COUNT_OF(parts); j++) {
            if (parts[j].from < parts[j].to && solves(reading, scramble, parts[j])) {
                return parts[j];
            }
        }
        called = cursor_holds(cursor_of(label->words.text), "final solution") ? parts[0] : called;
    }
    return called;
}

/* A fewest-moves attempt gives its steps, and all of them again as the solution. Made one after
 * the other, they would solve nothing. */
static void drop_working(cube_reading *reading, size_t inverse_count) {
    const move_range scramble = {inverse_count, reading->setup_count};
    const move_range kept = find_solution(reading, scramble);
    const size_t count = scramble.to - scramble.from + kept.to - kept.from;
    if (kept.from == kept.to || count == reading->moves.count) {
        return;
    }
    move_list *list = &reading->moves;
    list->count = kept.to;
    ARRAY_REMOVE(list->moves, list->count, scramble.to, kept.from - scramble.to);
    ARRAY_REMOVE(list->moves, list->count, 0, scramble.from);
    reading->setup_count -= scramble.from;
    drop_labels(reading, kept.from);
    while (reading->labels[reading->label_count - 1].to > kept.to) {
        reading->label_count--;
    }
    for (size_t i = 0; i < reading->label_count; i++) {
        reading->labels[i].from -= kept.to - count;
        reading->labels[i].to -= kept.to - count;
    }
    reading_notes_add(&reading->notes, NOTE_WORKING_LEFT_OUT);
}

/* Words that say that their moves are not simply the next ones. */
static bool has_asides(const notation_extras *extras) {
    static const char *const asides[] = {"invers",   "premove", "pre-move",
                                         "skeleton", "insert",  "alternat"};
    bool found = false;
    for (size_t i = 0; i < extras->line_count; i++) {
        const notation_line *line = &extras->lines[i];
        found = found || cursor_holds(line->comment, "final solution");
        for (size_t j = 0; j < COUNT_OF(asides) && has_words(line->heading); j++) {
            found = found || cursor_holds(line->heading, asides[j]);
        }
    }
    return found;
}

/* ---- Moves on the inverse ---- */

/* They are made before all else, so that the cube ends solved if the attempt is right. */
static bool add_inverse(const notation_extras *extras, cube_reading *reading) {
    reading->setup_count += reading->setup_count > 0 ? extras->inverse.count : 0;
    return reading_insert_inverse(reading, 0, extras->inverse.moves, extras->inverse.count);
}

static bool only_niss_solves(text_cursor text, notation_options options,
                             const cube_reading *reading) {
    cube_reading other = {.start = reading->start};
    notation_extras extras = {0};
    options.niss = true;
    const bool is_solved = notation_read(text, options, &other, &extras, NULL) == RUBIK_OK &&
                           add_inverse(&extras, &other) && ends_solved(&other);
    notation_extras_free(&extras);
    reader_free_reading(&other);
    return is_solved;
}

/* The words say so, or a step of its own is all in brackets. */
static bool looks_like_niss(const notation_extras *extras) {
    for (size_t i = 0; i < extras->line_count; i++) {
        const notation_line *line = &extras->lines[i];
        if (write_up_speaks_of_inverse(line->heading) ||
            write_up_speaks_of_inverse(line->comment) ||
            (extras->line_count > 2 && line->starts_with_group && line->items == 1 &&
             has_words(line->comment))) {
            return true;
        }
    }
    return false;
}

/* ---- The whole ---- */

static bool has_heading(const notation_extras *extras) {
    bool found = false;
    for (size_t i = 0; i < extras->line_count; i++) {
        found |= has_words(extras->lines[i].heading);
    }
    return found;
}

/* One algorithm under one heading has that for its name. */
static void find_name(cube_reading *reading) {
    const reading_label *label = reading->label_count == 1 ? reading->labels : NULL;
    if (label != NULL && label->from == 0 && label->to == reading->moves.count) {
        reading->name = label->words;
        reading->label_count = 0;
    }
}

static rubik_status refuse_lone_heading(const notation_extras *extras, rubik_error *error) {
    text_cursor heading = {0};
    for (size_t i = 0; i < extras->line_count; i++) {
        if (extras->lines[i].items > 0) {
            return RUBIK_OK;
        }
        heading = has_words(heading) ? heading : extras->lines[i].heading;
    }
    return has_words(heading) ? cursor_refuse(heading, error, "\"%s\" is a heading, with no cube",
                                              reading_words_of(heading).text)
                              : RUBIK_OK;
}

static bool interpret(notation_extras *extras, cube_reading *reading) {
    keep_lines_in_order(extras);
    if (!find_labels(extras, reading)) {
        return false;
    }
    if (reading->setup_count == 0) {
        reading->setup_count = scramble_length(extras, reading);
        drop_labels(reading, reading->setup_count);
    }
    if (has_heading(extras)) {
        find_name(reading);
    }
    return add_inverse(extras, reading);
}

/* For a write-up that does not end solved, and so may have been read wrongly. Only one with
 * headings is changed: with comments alone, it is always one sequence. */
static void reconsider(text_cursor text, notation_options options, const notation_extras *extras,
                       cube_reading *reading) {
    if (has_heading(extras) && reading->setup_count > 0 && reading->label_count <= MOST_PARTS) {
        drop_working(reading, extras->inverse.count);
    }
    if (reading_notes_has(reading->notes, NOTE_WORKING_LEFT_OUT)) {
        return;
    }
    if (reading->has_groups &&
        (looks_like_niss(extras) ||
         (extras->line_count > 1 && only_niss_solves(text, options, reading)))) {
        reading_notes_add(&reading->notes, NOTE_BRACKETS_AS_GROUPS);
    }
    if (extras->numbered_lines > 1) {
        reading_notes_add(&reading->notes, NOTE_LIST_AS_ONE);
    }
    if (extras->line_count > 1 && has_asides(extras)) {
        reading_notes_add(&reading->notes, NOTE_ASIDES_PLAYED);
    }
}

rubik_status write_up_read(text_cursor text, notation_options options, cube_reading *reading,
                           rubik_error *error) {
    notation_extras extras = {0};
    rubik_status status = notation_read(text, options, reading, &extras, error);
    status = status != RUBIK_OK ? status : refuse_lone_heading(&extras, error);
    if (status == RUBIK_OK && !interpret(&extras, reading)) {
        status = error_no_memory(error);
    }
    if (status == RUBIK_OK && extras.line_count > 0 && !ends_solved(reading)) {
        reconsider(text, options, &extras, reading);
    }
    notation_extras_free(&extras);
    return status;
}
