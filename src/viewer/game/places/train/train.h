/* Faster: the half of Learn that teaches CFOP. This place lists the topics and their cases, and its
 * state is shared by the drills and by the place in which an algorithm is typed. */
#ifndef VIEWER_GAME_PLACES_TRAIN_TRAIN_H
#define VIEWER_GAME_PLACES_TRAIN_TRAIN_H

#include "viewer/game/places/text_editor.h"
#include "viewer/game/places/train/algorithm_book.h"
#include "viewer/game/places/train/drill.h"

/* Esc goes back one, but from a sheet to the page that it came over. */
typedef enum { PAGE_OVERVIEW, PAGE_TOPIC, PAGE_CASE, PAGE_SHEET } train_page;

/* Space, or the pad, as it starts and stops the clock for a real cube. */
typedef struct {
    bool is_held;
    game_time held_at;
    game_time deaf_until; /* the hand that stops the clock may land on several keys */
} drill_pad;

typedef struct {
    bool has_opened; /* until then, the page is the one that is stored */
    train_page page, under_sheet;
    train_topic topic;
    int looked_at[TRAIN_TOPIC_COUNT];
    uint64_t shown_version; /* of the algorithms, when the case was set up */
    algorithm_book book;
    text_editor editor;
    train_drill drill;
    drill_pad pad;
} game_train;

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    TRAIN_OPEN_TOPIC, /* value: a train_topic, or -1 for the overview */
    TRAIN_LOOK,       /* value: a case's number, as for the next two */
    TRAIN_OPEN_CASE,
    TRAIN_TICK,
    TRAIN_STEP,       /* value: 1 for the next case, and -1 for the one before */
    TRAIN_TICK_GROUP, /* value: the number of any of its cases */
    TRAIN_CHOOSE,     /* value: a train_choice */
    TRAIN_SET_CUBE,   /* value: a timed_cube */
    TRAIN_SET_BOTTOM, /* value: a sticker value */
    TRAIN_SET_SLOT,   /* value: 1 for any, and 0 for the front right */
    TRAIN_DRILL,
    TRAIN_DRILL_CASE,
    TRAIN_WATCH,
    TRAIN_TYPE_ALGORITHM,
    TRAIN_USE_RANK, /* value: the rank of one of our algorithms, of which 0 is the default */
    TRAIN_UNDO,     /* of a change to the algorithms */
    TRAIN_EXPORT,
    TRAIN_OPEN_PLACE /* value: PLACE_LEARN, PLACE_CFOP_LESSON or PLACE_COACH */
} train_action;

typedef enum { CHOOSE_ALL, CHOOSE_NONE, CHOOSE_SLOW } train_choice;

/* The same while an algorithm is typed. */
enum { OWN_ALGORITHM_KEEP, OWN_ALGORITHM_PUT_CARET };

/* And in the guided solve. The value is 0 for two looks, and 1 for full OLL and PLL. */
enum { CFOP_LESSON_SET_LOOKS };

const game_train *train_of(const game_view *view);
train_case train_looked_at(const game_train *train);

/* Whether the page is about cases that have algorithms. */
bool train_shows_cases(const game_train *train);

/* What a drill of the topic would be of: the chosen cases, or with none all of them. */
case_bits train_cases_to_drill(const game_view *view, train_topic topic);

/* Whether letting go of the pad would start the clock. */
bool train_pad_is_set(const drill_pad *pad, game_time now);

/* For any other place: opens the topic that trains a stage of a CFOP method. */
void train_show_stage(place_context *context, const teach_method *method, int stage);

/* For any place: starts a drill, on screen or on a real cube as was last chosen. With no `cases` it
 * is of all of them, which for the whole F2L is all four pairs, or for the cross of the chosen
 * length. `bottom` is the cross's sticker value, or -1 for the chosen one. */
void train_open_drill(place_context *context, train_topic topic, case_bits cases, int bottom);

#endif
