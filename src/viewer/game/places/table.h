/* The table of places. Each file that needs a list of them defines what a row becomes there.
 *
 * ROW(ID, name, name in keys.conf, label, help, group) stands for the game_place called name_place
 * and the overlay's place_view called name_view. It gives PLACE_ID, and COMMAND_OPEN_ID, which
 * opens the place; no key or menu opens one whose texts are NULL. */
#ifndef VIEWER_GAME_PLACES_TABLE_H
#define VIEWER_GAME_PLACES_TABLE_H

/* The four places that are always in view. Each has its own cube, and any other place is a part of
 * one of them. The table starts with their rows, in this order. */
typedef enum { TAB_PLAY, TAB_MY_CUBE, TAB_LEARN, TAB_TIMER, TAB_COUNT } tab_id;

// clang-format off
#define PLACES(ROW) \
    ROW(PLAY, play, "play", "Play", "Play with the cube", GROUP_PLACES) \
    ROW(MY_CUBE, scanning, "my-cube", "My Cube", "Solve my real cube", GROUP_PLACES) \
    ROW(LEARN, learn, "learn", "Learn", "Learn to solve it", GROUP_PLACES) \
    ROW(TIMER, screen_timer, "timer", "Timer", "Time your solves", GROUP_PLACES) \
    ROW(TYPING, typing, "type-moves", "Type Moves", "Type moves", GROUP_OWN_CUBE) \
    ROW(GALLERY, gallery, "patterns", "Patterns", "Patterns", GROUP_OWN_CUBE) \
    ROW(TRAIN, train, "train", "Trainers", "Get faster with CFOP", GROUP_PLACES) \
    ROW(COACH, coach, "coach", "Coach", "Review your solves", GROUP_PLACES) \
    ROW(SCRAMBLE_GUIDE, scramble_guide, "follow-scramble", "Follow the Scramble", \
        "Follow the scramble with arrows", GROUP_OWN_CUBE) \
    ROW(PAINT, paint, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(FOLLOW, follow, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(RECOVERY, recovery, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(REAL_LESSON, real_lesson, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(LESSON_RECOVERY, lesson_recovery, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(EXERCISE, exercise, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(DRILL, drill, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(REAL_DRILL, real_drill, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(OWN_ALGORITHM, own_algorithm, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(CFOP_LESSON, cfop_lesson, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(TIMER_GUIDE, timer_guide, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(COACH_ENTRY, coach_entry, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(TIMER_ENTRY, timer_entry, NULL, NULL, NULL, GROUP_PLACES) \
    ROW(REAL_TIMER, real_timer, NULL, NULL, NULL, GROUP_PLACES)
// clang-format on

#endif
