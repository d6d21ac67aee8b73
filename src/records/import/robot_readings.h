/* The colours that a cube-solving robot has measured, as it writes them down. */
#ifndef RECORDS_IMPORT_ROBOT_READINGS_H
#define RECORDS_IMPORT_ROBOT_READINGS_H

#include "core/base/cursor.h"
#include "core/base/graphics.h"
#include "core/cube/geometry.h"

typedef struct {
    size_t count; /* of stickers. It need not be that of any cube */
    uint8_t rgb[CUBE_MAX_STICKERS][PICTURE_CHANNELS];
} robot_readings;

/* Reads r,g,b for each sticker in a state's order, or {"1": [r, g, b], ...} with the faces in the
 * order ULFRBD. The result is in a state's order. */
rubik_status robot_readings_parse(text_cursor text, robot_readings *readings, rubik_error *error);

/* The path "-" is standard input. */
rubik_status robot_readings_read(const char *path, robot_readings *readings, rubik_error *error);

#endif
