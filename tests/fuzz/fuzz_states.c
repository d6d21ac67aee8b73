/* One cube in any form: only a legal one gets through. */
#include "checks.h"

#include <stdlib.h>
#include <string.h>

static void read_as_six_strings(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    rubik_sides sides;
    rubik_error error = {0};
    CHECK(text != NULL);
    if (rubik_parse_sides(text, &sides, &error) == RUBIK_OK) {
        CHECK(rubik_rotate_cube(&sides, "Top", "CW", RUBIK_BOTTOM_NET, &sides) == RUBIK_OK);
    } else {
        check_refusal(&error);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    cube_reading reading = {0};
    rubik_error error = {0};
    const reader_options options = {.size = CUBE_MIN_SIZE + (int)(size % 6),
                                    .input = size % 7 == 0 ? (rubik_input)(size / 42 % 3)
                                                           : RUBIK_INPUT_ANY,
                                    .niss = size % 5 == 0};
    if (reader_read(cursor_over((const char *)data, size), options, &reading, &error) == RUBIK_OK) {
        check_reading(&reading);
    } else {
        check_refusal(&error);
    }
    reader_free_reading(&reading);
    read_as_six_strings(data, size);
    return 0;
}
