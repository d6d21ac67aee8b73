#include "core/text/stamped_moves.h"

#include "core/base/array.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"

#include <stdlib.h>

/* Cuts a word such as "R2@120" down to its move, and returns what follows the mark. */
static text_cursor take_stamp(text_cursor *word) {
    text_cursor stamp = *word;
    while (!cursor_at_end(stamp) && *stamp.at != '@' && *stamp.at != '[') {
        stamp.at++;
    }
    word->end = stamp.at;
    stamp.at += !cursor_at_end(stamp);
    return stamp;
}

bool stamped_moves_start(text_cursor text) {
    cursor_skip_spaces(&text);
    text_cursor word = cursor_take_run(&text);
    const text_cursor stamp = take_stamp(&word);
    return ascii_is_letter(cursor_peek(word)) && cursor_left(word) <= strlen("Rw2'") &&
           ascii_is_digit(cursor_peek(stamp));
}

static rubik_status read_word(text_cursor word, int size, stamped_moves *stamped,
                              rubik_error *error) {
    const text_cursor whole = word;
    text_cursor stamp = take_stamp(&word);
    const bool has_stamp = word.end != whole.end;
    uint32_t ms = 0;
    const bool is_number = cursor_take_number(&stamp, &ms) > 0 && ms <= INT32_MAX;
    cursor_take(&stamp, ']');
    if (has_stamp && !(is_number && cursor_at_end(stamp))) {
        return cursor_refuse(whole, error, "\"%s\" is not a move and its time in milliseconds",
                             reading_words_of(whole).text);
    }
    const size_t first = stamped->moves.count;
    /* Nearly every move has the name that we would give it, which is far quicker to read. */
    cube_move move;
    const rubik_status status =
        !text_read_move(word, size, &move)
            ? reader_read_moves(word.at, cursor_left(word), size, &stamped->moves, error)
        : move_list_push(&stamped->moves, move) ? RUBIK_OK
                                                : error_no_memory(error);
    if (status != RUBIK_OK) {
        return status == RUBIK_BAD_INPUT ? cursor_place_error(word, error, status) : status;
    }
    if (!ARRAY_RESERVE(stamped->ms, stamped->ms_capacity, stamped->moves.count)) {
        stamped->moves.count = first;
        return error_no_memory(error);
    }
    for (size_t i = first; i < stamped->moves.count; i++) {
        stamped->ms[i] =
            i > 0 && stamped->ms[i - 1] > (int32_t)ms ? stamped->ms[i - 1] : (int32_t)ms;
    }
    return RUBIK_OK;
}

rubik_status stamped_moves_read(text_cursor text, int size, stamped_moves *stamped,
                                rubik_error *error) {
    enum { MOST_MOVES = 1000000 }; /* as for any text, since one word may stand for many */
    rubik_status status = RUBIK_OK;
    for (cursor_skip_blank(&text); status == RUBIK_OK && !cursor_at_end(text);
         cursor_skip_blank(&text)) {
        status = stamped->moves.count <= MOST_MOVES
                     ? read_word(cursor_take_run(&text), size, stamped, error)
                     : cursor_refuse(text, error, "there are more than %d moves", MOST_MOVES);
    }
    return status;
}

void stamped_moves_free(stamped_moves *stamped) {
    move_list_free(&stamped->moves);
    free(stamped->ms);
    *stamped = (stamped_moves){0};
}
