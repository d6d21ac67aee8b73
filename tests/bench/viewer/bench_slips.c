/* How often "My cube looks different" finds a slip. It prints a Markdown table, which with the
 * argument "big" is for the sizes from 4 to 7. */
#include "core/base/array.h"
#include "viewer/game/slip_trial.h"

#include <stdio.h>
#include <string.h>

enum { TRIALS = 10000, BIG_TRIALS = 300, ANY_MOVE = 400 };

int main(int argc, char **argv) {
    const bool is_big = argc > 1 && strcmp(argv[1], "big") == 0;
    const size_t rows = is_big ? 8 : 4; /* for each kind of slip */
    static const struct {
        const char *name;
        int reach;
        bool twice;
    } slips[] = {{"one, in the last five moves", 5, false},
                 {"one, in any move", ANY_MOVE, false},
                 {"two", 5, true}};
    random_source random = {2024};
    puts("| Cube | Slips | Told by | From two faces | From more | Scan again | Wrong | Shows by "
         "move | Clicks | "
         "Most ms |");
    puts("|---|---|---|---|---|---|---|---|---|---|");
    for (size_t row = 0; row < rows * COUNT_OF(slips); row++) {
        const int step = (int)(row % rows / 2);
        const slip_trial trial = {is_big ? 4 + step : 3 - step, row % 2 != 0,
                                  slips[row / rows].reach, is_big ? BIG_TRIALS : TRIALS,
                                  slips[row / rows].twice};
        const slip_outcomes got = slip_trial_run(trial, &random);
        printf("| %dx%d | %s | %s | %d | %d | %d | %d | %d | %.2f | %.1f |\n", trial.size,
               trial.size, slips[row / rows].name, trial.by_camera ? "camera" : "pictures",
               got.within_two_faces, got.later, got.scanned_again, got.wrong, got.most_unnoticed,
               (double)got.picks / trial.count, got.most_ms);
    }
    return fflush(stdout) != 0;
}
