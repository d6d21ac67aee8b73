/* A robot's readings: they are refused with a reason, or read the same when written out again. */
#include "checks.h"
#include "core/base/text_buffer.h"
#include "records/import/robot_readings.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    robot_readings readings;
    rubik_error error;
    if (robot_readings_parse(cursor_over((const char *)data, size), &readings, &error) !=
        RUBIK_OK) {
        check_refusal(&error);
        return 0;
    }
    CHECK(readings.count <= CUBE_MAX_STICKERS);
    text_buffer text = {0};
    for (size_t i = 0; i < readings.count; i++) {
        const uint8_t *rgb = readings.rgb[i];
        text_buffer_format(&text, "%d,%d,%d\n", rgb[0], rgb[1], rgb[2]);
    }
    robot_readings again;
    CHECK(robot_readings_parse(cursor_of(text_buffer_text(&text)), &again, NULL) == RUBIK_OK);
    CHECK(again.count == readings.count);
    CHECK(memcmp(again.rgb, readings.rgb, again.count * sizeof again.rgb[0]) == 0);
    text_buffer_free(&text);
    return 0;
}
