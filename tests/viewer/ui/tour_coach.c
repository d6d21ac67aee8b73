#include "viewer/game/coached.h"
#include "viewer/ui/tour.h"

void tour_coach(const tour *guide) {
    player *you = &guide->window->you;
    coached_log(you, SLOW_SOLVE, 2);
    player_do(you, COMMAND_OPEN_COACH);
    player_wait(you, 0);
    player_paste(you, reconstruction_of(SLOW_SOLVE).text);
    player_wait(you, 0);
    tour_dismiss_notices(guide);
    tour_press(guide, "Pair 1");
    tour_press(guide, "Play the shortest line");
    player_wait(you, 3000);
    tour_visit(guide, "coach", "Replay");
    tour_press(guide, "Type");
    player_type(you, "R U");
    tour_visit(guide, "coach-entry", "Next");
    tour_press(guide, "Cancel");
    tour_press(guide, "Back to the Timer");
}
