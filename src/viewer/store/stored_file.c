#include "viewer/store/stored_file.h"

#include "core/base/safe_text.h"
#include "core/platform/text_decoder.h"
#include "core/platform/write.h"

#include <errno.h>
#include <stdio.h>

enum { LARGEST_FILE = 1 << 30 };

static void set_aside(stored_file *file, bool read_only, bool newer, const rubik_error *error,
                      store_problem *problem) {
    char fault[320];
    char place[32] = "";
    if (error->line != 0) {
        snprintf(place, sizeof place, "line %u: ", error->line);
    }
    snprintf(fault, sizeof fault, "The %s %s (%s%.200s).", file->title,
             newer ? "is from a newer Rubik" : "is damaged", place, error->message);
    char kept[FILES_PATH_SIZE];
    file->replaceable =
        !read_only && files_set_aside(file->path, newer ? "newer" : "damaged", kept) == 0;
    snprintf(problem->text, sizeof problem->text,
             file->replaceable ? "%s It is kept as %s"
                               : "%s %s is left as it is, so no changes are saved.",
             fault, text_safe(file->replaceable ? kept : file->path).text);
}

bool stored_file_load(stored_file *file, bool read_only, stored_reader *read, void *result,
                      store_problem *problem) {
    *problem = (store_problem){""};
    file->replaceable = !read_only;
    if (files_folder(file->purpose, file->path) != 0 ||
        files_join(file->path, file->name, file->path) != 0) {
        return false;
    }
    files_content content;
    int failure = text_decode_file(file->path, LARGEST_FILE, &content);
    if (failure == ENOENT || failure == ENOTDIR) {
        return false;
    }
    rubik_error error = {0};
    const format_result outcome =
        failure == 0 ? read(content.data, content.size, result, &error) : FORMAT_READ;
    files_content_free(&content);
    failure = outcome == FORMAT_NO_MEMORY ? ENOMEM : failure;
    if (failure != 0) {
        file->replaceable = false;
        snprintf(problem->text, sizeof problem->text,
                 "The %s cannot be read (%s). %s is left as it is, so no changes are saved.",
                 file->title, files_explain(failure).text, text_safe(file->path).text);
    } else if (outcome != FORMAT_READ) {
        set_aside(file, read_only, outcome == FORMAT_NEWER, &error, problem);
    }
    return failure == 0 && outcome == FORMAT_READ;
}

static int write_text(const char *path, const text_buffer *text) {
    char folder[FILES_PATH_SIZE];
    int failure = text->failed ? ENOMEM : files_parent(path, folder);
    failure = failure != 0 ? failure : files_make_folder(folder);
    return failure != 0 ? failure : files_write(path, buffer_text(text), text->length);
}

void stored_file_save(stored_file *file, const text_buffer *text, store_problem *problem) {
    const bool homeless = file->path[0] == '\0';
    const int failure = homeless ? ENOENT : write_text(file->path, text);
    if (failure != 0 && !file->failing && homeless) {
        snprintf(problem->text, sizeof problem->text,
                 "The %s cannot be saved, as HOME is not set. You can go on playing.", file->title);
    } else if (failure != 0 && !file->failing) {
        snprintf(problem->text, sizeof problem->text,
                 "The %s cannot be saved to %s (%s). You can go on playing.", file->title,
                 text_safe(file->path).text, files_explain(failure).text);
    }
    file->failing = failure != 0;
}
