/* The tour's stops in the Faster half of Learn. */
#include "viewer/ui/tour.h"

/* A wide window has the list beside every page, and no way back to it. */
static void open_topic(const tour *guide, const char *title) {
    if (screen_element(guide->window, "Back to the list") != NULL) {
        tour_press(guide, "Back to the list");
    }
    tour_press(guide, title);
}

static void cross(const tour *guide) {
    open_topic(guide, "The cross,");
    tour_press(guide, "A cross of 3 moves");
    tour_press(guide, "Cross: green");
    tour_visit(guide, "cross", "Drill the cross");
    tour_press(guide, "Drill the cross");
    tour_visit(guide, "cross-drill", "Help");
    player_turn(&guide->window->you, "U");
    tour_press(guide, "Give up");
    tour_press(guide, "Play the answer");
    tour_visit(guide, "cross-answers", "Next");
    tour_press(guide, "Back to the cases");
}

static void own_algorithms_pages(const tour *guide) {
    player *you = &guide->window->you;
    tour_press(guide, "Type my own");
    player_type(you, "R U");
    tour_press(guide, "Keep");
    tour_visit(guide, "own-algorithm", "Keep");
    tour_press(guide, "Cancel");
    player_paste(you, "Sune: L U L' U L U2 L'\nT perm: R U R'\n");
    tour_visit(guide, "sheet", "Done");
    tour_press(guide, "Done");
}

static void cases_on_screen(const tour *guide) {
    open_topic(guide, "OLL,");
    tour_press(guide, "Choose the group Fish");
    tour_press(guide, "Choose OLL 57");
    tour_visit(guide, "chart", "Drill 5 chosen");
    tour_press(guide, "OLL 27: Sune");
    if (!guide->window->ui.layout.phone) {
        tour_press(guide, "Watch");
    }
    own_algorithms_pages(guide);
    tour_visit(guide, "case", "Drill this one");
    tour_press(guide, "Drill this one");
    tour_press(guide, "Help");
    tour_press(guide, "More help");
    tour_visit(guide, "drill", "Give up");
    player_turn(&guide->window->you, "F R U R' U' F'");
    tour_press(guide, "Give up");
    tour_visit(guide, "miss", "Next");
    tour_press(guide, "Back to the cases");
    tour_press(guide, "Back to the cases");
}

static void cases_on_a_real_cube(const tour *guide) {
    open_topic(guide, "Two-look PLL,");
    tour_press(guide, "Drill: Real cube");
    tour_visit(guide, "two-look", "Drill all 6");
    tour_press(guide, "Drill all 6");
    tour_visit(guide, "real-drill", "Mix with arrows");
    screen_use(guide->window, "Start the clock");
    player_tick(&guide->window->you, guide->window->you.view->now + 2400);
    screen_use(guide->window, "Stop the clock");
    tour_visit(guide, "real-answer", "Got it");
    tour_press(guide, "Got it");
    tour_press(guide, "Back to the cases");
}

static void whole_f2l(const tour *guide) {
    open_topic(guide, "Whole F2L,");
    tour_visit(guide, "whole-f2l", "Drill the pairs");
    tour_press(guide, "Drill the pairs");
    tour_press(guide, "Give up");
    tour_visit(guide, "pairs-answer", "Next");
    tour_press(guide, "Back to the cases");
}

void tour_train(const tour *guide) {
    player *you = &guide->window->you;
    player_do(you, COMMAND_OPEN_TRAIN);
    tour_visit(guide, "faster", "A guided solve");
    tour_press(guide, "A guided solve");
    tour_visit(guide, "guided-solve", "Solve");
    tour_press(guide, "Back to the list");
    cross(guide);
    whole_f2l(guide);
    cases_on_screen(guide);
    cases_on_a_real_cube(guide);
    open_topic(guide, "F2L,");
    tour_press(guide, "Slot: Any slot");
    tour_visit(guide, "f2l", "Drill all 41");
    open_topic(guide, "First solve");
}
