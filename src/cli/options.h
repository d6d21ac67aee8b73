/* Every option, in one table from which they are parsed, checked and explained. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OPTION_FILE,
    OPTION_BLOCKS,
    OPTION_INPUT,
    OPTION_NISS,
    OPTION_FROM,
    OPTION_RGB,
    OPTION_SIZE,
    OPTION_GOAL,
    OPTION_COLOUR,
    OPTION_TO,
    OPTION_MOVES,
    OPTION_METRIC,
    OPTION_ALL,
    OPTION_MAX_LENGTH,
    OPTION_TIME_MS,
    OPTION_OPTIMAL,
    OPTION_SMALL_TABLES,
    OPTION_METHOD,
    OPTION_EXPLAIN,
    OPTION_ALGORITHMS,
    OPTION_OTHERS,
    OPTION_CASE,
    OPTION_THREADS,
    OPTION_VIEW,
    OPTION_ARROWS,
    OPTION_BOTTOM,
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_SESSION,
    OPTION_LAST,
    OPTION_AVERAGES,
    OPTION_IMPORT,
    OPTION_EXPORT,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_ID_COUNT
} cli_option;

typedef uint64_t option_set;
#define WITH(option) ((option_set)1 << OPTION_##option)

enum { MAX_OPERANDS = 6 };

typedef struct {
    const char *text[OPTION_ID_COUNT]; /* NULL for an option that was not given; "" for a switch */
    /* Its value, the place of its word among the choices, or what goals_add_colours made. */
    uint64_t number[OPTION_ID_COUNT];
    const char *operands[MAX_OPERANDS];
    int operand_count; /* may be more than were kept */
} cli_arguments;

/* `words` starts with the command's name. On wrong usage it says why, and returns false. */
bool options_parse(int count, char **words, option_set allowed, cli_arguments *arguments);

bool options_given(const cli_arguments *arguments, cli_option option);
bool options_any_given(const cli_arguments *arguments, option_set options);

/* For the options whose values fit an int. */
int options_number(const cli_arguments *arguments, cli_option option, int otherwise);

/* True, after an error message, if `option` was given with any of the `others`. */
bool options_clash(const cli_arguments *arguments, cli_option option, option_set others);

void options_print_help(option_set options);

#endif
