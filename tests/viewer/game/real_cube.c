#include "viewer/game/real_cube.h"

#include "core/base/array.h"
#include "core/cube/pieces.h"
#include "support/face_painter.h"
#include "viewer/app/jobs/run.h"
#include "viewer/game/places/my_cube/follow_words.h"

#include <string.h>

enum { CAMERA_FRAME_MS = 100 };

cube_letters real_cube_read(const cube_state *real) {
    static const char *const after_side[FACE_COUNT] = {"y", "y", "y", "y x'", "x x", "x'"};
    const int per_face = real->size * real->size;
    cube_letters typed = {""};
    cube_state held = *real;
    for (int side = 0; side < FACE_COUNT; side++) {
        for (int i = 0; i < per_face; i++) {
            typed.text[side * per_face + i] = "wrgyob"[held.stickers[FACE_F * per_face + i]];
        }
        held = cube_after(held, after_side[side]);
    }
    REQUIRE(cube_equal(&held, real));
    return typed;
}

bool real_cube_is_shown(const player *you, const cube_state *shown, const cube_state *real) {
    const cube_scheme scheme = you->view->palette.scheme;
    bool same = shown->size == real->size;
    for (int i = 0; same && i < sticker_count(real->size); i++) {
        same = shown->stickers[i] < FACE_COUNT &&
               scheme.colour[shown->stickers[i]] == real->stickers[i];
    }
    return same;
}

cube_plan real_cube_random_turns(int size, int count, random_source *random) {
    cube_plan plan = {0};
    while (plan.length < count) {
        const cube_face face = (cube_face)random_below(random, FACE_COUNT);
        const int last = (int)random_below(random, (uint32_t)size / 2);
        const cube_move move = move_layers(size, face, 0, last, 1 + (int)random_below(random, 3));
        plan.moves[plan.length] = move;
        plan.length += plan.length == 0 || move.axis != plan.moves[plan.length - 1].axis;
    }
    return plan;
}

cube_state real_cube_solved_by(const cube_plan *plan) {
    cube_state cube = cube_fresh(plan->moves[0].size);
    for (int i = plan->length; i > 0; i--) {
        cube_apply(&cube, move_inverse(plan->moves[i - 1]));
    }
    return cube;
}

/* ---- Doing as the words say ---- */

static const char *centre_colour(const cube_state *real, cube_face face) {
    return scheme_names(scheme_western()).of[real->stickers[middle_sticker(real->size, face)]];
}

/* The words for a big cube's layers, such as "two layers on the right", as "the right side". */
static short_text without_layers(const char *sentence, move_depths *depths) {
    static const char *const counts[] = {"Turn one layer ", "Turn two layers ",
                                         "Turn three layers "};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        const char *found = strstr(sentence, counts[i]);
        if (found != NULL) {
            const char *side = found + strlen(counts[i]) + strlen("on the ");
            const int length = (int)strcspn(side, " ");
            *depths = (move_depths){0, (int)i};
            return short_text_of("Turn the %.*s%s%s", length, side,
                                 *side == 'r' || *side == 'l' ? " side" : "", side + length);
        }
    }
    return short_text_of("%s", sentence);
}

cube_move real_cube_move_for(const cube_state *real, const char *said) {
    move_depths depths = {0, -1};
    const short_text plain = without_layers(said, &depths);
    const char *sentence = plain.text;
    static const char *const meanings[][3] = {
        {"the right side", " upwards", "R"},        {"the right side", " downwards", "R'"},
        {"the left side", " upwards", "L'"},        {"the left side", " downwards", "L"},
        {"the top", " to the left", "U"},           {"the top", " to the right", "U'"},
        {"the bottom", " to the left", "D'"},       {"the bottom", " to the right", "D"},
        {"the front", " clockwise", "F"},           {"the front", " anticlockwise", "F'"},
        {"the back", " top goes left", "B"},        {"the back", " top goes right", "B'"},
        {"the whole cube", "front goes up", "x"},   {"the whole cube", "front goes down", "x'"},
        {"the whole cube", "front goes left", "y"}, {"the whole cube", "front goes right", "y'"},
        {"the whole cube", "top goes right", "z"},  {"the whole cube", "top goes left", "z'"}};
    cube_move move = {0};
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (strstr(sentence, short_text_of("Turn %s", meanings[i][0]).text) != NULL &&
            strstr(sentence, meanings[i][1]) != NULL) {
            move = move_named(real->size, meanings[i][2]);
        }
    }
    REQUIRE(move.turns != 0);
    CU_ASSERT(
        real->size % 2 == 0 || move_kind_of(move) == MOVE_ROTATION ||
        strstr(sentence, short_text_of("(%s)", centre_colour(real, move_leading_face(move))).text));
    CU_ASSERT_EQUAL(depths.last >= 0, real->size > 3 && move_kind_of(move) != MOVE_ROTATION);
    if (depths.last > 0) {
        move = move_layers(real->size, move_leading_face(move), 0, depths.last, move_amount(move));
    }
    return strstr(sentence, "twice") != NULL ? move_with_turns(move, 2) : move;
}

cube_state real_cube_held(cube_state real, const char *sentence) {
    static const char *const turns[][2] = {{"its top faces", "x'"},   {"its bottom faces", "x"},
                                           {"right side faces", "y"}, {"left side faces", "y'"},
                                           {"its back faces", "y2"},  {"side that faces you", ""}};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        if (strstr(sentence, turns[i][0]) != NULL) {
            return cube_after(real, turns[i][1]);
        }
    }
    for (int way = 0;; way++) {
        REQUIRE(way < ORIENTATION_COUNT);
        const cube_state held = cube_held(real, way);
        if (strstr(sentence,
                   short_text_of("%s centre towards you and the %s centre on top",
                                 centre_colour(&held, FACE_F), centre_colour(&held, FACE_U))
                       .text)) {
            return held;
        }
    }
}

int real_cube_pick(const cube_state *real, const slip_search *search, cube_scheme scheme) {
    const colour_names names = scheme_names(scheme);
    const cube_state held =
        real_cube_held(*real, words_for_looking(&search->start, search->face, &names).text);
    const uint8_t *front = &held.stickers[sticker_index(held.size, FACE_F, 0, 0)];
    for (int number = 0; number < search->picture_count; number++) {
        bool matches = true;
        for (int i = 0; i < held.size * held.size; i++) {
            const uint8_t shown = search->pictures[number][i];
            matches &= shown == STICKER_BLANK || scheme.colour[shown] == front[i];
        }
        if (matches) {
            return number;
        }
    }
    return -1;
}

/* ---- Showing it to the game ---- */

static job_result sight(job_kind kind, const cube_state *real, cube_face face, float shift) {
    const int size = real->size;
    face_scene scene = scene_plain(size, real->stickers + (ptrdiff_t)face * size * size);
    scene.width = size <= 3 ? 240 : 480;
    scene.height = size <= 3 ? 180 : 360;
    scene.middle.x += shift;
    job_result result = {.kind = kind, .ended = kind != JOB_CAMERA};
    result.sighting = (cube_sighting){scene_paint(&scene), .name = safe_text_of("side.jpg")};
    REQUIRE(job_find_face(&result.sighting, result.ended, NULL) == RUBIK_OK);
    return result;
}

void real_cube_drop_photo(player *you, const cube_state *real, cube_face face) {
    you->slow_disk = true;
    player_take(you, (game_input){.kind = INPUT_FILE, .text = "side.jpg"});
    you->slow_disk = false;
    player_answer(you, sight(JOB_READ_CUBES, real, face, 0));
}

void real_cube_show(player *you, const cube_state *real, cube_face face, game_time milliseconds,
                    float shift) {
    for (int frame = 0; frame * CAMERA_FRAME_MS < milliseconds && you->pending[JOB_CAMERA];
         frame++) {
        player_tick(you, you->view->now + CAMERA_FRAME_MS);
        player_answer(you, sight(JOB_CAMERA, real, face, shift * (float)(frame % 2)));
    }
}
