#include "cli/solution.h"

#include "cli/reply.h"

#include <ctype.h>
#include <string.h>

enum { STEP_INDENT = 6 };

static json_t *json_stages(const rubik_solution *solution) {
    json_t *stages = json_array();
    for (size_t step = 0; step < rubik_solution_step_count(solution); step++) {
        json_t *stage = json_pack("{ssssssss*}", "name", rubik_solution_step_stage(solution, step),
                                  "moves", rubik_solution_step_moves(solution, step), "why",
                                  rubik_solution_step_why(solution, step), "case",
                                  rubik_solution_step_case(solution, step));
        if (json_array_append_new(stages, stage) != 0) {
            json_decref(stages);
            return NULL;
        }
    }
    return stages;
}

json_t *solution_json(const rubik_solution *solution, int size, bool by_stages) {
    json_t *object = json_pack("{sssisbsi}", "moves", rubik_solution_moves(solution), "length",
                               rubik_solution_length(solution), "optimal",
                               rubik_solution_is_optimal(solution), "size", size);
    return by_stages ? reply_with(object, "stages", json_stages(solution)) : object;
}

/* CFOP's "f2l", "oll" and "pll" are initials. */
static void print_heading(const char *stage) {
    putchar('\n');
    for (size_t i = 0; stage[i] != '\0'; i++) {
        putchar(i == 0 || strlen(stage) == 3 ? toupper((unsigned char)stage[i]) : stage[i]);
    }
    putchar('\n');
}

/* A step is an algorithm, in which cubers write r for Rw. On a big cube some read r as 2R. */
static void print_algorithm(const char *moves, bool is_big) {
    short_text written = {{0}};
    if (is_big || strchr(moves, 'w') == NULL || strlen(moves) >= sizeof written.text) {
        console_print_wrapped(moves, STEP_INDENT + 2);
        return;
    }
    for (size_t length = 0; *moves != '\0'; moves++) {
        const bool is_wide = moves[1] == 'w';
        written.text[length++] = (char)(is_wide ? tolower((unsigned char)*moves++) : *moves);
    }
    console_print_wrapped(written.text, STEP_INDENT + 2);
}

void solution_print_lesson(const rubik_solution *solution, bool is_big) {
    const size_t steps = rubik_solution_step_count(solution);
    if (steps == 0) {
        puts("The cube is solved.");
        return;
    }
    puts("U, D, L, R, F and B turn the up, down, left, right, front and back face\n"
         "clockwise; ' is anticlockwise and 2 a half turn. x, y and z rotate the whole\n"
         "cube as R, U and F do.");
    if (is_big) {
        puts("A w after a letter turns two layers together.");
    } else if (strpbrk(rubik_solution_moves(solution), "wMES") != NULL) {
        puts("A small letter turns two layers. M, E and S turn the middle one as L, D and F.");
    }
    const char *last_stage = "";
    for (size_t step = 0; step < steps; step++) {
        const char *stage = rubik_solution_step_stage(solution, step);
        if (strcmp(stage, last_stage) != 0) {
            print_heading(stage);
        }
        last_stage = stage;
        printf("%*zu. ", STEP_INDENT - 2, step + 1);
        console_print_wrapped(rubik_solution_step_why(solution, step), STEP_INDENT);
        printf("%*s", STEP_INDENT + 2, "");
        print_algorithm(rubik_solution_step_moves(solution, step), is_big);
    }
    const int length = rubik_solution_length(solution);
    printf("\nSolved in %d %s.\n", length, length == 1 ? "move" : "moves");
}
