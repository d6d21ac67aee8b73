#include "cli/cubes.h"
#include "cli/reply.h"

static exit_status run(const cli_arguments *arguments) {
    cli_cube cube;
    const exit_status status = cubes_read_operand(arguments, &cube);
    if (status != EXIT_DONE) {
        return status;
    }
    const rubik_svg_options options = {
        .struct_size = sizeof options,
        .view = (rubik_view)options_number(arguments, OPTION_VIEW, RUBIK_VIEW_3D),
        .goal = arguments->text[OPTION_GOAL],
        .arrows = options_given(arguments, OPTION_ARROWS)};
    char *svg = NULL;
    cube.status = rubik_puzzle_svg(cube.puzzle, &options, &svg, &cube.error);
    json_t *object = NULL;
    if (cube.status == RUBIK_OK && options_given(arguments, OPTION_JSON)) {
        object = reply_with(cubes_json(&cube), "svg", json_string(svg));
    } else if (cube.status == RUBIK_OK) {
        fputs(svg, stdout);
    }
    rubik_text_free(svg);
    return cubes_answer(arguments, &cube, NULL, object);
}

const cli_command command_image = {
    .name = "image",
    .operands = "CUBE",
    .summary = "print a picture of a cube, as SVG",
    .details = "Prints an SVG. The 3d view shows the up, front and right faces, and top is the\n"
               "usual diagram of the last layer. With a goal, what does not matter is grey.\n",
    .options = CUBE_OPTIONS | WITH(GOAL) | WITH(VIEW) | WITH(ARROWS) | WITH(JSON),
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
