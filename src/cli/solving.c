#include "cli/solving.h"

#include "cli/console.h"
#include "cli/interrupt.h"
#include "core/platform/folders.h"

static void pass_on(void *context, const char *text) {
    (void)context;
    complain("%s", text);
}

rubik_solver *open_solver(void) {
    char folder[FILES_PATH_SIZE];
    const rubik_solver_options options = {
        .struct_size = sizeof options,
        .cache_folder = files_folder(FILES_CACHE, folder) == 0 ? folder : NULL,
        .message = pass_on};
    rubik_solver *solver = NULL;
    rubik_error error;
    if (rubik_solver_create(&options, &solver, &error) != RUBIK_OK) {
        complain_of_error(NULL, &error);
    }
    return solver;
}

rubik_status solve_watched(rubik_solver *solver, const rubik_cube *cube,
                           rubik_solve_options options, rubik_solution **solution,
                           rubik_error *error) {
    options.struct_size = sizeof options;
    interrupt_hold();
    const rubik_status status = rubik_solve(solver, cube, &options, solution, error);
    interrupt_release();
    return status;
}
