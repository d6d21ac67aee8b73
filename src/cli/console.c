#include "cli/console.h"

#include "core/base/safe_text.h"
#include "core/platform/files.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <string.h>

void console_error(const char *format, ...) {
    char message[1200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    char printable[sizeof message];
    safe_text_write(message, strlen(message), printable, sizeof printable);
    /* Where both streams go to one place, this keeps them in order. */
    fflush(stdout);
    fprintf(stderr, "%srubik-cli: %s\n", stream_is_terminal(stderr) ? CLEAR_LINE : "", printable);
    fflush(stderr);
}

exit_status console_report(const char *path, const rubik_error *error) {
    if (path == NULL) {
        console_error("%s", short_text_of_error(error, false).text);
    } else {
        console_error("%.400s: %s", strcmp(path, "-") == 0 ? "standard input" : path,
                      short_text_of_error(error, true).text);
    }
    return EXIT_REFUSED;
}

bool console_flush(void) {
    static atomic_flag said = ATOMIC_FLAG_INIT; /* static, as there is only one standard output */
    const int cause = stream_flush(stdout);
    if (cause == 0) {
        return true;
    }
    if (!atomic_flag_test_and_set(&said)) {
        console_error("cannot write the output: %s", files_explain(cause).text);
    }
    return false;
}

void console_print_wrapped(const char *text, int indent) {
    enum { PAGE_WIDTH = 79 };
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
