/* Gives the solves of a file their sessions, and their order in them. */
#ifndef RECORDS_IMPORT_TIMES_SESSIONS_H
#define RECORDS_IMPORT_TIMES_SESSIONS_H

#include "records/import/times_file.h"

/* The solves are in the file's order, each with the session that the file gives it. Parts the
 * puzzles that share one, makes the names unique, and sorts. False if there is no memory. */
bool times_sessions_arrange(times_file *file);

#endif
