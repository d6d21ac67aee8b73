/* The six-string call: turns the top of a cube and prints its sides. */
#include <rubik/rubik.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *const names[] = {"Front", "Back", "Left", "Right", "Top", "Bottom"};
    const rubik_sides cube = {
        {"GGGGGGGGG", "YYYYYYYYY", "OOOOOOOOO", "RRRRRRRRR", "WWWWWWWWW", "BBBBBBBBB"}};

    rubik_sides turned;
    const rubik_status status =
        rubik_rotate_cube(&cube, "Top", "CW", RUBIK_BOTTOM_FLIPPED, &turned);
    if (status != RUBIK_OK) {
        fprintf(stderr, "rotate: %s\n", rubik_status_text(status));
        return EXIT_FAILURE;
    }
    for (int side = 0; side < 6; side++) {
        printf("%-6s %s\n", names[side], turned.side[side]);
    }
    return EXIT_SUCCESS;
}
