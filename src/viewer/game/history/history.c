#include "viewer/game/history/history.h"

#include <string.h>

static void make_move(history_position *position, cube_move move) {
    cube_apply(&position->cube, move);
    route_note(&position->retrace, move);
    if (cube_is_solved(&position->cube)) {
        route_clear(&position->retrace);
    }
}

static void make_entry(history_position *position, const game_record *record, size_t index) {
    const game_entry entry = record->line.entries[index];
    if (!entry.is_setup) {
        make_move(position, entry.move);
        position->turns += (size_t)move_length(entry.move);
        return;
    }
    const game_setup *setup = &record->setups[entry.setup];
    position->cube = setup->cube;
    position->start = index;
    position->turns = 0;
    route_clear(&position->retrace);
    if (cube_is_solved(&setup->cube)) {
        return;
    }
    for (size_t i = 0; i < setup->scramble.count; i++) {
        route_note(&position->retrace, setup->scramble.moves[i]);
    }
    if (setup->scramble.count == 0) {
        route_forget(&position->retrace);
    }
}

static size_t setup_before(const entry_line *line, size_t cursor) {
    while (!line->entries[cursor - 1].is_setup) {
        cursor--;
    }
    return cursor - 1;
}

static void derive(history_position *position, const game_record *record, size_t cursor) {
    for (size_t i = setup_before(&record->line, cursor); i < cursor; i++) {
        make_entry(position, record, i);
    }
}

void history_adopt(game_history *history, game_record *record) {
    record_free(&history->record);
    history->record = *record;
    *record = (game_record){0};
    derive(&history->now, &history->record, history->record.line.cursor);
    history->revision++;
}

void history_free(game_history *history) {
    record_free(&history->record);
    route_free(&history->now.retrace);
}

static bool crosses_a_setup(const entry_line *line, size_t cursor) {
    const size_t end = cursor > line->cursor ? cursor : line->cursor;
    for (size_t i = cursor < line->cursor ? cursor : line->cursor; i < end; i++) {
        if (line->entries[i].is_setup) {
            return true;
        }
    }
    return false;
}

void history_seek(game_history *history, size_t cursor) {
    entry_line *line = &history->record.line;
    if (crosses_a_setup(line, cursor)) {
        derive(&history->now, &history->record, cursor);
        line->cursor = cursor;
    }
    while (line->cursor < cursor) {
        make_entry(&history->now, &history->record, line->cursor++);
    }
    while (line->cursor > cursor) {
        const cube_move move = line->entries[--line->cursor].move;
        make_move(&history->now, move_inverse(move));
        history->now.turns -= (size_t)move_length(move);
    }
    history->revision++;
}

/* Ends the line at the cursor, with room for `extra` entries. One undone move is a correction, not
 * work, so it does not take the place of a line that was replaced earlier. */
static bool cut_line(game_history *history, size_t extra) {
    entry_line *line = &history->record.line;
    entry_line *replaced = &history->record.replaced;
    const size_t lost = line->count - line->cursor;
    const bool keep = lost > 1 || (lost == 1 && line->entries[line->cursor].is_setup);
    if (!line_reserve(line, line->cursor + extra) || (keep && !line_copy(replaced, line))) {
        return false;
    }
    history->displaced = keep ? lost : 0;
    line->count = line->cursor;
    return true;
}

bool history_drop_ahead(game_history *history) {
    history->revision++;
    return cut_line(history, 0);
}

static bool make_way_for_rotation(entry_line *line, cube_move rotation) {
    if (!line_reserve(line, line->count + 1)) {
        return false;
    }
    game_entry *ahead = line->entries + line->cursor;
    const size_t count = line->count++ - line->cursor;
    memmove(ahead + 1, ahead, count * sizeof *ahead);
    const cube_orientation held = orientation_rotated(orientation_upright(), rotation);
    for (size_t i = 1; i <= count && !ahead[i].is_setup; i++) {
        ahead[i].move = orientation_rename(held, ahead[i].move);
        ahead[i].joined &= i > 1;
    }
    return true;
}

/* A look at another side does not cut a label in two. */
static pooled_text label_around_cursor(const entry_line *line) {
    const pooled_text before = line->entries[line->cursor - 1].label;
    return line->cursor < line->count && line->entries[line->cursor].label == before ? before : 0;
}

bool history_add_move(game_history *history, cube_move move, bool joined) {
    entry_line *line = &history->record.line;
    pooled_text label = 0;
    history->displaced = 0;
    if (history_has_move_ahead(history) && move_equal(line->entries[line->cursor].move, move)) {
        label = line->entries[line->cursor].label;
        /* What follows was joined to the old making of this move, not to this one. */
        if (line->cursor + 1 < line->count) {
            line->entries[line->cursor + 1].joined = false;
        }
    } else if (move_kind_of(move) == MOVE_ROTATION) {
        label = label_around_cursor(line);
        if (!make_way_for_rotation(line, move)) {
            return false;
        }
    } else if (cut_line(history, 1)) {
        line->count++;
    } else {
        return false;
    }
    line->entries[line->cursor] = (game_entry){.joined = joined, .move = move, .label = label};
    make_entry(&history->now, &history->record, line->cursor++);
    history->revision++;
    return true;
}

bool history_add_setup(game_history *history, const game_setup *setup, const cube_move *moves,
                       size_t count) {
    entry_line *line = &history->record.line;
    game_entry entry;
    if (!record_add_setup(&history->record, setup, &entry) || !cut_line(history, 1 + count)) {
        return false;
    }
    line->entries[line->count++] = entry;
    for (size_t i = 0; i < count; i++) {
        line->entries[line->count++] = (game_entry){.joined = true, .move = moves[i]};
    }
    line->cursor = line->count;
    derive(&history->now, &history->record, line->cursor);
    history->revision++;
    return true;
}

bool history_name_setup(game_history *history, const char *name) {
    game_record *record = &history->record;
    game_setup *setup = &record->setups[record->line.entries[history->now.start].setup];
    history->revision++;
    return label_pool_add(&record->texts, cursor_of(name), &setup->name);
}

bool history_label_moves(game_history *history, size_t from, size_t to, const char *text) {
    game_record *record = &history->record;
    pooled_text label = 0;
    if (!label_pool_add(&record->texts, cursor_of(text), &label)) {
        return false;
    }
    for (size_t i = from; i < to; i++) {
        record->line.entries[history_cursor_after(history, i)].label = label;
    }
    history->revision++;
    return true;
}

static const game_setup *setup_at(const game_record *record, size_t index) {
    return &record->setups[record->line.entries[index].setup];
}

bool history_last_of_size(const game_history *history, int size, game_setup *setup) {
    const game_record *record = &history->record;
    size_t end = record->line.cursor;
    while (end > 0 && setup_at(record, setup_before(&record->line, end))->cube.size != size) {
        end = setup_before(&record->line, end);
    }
    *setup = (game_setup){.kind = SETUP_SWITCHED, .cube = cube_fresh(size)};
    if (end == 0) {
        return true;
    }
    history_position last = {0};
    derive(&last, record, end);
    setup->cube = last.cube;
    setup->has_scheme = setup_at(record, last.start)->has_scheme;
    setup->scheme = setup_at(record, last.start)->scheme;
    setup->name = setup_at(record, last.start)->name;
    setup->origin = setup_at(record, last.start)->origin;
    bool copied = true;
    for (size_t i = route_length(&last.retrace); copied && i > 0; i--) {
        copied = move_list_push(&setup->scramble, move_inverse(route_move(&last.retrace, i - 1)));
    }
    route_free(&last.retrace);
    if (!copied) {
        move_list_free(&setup->scramble);
    }
    return copied;
}

void history_restore(game_history *history) {
    game_record *record = &history->record;
    const entry_line line = record->line;
    record->line = record->replaced;
    record->replaced = line;
    derive(&history->now, record, record->line.cursor);
    history->revision++;
}

size_t history_undo_target(const game_history *history) {
    const entry_line *line = &history->record.line;
    size_t cursor = line->cursor - 1;
    while (cursor > 1 && line->entries[cursor].joined) {
        cursor--;
    }
    return cursor > 1 ? cursor : 1;
}

size_t history_redo_target(const game_history *history) {
    const entry_line *line = &history->record.line;
    size_t cursor = line->cursor + (line->cursor < line->count);
    while (cursor < line->count && line->entries[cursor].joined) {
        cursor++;
    }
    return cursor;
}

const game_setup *history_setup(const game_history *history) {
    return setup_at(&history->record, history->now.start);
}

const game_setup *history_last_from_file(const game_history *history, uint32_t file) {
    const game_record *record = &history->record;
    for (size_t end = history->now.start + 1; end > 0;) {
        end = setup_before(&record->line, end);
        if (setup_at(record, end)->origin.file == file) {
            return setup_at(record, end);
        }
    }
    return NULL;
}

const char *history_text(const game_history *history, pooled_text text) {
    return label_pool_at(&history->record.texts, text);
}

size_t history_cursor_after(const game_history *history, size_t moves) {
    return history->now.start + 1 + moves;
}

size_t history_moves_made(const game_history *history) {
    return history->record.line.cursor - history_cursor_after(history, 0);
}

size_t history_move_count(const game_history *history) {
    const entry_line *line = &history->record.line;
    size_t end = line->cursor;
    while (end < line->count && !line->entries[end].is_setup) {
        end++;
    }
    return end - history_cursor_after(history, 0);
}

cube_move history_move(const game_history *history, size_t index) {
    return history->record.line.entries[history_cursor_after(history, index)].move;
}

pooled_text history_label(const game_history *history, size_t index) {
    return history->record.line.entries[history_cursor_after(history, index)].label;
}

bool history_has_move_ahead(const game_history *history) {
    const entry_line *line = &history->record.line;
    return line->cursor < line->count && !line->entries[line->cursor].is_setup;
}
