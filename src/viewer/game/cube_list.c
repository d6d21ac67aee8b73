#include "viewer/game/cube_list.h"

#include "core/base/array.h"
#include "viewer/game/notices.h"

#include <stdlib.h>

/* Texts lie one after another, each behind a NUL. */
static listed_text add_text(cube_list *list, const char *text, size_t length) {
    char safe[NOTICE_LENGTH];
    if (length == 0) {
        return 0;
    }
    safe_text_write(text, length, safe, sizeof safe);
    text_buffer_add(&list->texts, "", 1);
    const listed_text place = list->texts.length;
    text_buffer_add_string(&list->texts, safe);
    return place;
}

static listed_text add_string(cube_list *list, const char *string) {
    return add_text(list, string, string != NULL ? strlen(string) : 0);
}

bool cube_list_add(cube_list *list, const cube_reading *reading, const char *name,
                   const char *note) {
    listed_cube cube = {.start = reading->start,
                        .has_scheme = reading->has_scheme,
                        .scheme = reading->scheme,
                        .first_move = list->moves.count,
                        .move_count = reading->moves.count,
                        .setup_count = reading->setup_count,
                        .first_label = list->label_count};
    cube.name = add_string(list, name);
    cube.note = add_string(list, note);
    return !list->texts.failed &&
           move_list_append(&list->moves, reading->moves.moves, reading->moves.count) &&
           ARRAY_PUSH(list->cubes, list->count, list->capacity, cube);
}

bool cube_list_add_label(cube_list *list, const char *text, size_t length, size_t from, size_t to) {
    const listed_label label = {from, to, add_text(list, text, length)};
    if (list->texts.failed ||
        !ARRAY_PUSH(list->labels, list->label_count, list->label_capacity, label)) {
        return false;
    }
    list->cubes[list->count - 1].label_count++;
    return true;
}

const char *cube_list_text(const cube_list *list, listed_text text) {
    return text_buffer_text(&list->texts) + text;
}

void cube_list_free(cube_list *list) {
    free(list->cubes);
    move_list_free(&list->moves);
    free(list->labels);
    text_buffer_free(&list->texts);
    *list = (cube_list){0};
}
