#include "cli/command.h"
#include "cli/reply.h"
#include "cli/solver.h"
#include "core/platform/files.h"
#include "core/platform/interrupt.h"

#include <string.h>

static double mebibytes(uint64_t bytes) {
    return (double)bytes / (1 << 20);
}

static exit_status list_json(rubik_solver *solver) {
    exit_status status = EXIT_DONE;
    rubik_table_set set;
    for (size_t i = 0; status == EXIT_DONE && rubik_tables_list(solver, i, &set); i++) {
        status = reply_json(json_pack("{sssIsbss}", "set", set.name, "bytes", (json_int_t)set.bytes,
                                      "cached", set.cached, "purpose", set.purpose),
                            NULL);
    }
    return status;
}

static exit_status list(rubik_solver *solver, const cli_arguments *arguments, const char *folder) {
    if (options_given(arguments, OPTION_JSON)) {
        return list_json(solver);
    }
    printf("%-8s %9s  %-7s %s\n", "Set", "Size", "Cached", "Purpose");
    rubik_table_set set;
    for (size_t i = 0; rubik_tables_list(solver, i, &set); i++) {
        printf("%-8s %5.0f MiB  %-7s %s\n", set.name, mebibytes(set.bytes),
               set.cached ? "yes" : "no", set.purpose);
    }
    if (folder[0] != '\0') {
        console_error("tables are kept in %.1000s", folder);
    }
    return EXIT_DONE;
}

static exit_status build(rubik_solver *solver, const cli_arguments *arguments) {
    const char *name = arguments->operand_count > 1 ? arguments->operands[1] : "default";
    cli_progress progress;
    cli_progress_start(&progress);
    const rubik_build_options options = {.struct_size = sizeof options,
                                         .threads = options_number(arguments, OPTION_THREADS, 0),
                                         .progress = cli_progress_report,
                                         .context = &progress};
    rubik_error error;
    interrupt_hold();
    const rubik_status status = rubik_tables_build(solver, name, &options, &error);
    interrupt_release();
    cli_progress_clear(&progress);
    if (status == RUBIK_BAD_ARGUMENT) {
        console_report(NULL, &error);
        return EXIT_USAGE;
    }
    if (status != RUBIK_OK) {
        return reply_refuse(arguments, NULL, status, &error);
    }
    if (options_given(arguments, OPTION_JSON)) {
        return reply_json(json_pack("{sssb}", "set", name, "cached", true), NULL);
    }
    printf("The %s tables are ready.\n", name);
    return EXIT_DONE;
}

static exit_status clear(rubik_solver *solver, const cli_arguments *arguments) {
    uint64_t freed = 0;
    rubik_error error;
    const rubik_status status = rubik_tables_clear(solver, &freed, &error);
    if (status != RUBIK_OK) {
        return reply_refuse(arguments, NULL, status, &error);
    }
    if (options_given(arguments, OPTION_JSON)) {
        return reply_json(json_pack("{sI}", "freed_bytes", (json_int_t)freed), NULL);
    }
    printf("Freed %.0f MiB.\n", mebibytes(freed));
    return EXIT_DONE;
}

static exit_status run(const cli_arguments *arguments) {
    const char *action = arguments->operands[0];
    const bool lists = strcmp(action, "list") == 0;
    const bool builds = strcmp(action, "build") == 0;
    if (!lists && !builds && strcmp(action, "clear") != 0) {
        console_error("tables takes list, build or clear, not \"%.60s\"", action);
        return EXIT_USAGE;
    }
    if (!builds && (arguments->operand_count > 1 || options_given(arguments, OPTION_THREADS))) {
        console_error("tables %s takes nothing more", action);
        return EXIT_USAGE;
    }
    char folder[FILES_PATH_SIZE];
    if (files_folder(FILES_CACHE, folder) != 0) {
        const char *lack =
            "there is no folder for tables: set HOME or XDG_CACHE_HOME to an absolute path";
        if (builds) {
            return reply_fail(arguments, RUBIK_SYSTEM_ERROR, "%s", lack);
        }
        console_error("%s", lack);
    }
    rubik_solver *solver = cli_solver_open(arguments);
    if (solver == NULL) {
        return EXIT_REFUSED;
    }
    const exit_status status = lists    ? list(solver, arguments, folder)
                               : builds ? build(solver, arguments)
                                        : clear(solver, arguments);
    rubik_solver_destroy(solver);
    return status;
}

const cli_command command_tables = {
    .name = "tables",
    .operands = "list|build [NAME]|clear",
    .summary = "list, build or delete the solver's cached tables",
    .details =
        "Tables make the solver faster, and are safe to delete. \"list\" shows the sets,\n"
        "\"build\" makes the default set or the one named, and \"clear\" deletes them all.\n",
    .options = WITH(THREADS) | WITH(JSON),
    .min_operands = 1,
    .max_operands = 2,
    .run = run,
};
