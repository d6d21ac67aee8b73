#include "core/scan/pictures.h"

#include "core/scan/fit.h"
#include "core/scan/grid.h"
#include "core/scan/likeness.h"

#include <string.h>

/* Looks again wherever there is no grid of this size yet. One that is not found has size 0. False
 * if there is no memory. */
static bool find_grids(const picture images[FACE_COUNT], int size, scan_grid grids[FACE_COUNT]) {
    for (int i = 0; i < FACE_COUNT; i++) {
        if (size == 0 || grids[i].size != size) {
            const grid_result result = grid_find(&images[i], size, &grids[i]);
            if (result == GRID_NO_MEMORY) {
                return false;
            }
            grids[i].size = result == GRID_FOUND ? grids[i].size : 0;
        }
    }
    return true;
}

static bool are_identical(const scan_face *a, const scan_face *b) {
    return memcmp(a->stickers, b->stickers, sizeof(scan_rgb) * (size_t)(a->size * a->size)) == 0;
}

static bool find_pair(const scan_face faces[FACE_COUNT],
                      bool (*match)(const scan_face *, const scan_face *), int *earlier,
                      int *later) {
    for (int i = 1; i < FACE_COUNT; i++) {
        for (int j = 0; j < i; j++) {
            if (match(&faces[j], &faces[i])) {
                *earlier = j;
                *later = i;
                return true;
            }
        }
    }
    return false;
}

bool scan_find_twins(const scan_face faces[FACE_COUNT], const scan_reading *reading, int *earlier,
                     int *later) {
    /* A drawing has no noise, so two faces with no centres to tell them by can be identical. */
    const bool may_be_identical = faces[0].size % 2 == 0 && reading->all_listed;
    /* A few of a big cube's stickers may be amiss for any reason. */
    const int least_amiss = faces[0].size > 3 ? faces[0].size : 1;
    return (!may_be_identical && find_pair(faces, are_identical, earlier, later)) ||
           (sticker_set_count(reading->unexplained) >= least_amiss &&
            find_pair(faces, faces_alike, earlier, later));
}

static scan_report read_grids(const picture images[FACE_COUNT], const scan_grid grids[FACE_COUNT],
                              int size, scan_reading *reading) {
    scan_report report = {.outcome = SCAN_READ, .size = size};
    scan_face faces[FACE_COUNT];
    for (int i = 0; i < FACE_COUNT; i++) {
        if (grids[i].size == 0) {
            return (scan_report){.outcome = SCAN_NO_FACE, .size = size, .culprit = i};
        }
        faces[i] = grid_sample(&images[i], &grids[i]);
    }
    if (!scan_fit(faces, reading)) {
        report.outcome = SCAN_NO_MEMORY;
    } else if (scan_find_twins(faces, reading, &report.twin, &report.culprit)) {
        report.outcome = SCAN_SAME_FACE;
    }
    return report;
}

scan_report scan_pictures(const picture images[FACE_COUNT], int size, scan_reading *reading) {
    scan_grid grids[FACE_COUNT] = {0};
    if (size == 0) {
        if (!find_grids(images, 0, grids)) {
            return (scan_report){.outcome = SCAN_NO_MEMORY};
        }
        int votes[CUBE_MAX_SIZE + 1] = {0};
        for (int i = 0; i < FACE_COUNT; i++) {
            votes[grids[i].size]++;
        }
        size = scan_commonest_size(votes);
    }
    if (size == 0) {
        return (scan_report){.outcome = SCAN_NO_FACE};
    }
    return find_grids(images, size, grids) ? read_grids(images, grids, size, reading)
                                           : (scan_report){.outcome = SCAN_NO_MEMORY};
}
