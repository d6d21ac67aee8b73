#include "cli/command.h"
#include "cli/reply.h"
#include "core/platform/text_decoder.h"

#include <string.h>

static exit_status print_sides(const cli_arguments *arguments, const rubik_sides *cube) {
    const char(*side)[sizeof cube->side[0]] = cube->side;
    if (options_given(arguments, OPTION_JSON)) {
        return reply_json(
            json_pack("{s[ssssss]}", "sides", side[0], side[1], side[2], side[3], side[4], side[5]),
            NULL);
    }
    printf("[\"%s\",\"%s\",\"%s\",\"%s\",\"%s\",\"%s\"]\n", side[0], side[1], side[2], side[3],
           side[4], side[5]);
    return EXIT_DONE;
}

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
        return reply_refuse(arguments, NULL, status, &error);
    }
    if (rubik_rotate_cube(&cube, face, direction, bottom, &cube) == RUBIK_OK) {
        return print_sides(arguments, &cube);
    }
    if (rubik_rotate_cube(&cube, face, "CW", bottom, &cube) == RUBIK_OK) {
        return reply_fail(arguments, RUBIK_BAD_INPUT,
                          "the direction must be CW or ACW (or CCW), not \"%.60s\"", direction);
    }
    return reply_fail(arguments, RUBIK_BAD_INPUT,
                      "the face must be Front, Back, Left, Right, Top or Bottom, not \"%.60s\"",
                      face);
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
    .options = WITH(BOTTOM) | WITH(JSON),
    .min_operands = 3,
    .max_operands = 3,
    .run = run,
};
