#include "viewer/app/desktop/frame_source.h"

#include "core/platform/files.h"
#include "core/platform/system.h"
#include "records/import/photo.h"
#include "viewer/render/picture.h"
#include "viewer/system/camera.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FRAME_MS = 33, PICTURE_MS = 1000 };

typedef struct {
    const char *folder;
    short_text name; /* of the file whose turn it is */
    picture shown;   /* empty if that could not be read */
    int64_t next_frame_ms, next_picture_ms;
} slide_show;

struct frame_source {
    camera_device *camera; /* NULL if a folder is played */
    slide_show slides;
};

typedef struct {
    const char *after;
    short_text first, next;
} name_search;

static void consider_name(void *context, const char *name, uint64_t size) {
    (void)size;
    name_search *search = context;
    if (search->first.text[0] == '\0') {
        search->first = short_text_of("%s", name);
    }
    if (search->next.text[0] == '\0' && strcmp(name, search->after) > 0) {
        search->next = short_text_of("%s", name);
    }
}

/* The folder is listed afresh, so its files may be changed while it plays. One that is no picture,
 * or is only half written, loses its turn. */
static rubik_status show_next_picture(slide_show *slides, rubik_error *error) {
    name_search search = {.after = slides->name.text};
    const int failure = files_list(slides->folder, consider_name, &search);
    if (failure != 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR, "the folder in RUBIK_CAMERA cannot be read: %s",
                         files_explain(failure).text);
    }
    slides->name = search.next.text[0] != '\0' ? search.next : search.first;
    picture_free(&slides->shown);
    char path[FILES_PATH_SIZE];
    if (files_join(slides->folder, slides->name.text, path) == 0 &&
        photo_read(path, &slides->shown, NULL) == RUBIK_OK) {
        slides->next_picture_ms = system_clock_ms() + PICTURE_MS;
    }
    return RUBIK_OK;
}

static rubik_status copy_picture(const picture *image, picture *copy, rubik_error *error) {
    const size_t size = (size_t)image->width * (size_t)image->height * PICTURE_CHANNELS;
    uint8_t *pixels = malloc(size);
    if (pixels == NULL) {
        return error_no_memory(error);
    }
    *copy = (picture){image->width, image->height, memcpy(pixels, image->pixels, size)};
    return RUBIK_OK;
}

static rubik_status read_slide(slide_show *slides, int timeout_ms, picture *frame,
                               rubik_error *error) {
    *frame = (picture){0};
    const int64_t wait = slides->next_frame_ms - system_clock_ms();
    if (wait > 0) {
        system_sleep_ms(wait < timeout_ms ? (int)wait : timeout_ms);
    }
    if (wait > timeout_ms) {
        return RUBIK_OK;
    }
    const int64_t now = system_clock_ms();
    slides->next_frame_ms = now + FRAME_MS;
    const rubik_status status =
        now >= slides->next_picture_ms ? show_next_picture(slides, error) : RUBIK_OK;
    return status == RUBIK_OK && slides->shown.pixels != NULL
               ? copy_picture(&slides->shown, frame, error)
               : status;
}

rubik_status frame_source_open(frame_source **result, rubik_error *error) {
    frame_source *source = calloc(1, sizeof *source);
    if (source == NULL) {
        return error_no_memory(error);
    }
    const char *variable = getenv("RUBIK_CAMERA");
    const char *path = variable != NULL && variable[0] != '\0' ? variable : NULL;
    uint64_t size = 0;
    rubik_status status = RUBIK_OK;
    if (path != NULL && files_size(path, &size) == EISDIR) {
        source->slides.folder = path;
    } else {
        status = camera_open(path, &source->camera, error);
    }
    if (status != RUBIK_OK) {
        free(source);
        return status;
    }
    *result = source;
    return RUBIK_OK;
}

rubik_status frame_source_read(frame_source *source, int timeout_ms, picture *frame,
                               rubik_error *error) {
    return source->camera != NULL ? camera_read(source->camera, timeout_ms, frame, error)
                                  : read_slide(&source->slides, timeout_ms, frame, error);
}

void frame_source_close(frame_source *source) {
    if (source != NULL) {
        camera_close(source->camera);
        picture_free(&source->slides.shown);
        free(source);
    }
}
