/* How often "My cube looks different" finds a slip. It prints a Markdown table. */
#include "core/base/array.h"
#include "viewer/game/slip_trial.h"

#include <stdio.h>

enum { TRIALS = 10000, ANY_MOVE = 32 };

int main(void) {
    static const struct {
        const char *name;
        int reach;
        bool twice;
    } slips[] = {{"one, in the last five moves", 5, false},
                 {"one, in any move", ANY_MOVE, false},
                 {"two", 5, true}};
    random_source random = {2024};
    puts("| Cube | Slips | Told by | From two faces | From more | Scan again | Wrong | Clicks | "
         "Most ms |");
    puts("|---|---|---|---|---|---|---|---|---|");
    for (size_t row = 0; row < 4 * COUNT_OF(slips); row++) {
        const slip_trial trial = {row / 2 % 2 == 0 ? 3 : 2, row % 2 != 0, slips[row / 4].reach,
                                  TRIALS, slips[row / 4].twice};
        const slip_outcomes got = slip_trial_run(trial, &random);
        printf("| %dx%d | %s | %s | %d | %d | %d | %d | %.2f | %.1f |\n", trial.size, trial.size,
               slips[row / 4].name, trial.by_camera ? "camera" : "pictures", got.within_two_faces,
               got.later, got.scanned_again, got.wrong, (double)got.picks / TRIALS, got.most_ms);
    }
    return fflush(stdout) != 0;
}
