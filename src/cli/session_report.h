/* A session's statistics, to read or as JSON. */
#ifndef CLI_SESSION_REPORT_H
#define CLI_SESSION_REPORT_H

#include "records/times/book.h"

void print_session(const times_session *session);

/* False if there is no memory. */
bool print_session_json(const times_session *session);

#endif
