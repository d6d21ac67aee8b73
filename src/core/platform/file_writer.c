#include "core/platform/file_writer.h"

#include "core/base/text_buffer.h"
#include "core/platform/descriptor.h"
#include "core/platform/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A draft is locked for as long as its writer lives, so one that is not locked is stale. */
#define DRAFT_PREFIX ".rubik-draft-"

struct file_writer {
    descriptor file;
    int error;
    char path[FILES_PATH_SIZE];
    char draft[FILES_PATH_SIZE]; /* empty when writing straight to a device or a pipe */
};

static void remove_if_stale(void *folder, const char *name, uint64_t size) {
    (void)size;
    char path[FILES_PATH_SIZE];
    descriptor draft;
    if (strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0 &&
        files_join(folder, name, path) == 0 &&
        descriptor_open_locked(path, OPEN_TO_READ, false, &draft) == 0) {
        files_remove(path);
        descriptor_close(draft);
    }
}

void file_writer_remove_stale(const char *folder) {
    files_list(folder, remove_if_stale, (void *)folder);
}

static int open_draft(file_writer *writer) {
    char folder[FILES_PATH_SIZE];
    const short_text name = short_text_of(DRAFT_PREFIX "%016" PRIx64, system_random_seed());
    int error = files_parent(writer->path, folder);
    if (error == 0) {
        error = files_join(folder, name.text, writer->draft);
    }
    if (error != 0) {
        return error;
    }
    file_writer_remove_stale(folder);
    return descriptor_open_locked(writer->draft, OPEN_NEW, true, &writer->file);
}

static int open_target(file_writer *writer, const char *path) {
    bool is_device = false;
    int error = path[0] == '\0' ? ENOENT : descriptor_is_device(path, &is_device);
    if (error == 0 && is_device) {
        return descriptor_open(path, OPEN_DEVICE, &writer->file);
    }
    error = error != 0 ? error : files_follow_links(path, writer->path);
    error = error != 0 ? error : open_draft(writer);
    if (error == 0) {
        descriptor_copy_permissions(writer->file, writer->path);
    }
    return error;
}

int file_writer_open(const char *path, file_writer **writer) {
    *writer = calloc(1, sizeof **writer);
    const int error = *writer != NULL ? open_target(*writer, path) : ENOMEM;
    if (error != 0) {
        free(*writer);
        *writer = NULL;
    }
    return error;
}

int file_writer_append(file_writer *writer, const void *data, size_t size) {
    if (writer->error == 0) {
        writer->error = descriptor_write_all(writer->file, data, size);
    }
    return writer->error;
}

int file_writer_commit(file_writer *writer, bool sync) {
    int error = writer->error;
    if (error == 0 && writer->draft[0] != '\0') {
        error = sync ? descriptor_sync(writer->file) : 0;
        error = error != 0 ? error : descriptor_rename(writer->draft, writer->path);
        if (error == 0) {
            writer->draft[0] = '\0';
        }
        if (error == 0 && sync) {
            descriptor_sync_parent(writer->path);
        }
    }
    file_writer_abandon(writer);
    return error;
}

void file_writer_abandon(file_writer *writer) {
    if (writer == NULL) {
        return;
    }
    if (writer->draft[0] != '\0') {
        files_remove(writer->draft);
    }
    descriptor_close(writer->file);
    free(writer);
}

int file_writer_replace(const char *path, const void *data, size_t size) {
    file_writer *writer = NULL;
    const int error = file_writer_open(path, &writer);
    if (writer == NULL) {
        return error;
    }
    file_writer_append(writer, data, size);
    return file_writer_commit(writer, true);
}
