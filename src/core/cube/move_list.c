#include "core/cube/move_list.h"

#include "core/base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool move_list_reserve(move_list *list, size_t capacity) {
    return ARRAY_RESERVE(list->moves, list->capacity, capacity);
}

bool move_list_push(move_list *list, cube_move move) {
    return move_list_append(list, &move, 1);
}

bool move_list_append(move_list *list, const cube_move *moves, size_t count) {
    if (count == 0) {
        return true;
    }
    if (!move_list_reserve(list, list->count + count)) {
        return false;
    }
    memcpy(list->moves + list->count, moves, count * sizeof *moves);
    list->count += count;
    return true;
}

void move_list_free(move_list *list) {
    free(list->moves);
    *list = (move_list){0};
}

void moves_invert(cube_move *moves, size_t count) {
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        const cube_move early = moves[i];
        moves[i] = move_inverse(moves[count - 1 - i]);
        moves[count - 1 - i] = move_inverse(early);
    }
}

size_t moves_length(const cube_move *moves, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        length += (size_t)move_length(moves[i]);
    }
    return length;
}

int moves_from_notation(const char *notation, int size, cube_move *moves, int capacity) {
    int count = 0;
    while (*notation != '\0' && count < capacity) {
        const int turns = notation[1] == '2' ? 2 : notation[1] == '\'' ? -1 : 1;
        moves[count++] = move_face(size, face_lettered(notation[0]), turns);
        notation += strcspn(notation, " ");
        notation += strspn(notation, " ");
    }
    assert(*notation == '\0');
    return count;
}
