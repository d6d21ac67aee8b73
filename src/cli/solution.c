#include "cli/solution.h"

#include "cli/reply.h"

#include <ctype.h>
#include <string.h>

enum { PAGE_WIDTH = 79, STEP_INDENT = 6 };

static json_t *json_stages(const rubik_solution *solution) {
    json_t *stages = json_array();
    for (size_t step = 0; step < rubik_solution_step_count(solution); step++) {
        json_t *stage = json_pack("{ssssss}", "name", rubik_solution_step_stage(solution, step),
                                  "moves", rubik_solution_step_moves(solution, step), "why",
                                  rubik_solution_step_why(solution, step));
        if (json_array_append_new(stages, stage) != 0) {
            json_decref(stages);
            return NULL;
        }
    }
    return stages;
}

json_t *solution_json(const rubik_solution *solution, bool by_stages) {
    json_t *object =
        json_pack("{sssisb}", "moves", rubik_solution_moves(solution), "length",
                  rubik_solution_length(solution), "optimal", rubik_solution_is_optimal(solution));
    return by_stages ? reply_with(object, "stages", json_stages(solution)) : object;
}

/* The cursor is already at the indent. */
static void print_wrapped(const char *text, int indent) {
    const size_t room = (size_t)(PAGE_WIDTH - indent);
    while (strlen(text) > room) {
        size_t length = room;
        while (length > 0 && text[length] != ' ') {
            length--;
        }
        length = length > 0 ? length : room;
        printf("%.*s\n%*s", (int)length, text, indent, "");
        text += length + (text[length] == ' ');
    }
    puts(text);
}

void solution_print_lesson(const rubik_solution *solution) {
    const size_t steps = rubik_solution_step_count(solution);
    if (steps == 0) {
        puts("The cube is solved.");
        return;
    }
    puts("U, D, L, R, F and B turn the up, down, left, right, front and back face\n"
         "clockwise; ' is anticlockwise and 2 a half turn. x, y and z rotate the whole\n"
         "cube as R, U and F do.");
    const char *last_stage = "";
    for (size_t step = 0; step < steps; step++) {
        const char *stage = rubik_solution_step_stage(solution, step);
        if (strcmp(stage, last_stage) != 0) {
            printf("\n%c%s\n", toupper((unsigned char)stage[0]), stage + 1);
        }
        last_stage = stage;
        printf("%*zu. ", STEP_INDENT - 2, step + 1);
        print_wrapped(rubik_solution_step_why(solution, step), STEP_INDENT);
        printf("%*s", STEP_INDENT + 2, "");
        print_wrapped(rubik_solution_step_moves(solution, step), STEP_INDENT + 2);
    }
    const int length = rubik_solution_length(solution);
    printf("\nSolved in %d %s.\n", length, length == 1 ? "move" : "moves");
}
