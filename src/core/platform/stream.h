/* Input that is read in pieces as it arrives, and the standard streams. */
#ifndef CORE_PLATFORM_STREAM_H
#define CORE_PLATFORM_STREAM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct input_stream input_stream;

/* While a thread has a watcher, its streams ask that before each read and several times a second
 * as they wait, and fail with ECANCELED once it returns false. NULL ends that. */
typedef bool stream_watcher(void *context);
void stream_watch(stream_watcher *goes_on, void *context);

/* The path "-" is standard input. */
int stream_open(const char *path, input_stream **input);

/* Waits for at least one byte. `count` is 0 at the end. */
int stream_read(input_stream *input, void *bytes, size_t capacity, size_t *count);

/* Whether it is a regular file, which has all its bytes already. If so, it sets their number. */
bool stream_is_file(const input_stream *input, uint64_t *size);

/* Accepts NULL, which is what a failed open leaves in `input`. */
void stream_close(input_stream *input);

/* Whether it goes to a terminal that understands colours and cursor movement. */
bool stream_is_terminal(FILE *stream);

/* 0, or the errno value of the write that failed, now or earlier. Call it straight after writing.
 */
int stream_flush(FILE *stream);

/* Keeps other threads from writing to the stream until stream_unlock. The calls may nest. */
void stream_lock(FILE *stream);
void stream_unlock(FILE *stream);

#endif
