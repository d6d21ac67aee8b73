#include "viewer/app/app.h"

#include <signal.h>

int main(int argc, char **argv) {
    /* A closed pipe or a file size limit should fail a write, not end the game. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    app_options options;
    int status = 0;
    return options_read(argc, argv, &options, &status) ? app_run(&options) : status;
}
