#include "core/platform/program.h"

#include <signal.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): Windows changes it */
int program_start(program_kind kind, int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    if (kind == PROGRAM_WITH_WINDOW) {
        signal(SIGPIPE, SIG_IGN);
        signal(SIGXFSZ, SIG_IGN);
    }
    return 0;
}

/* A desktop keeps a log of what its programs print. */
void program_take_unheard(text_buffer *text) {
    (void)text;
}
