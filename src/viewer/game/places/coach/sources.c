#include "viewer/game/places/coach/sources.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "records/times/puzzle_type.h"
#include "viewer/game/places/timer/timed_moves.h"

#include <ctype.h>
#include <string.h>

enum { STAMP_SEARCH_BYTES = 1 << 20 }; /* so that a huge file does not hold the window up */

static bool ask(game_services *services, job_request request) {
    if (request.text.failed) {
        job_request_free(&request);
        notices_add_no_memory(&services->notices);
        return false;
    }
    jobs_ask(&services->jobs, request);
    return true;
}

/* The splits show at once, and the shortest lines follow. */
static void start_showing(shown_solve *shown, game_services *services, rubik_status status) {
    shown->is_reviewed = status == RUBIK_OK;
    shown->is_searching = false;
    shown->replay = (solve_replay){.speed = shown->replay.speed, .animation.clock = services->now};
    jobs_cancel(&services->jobs, JOB_COACH);
    if (shown->is_reviewed) {
        coached_find_lines(&shown->solve, &services->algorithms);
        replay_seek(&shown->replay, &shown->solve, 0);
        job_request request = {.kind = JOB_COACH, .coach.solve_count = 1};
        text_buffer_add(&request.text, (const char *)&shown->solve, sizeof shown->solve);
        shown->is_searching = ask(services, request);
    }
}

static void describe(shown_solve *shown, shown_source source, size_t index, const char *title) {
    shown->source = source;
    shown->index = index;
    shown->id = 0;
    shown->has_older = shown->has_newer = shown->has_scheme = false;
    safe_text_write(title, strlen(title), shown->title, sizeof shown->title);
}

/* ---- The session ---- */

size_t sources_find_solve(const times_session *session, size_t index, int by) {
    while (index < session->count && !timed_moves_are_in(&session->solves[index])) {
        index += (size_t)by; /* which wraps round below 0 */
    }
    return index < session->count ? index : session->count;
}

void sources_show_record(shown_solve *shown, game_services *services, const times_session *session,
                         size_t index) {
    const solve_record *record = &session->solves[index];
    describe(shown, SHOWN_SESSION, index,
             short_text_of("Solve %zu of %zu · %s", index + 1, session->count, session->name).text);
    shown->id = record->id;
    shown->has_older = sources_find_solve(session, index - 1, -1) < session->count;
    shown->has_newer = sources_find_solve(session, index + 1, 1) < session->count;
    start_showing(shown, services,
                  coached_from_record(record, session->puzzle, &shown->solve, &shown->refusal));
}

bool sources_ask_for_focus(game_services *services, const times_session *session) {
    job_request request = {.kind = JOB_COACH_SESSION};
    size_t chosen[FOCUS_RECENT_SOLVES];
    int count = 0;
    for (size_t index = sources_find_solve(session, session->count - 1, -1);
         index < session->count && count < FOCUS_RECENT_SOLVES;
         index = sources_find_solve(session, index - 1, -1)) {
        chosen[count++] = index;
    }
    request.coach.solve_count = count;
    while (count > 0) {
        const solve_record *record = &session->solves[chosen[--count]];
        const char *texts[] = {record->scramble, record->moves, record->recording};
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            text_buffer_add(&request.text, texts[i], strlen(texts[i]) + 1);
        }
    }
    return request.coach.solve_count > 0 && ask(services, request);
}

const times_session *sources_newest_with_moves(const times_database *database) {
    const times_session *newest = NULL;
    int64_t date = INT64_MIN;
    for (size_t i = 0; database != NULL && i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        const size_t index = sources_find_solve(session, session->count - 1, -1);
        const bool is_big = puzzle_type_size(session->puzzle) >= BIG_CUBE_SIZE;
        if (session->state == SESSION_IN_USE && !is_big && index < session->count &&
            session->solves[index].sort_date >= date) {
            newest = session;
            date = session->solves[index].sort_date;
        }
    }
    return newest;
}

/* ---- Reconstructions ---- */

/* It has no moves if the text was only a scramble. */
static review_input listed_input(const cube_list *list, size_t index) {
    const listed_cube *cube = &list->cubes[index];
    review_input input = {.start = cube->start};
    if (cube->move_count > cube->setup_count &&
        (cube->setup_count > 0 || !cube_is_solved(&cube->start))) {
        const cube_move *moves = list->moves.moves + cube->first_move;
        cube_apply_all(&input.start, moves, cube->setup_count);
        input.moves = moves + cube->setup_count;
        input.count = cube->move_count - cube->setup_count;
    }
    return input;
}

bool sources_ask_for_own_focus(game_services *services, const shown_solve *shown,
                               const cube_list *list) {
    job_request request = {.kind = JOB_COACH_SESSION, .coach.is_packed = true};
    const bool is_list = shown->source == SHOWN_LIST;
    const size_t count = is_list ? list->count : shown->is_reviewed;
    for (size_t i = count > FOCUS_RECENT_SOLVES ? count - FOCUS_RECENT_SOLVES : 0; i < count; i++) {
        const review_input input = is_list ? listed_input(list, i) : coached_input(&shown->solve);
        if (input.count > 0 && input.count <= REVIEW_MAX_MOVES) {
            coached_pack(&input, &request.text);
            request.coach.solve_count++;
        }
    }
    return request.coach.solve_count > 0 && ask(services, request);
}

void sources_show_listed(shown_solve *shown, game_services *services, const cube_list *list,
                         size_t index) {
    const listed_cube *cube = &list->cubes[index];
    const review_input input = listed_input(list, index);
    describe(shown, SHOWN_LIST, index,
             list->count > 1
                 ? short_text_of("%zu of %zu · %s", index + 1, list->count, list->name.text).text
                 : list->name.text);
    shown->has_older = index > 0;
    shown->has_newer = index + 1 < list->count;
    shown->has_scheme = cube->has_scheme;
    shown->scheme = cube->scheme;
    if (input.count == 0) {
        start_showing(shown, services,
                      error_set(&shown->refusal, RUBIK_BAD_INPUT,
                                "a reconstruction needs a scramble on its first line, and then the "
                                "moves that solve it"));
        return;
    }
    start_showing(shown, services,
                  coached_from_moves(&input.start, input.moves, NULL, input.count, &shown->solve,
                                     &shown->refusal));
}

bool sources_has_stamps(text_cursor text) {
    const size_t length =
        cursor_left(text) < STAMP_SEARCH_BYTES ? cursor_left(text) : STAMP_SEARCH_BYTES;
    for (size_t i = 1; i + 1 < length; i++) {
        if ((text.at[i] == '@' || text.at[i] == '[') && isdigit((unsigned char)text.at[i + 1]) &&
            text.at[i - 1] != '\0' && strchr("URFDLBMESwxyz2'", text.at[i - 1]) != NULL) {
            return true;
        }
    }
    return false;
}

static bool starts_with_stamp(text_cursor text) {
    cursor_skip_spaces(&text);
    const size_t length = cursor_left(text) < sizeof "Rw2@" ? cursor_left(text) : sizeof "Rw2@";
    return sources_has_stamps(cursor_over(text.at, length));
}

bool sources_show_stamped(shown_solve *shown, game_services *services, const char *text) {
    text_cursor rest = cursor_trimmed(cursor_of(text));
    const text_cursor scramble = cursor_take_line(&rest);
    if (!starts_with_stamp(rest)) {
        return false;
    }
    text_buffer texts = {0};
    text_buffer_add(&texts, scramble.at, cursor_left(scramble));
    text_buffer_add(&texts, "", 1);
    for (; rest.at < rest.end; rest.at++) {
        text_buffer_add(&texts, *rest.at == '[' ? "@" : *rest.at == ']' ? " " : rest.at, 1);
    }
    rubik_status status = error_no_memory(&shown->refusal);
    if (!texts.failed) {
        const solve_record record = {.scramble = texts.bytes,
                                     .moves = texts.bytes + cursor_left(scramble) + 1,
                                     .recording = ""};
        status = coached_from_record(&record, "", &shown->solve, &shown->refusal);
    }
    text_buffer_free(&texts);
    describe(shown, SHOWN_TEXT, 0, "The timed moves");
    start_showing(shown, services, status);
    return true;
}
