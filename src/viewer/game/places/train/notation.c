#include "viewer/game/places/train/notation.h"

#include "core/text/move_words.h"
#include "core/text/reader.h"

#include <string.h>

#define MOVE_LETTERS "UDFBLRMESudfblrxyz"
#define OPENERS "([{"

static bool is_one_of(const char *set, char letter) {
    return letter != '\0' && strchr(set, letter) != NULL;
}

short_text notation_plain(const cube_move *moves, size_t count) {
    short_text words;
    text_algorithm(moves, count, words.text, sizeof words.text);
    return words;
}

/* ---- As it was written ---- */

/* It ends at the first character that notation has no use for, so it is safe in any file. */
static short_text tidied(text_cursor text) {
    short_text words = {""};
    size_t length = 0;
    while (!cursor_at_end(text) && length < NOTATION_SIZE) {
        const bool has_gap = cursor_skip_spaces(&text);
        const uint32_t read = cursor_next(&text);
        const bool is_prime = read == 0x2019 || read == 0x2032;
        const char letter = (char)(is_prime ? '\'' : read < 0x80 ? read : 0);
        if (!is_one_of(MOVE_LETTERS OPENERS ")]}w0123456789',:*", letter)) {
            break;
        }
        if (length > 0 && !is_one_of(OPENERS, words.text[length - 1]) &&
            (is_one_of(MOVE_LETTERS OPENERS, letter) || (has_gap && !is_one_of(")]}", letter)))) {
            words.text[length++] = ' ';
        }
        words.text[length++] = letter;
    }
    return words;
}

/* How many of the algorithm's moves, from `first` on, the text reads as. 0 if it has any other. */
static int moves_read(const char *text, const case_algorithm *algorithm, int first) {
    move_list read = {0};
    const bool is_alike =
        reader_read_moves(text, strlen(text), 3, &read, NULL) == RUBIK_OK && read.count > 0 &&
        read.count <= (size_t)(algorithm->count - first) &&
        memcmp(read.moves, algorithm->moves + first, read.count * sizeof *read.moves) == 0;
    const int count = is_alike ? (int)read.count : 0;
    move_list_free(&read);
    return count;
}

/* A check adds a rotation at either end where one is missing. */
static bool take_written(text_cursor text, const case_algorithm *algorithm, short_text *written) {
    const short_text words = tidied(text);
    const int may_start = move_kind_of(algorithm->moves[0]) == MOVE_ROTATION;
    const int may_end = move_kind_of(algorithm->moves[algorithm->count - 1]) == MOVE_ROTATION;
    for (int first = 0; first <= may_start; first++) {
        const int count = moves_read(words.text, algorithm, first);
        if (count > 0 && first + count + may_end >= algorithm->count) {
            *written = notation_plain(algorithm->moves, (size_t)first);
            short_text_add(written, "%s%s", first > 0 ? " " : "", words.text);
            return strlen(written->text) < NOTATION_SIZE;
        }
    }
    return false;
}

short_text notation_as_written(text_cursor text, const case_algorithm *algorithm) {
    short_text written;
    return take_written(text, algorithm, &written)
               ? written
               : notation_plain(algorithm->moves, (size_t)algorithm->count);
}

/* It tries the first cell's end before the next, and the shortest stretch before a longer one, so
 * that neither the name nor another column is taken with it. */
short_text notation_in_line(text_cursor line, const case_algorithm *algorithm) {
    enum { MOST_TRIES = 2000 };
    const size_t length = cursor_left(line);
    int tries = 0;
    short_text written;
    for (size_t end = 1; end <= length && tries < MOST_TRIES; end++) {
        const bool ends_cell = end == length || is_one_of(",;|\t(", line.at[end]);
        for (size_t size = 1; ends_cell && size <= end && size < NOTATION_SIZE; size++) {
            const char *start = line.at + end - size;
            if ((size == end || is_one_of(",;|\t:=\"` ", start[-1])) && tries++ < MOST_TRIES &&
                take_written(cursor_over(start, size), algorithm, &written)) {
                return written;
            }
        }
    }
    return notation_plain(algorithm->moves, (size_t)algorithm->count);
}

/* ---- With the turns of the top ---- */

/* The quarter turns of a word such as U2', or 0 if it is no turn of the top or touches a bracket.
 */
static int top_turns_of(text_cursor word) {
    if (!cursor_take(&word, 'U')) {
        return 0;
    }
    const int turns = cursor_take(&word, '2') ? 2 : 1;
    const bool is_prime = cursor_take(&word, '\'');
    return !cursor_at_end(word) ? 0 : is_prime ? 4 - turns : turns;
}

static short_text bracketed_turn(const char *before, int turns, const char *after) {
    return turns % 4 == 0 ? (short_text){""}
                          : short_text_of("%s(%s)%s", before,
                                          text_move(move_face(3, FACE_U, turns)).text, after);
}

short_text notation_with_turns(const char *text, const case_algorithm *algorithm,
                               case_turns turns) {
    short_text body = short_text_of("%s", text);
    if (moves_read(text, algorithm, 0) == algorithm->count - 1) {
        short_text_add(&body, " %s", text_move(algorithm->moves[algorithm->count - 1]).text);
    }
    /* A turn that meets one of the algorithm's own takes that into its brackets. */
    char *last = strrchr(body.text, ' ');
    if (turns.after != 0 && last != NULL && top_turns_of(cursor_of(last + 1)) != 0) {
        turns.after += top_turns_of(cursor_of(last + 1));
        *last = '\0';
    }
    text_cursor rest = cursor_of(body.text);
    const int met = turns.before != 0 ? top_turns_of(cursor_take_until(&rest, ' ')) : 0;
    return short_text_of("%s%s%s", bracketed_turn("", turns.before + met, " ").text,
                         met != 0 ? rest.at : body.text, bracketed_turn(" ", turns.after, "").text);
}
