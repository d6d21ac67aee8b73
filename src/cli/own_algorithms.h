/* The sheet that --algorithms names, and choices of cases. */
#ifndef CLI_OWN_ALGORITHMS_H
#define CLI_OWN_ALGORITHMS_H

#include "cli/console.h"
#include "cli/options.h"
#include "core/base/text_buffer.h"

/* False, after an error message, if the text chooses no cases. It may be NULL. */
bool cli_cases_check(const char *cases);

/* A row that is in use, as its sheet has it. */
typedef struct {
    short_text moves;
    char set[16], id[16];
} cli_written;

/* What came of reading it. All zeros is none. The caller finishes it in any case. */
typedef struct {
    rubik_algorithms *algorithms;
    size_t refused_rows; /* each was reported, and is left out */
    cli_written *written;
    size_t written_count, written_capacity;
} cli_algorithms;

/* Does nothing without --algorithms. A failure has been reported. */
exit_status cli_algorithms_read(const cli_arguments *arguments, cli_algorithms *own);

/* The same for a command that has a --method, which must then be one that takes them. */
exit_status cli_algorithms_read_for(const cli_arguments *arguments, rubik_method method,
                                    cli_algorithms *own);

/* NULL if the case has none of theirs. */
const char *cli_algorithms_written(const cli_algorithms *own, const rubik_case *known);

/* Without --algorithms, tells a person how to use those that the window has, if it has any. */
void cli_algorithms_mention_window(const cli_arguments *arguments);

/* Destroys them, and gives the command's status, which a refused row spoils. */
exit_status cli_algorithms_finish(cli_algorithms *own, exit_status status);

#endif
