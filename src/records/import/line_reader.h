/* The lines of a file, a pipe or some memory, as UTF-8 and in bounded memory. A line ends with LF,
 * CR or both. Until the reader is committed it keeps every line, so that the start of a file can be
 * looked at before it is read. */
#ifndef RECORDS_IMPORT_LINE_READER_H
#define RECORDS_IMPORT_LINE_READER_H

#include "core/base/cursor.h"
#include "core/platform/stream.h"
#include "core/platform/text_decoder.h"

typedef struct {
    /* May be set after opening. It is called before each read of a file, which may wait. */
    void (*before_reading)(void *context);
    void *context;

    bool is_pipe; /* standard input, or the like: its writer may be waiting for our answer */

    uint64_t size; /* in bytes, where that is known without reading them; otherwise 0 */

    rubik_status status; /* why the lines ended, with `error` */
    rubik_error error;
    uint32_t number; /* of the last line that was given */
    bool unended;    /* that line had no line break after it */

    input_stream *file; /* NULL when reading memory */
    text_cursor memory; /* the bytes of it that are left */
    bool ended;         /* there are no more bytes */
    text_decoder decoder;

    text_buffer text;
    size_t position;   /* of the next line in `text` */
    bool committed;    /* lines that were given may be forgotten */
    bool after_cr;     /* an LF that comes next belongs to the last line */
    bool in_long_line; /* the last line was cut, and its rest must be skipped */
} line_reader;

/* The path "-" is standard input. A failure to open it is left in the reader's status. */
line_reader line_reader_of_file(const char *path);
/* Borrows the bytes. */
line_reader line_reader_of_memory(const char *bytes, size_t length);
void line_reader_close(line_reader *reader);

/* Returns the reader's status, and copies its error if it has failed. */
rubik_status line_reader_status(const line_reader *reader, rubik_error *error);

/* The line, without its end, holds until the next call. One that is longer than READER_MAX_TEXT
 * is cut somewhere past that. False at the end, or on a failure. */
bool line_reader_next(line_reader *reader, text_cursor *line);

/* Starts to look ahead: waits for the first line that is not empty. */
bool line_reader_first(line_reader *reader, text_cursor *line);

/* The next line while looking ahead. It gives up, as at the end, when it has looked far enough. */
bool line_reader_look(line_reader *reader, text_cursor *line);

/* Goes back to the first line. */
void line_reader_rewind(line_reader *reader);
/* Goes back to the first line for the last time. */
void line_reader_commit(line_reader *reader);

/* All of an uncommitted reader's text, or what has been read once that is longer than `limit`. */
text_cursor line_reader_all(line_reader *reader, size_t limit);

#endif
