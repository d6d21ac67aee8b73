/* How often scan_fit is right and sure on simulated photos, and how long it takes.
 *
 *     bench_fit [CUBES FOR EACH ROW [SIZE]] */
#include "core/scan/fit.h"
#include "support/sightings.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    const char *name;
    mishap kind;
    float harshness;
} trial;

static const trial TRIALS[] = {
    {"ordinary light", MISHAP_NONE, 1},
    {"harsh light", MISHAP_NONE, 2},
    {"a logo", MISHAP_LOGO, 1},
    {"a finger", MISHAP_FINGER, 1},
    {"a slipped grid", MISHAP_SLIPPED_GRID, 1},
    {"a face twice", MISHAP_FACE_TWICE, 1},
    {"a turn between photos", MISHAP_TURNED_BETWEEN, 1},
    {"a twisted corner", MISHAP_TWISTED_CORNER, 1},
};

static bool measure(int size, const trial *row, int cubes) {
    random_source random = {(uint64_t)size * MISHAP_COUNT + row->kind};
    int right = 0;
    int sure = 0;
    int wrong_but_sure = 0;
    int doubtful = 0;
    double total_ms = 0;
    double worst_ms = 0;
    for (int round = 0; round < cubes; round++) {
        const photo_session session = session_random(row->harshness, &random);
        cube_state cube = random_coloured_cube(size, scheme_western(), &random);
        scan_face faces[FACE_COUNT];
        sight_with_mishap(&session, row->kind, &cube, &random, faces);
        scan_reading reading;
        const clock_t start = clock();
        if (!scan_fit(faces, &reading)) {
            return false;
        }
        const double ms = (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
        total_ms += ms;
        worst_ms = fmax(worst_ms, ms);
        const bool is_right = same_cube_renamed(&reading.colours, &cube);
        right += is_right;
        sure += reading.sure;
        doubtful += sticker_set_count(reading.doubtful);
        wrong_but_sure += reading.sure && !is_right;
    }
    printf("%dx%d, %s: right %.1f%%, sure %.1f%%, wrong but sure %d, %.1f stickers in doubt; mean "
           "%.1f ms, worst %.0f ms\n",
           size, size, row->name, 100.0 * right / cubes, 100.0 * sure / cubes, wrong_but_sure,
           (double)doubtful / cubes, total_ms / cubes, worst_ms);
    return true;
}

int main(int count, char **arguments) {
    const long cubes = count > 1 ? strtol(arguments[1], NULL, 10) : 1000;
    const long only = count > 2 ? strtol(arguments[2], NULL, 10) : 0;
    if (cubes < 1 || cubes > INT32_MAX ||
        (count > 2 && (only < CUBE_MIN_SIZE || only > CUBE_MAX_SIZE))) {
        fputs("usage: bench_fit [CUBES FOR EACH ROW [SIZE]]\n", stderr);
        return 2;
    }
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (size_t i = 0; (only == 0 || size == only) && i < sizeof TRIALS / sizeof *TRIALS; i++) {
            if (!measure(size, &TRIALS[i], (int)cubes)) {
                fputs("not enough memory\n", stderr);
                return 1;
            }
        }
    }
    return 0;
}
