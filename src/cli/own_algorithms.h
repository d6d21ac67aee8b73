/* The sheet that --algorithms names, and choices of cases. */
#ifndef CLI_OWN_ALGORITHMS_H
#define CLI_OWN_ALGORITHMS_H

#include "cli/console.h"
#include "cli/options.h"

/* False, after an error message, if the text chooses no cases. It may be NULL. */
bool cli_cases_check(const char *cases);

/* What came of reading it. All zeros is none. The caller destroys `algorithms` in any case. */
typedef struct {
    rubik_algorithms *algorithms;
    size_t refused_rows; /* each was reported, and is left out */
} cli_algorithms;

/* Does nothing without --algorithms. A failure has been reported. */
exit_status cli_algorithms_read(const cli_arguments *arguments, cli_algorithms *own);

/* The same for a command that has a --method, which must then be one that takes them. */
exit_status cli_algorithms_read_for(const cli_arguments *arguments, rubik_method method,
                                    cli_algorithms *own);

/* Destroys them, and gives the command's status, which a refused row spoils. */
exit_status cli_algorithms_finish(cli_algorithms *own, exit_status status);

#endif
