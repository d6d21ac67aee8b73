#include "cli/console.h"

#include "core/platform/folders.h"
#include "records/times/printable.h"

#include <errno.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool is_terminal(FILE *stream) {
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

void complain(const char *format, ...) {
    char message[1200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char printable[sizeof message];
    times_printable(message, printable, sizeof printable);
    /* Where both streams go to one place, this keeps them in order. */
    fflush(stdout);
    fprintf(stderr, "%srubik-cli: %s\n", is_terminal(stderr) ? CLEAR_LINE : "", printable);
}

error_line describe_error(const rubik_error *error, bool in_file) {
    const bool has_line = error->line > (in_file ? 0 : 1);
    char place[40] = "";
    if (has_line && error->column > 0) {
        snprintf(place, sizeof place, "line %u, column %u: ", error->line, error->column);
    } else if (has_line) {
        snprintf(place, sizeof place, "line %u: ", error->line);
    } else if (error->column > 0) {
        snprintf(place, sizeof place, "column %u: ", error->column);
    }
    error_line line;
    snprintf(line.text, sizeof line.text, "%s%s", place, error->message);
    return line;
}

void complain_of_error(const char *path, const rubik_error *error) {
    if (path == NULL) {
        complain("%s", describe_error(error, false).text);
    } else {
        complain("%.400s: %s", strcmp(path, "-") == 0 ? "standard input" : path,
                 describe_error(error, true).text);
    }
}

bool print_json(json_t *value, FILE *stream) {
    char *text = json_dumps(value, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12));
    const bool made = text != NULL;
    if (made) {
        fprintf(stream, "%s\n", text);
    }
    json_decref(value);
    free(text);
    return made;
}

bool flush_output(void) {
    static atomic_flag said = ATOMIC_FLAG_INIT; /* about a stream of which there is only one */
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return true;
    }
    const int cause = errno;
    if (!atomic_flag_test_and_set(&said)) {
        complain("cannot write the output: %s", files_explain(cause).text);
    }
    return false;
}
