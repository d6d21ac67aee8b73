/* One line of progress on a terminal, for work that takes a while. Threads may share it. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <rubik/rubik.h>

#include <stdatomic.h>

typedef struct {
    bool visible;
    atomic_int_fast64_t next_ms; /* when to draw next */
    atomic_bool drawn;
    atomic_bool stopped;      /* set it to cancel the work */
    atomic_size_t cubes_done; /* of a file */
} progress_line;

void progress_start(progress_line *line);

/* A rubik_progress_callback whose context is a progress_line. It also cancels on Ctrl+C. */
bool progress_report(void *context, const rubik_progress *progress);

/* Before anything else is printed. */
void progress_clear(progress_line *line);

#endif
