#include "viewer/game/shuffle.h"

static uint64_t next_seed(const game_shuffle *shuffle) {
    random_source mixer = {shuffle->seed};
    mixer.state = random_next(&mixer) + shuffle->used;
    return random_next(&mixer);
}

static void ask(game_shuffle *shuffle, game_jobs *jobs) {
    shuffle->state = SCRAMBLE_ORDERED;
    jobs_ask(jobs, (job_request){.kind = JOB_SCRAMBLE, .scramble = shuffle->request});
}

void shuffle_order(game_shuffle *shuffle, game_jobs *jobs, int size, int distance) {
    const scramble_request *last = &shuffle->request;
    if (last->size != size || last->distance != distance || last->seed != next_seed(shuffle)) {
        shuffle->request = (scramble_request){size, distance, next_seed(shuffle)};
        ask(shuffle, jobs);
    }
}

void shuffle_retry(game_shuffle *shuffle, game_jobs *jobs) {
    if (shuffle->state == SCRAMBLE_FAILED) {
        ask(shuffle, jobs);
    }
}

bool shuffle_take(game_shuffle *shuffle, cube_plan *scramble) {
    if (shuffle->state != SCRAMBLE_READY) {
        return false;
    }
    *scramble = shuffle->scramble;
    shuffle->state = SCRAMBLE_ORDERED;
    shuffle->used++;
    return true;
}

random_source shuffle_take_random(game_shuffle *shuffle) {
    const random_source random = {next_seed(shuffle)};
    shuffle->used++;
    return random;
}

void shuffle_start(game_shuffle *shuffle, game_services *services, game_board *board) {
    cube_plan scramble;
    shuffle->awaited = !shuffle_take(shuffle, &scramble);
    if (shuffle->awaited) {
        shuffle_retry(shuffle, &services->jobs);
    } else {
        board_shuffle(board, services, shuffle->request.size, scramble);
    }
}

void shuffle_receive(game_shuffle *shuffle, game_services *services, game_board *board,
                     const job_result *result) {
    shuffle->state = result->status == RUBIK_OK ? SCRAMBLE_READY : SCRAMBLE_FAILED;
    shuffle->scramble = result->plan;
    if (shuffle->awaited && result->status == RUBIK_OK) {
        shuffle_start(shuffle, services, board);
    } else if (shuffle->awaited) {
        shuffle->awaited = false;
        notices_add_error(&services->notices, "The cube was not shuffled", &result->error);
    }
}
