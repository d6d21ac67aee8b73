/* Photos and frames to faces, and six faces to a cube. */
#include "core/base/array.h"
#include "core/base/cursor.h"
#include "core/cube/orbits.h"
#include "core/platform/files.h"
#include "core/scan/fit.h"
#include "core/scan/grid.h"
#include "records/import/photo.h"
#include "viewer/app/jobs/run.h"

#include <string.h>

/* One that is named as a photo is told what is wrong with it as a photo, whatever it holds. */
bool job_is_for_photo(const char *path) {
    static const char *const extensions[] = {"jpg", "jpeg", "png", "heic"};
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot != NULL && i < COUNT_OF(extensions); i++) {
        if (cursor_is_word(cursor_of(dot + 1), extensions[i])) {
            return true;
        }
    }
    /* A pipe has no size, and so keeps its first bytes for the reader of cubes. */
    uint8_t start[PHOTO_MAGIC_SIZE];
    uint64_t size = 0;
    return files_size(path, &size) == 0 && size >= sizeof start &&
           files_read_part(path, 0, start, sizeof start) == 0 &&
           photo_is_picture(start, sizeof start);
}

static bool find(const picture *image, int size, scan_grid *grid) {
    const grid_result result = grid_find(image, size, grid);
    *grid = result == GRID_FOUND ? *grid : (scan_grid){0};
    return result != GRID_NO_MEMORY;
}

/* A big cube's face may lose or gain a row, but it is not taken for a 2x2 or 3x3, nor they for it.
 */
static bool may_be_mistaken(int found, int size) {
    return found == 0 || (found >= BIG_CUBE_SIZE) == (size >= BIG_CUBE_SIZE);
}

rubik_status job_find_face(cube_sighting *sighting, bool at_each_size, rubik_error *error) {
    bool has_memory = find(&sighting->image, 0, &sighting->grid);
    for (int size = CUBE_MIN_SIZE; has_memory && size <= CUBE_MAX_SIZE; size++) {
        scan_grid *grid = &sighting->of_size[size - CUBE_MIN_SIZE];
        if (sighting->grid.size == size) {
            *grid = sighting->grid;
        } else if (at_each_size && may_be_mistaken(sighting->grid.size, size)) {
            has_memory = find(&sighting->image, size, grid);
        }
    }
    return has_memory ? RUBIK_OK : error_no_memory(error);
}

void job_read_photo(const char *path, const char *name, job_result *result) {
    cube_sighting *photo = &result->sighting;
    rubik_error error;
    photo->name = safe_text_of(name);
    if (photo_read(path, &photo->image, &error) != RUBIK_OK ||
        job_find_face(photo, true, &error) != RUBIK_OK) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%s",
                              notice_of_error(photo->name.text, &error).text);
        sighting_free(photo);
    }
}

void job_fit(const job_request *request, job_result *result) {
    if (!scan_fit(request->faces, &result->reading)) {
        result->status = error_no_memory(&result->error);
        job_result_add_notice(result, NOTICE_PROBLEM, NOTICE_NO_MEMORY);
    }
}
