#include "viewer/game/places/my_cube/follow_words.h"

#include "core/cube/orbits.h"
#include "core/cube/pieces.h"

// clang-format off
static const struct {
    const char *name;
    const char *clockwise, *anticlockwise;
    const char *looking; /* for a cube with no centres */
    cube_face above;     /* while it is looked at */
    /* A sticker in plain sight that its turn carries away. A row or column of 1 is the last. */
    cube_face watched; int row, column; const char *where;
} faces[FACE_COUNT] = {
    [FACE_U] = {"top", "to the left", "to the right",
        "tip the whole cube, so that its top faces you", FACE_B, FACE_F, 0, 1, "at the top right of the front"},
    [FACE_D] = {"bottom", "to the right", "to the left",
        "tip the whole cube, so that its bottom faces you", FACE_F, FACE_F, 1, 1,
        "at the bottom right of the front"},
    [FACE_R] = {"right side", "upwards", "downwards",
        "turn the whole cube, so that its right side faces you", FACE_U, FACE_F, 0, 1, "at the top right of the front"},
    [FACE_L] = {"left side", "downwards", "upwards",
        "turn the whole cube, so that its left side faces you", FACE_U, FACE_F, 0, 0, "at the top left of the front"},
    [FACE_F] = {"front", "clockwise", "anticlockwise",
        "look at the side that faces you", FACE_U, FACE_U, 1, 1, "on top, at the front right corner,"},
    [FACE_B] = {"back", "so its top goes left", "so its top goes right",
        "turn the whole cube round, so that its back faces you", FACE_U, FACE_U, 0, 1,
        "on top, at the back right corner,"},
};
// clang-format on

const char *words_for_face(cube_face face) {
    return faces[face].name;
}

const char *words_for_centre(const cube_state *cube, cube_face face, const colour_names *names) {
    return names->of[cube->stickers[middle_sticker(cube->size, face)]];
}

/* A 2x2's sides have no colour to go by, so one sticker is followed instead. */
static short_text watch_a_sticker(const cube_state *cube, cube_move move,
                                  const colour_names *names) {
    const cube_face face = move_leading_face(move);
    const int last = cube->size - 1;
    const int sticker = sticker_index(cube->size, faces[face].watched, faces[face].row * last,
                                      faces[face].column * last);
    const int goes_to = sticker_set_next(stickers_moved(sticker_set_of(sticker), move), 0);
    return short_text_of("The %s sticker %s goes to the %s.", names->of[cube->stickers[sticker]],
                         faces[face].where, faces[sticker_face(cube->size, goes_to)].name);
}

static turn_words words_for_rotation(cube_move rotation) {
    static const char *const ways[AXIS_COUNT][2] = {
        [AXIS_X] = {"front goes up", "front goes down"},
        [AXIS_Y] = {"front goes left", "front goes right"},
        [AXIS_Z] = {"top goes right", "top goes left"}};
    return (turn_words){short_text_of("Turn the whole cube so its %s%s",
                                      ways[rotation.axis][rotation.turns == 3],
                                      rotation.turns == 2 ? ", twice" : ""),
                        STICKER_BLANK,
                        {""}};
}

static const char *const counts[CUBE_MAX_SIZE] = {"no",   "one",  "two", "three",
                                                  "four", "five", "six"};

/* A big cube's turn always says how many layers, as that is what people get wrong. */
static short_text words_for_layers(cube_move move) {
    const cube_face face = move_leading_face(move);
    const move_depths depths = move_depths_of(move);
    const char *side = face_axis(face) == AXIS_X ? face_name(face) : faces[face].name;
    if (move.size < BIG_CUBE_SIZE) {
        return short_text_of("the %s", faces[face].name);
    }
    if (depths.first == 0) {
        return short_text_of("%s %s %s the %s", counts[depths.last + 1],
                             depths.last > 0 ? "layers" : "layer",
                             face_axis(face) == AXIS_X ? "on" : "at", side);
    }
    return depths.first == depths.last
               ? short_text_of("only layer %d from the %s", depths.first + 1, side)
               : short_text_of("only layers %d to %d from the %s", depths.first + 1,
                               depths.last + 1, side);
}

static short_text detail_of_layers(cube_move move) {
    const move_depths depths = move_depths_of(move);
    const int turning = depths.last - depths.first + 1;
    return short_text_of("%s%s The other %s %s still.", move.turns == 2 ? "Half way round. " : "",
                         turning > 1        ? "Turn them together."
                         : depths.first > 0 ? "It is an inner layer."
                                            : "Just the outer one.",
                         counts[move.size - turning], move.size - turning > 1 ? "stay" : "stays");
}

turn_words words_for_turn(const cube_state *cube, cube_move move, const colour_names *names) {
    if (move_kind_of(move) == MOVE_ROTATION) {
        return words_for_rotation(move);
    }
    const cube_face face = move_leading_face(move);
    const int amount = move_amount(move);
    turn_words words = {.turn = short_text_of("Turn %s", words_for_layers(move).text),
                        .centre = STICKER_BLANK};
    if (cube->size % 2 == 1) {
        words.centre = cube->stickers[middle_sticker(cube->size, face)];
        short_text_add(&words.turn, " (%s)", names->of[words.centre]);
    }
    short_text_add(&words.turn, " %s%s",
                   amount == 3 ? faces[face].anticlockwise : faces[face].clockwise,
                   amount == 2 ? ", twice" : "");
    if (cube->size == 2) {
        words.detail = watch_a_sticker(cube, move, names);
    } else if (cube->size >= BIG_CUBE_SIZE) {
        words.detail = detail_of_layers(move);
    } else if (amount == 2) {
        words.detail = short_text_of("Half way round. Its centre is %s.", names->of[words.centre]);
    } else if (face == FACE_F) {
        words.detail = short_text_of("Its top goes to the %s.", amount == 1 ? "right" : "left");
    } else {
        words.detail =
            short_text_of("That is the side with the %s centre.", names->of[words.centre]);
    }
    return words;
}

short_text words_for_looking(const cube_state *cube, cube_face face, const colour_names *names) {
    if (cube->size % 2 == 0) {
        return short_text_of("Hold your cube as you did for the moves, and %s.",
                             faces[face].looking);
    }
    return short_text_of("Hold your cube with the %s centre towards you and the %s centre on top.",
                         words_for_centre(cube, face, names),
                         words_for_centre(cube, faces[face].above, names));
}

hold_marks words_hold_marks(const cube_state *cube) {
    const int size = cube->size;
    if (size % 2 == 1) {
        return (hold_marks){cube->stickers[middle_sticker(size, FACE_F)],
                            cube->stickers[middle_sticker(size, FACE_U)]};
    }
    return (hold_marks){cube->stickers[sticker_index(size, FACE_F, 0, size - 1)],
                        cube->stickers[sticker_index(size, FACE_U, size - 1, size - 1)]};
}

short_text words_for_holding(const cube_state *cube, const colour_names *names) {
    if (cube->size == 2) {
        return short_text_of("Hold your cube so that it matches the one shown.");
    }
    const hold_marks marks = words_hold_marks(cube);
    return cube->size % 2 == 1
               ? words_for_looking(cube, FACE_F, names)
               : short_text_of("Hold your cube so that its top right corner has %s towards you and "
                               "%s on top.",
                               names->of[marks.front], names->of[marks.top]);
}

short_text words_for_slip(const slip_suspect *slip, int made, bool numbered) {
    static const char *const what[] = {[SLIP_WRONG_LAYERS] = "turned the wrong number of layers",
                                       [SLIP_WRONG_WAY] = "went the wrong way",
                                       [SLIP_MISSED] = "was left out",
                                       [SLIP_TWICE] = "was made twice",
                                       [SLIP_WRONG_AMOUNT] = "went too far, or not far enough",
                                       [SLIP_WRONG_SIDE] = "was made on another side",
                                       [SLIP_ROTATED] = "was made with the cube held another way"};
    const short_text move =
        numbered ? short_text_of("move %d", slip->at + 1) : short_text_of("a turn");
    if (slip->kind != SLIP_NONE) {
        return short_text_of("It seems that %s %s.", move.text, what[slip->kind]);
    }
    return short_text_of(slip->end == made ? "Your cube is just as it should be."
                         : slip->end > made
                             ? "Nothing is wrong: your cube was ahead of the screen."
                             : "Nothing is wrong: the screen was ahead of your cube.");
}
