/* From six pictures to a cube. */
#ifndef CORE_SCAN_PICTURES_H
#define CORE_SCAN_PICTURES_H

#include "core/scan/face.h"

typedef enum {
    SCAN_READ,
    SCAN_NO_FACE,   /* in the picture `culprit`; of `size`, unless that is 0 */
    SCAN_SAME_FACE, /* in `culprit` and in the earlier `twin` */
    SCAN_NO_MEMORY
} scan_outcome;

typedef struct {
    scan_outcome outcome;
    int size;
    int culprit, twin;
} scan_report;

/* With a `size` of 0, it is the one that most of the pictures show. */
scan_report scan_pictures(const picture images[FACE_COUNT], int size, scan_reading *reading);

/* Whether a face was seen twice, given what scan_fit made of the six. Being alike is not enough:
 * two faces of a 2x2 may well be, and so may a solved cube's red and orange. */
bool scan_find_twins(const scan_face faces[FACE_COUNT], const scan_reading *reading, int *earlier,
                     int *later);

#endif
