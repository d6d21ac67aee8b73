/* Reading a whole file. */
#ifndef CORE_PLATFORM_READ_H
#define CORE_PLATFORM_READ_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *data; /* from malloc, with a NUL after the last byte; there may be NULs before it */
    size_t size;
} files_content;

/* EFBIG if there are more than `limit` bytes. On failure `content` is all zeros. Pipes are read to
 * their end, and one that nobody writes to is empty. */
int files_read(const char *path, size_t limit, files_content *content);

void files_content_free(files_content *content);

/* Exactly `size` bytes from `offset` on, or EIO if the file ends before that. */
int files_read_part(const char *path, uint64_t offset, void *data, size_t size);

#endif
