/* Writes a picture, under the name that was asked for or a free one. */
#include "core/platform/file_writer.h"
#include "viewer/app/jobs/run.h"
#include "viewer/render/picture.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_PICTURES = 100000 };

/* A name that no file has yet, in ~/Pictures, or else at home, or else here. */
static bool choose_path(const char *subject, char path[FILES_PATH_SIZE]) {
    const char *home = getenv("HOME");
    char pictures[FILES_PATH_SIZE];
    const char *folder = home != NULL && home[0] == '/' ? home : ".";
    if (files_join(folder, "Pictures", pictures) == 0 && files_exists(pictures)) {
        folder = pictures;
    }
    for (int number = 1; number <= MOST_PICTURES; number++) {
        const short_text name = short_text_of("rubik-%s-%d.png", subject, number);
        if (files_join(folder, name.text, path) == 0 && !files_exists(path)) {
            return true;
        }
    }
    return false;
}

rubik_status job_save_picture(const job_request *request, job_result *result) {
    char chosen[FILES_PATH_SIZE];
    const char *path = request->picture.path != NULL ? request->picture.path : chosen;
    if (path == chosen && !choose_path(request->picture.subject, chosen)) {
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "no name for it is free");
    }
    text_buffer png = {0};
    const int failure = picture_encode_png(&request->picture.image, &png)
                            ? file_writer_replace(path, png.bytes, png.length)
                            : ENOMEM;
    text_buffer_free(&png);
    if (failure != 0) {
        return error_set(&result->error, RUBIK_SYSTEM_ERROR, "cannot write %s: %s", path,
                         files_explain(failure).text);
    }
    job_result_add_notice(result, NOTICE_PLAIN, "Saved %s", path);
    return RUBIK_OK;
}
