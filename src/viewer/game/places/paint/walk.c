#include "viewer/game/places/paint/walk.h"

#include "core/cube/pieces.h"

// clang-format off
static const struct {
    const char *name;
    cube_face face;
    cube_face about; /* the rotation is clockwise as seen from this face */
    int turns;
    const char *from_previous, *from_elsewhere;
} stages[STAGE_REVIEW + 1] = {
    {"Front", FACE_F, FACE_U, 0,
     "Hold your cube any way you like. The side that faces you is the front.",
     "Hold the cube as you did at first."},
    {"Right", FACE_R, FACE_U, 1,
     "Turn the whole cube to the left, so that its right side faces you.",
     "Hold the cube as at first, then turn it so that its right side faces you."},
    {"Back", FACE_B, FACE_U, 2,
     "Turn it to the left again, so that its back faces you. The top stays on top.",
     "Hold the cube as at first, then turn its back to you. The top stays on top."},
    {"Left", FACE_L, FACE_U, -1,
     "Turn it to the left a third time. The top stays on top.",
     "Hold the cube as at first, then turn it so that its left side faces you."},
    {"Top", FACE_U, FACE_R, -1,
     "Turn it left once more, to where you began. Then tip the top towards you.",
     "Hold the cube as at first, then tip the top towards you."},
    {"Bottom", FACE_D, FACE_R, 1,
     "Tip the side that faces you upwards, twice, so that the bottom faces you.",
     "Hold the cube as at first, then tip the top away, so that the bottom faces you."},
    {"Check", FACE_F, FACE_U, 0,
     "Tip the cube back, to hold it as you did at first.",
     "Hold the cube as you did at first."},
};
// clang-format on

int walk_stage_at(int size, int place) {
    return place / (size * size);
}

int walk_sticker_at(int size, int place) {
    return sticker_index(size, walk_face(walk_stage_at(size, place)), place / size % size,
                         place % size);
}

int walk_place_of(int size, int sticker) {
    int place = 0;
    while (walk_sticker_at(size, place) != sticker) {
        place++;
    }
    return place;
}

cube_face walk_face(int stage) {
    return stages[stage].face;
}

const char *walk_stage_name(int stage) {
    return stages[stage].name;
}

cube_move walk_hold(int size, int stage) {
    return move_rotation(size, stages[stage].about, stages[stage].turns);
}

const char *walk_instruction(int from, int stage) {
    return from == stage - 1 ? stages[stage].from_previous : stages[stage].from_elsewhere;
}

/* A 2x2 has no centres to go by. */
static short_text front_in_words(const cube_state *held, const colour_names *names) {
    const uint8_t *front = &held->stickers[sticker_index(2, FACE_F, 0, 0)];
    short_text words = {""};
    if (front[0] < FACE_COUNT && front[1] < FACE_COUNT && front[2] < FACE_COUNT &&
        front[3] < FACE_COUNT) {
        words = short_text_of("%s and %s above %s and %s, towards you", names->of[front[0]],
                              names->of[front[1]], names->of[front[2]], names->of[front[3]]);
    }
    return words;
}

/* Nor has a larger even cube, but two colours of one corner are enough. */
static short_text corner_in_words(const cube_state *held, const colour_names *names) {
    const int last = held->size - 1;
    const uint8_t front = held->stickers[sticker_index(held->size, FACE_F, 0, last)];
    const uint8_t top = held->stickers[sticker_index(held->size, FACE_U, last, last)];
    const uint8_t left = held->stickers[sticker_index(held->size, FACE_L, 0, last)];
    if (front < FACE_COUNT && top < FACE_COUNT) {
        return short_text_of("top right corner showing %s towards you and %s on top",
                             names->of[front], names->of[top]);
    }
    return left < FACE_COUNT
               ? short_text_of("top left corner showing %s to the left", names->of[left])
               : (short_text){""};
}

short_text walk_landmarks(const cube_state *painted, int stage, const colour_names *names) {
    cube_state held = *painted;
    cube_apply(&held, walk_hold(held.size, stage));
    if (held.size % 2 == 0) {
        return (held.size == 2 ? front_in_words : corner_in_words)(&held, names);
    }
    const uint8_t front = held.stickers[middle_sticker(held.size, FACE_F)];
    const uint8_t top = held.stickers[middle_sticker(held.size, FACE_U)];
    const uint8_t left = held.stickers[middle_sticker(held.size, FACE_L)];
    short_text words = {""};
    if (front < FACE_COUNT && top < FACE_COUNT) {
        words = short_text_of("%s centre towards you, %s on top", names->of[front], names->of[top]);
    } else if (top < FACE_COUNT) {
        words = short_text_of("%s centre on top", names->of[top]);
    } else if (left < FACE_COUNT) {
        words = short_text_of("%s centre on the left", names->of[left]);
    }
    return words;
}

short_text walk_whereabouts(int size, sticker_set stickers) {
    short_text words = {""};
    int last_row = -1; /* counted through all the faces */
    FOR_EACH_STICKER(sticker, stickers) {
        if (sticker / size == last_row) {
            short_text_add(&words, " and %d", sticker % size + 1);
        } else {
            const int next = sticker_set_next(stickers, sticker + 1);
            short_text_add(&words, "%s%s row %d, column%s %d", last_row < 0 ? "" : "; ",
                           walk_stage_name(walk_stage_at(size, walk_place_of(size, sticker))),
                           sticker / size % size + 1,
                           next > sticker && next / size == sticker / size ? "s" : "",
                           sticker % size + 1);
        }
        last_row = sticker / size;
    }
    return words;
}
