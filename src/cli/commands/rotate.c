#include "cli/command.h"
#include "cli/console.h"
#include "core/platform/text_decoder.h"

#include <string.h>

static exit_status run(const cli_arguments *arguments) {
    const char *face = arguments->operands[1];
    const char *direction = arguments->operands[2];
    const rubik_bottom bottom =
        (rubik_bottom)options_number(arguments, OPTION_BOTTOM, RUBIK_BOTTOM_FLIPPED);
    rubik_sides cube;
    rubik_error error;
    text_buffer text = {0};
    const int code = text_decode(arguments->operands[0], strlen(arguments->operands[0]), &text);
    const rubik_status status =
        code != 0 ? error_set(&error, RUBIK_SYSTEM_ERROR, "%s", files_explain(code).text)
                  : rubik_parse_sides(text_buffer_text(&text), &cube, &error);
    text_buffer_free(&text);
    if (status != RUBIK_OK) {
        return console_report(NULL, &error);
    }
    if (rubik_rotate_cube(&cube, face, direction, bottom, &cube) == RUBIK_OK) {
        printf("[\"%s\",\"%s\",\"%s\",\"%s\",\"%s\",\"%s\"]\n", cube.side[0], cube.side[1],
               cube.side[2], cube.side[3], cube.side[4], cube.side[5]);
        return EXIT_DONE;
    }
    if (rubik_rotate_cube(&cube, face, "CW", bottom, &cube) == RUBIK_OK) {
        console_error("the direction must be CW or ACW (or CCW), not \"%.60s\"", direction);
    } else {
        console_error("the face must be Front, Back, Left, Right, Top or Bottom, not \"%.60s\"",
                      face);
    }
    return EXIT_REFUSED;
}

const cli_command command_rotate = {
    .name = "rotate",
    .operands = "SIX FACE DIRECTION",
    .summary = "turn one face of a cube that is given as six strings",
    .details =
        "Prints the six strings after one turn. SIX is '[\"GGGGGGGGG\", ...]': nine letters\n"
        "or digits each for Front, Back, Left, Right, Top and Bottom. FACE is one of\n"
        "those names, and DIRECTION is CW or ACW. The last row of Top touches Front, and\n"
        "so by default does that of Bottom.\n",
    .options = WITH(BOTTOM),
    .min_operands = 3,
    .max_operands = 3,
    .run = run,
};
