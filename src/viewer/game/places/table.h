/* The table of places. Each file that needs a list of them defines what a row becomes there.
 *
 * ROW(ID, name, name in keys.conf, label, help, group) stands for the game_place called name_place
 * and the overlay's place_view called name_view. It gives PLACE_ID, and COMMAND_OPEN_ID, which
 * opens the place and leaves it again; no command opens one whose texts are NULL. From a place that
 * hides the cube, only those of GROUP_OWN_CUBE can be opened. */
#ifndef VIEWER_GAME_PLACES_TABLE_H
#define VIEWER_GAME_PLACES_TABLE_H

// clang-format off
#define PLACES(ROW) \
    ROW(PLAY, play, NULL, NULL, NULL, GROUP_CUBE) \
    ROW(PAINT, paint, "enter-cube", "Enter My Cube", "Enter my cube", GROUP_OWN_CUBE) \
    ROW(TYPING, typing, "type-moves", "Type Moves", "Type moves", GROUP_OWN_CUBE) \
    ROW(GALLERY, gallery, "patterns", "Patterns", "Patterns", GROUP_OWN_CUBE) \
    ROW(TIMER, screen_timer, "timer", "Timer", "Time your solves", GROUP_CUBE) \
    ROW(REAL_TIMER, real_timer, NULL, NULL, NULL, GROUP_CUBE)
// clang-format on

#endif
