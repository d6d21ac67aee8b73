#include "viewer/game/places/timer/scramble_list.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/text/reader.h"

#include <stdlib.h>

enum { MOST_EARLIER = 100 };
enum { MOST_MOVES = 32, MOST_BIG_MOVES = 150 }; /* that the stage has room for */

bool scrambles_take(scramble_list *list, cube_plan *scramble) {
    if (list->next == list->count) {
        return false;
    }
    *scramble = list->items[list->next++];
    if (list->next > list->shown) {
        list->shown = list->next;
        list->owes_last = list->has_changed = true;
    }
    return true;
}

void scrambles_note(scramble_list *list, const cube_plan *scramble) {
    if (list->count > MOST_EARLIER) {
        ARRAY_REMOVE(list->items, list->count, 0, 1);
    }
    if (!ARRAY_PUSH(list->items, list->count, list->capacity, *scramble)) {
        list->count = 0;
    }
    list->next = list->shown = list->count;
    scrambles_note_timed(list);
}

void scrambles_note_timed(scramble_list *list) {
    if (list->owes_last && list->next == list->shown) {
        list->owes_last = false;
        list->has_changed = true;
    }
}

bool scrambles_step_back(scramble_list *list, size_t steps) {
    const bool is_there = list->next >= steps;
    list->next -= is_there ? steps : 0;
    return is_there;
}

void scrambles_catch_up(scramble_list *list, size_t unused) {
    list->next = list->next + unused <= list->shown ? list->shown - unused : list->next;
}

size_t scrambles_waiting(const scramble_list *list) {
    return list->count - list->shown;
}

/* ---- A person's own ---- */

static rubik_status plan_of(const move_list *moves, text_cursor line, int size, cube_plan *plan,
                            rubik_error *error) {
    const size_t most = size < BIG_CUBE_SIZE ? MOST_MOVES : MOST_BIG_MOVES;
    if (moves->count > most) {
        return cursor_refuse(line, error, "a scramble may have %zu moves, and this one has %zu",
                             most, moves->count);
    }
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, moves->moves, moves->count);
    if (cube_is_solved(&cube)) {
        return cursor_refuse(line, error, "these moves leave the cube solved");
    }
    *plan = (cube_plan){.length = (int)moves->count};
    memcpy(plan->moves, moves->moves, moves->count * sizeof *moves->moves);
    return RUBIK_OK;
}

/* An error's place is in the whole text that `line` is a part of. */
static rubik_status read_line(text_cursor line, int size, cube_plan *plan, rubik_error *error) {
    cursor_take_list_number(&line);
    cursor_skip_spaces(&line);
    move_list moves = {0};
    rubik_status status = reader_read_moves(line.at, cursor_left(line), size, &moves, error);
    if (status == RUBIK_OK) {
        status = plan_of(&moves, line, size, plan, error);
    } else if (status == RUBIK_BAD_INPUT) {
        for (uint32_t column = 1; column < error->column; column++) {
            cursor_next(&line);
        }
        cursor_place_error(line, error, status);
    }
    move_list_free(&moves);
    return status;
}

/* Puts them after all that have been shown, in place of so many that were waiting. */
static rubik_status put_next(scramble_list *list, const cube_plan *plans, size_t count,
                             size_t replaced, rubik_error *error) {
    if (!ARRAY_RESERVE(list->items, list->capacity, list->count + count)) {
        return error_no_memory(error);
    }
    cube_plan *place = list->items + list->shown;
    memmove(place + count, place + replaced, (scrambles_waiting(list) - replaced) * sizeof *place);
    memcpy(place, plans, count * sizeof *place);
    list->count += count - replaced;
    list->next = list->shown;
    list->has_changed = true;
    return RUBIK_OK;
}

rubik_status scrambles_read(scramble_list *list, const char *text, int size, rubik_error *error) {
    scramble_list read = {0};
    rubik_status status = RUBIK_OK;
    for (text_cursor rest = cursor_of(text); status == RUBIK_OK && !cursor_at_end(rest);) {
        const text_cursor line = cursor_trimmed(cursor_take_line(&rest));
        cube_plan plan;
        if (cursor_is_blank(line)) {
            continue;
        }
        status = read_line(line, size, &plan, error);
        if (status == RUBIK_OK && !ARRAY_PUSH(read.items, read.count, read.capacity, plan)) {
            status = error_no_memory(error);
        }
    }
    if (status == RUBIK_OK && read.count == 0) {
        list->count = list->shown;
        list->has_changed = true;
    } else if (status == RUBIK_OK) {
        status = put_next(list, read.items, read.count, scrambles_waiting(list), error);
    }
    free(read.items);
    return status;
}

rubik_status scrambles_put_first(scramble_list *list, const char *text, int size,
                                 rubik_error *error) {
    cube_plan plan;
    const rubik_status status = read_line(cursor_of(text), size, &plan, error);
    return status != RUBIK_OK ? status : put_next(list, &plan, 1, 0, error);
}
