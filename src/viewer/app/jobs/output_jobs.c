/* Writes a picture or a document, under the name that was asked for or a free one. "-" is standard
 * output. */
#include "core/base/safe_text.h"
#include "core/platform/file_writer.h"
#include "core/platform/user_folders.h"
#include "viewer/app/jobs/run.h"
#include "viewer/render/picture.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_FILES = 100000 };

/* A name that no file has yet, in the user's folder, or else here. */
static bool choose_path(user_folder which, const char *subject, const char *extension,
                        char path[FILES_PATH_SIZE]) {
    char own[FILES_PATH_SIZE];
    const char *folder = user_folders_find(which, own) == 0 ? own : ".";
    for (int number = 1; number <= MOST_FILES; number++) {
        const short_text name = short_text_of("rubik-%s-%d.%s", subject, number, extension);
        if (files_join(folder, name.text, path) == 0 && !files_exists(path)) {
            return true;
        }
    }
    return false;
}

static int write_picture(const char *path, const text_buffer *png) {
    if (strcmp(path, "-") != 0) {
        return file_writer_replace(path, png->bytes, png->length);
    }
    const bool written = fwrite(png->bytes, 1, png->length, stdout) == png->length;
    return written && fflush(stdout) == 0 ? 0 : errno;
}

rubik_status job_save_picture(const job_request *request, job_result *result) {
    char chosen[FILES_PATH_SIZE];
    const char *path = request->picture.path != NULL ? request->picture.path : chosen;
    if (path == chosen && !choose_path(FOLDER_PICTURES, request->picture.subject, "png", chosen)) {
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "no name for it is free");
    }
    text_buffer png = {0};
    const picture *image = &request->picture.image;
    const uint8_t *alpha = request->picture.alpha;
    const bool encoded = alpha != NULL ? picture_encode_png_with_alpha(image, alpha, &png)
                                       : picture_encode_png(image, &png);
    const int failure = encoded ? write_picture(path, &png) : ENOMEM;
    text_buffer_free(&png);
    if (failure != 0) {
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "cannot write %s: %s",
                         strcmp(path, "-") == 0 ? "to standard output" : safe_text_of(path).text,
                         files_explain(failure).text);
    }
    job_result_add_notice(result, NOTICE_PLAIN, "Saved %s", safe_text_of(path).text);
    return RUBIK_OK;
}

rubik_status job_save_document(const job_request *request, job_result *result) {
    const document_kind *kind = &request->document;
    char path[FILES_PATH_SIZE];
    if (!choose_path(FOLDER_DOCUMENTS, kind->subject, kind->extension, path)) {
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "no name for it is free");
    }
    const int failure =
        file_writer_replace(path, text_buffer_text(&request->text), request->text.length);
    if (failure != 0) {
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "cannot write %s: %s",
                         safe_text_of(path).text, files_explain(failure).text);
    }
    job_result_add_notice(result, NOTICE_PLAIN, "Saved %s. %s", safe_text_of(path).text,
                          kind->advice);
    return RUBIK_OK;
}
