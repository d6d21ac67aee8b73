/* How often "My cube looks different" finds a slip. It prints a Markdown table. */
#include "core/base/array.h"
#include "viewer/game/slip_trial.h"

#include <stdio.h>

enum { TRIALS = 1000, ANY_MOVE = 32 };

int main(void) {
    static const int reaches[] = {5, ANY_MOVE};
    random_source random = {2024};
    puts("| Cube | Slip in | Told by | From two faces | From more | Scan again | Wrong | Clicks |");
    puts("|---|---|---|---|---|---|---|---|");
    for (size_t row = 0; row < 4 * COUNT_OF(reaches); row++) {
        const slip_trial trial = {row / 2 % 2 == 0 ? 3 : 2, row % 2 != 0, reaches[row / 4], TRIALS};
        const slip_outcomes got = slip_trial_run(trial, &random);
        printf("| %dx%d | %s | %s | %d | %d | %d | %d | %.1f |\n", trial.size, trial.size,
               trial.reach == ANY_MOVE ? "any move" : "the last five",
               trial.by_camera ? "camera" : "pictures", got.within_two_faces, got.later,
               got.scanned_again, got.wrong, (double)got.picks / TRIALS);
    }
    return fflush(stdout) != 0;
}
