/* Looks at the start of a file to learn how it is laid out. Each call leaves the input at its first
 * line, and uncommitted. */
#ifndef RECORDS_IMPORT_SOURCE_SURVEY_H
#define RECORDS_IMPORT_SOURCE_SURVEY_H

#include "records/import/cstimer/export_reader.h"
#include "records/import/line_reader.h"

/* EXPORT_NONE for any other file. This one comes first: it waits for the input to start. */
export_kind survey_export(line_reader *lines);

typedef struct {
    uint32_t state_lines; /* if the file is one state over several lines, how many; or 0 */
    bool state_blocks;    /* it starts with such a state and an empty line, but has more */
    bool resembles_state; /* the lines are moves, but would be one state if they were legal */
} state_survey;

state_survey survey_states(line_reader *lines);

/* Counts the lines that hold moves, and those of them that end in a // comment. */
typedef struct {
    size_t lines, commented;
} comment_tally;

void tally_comments(comment_tally *tally, text_cursor line);
bool looks_like_reconstructions(comment_tally tally);
comment_tally survey_comments(line_reader *lines);

#endif
