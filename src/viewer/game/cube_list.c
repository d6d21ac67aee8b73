#include "viewer/game/cube_list.h"

#include "core/base/array.h"

#include <stdlib.h>

static bool add_string(cube_list *list, const char *string, pooled_text *added) {
    return label_pool_add(&list->texts, cursor_of(string != NULL ? string : ""), added);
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
    return add_string(list, name, &cube.name) && add_string(list, note, &cube.note) &&
           move_list_append(&list->moves, reading->moves.moves, reading->moves.count) &&
           ARRAY_PUSH(list->cubes, list->count, list->capacity, cube);
}

bool cube_list_add_label(cube_list *list, const char *text, size_t length, size_t from, size_t to) {
    listed_label label = {.from = from, .to = to};
    if (!label_pool_add(&list->texts, cursor_over(text, length), &label.text) ||
        !ARRAY_PUSH(list->labels, list->label_count, list->label_capacity, label)) {
        return false;
    }
    list->cubes[list->count - 1].label_count++;
    return true;
}

const char *cube_list_text(const cube_list *list, pooled_text text) {
    return label_pool_at(&list->texts, text);
}

void cube_list_free(cube_list *list) {
    free(list->cubes);
    move_list_free(&list->moves);
    free(list->labels);
    label_pool_free(&list->texts);
    *list = (cube_list){0};
}
