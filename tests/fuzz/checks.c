#include "checks.h"

#include "core/cube/legality.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void check_failed(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

/* libc does the decoding, as a second opinion on ours. */
void check_shown_text(const char *text) {
    CHECK(MB_CUR_MAX > 1 || setlocale(LC_CTYPE, "C.UTF-8") != NULL);
    mbstate_t state = {0};
    for (size_t left = strlen(text); left > 0;) {
        wchar_t character = 0;
        const size_t length = mbrtowc(&character, text, left, &state);
        CHECK(length <= left);
        CHECK(character >= ' ');
        CHECK(character < 0x7f || character > 0x9f);
        text += length;
        left -= length;
    }
}

void check_refusal(const rubik_error *error) {
    CHECK(error->message[0] != '\0');
    check_shown_text(error->message);
}

void check_reading(const cube_reading *reading) {
    CHECK(cube_is_legal(&reading->start));
    CHECK(reading->setup_count <= reading->moves.count);
    check_shown_text(reading->name.text);
    for (size_t i = 0, done = reading->setup_count; i < reading->label_count; i++) {
        const reading_label *label = &reading->labels[i];
        check_shown_text(label->words.text);
        CHECK(done <= label->from);
        CHECK(label->from <= label->to);
        CHECK(label->to <= reading->moves.count);
        done = label->to;
    }
    if (reading->moves.count > LONGEST_CHECKED) {
        return;
    }
    const cube_state cube = reader_result(reading);
    const cube_letters letters = cube_to_letters(&cube);
    cube_reading again = {0};
    CHECK(reader_read_cube(letters.text, strlen(letters.text), 3, &again, NULL) == RUBIK_OK);
    CHECK(again.is_state);
    CHECK(cube_equal(&again.start, &cube));
    reader_free_reading(&again);
}
