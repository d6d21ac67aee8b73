/* Moves: what is read can be printed, and reads back the same. */
#include "checks.h"
#include "core/text/move_words.h"
#include "core/text/read/notation.h"

#include <stdlib.h>
#include <string.h>

static void check_round_trip(const move_list *moves, int cube_size) {
    char *text = text_moves_allocated(moves->moves, moves->count);
    move_list again = {0};
    CHECK(text != NULL);
    CHECK(reader_read_moves(text, strlen(text), cube_size, &again, NULL) == RUBIK_OK);
    CHECK(again.count == moves->count);
    cube_state first = cube_fresh(cube_size);
    cube_state second = first;
    cube_apply_all(&first, moves->moves, moves->count);
    cube_apply_all(&second, again.moves, again.count);
    CHECK(cube_equal(&first, &second));
    move_list_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int cube_size = CUBE_MIN_SIZE; cube_size <= CUBE_MAX_SIZE; cube_size++) {
        move_list moves = {0};
        rubik_error error = {0};
        if (reader_read_moves((const char *)data, size, cube_size, &moves, &error) != RUBIK_OK) {
            check_refusal(&error);
            CHECK(moves.count == 0);
        } else if (moves.count <= LONGEST_CHECKED) {
            check_round_trip(&moves, cube_size);
        }
        CHECK(moves.count <= NOTATION_MAX_MOVES);
        move_list_free(&moves);
    }
    return 0;
}
