#include "cli/command.h"
#include "cli/own_algorithms.h"
#include "cli/reply.h"
#include "core/base/cursor.h"

#include <string.h>

typedef struct {
    const cli_arguments *arguments;
    const cli_algorithms *own;
    bool only_own;
    const char *last_set;
    exit_status status;
} case_listing;

static json_t *json_case(const rubik_case *known, const char *written) {
    json_t *algorithms = json_array();
    for (const char *const *moves = known->algorithms; *moves != NULL; moves++) {
        if (json_array_append_new(algorithms, json_string(*moves)) != 0) {
            json_decref(algorithms);
            return NULL;
        }
    }
    return json_pack("{sssssssssbsbsoss*}", "set", known->set, "case", known->id, "name",
                     known->name, "group", known->group, "two_look", known->two_look, "own",
                     known->is_own, "algorithms", algorithms, "written", written);
}

/* The lines are a sheet that --algorithms reads, so all but the algorithm in use is a comment. */
static void print_case(const case_listing *listing, const rubik_case *known) {
    for (int i = 0; i < 3; i++) {
        putchar((int)ascii_upper((uint32_t)known->set[i]));
    }
    const char *written = cli_algorithms_written(listing->own, known);
    const bool has_own_name = strcmp(known->set, "oll") == 0;
    printf(" %s%s%s%s: %s  // %s%s\n", known->id, has_own_name ? " (" : "",
           has_own_name ? known->name : "", has_own_name ? ")" : "",
           written != NULL ? written : known->algorithms[0],
           strcmp(known->set, "f2l") == 0 ? known->name : known->group,
           known->is_own ? "; yours" : "");
    for (int i = 1;
         options_given(listing->arguments, OPTION_OTHERS) && known->algorithms[i] != NULL; i++) {
        printf("    // or %s\n", known->algorithms[i]);
    }
}

static void list_case(void *context, const rubik_case *known) {
    case_listing *listing = context;
    if (listing->status != EXIT_DONE || (listing->only_own && !known->is_own)) {
        return;
    }
    if (options_given(listing->arguments, OPTION_JSON)) {
        listing->status =
            reply_json(json_case(known, cli_algorithms_written(listing->own, known)), NULL);
        return;
    }
    fputs(listing->last_set != NULL && strcmp(listing->last_set, known->set) != 0 ? "\n" : "",
          stdout);
    listing->last_set = known->set;
    print_case(listing, known);
}

static exit_status run(const cli_arguments *arguments) {
    const char *cases = arguments->operands[0];
    if (!cli_cases_check(cases)) {
        return EXIT_USAGE;
    }
    cli_algorithms own = {0};
    case_listing listing = {arguments, &own,
                            cases == NULL && options_given(arguments, OPTION_ALGORITHMS),
                            .status = cli_algorithms_read(arguments, &own)};
    rubik_cases_list(cases, own.algorithms, list_case, &listing, NULL);
    cli_algorithms_mention_window(arguments);
    return cli_algorithms_finish(&own, listing.status);
}

const cli_command command_cases = {
    .name = "cases",
    .operands = "[CASES]",
    .summary = "list CFOP's cases and algorithms; check your own",
    .details = "Prints each case with its algorithm, as a sheet that you can edit and give to\n"
               "--algorithms. CASES is f2l, oll, pll, oll-edges or pll-corners, or some of one:\n"
               "oll:27,26  oll:21-27  oll:dot  oll:two-look  pll:T,Ua\n\n"
               "With --algorithms and no CASES, it checks a sheet and lists what is in it.\n",
    .options = WITH(ALGORITHMS) | WITH(OTHERS) | WITH(JSON),
    .max_operands = 1,
    .run = run,
};
