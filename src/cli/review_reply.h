/* Reviews and a session's advice, as text and as JSON. */
#ifndef CLI_REVIEW_REPLY_H
#define CLI_REVIEW_REPLY_H

#include "cli/console.h"

/* These give NULL if there is no memory. `scramble` is UTF-8. */
json_t *review_json(const rubik_review *review, const char *scramble);
json_t *review_advice_json(const rubik_advice *advice);

void review_print(const rubik_review *review, const char *title, const char *scramble);
void review_print_advice(const rubik_advice *advice);

#endif
