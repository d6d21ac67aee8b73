/* A drill: one case after another, with a clock, on screen or on a real cube. This is what the two
 * have in common. */
#ifndef VIEWER_GAME_PLACES_TRAIN_DRILL_H
#define VIEWER_GAME_PLACES_TRAIN_DRILL_H

#include "core/teach/f2l_drill.h"
#include "viewer/game/places/place.h"
#include "viewer/game/places/train/verdict.h"

typedef enum {
    DRILL_WAITING, /* for its scramble */
    DRILL_FAILED,  /* to get one */
    DRILL_READY,   /* the case is shown, or on a real cube its scramble */
    DRILL_TURNING,
    DRILL_OVER
} drill_phase;

typedef enum { HELP_NONE, HELP_CLUE, HELP_MOVES } drill_help;

/* One go at a cube. */
typedef struct {
    drill_phase phase;
    game_time started_at, ended_at;
    game_time first_turn_at, last_turn_at, longest_pause; /* on screen */
    drill_help help;
    bool is_repeat; /* of a cube that has been counted */
    bool has_turned;
    bool is_finished; /* the goal was reached, though perhaps not by a shortest cross */
    bool succeeded, is_best;
    short_text verdict;
} drill_try;

enum { DRILL_HISTORY = 6, ANSWER_OWN_TRY = -1 };

/* Of the cubes since the drill began. */
typedef struct {
    int tries, misses;
    uint64_t total_ms;
    struct {
        int number;
        uint32_t ms; /* or TRY_MISSED */
    } latest[DRILL_HISTORY];
} drill_tally;

typedef struct {
    train_topic topic;
    case_bits cases;
    int bottom;
    timed_cube cube;
    random_source random;
    drill_tally tally;

    case_question question; /* of the whole F2L, the answer is that for its first pair */
    short_text answer_text; /* of a case */
    int front; /* quarter turns of the cube before it is mixed, which give a pair its colours */
    bool has_scramble, is_counted;
    cube_plan scramble;
    move_list answers; /* every shortest cross in a row, or all the moves of `steps` */
    f2l_step steps[F2L_MOST_STEPS];
    int step_count;
    move_list made; /* the moves of the try, once it is over */
    int shown;      /* the answer on the timeline, or ANSWER_OWN_TRY */
    drill_try now;

    /* What help leads along: the question, or in the whole F2L the next pair, with its colours. */
    case_question lead;
    f2l_step lead_step;
} train_drill;

void drill_free(train_drill *drill);

/* Begins with the first case, and leaves the wish to go to its place. `cases` is not empty. */
void drill_start(train_drill *drill, place_context *context, train_topic topic, case_bits cases,
                 int bottom);
void drill_next(train_drill *drill, place_context *context);
void drill_receive(train_drill *drill, game_services *services, const job_result *result);

/* Makes a waiting drill ready once its cube can be had, and says whether it has. */
bool drill_get_ready(train_drill *drill, place_context *context);

/* Keeps the result, unless this cube has one already. `ms` may be TRY_MISSED. */
void drill_count(train_drill *drill, place_context *context, uint32_t ms);

bool drill_is_under_way(const train_drill *drill);
/* What the clock shows. */
uint32_t drill_ms(const train_drill *drill, game_time now);
/* When a running clock's face next changes. It shows tenths. */
game_time drill_next_beat(const train_drill *drill, game_time now);

/* A case has one answer, a cross all its shortest, and the whole F2L one for each step. */
int drill_answer_count(const train_drill *drill);
const cube_move *drill_answer(const train_drill *drill, int index, size_t *count);

short_text drill_answer_text(const train_drill *drill, int index);

/* Puts an answer, or ANSWER_OWN_TRY, on the timeline. Any other number is ignored. */
bool drill_show_answer(train_drill *drill, place_context *context, int index);

/* The subjects of COMMAND_IN_PLACE in a drill. */
typedef enum {
    DRILL_NEXT,
    DRILL_AGAIN,
    DRILL_GIVE_UP,
    DRILL_PLAY, /* value: as for drill_show_answer */
    DRILL_GOT_IT,
    DRILL_MISSED,
    DRILL_FOLLOW_SCRAMBLE
} drill_action;

/* For a drill that is over: playing its answers, and going through them with Up and Down. */
bool drill_take_command(train_drill *drill, place_context *context, const game_command *command);
bool drill_take_key(train_drill *drill, place_context *context, const key_event *event);

#endif
