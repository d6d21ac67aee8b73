#include "cli/options.h"

#include "cli/console.h"
#include "cli/goals.h"
#include "core/base/array.h"
#include "core/base/cursor.h"
#include "core/base/text_buffer.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *value; /* NULL for a switch; "a|b" for a choice of words */
    const char *help;
    uint64_t lowest, highest; /* of a number */
} option_row;

static const option_row rows[OPTION_ID_COUNT] = {
    [OPTION_FILE] = {.name = "file",
                     .value = "PATH",
                     .help = "read one cube a line; - is standard input"},
    [OPTION_BLOCKS] = {.name = "blocks", .help = "with --file: a cube is a run of lines"},
    [OPTION_INPUT] = {.name = "input",
                      .value = "states|moves",
                      .help = "guess nothing; in a file, every line gets a reply"},
    [OPTION_NISS] = {.name = "niss", .help = "round brackets hold moves on the inverse"},
    [OPTION_FROM] = {.name = "from",
                     .value = "CUBE",
                     .help = "make the moves on this cube, not a fresh one"},
    [OPTION_RGB] = {.name = "rgb",
                    .value = "FILE",
                    .help = "read a robot's colours; - is standard input"},
    [OPTION_SIZE] = {"size", "N", "from 2 to 7; moves are for a 3x3 by default", 2, 7},
    [OPTION_GOAL] = {.name = "goal", .value = "NAME", .help = "only this part of the cube matters"},
    [OPTION_COLOUR] = {.name = "colour",
                       .value = "any|COLOUR...",
                       .help = "the best of these colours as the down face"},
    [OPTION_TO] = {.name = "to", .value = "CUBE", .help = "reach this cube; a sticker may be ?"},
    [OPTION_MOVES] = {.name = "moves",
                      .value = "MOVES",
                      .help = "use only these; R allows R' and R2 too"},
    [OPTION_METRIC] = {.name = "metric",
                       .value = "htm|qtm|stm",
                       .help = "count face turns, quarter turns or slice turns"},
    [OPTION_ALL] = {.name = "all", .help = "every shortest solution, or all within the length"},
    [OPTION_MAX_LENGTH] = {"max-length", "N", "stop at the first solution within N moves", 0,
                           INT32_MAX},
    [OPTION_TIME_MS] = {"time-ms", "N", "keep shortening for N milliseconds", 0, INT32_MAX},
    [OPTION_OPTIMAL] = {.name = "optimal", .help = "find a proven shortest solution"},
    [OPTION_SMALL_TABLES] = {.name = "small-tables",
                             .help = "start at once: make no larger tables"},
    [OPTION_METHOD] = {.name = "method",
                       .value = "shortest|beginner|cfop|two-look",
                       .help = "the last three solve as people do"},
    [OPTION_EXPLAIN] = {.name = "explain", .help = "print a lesson; the beginner's by default"},
    [OPTION_ALGORITHMS] = {.name = "algorithms",
                           .value = "FILE",
                           .help = "use a sheet of your own; - is standard input"},
    [OPTION_OTHERS] = {.name = "others", .help = "print the alternatives too"},
    [OPTION_CASE] = {.name = "case",
                     .value = "CASES",
                     .help = "f2l, oll or pll, or some: oll:27,26 or pll:T,Ua"},
    [OPTION_THREADS] = {"threads", "N", "how many to use; all cores by default", 1, 1024},
    [OPTION_VIEW] = {.name = "view", .value = "3d|net|top", .help = "3d by default"},
    [OPTION_ARROWS] = {.name = "arrows", .help = "point from each piece to where it belongs"},
    [OPTION_BOTTOM] = {.name = "bottom",
                       .value = "flipped|net",
                       .help = "net: Bottom's first row touches Front"},
    [OPTION_COUNT] = {"count", "N", "how many to print; 1 by default", 0, UINT64_MAX},
    [OPTION_SEED] = {"seed", "N", "the same seed gives the same scrambles", 0, UINT64_MAX},
    [OPTION_SESSION] = {.name = "session", .value = "NAME", .help = "only this session"},
    [OPTION_LAST] = {"last", "N", "only the newest N solves of each session", 1, UINT64_MAX},
    [OPTION_AVERAGES] = {.name = "averages",
                         .value = "LIST",
                         .help = "also these averages, such as mo3,ao50,ao1000"},
    [OPTION_IMPORT] = {.name = "import",
                       .value = "FILE",
                       .help = "add a timer's export; - is standard input"},
    [OPTION_EXPORT] = {.name = "export", .help = "print the solves as JSON that csTimer imports"},
    [OPTION_JSON] = {.name = "json", .help = "print one JSON object a line"},
    [OPTION_HELP] = {.name = "help", .help = "show this help"},
};

/* Any start of a name will do if it is unique, and all but the first of these once were. */
static const struct {
    const char *name;
    cli_option option;
} aliases[] = {{"color", OPTION_COLOUR}, {"me", OPTION_METHOD}, {"met", OPTION_METHOD},
               {"a", OPTION_ALL},        {"al", OPTION_ALL},    {"c", OPTION_COUNT},
               {"s", OPTION_SIZE}};

/* getopt_long returns characters too, so our options are numbered after them. */
enum { OPERAND_CODE = 1, FIRST_OPTION_CODE = 256 };

static bool is_in(option_set options, int option) {
    return (options >> option & 1) != 0;
}

static bool read_number(const option_row *row, const char *text, uint64_t *number) {
    if (cursor_is_number(cursor_of(text), 10, row->highest, number) && *number >= row->lowest) {
        return true;
    }
    console_error("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%.60s\"",
                  row->name, row->lowest, row->highest, text);
    return false;
}

/* "5x5" and "5x5x5" are 5. Anything else is left as it is. */
static const char *size_as_number(const char *text, char digit[2]) {
    size_t length = 1;
    while (text[0] != '\0' && length < strlen("5x5x5") &&
           ascii_upper((uint8_t)text[length]) == 'X' && text[length + 1] == text[0]) {
        length += 2;
    }
    digit[0] = text[0];
    digit[1] = '\0';
    return length > 1 && text[length] == '\0' ? digit : text;
}

static bool read_choice(const option_row *row, const char *text, uint64_t *place) {
    *place = 0;
    for (const char *word = row->value; *word != '\0'; ++*place) {
        const size_t length = strcspn(word, "|");
        if (strlen(text) == length && strncmp(text, word, length) == 0) {
            return true;
        }
        word += length + (word[length] == '|');
    }
    console_error("--%s takes %s, not \"%.60s\"", row->name, row->value, text);
    return false;
}

static bool read_colours(const char *text, uint64_t *colours) {
    if (goals_add_colours(text, colours)) {
        return true;
    }
    console_error("--colour takes " GOALS_COLOUR_CHOICES ", not \"%.60s\"", text);
    return false;
}

static bool take_option(int option, const char *text, cli_arguments *arguments) {
    const option_row *row = &rows[option];
    if (row->value == NULL || text == NULL) {
        arguments->text[option] = "";
        return true;
    }
    /* A second number may overrule the first, but a second of these would leave one unread. */
    const option_set single = WITH(FILE) | WITH(IMPORT) | WITH(RGB) | WITH(GOAL) | WITH(TO) |
                              WITH(MOVES) | WITH(ALGORITHMS) | WITH(CASE);
    if (arguments->text[option] != NULL && is_in(single, option)) {
        console_error("--%s can be given only once", row->name);
        return false;
    }
    arguments->text[option] = text;
    if (option == OPTION_GOAL) {
        return goals_check_name(text);
    }
    if (option == OPTION_COLOUR) {
        return read_colours(text, &arguments->number[option]);
    }
    if (row->highest > 0) {
        char digit[2];
        return read_number(row, option == OPTION_SIZE ? size_as_number(text, digit) : text,
                           &arguments->number[option]);
    }
    return strchr(row->value, '|') == NULL || read_choice(row, text, &arguments->number[option]);
}

static void take_operand(const char *text, cli_arguments *arguments) {
    if (arguments->operand_count < MAX_OPERANDS) {
        arguments->operands[arguments->operand_count] = text;
    }
    arguments->operand_count++;
}

/* C libraries differ in the code that they give for a switch with a value. */
static void report_bad_option(char **words) {
    if (optopt >= FIRST_OPTION_CODE) {
        const option_row *row = &rows[optopt - FIRST_OPTION_CODE];
        console_error("--%s %s", row->name,
                      row->value != NULL ? "needs a value" : "takes no value");
    } else if (optopt != 0) {
        console_error("%s has no option -%c", words[0], optopt);
    } else {
        console_error("%s has no option %.60s", words[0], words[optind - 1]);
    }
}

static struct option long_option(const char *name, int option) {
    const int has_value = rows[option].value != NULL ? required_argument : no_argument;
    return (struct option){name, has_value, NULL, FIRST_OPTION_CODE + option};
}

bool options_parse(int count, char **words, option_set allowed, cli_arguments *arguments) {
    struct option table[OPTION_ID_COUNT + COUNT_OF(aliases) + 1] = {{0}};
    int used = 0;
    for (int option = 0; option < OPTION_ID_COUNT; option++) {
        if (is_in(allowed, option)) {
            table[used++] = long_option(rows[option].name, option);
        }
    }
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (is_in(allowed, (int)aliases[i].option)) {
            table[used++] = long_option(aliases[i].name, (int)aliases[i].option);
        }
    }
    *arguments = (cli_arguments){0};
    bool after_colour = false;
    /* "-" returns operands in their places, and ":" leaves the error messages to us. */
    for (int code; (code = getopt_long(count, words, "-:h", table, NULL)) != -1;) {
        /* The words after --colour are its own for as long as they are colours. No cube is one. */
        if (code == OPERAND_CODE && after_colour &&
            goals_add_colours(optarg, &arguments->number[OPTION_COLOUR])) {
            continue;
        }
        after_colour = code == FIRST_OPTION_CODE + OPTION_COLOUR;
        if (code == OPERAND_CODE) {
            take_operand(optarg, arguments);
        } else if (code == '?' || code == ':') {
            report_bad_option(words);
            return false;
        } else if (!take_option(code == 'h' ? OPTION_HELP : code - FIRST_OPTION_CODE, optarg,
                                arguments)) {
            return false;
        }
    }
    for (int i = optind; i < count; i++) {
        take_operand(words[i], arguments);
    }
    return true;
}

bool options_given(const cli_arguments *arguments, cli_option option) {
    return arguments->text[option] != NULL;
}

bool options_any_given(const cli_arguments *arguments, option_set options) {
    for (int option = 0; option < OPTION_ID_COUNT; option++) {
        if (is_in(options, option) && options_given(arguments, (cli_option)option)) {
            return true;
        }
    }
    return false;
}

int options_number(const cli_arguments *arguments, cli_option option, int otherwise) {
    return options_given(arguments, option) ? (int)arguments->number[option] : otherwise;
}

bool options_clash(const cli_arguments *arguments, cli_option option, option_set others) {
    for (int other = 0; options_given(arguments, option) && other < OPTION_ID_COUNT; other++) {
        if (is_in(others, other) && options_given(arguments, (cli_option)other)) {
            console_error("--%s cannot be used with --%s", rows[option].name, rows[other].name);
            return true;
        }
    }
    return false;
}

void options_print_help(option_set options) {
    for (int option = 0; option < OPTION_ID_COUNT; option++) {
        if (is_in(options, option)) {
            const short_text usage = short_text_of(
                "--%s %s", rows[option].name, rows[option].value != NULL ? rows[option].value : "");
            printf("  %-27s %s\n", usage.text, rows[option].help);
        }
    }
    if (is_in(options, OPTION_GOAL)) {
        goals_print_help();
    }
}
