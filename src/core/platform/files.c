/* The functions of files.h that open a file. */
#include "core/platform/files.h"

#include "core/platform/descriptor.h"

#include <errno.h>
#include <stdio.h>

enum { MAX_SET_ASIDE = 10000 };

static int read_all(descriptor file, size_t limit, text_buffer *content) {
    enum { LEAST_ROOM = 16384 };
    while (content->length <= limit) {
        if (!text_buffer_reserve(content, LEAST_ROOM)) {
            return ENOMEM;
        }
        /* One byte past the limit is enough to know that it was passed. */
        const size_t room = content->capacity - content->length - 1;
        const size_t left = limit - content->length;
        size_t count = 0;
        const int error = descriptor_read(file, content->bytes + content->length,
                                          room <= left ? room : left + 1, &count);
        if (error != 0 || count == 0) {
            return error;
        }
        content->length += count;
    }
    return EFBIG;
}

int files_read(const char *path, size_t limit, text_buffer *content) {
    *content = (text_buffer){0};
    descriptor file;
    int error = descriptor_open(path, OPEN_TO_READ, &file);
    if (error != 0) {
        return error;
    }
    error = read_all(file, limit, content);
    descriptor_close(file);
    if (error != 0) {
        text_buffer_free(content);
    }
    return error;
}

int files_read_part(const char *path, uint64_t offset, void *data, size_t size) {
    descriptor file;
    int error = descriptor_open(path, OPEN_TO_READ, &file);
    if (error != 0) {
        return error;
    }
    for (size_t done = 0, count = 0; error == 0 && done < size; done += count) {
        error = descriptor_read_at(file, offset + done, (char *)data + done, size - done, &count);
        error = error == 0 && count == 0 ? EIO : error;
    }
    descriptor_close(file);
    return error;
}

/* The name is claimed with an empty file first, because a rename replaces whatever has it. */
static int rename_to_new(const char *path, const char *new_path) {
    descriptor claim;
    int error = descriptor_open(new_path, OPEN_NEW, &claim);
    if (error != 0) {
        return error;
    }
    descriptor_close(claim);
    error = descriptor_rename(path, new_path);
    if (error != 0) {
        files_remove(new_path);
        return error;
    }
    descriptor_sync_parent(new_path);
    return 0;
}

int files_set_aside(const char *path, const char *label, char new_path[FILES_PATH_SIZE]) {
    char file[FILES_PATH_SIZE];
    int error = files_follow_links(path, file);
    error = error != 0 ? error : EEXIST;
    for (int number = 1; error == EEXIST && number <= MAX_SET_ASIDE; number++) {
        const int length =
            number == 1 ? snprintf(new_path, FILES_PATH_SIZE, "%s.%s", file, label)
                        : snprintf(new_path, FILES_PATH_SIZE, "%s.%s-%d", file, label, number);
        error = length < FILES_PATH_SIZE ? rename_to_new(file, new_path) : ENAMETOOLONG;
    }
    if (error != 0) {
        new_path[0] = '\0';
    }
    return error;
}
