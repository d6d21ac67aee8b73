#include "viewer/ui/spoken.h"

#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/timer/timer.h"

#include <string.h>

enum { MOST_MOVES_SAID = 3 };

short_text spoken_notation(cube_move move) {
    const move_name name = text_move(move);
    const size_t length = strcspn(name.text, "'");
    return short_text_of("%.*s%s", (int)length, name.text,
                         name.text[length] != '\0' ? " prime" : "");
}

short_text spoken_move(cube_move move) {
    return short_text_of("%s: %s", spoken_notation(move).text, text_move_phrase(move).text);
}

const char *spoken_colour(const colour_names *names, int value) {
    return value < FACE_COUNT ? names->of[value] : "blank";
}

short_text spoken_face(const colour_names *names, int size, const uint8_t *stickers) {
    short_text words = {""};
    for (int i = 0; i < size * size; i++) {
        short_text_add(&words, "%s%s",
                       i == 0          ? ""
                       : i % size == 0 ? "; "
                                       : ", ",
                       spoken_colour(names, stickers[i]));
    }
    return words;
}

short_text spoken_cube(const colour_names *names, const cube_state *cube, bool every_face) {
    const int size = cube->size;
    const uint8_t *front = &cube->stickers[sticker_index(size, FACE_F, 0, 0)];
    short_text words = short_text_of("%d by %d cube", size, size);
    if (cube_is_solved(cube) &&
        memchr(cube->stickers, STICKER_BLANK, (size_t)sticker_count(size)) == NULL) {
        short_text_add(&words, ", solved, with %s in front", spoken_colour(names, front[0]));
        return words;
    }
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        if (every_face || face == FACE_F) {
            short_text_add(
                &words, ". %s: %s", short_text_capital(face_name(face)).text,
                spoken_face(names, size, &cube->stickers[sticker_index(size, face, 0, 0)]).text);
        }
    }
    return words;
}

/* ---- Announcing ---- */

/* The move that a real cube is to get next, or one of 0 turns. */
static cube_move instruction_of(const game_view *view) {
    if (view->in == PLACE_FOLLOW) {
        return follow_move(view);
    }
    return view->in == PLACE_REAL_LESSON && advice_has_move(view->advice)
               ? advice_move(view->advice, 0)
               : (cube_move){0};
}

static short_text words_for_instruction(const game_view *view, cube_move move) {
    const short_text turn = words_for_turn(view->cube, move, &view->palette.names).turn;
    return view->in == PLACE_FOLLOW ? short_text_of("Move %zu of %zu. %s.", view->timeline.made + 1,
                                                    view->timeline.count, turn.text)
                                    : short_text_of("%s.", turn.text);
}

static short_text words_for_change(const move_announcer *before, const game_view *view) {
    const game_history *history = &view->board->history;
    const board_change change = {.from = before->cursor, .to = history->record.line.cursor};
    const size_t count = change_move_count(&change);
    /* A cursor that has gone back may have had the entries after it replaced. */
    const bool are_moves = before->start == history->now.start && count > 0 &&
                           change.from <= history->record.line.count;
    if (!are_moves) {
        return spoken_cube(&view->palette.names, view->cube, false);
    }
    short_text words =
        count > MOST_MOVES_SAID
            ? short_text_of("%zu moves %s", count, change.to > change.from ? "made" : "taken back")
            : (short_text){""};
    for (size_t i = 0; count <= MOST_MOVES_SAID && i < count; i++) {
        short_text_add(&words, "%s%s", i > 0 ? ". " : "",
                       spoken_move(change_move(&change, history, i)).text);
    }
    short_text_add(&words, "%s", cube_is_solved(view->cube) ? ". The cube is solved." : "");
    return words;
}

static timer_signs signs_of(const game_view *view) {
    const game_timer *timer = timer_of(view);
    const solve_record *deleted = session_last_deleted(&timer->session);
    const game_time inspected = view->now - timer->attempt.ready_at;
    return (timer_signs){.is_set = timer_is_set(&timer->real, view->now),
                         .is_running = timer->attempt.phase == ATTEMPT_RUNNING,
                         .calls = attempt_is_inspecting(&timer->attempt)
                                      ? 1 + (inspected >= 8000) + (inspected >= 12000)
                                      : 0,
                         .deleted = deleted != NULL ? deleted->id : 0};
}

/* Empty if there is no news. */
static const char *words_for_timer(timer_signs before, timer_signs now, const game_view *view) {
    static const char *const calls[] = {"", "Inspection has begun.", "8 seconds.", "12 seconds."};
    if (now.is_running && !before.is_running) {
        return "The clock is running.";
    }
    if (now.is_set && !before.is_set) {
        return "Ready. Let go to start.";
    }
    if (before.deleted != 0 && before.deleted == timer_of(view)->session.chosen.id) {
        return "The deleted solve is back.";
    }
    return now.calls > before.calls ? calls[now.calls] : "";
}

void announcer_update(move_announcer *announcer, const game_view *view) {
    short_text words = {""};
    const game_history *history = &view->board->history;
    const cube_move instruction = instruction_of(view);
    const bool has_changed =
        announcer->board == view->board && !cube_equal(&announcer->cube, view->cube);
    if (instruction.turns != 0 &&
        (has_changed || announcer->place != view->in || announcer->instruction.turns == 0)) {
        words = words_for_instruction(view, instruction);
    } else if (has_changed) {
        words = view->place->hides_cube && cube_is_solved(view->cube)
                    ? short_text_of("Your cube is solved!")
                    : words_for_change(announcer, view);
    }
    const timer_signs signs = signs_of(view);
    const char *news = words_for_timer(announcer->timer, signs, view);
    short_text_add(&words, "%s%s", words.text[0] != '\0' && news[0] != '\0' ? ". " : "", news);
    if (words.text[0] != '\0') {
        announcer->words = words;
        announcer->serial++;
    }
    announcer->timer = signs;
    announcer->board = view->board;
    announcer->place = view->in;
    announcer->cursor = history->record.line.cursor;
    announcer->start = history->now.start;
    announcer->cube = *view->cube;
    announcer->instruction = instruction;
}
