#include "core/cube/goal.h"

#include "core/base/array.h"
#include "core/base/cursor.h"
#include "core/cube/legality.h"

#define CROSS "D F R B L DF DR DB DL"
#define PAIR(slot) " " slot " D" slot
#define F2L CROSS PAIR("FR") PAIR("FL") PAIR("BL") PAIR("BR")
#define ORIENTED_EDGES .loose = "*", .turns = "UDRL", .half_turns = "FB"

static const cube_goal goals[] = {
    {"cross", "Cross", "the four edges of the down face", 3, .ways = {CROSS}},
    {"xcross", "X-cross", "the cross and any one pair", 3,
     .ways = {CROSS PAIR("FR"), CROSS PAIR("FL"), CROSS PAIR("BL"), CROSS PAIR("BR")}},
    {"xxcross", "XX-cross", "the cross and any two pairs", 3,
     .ways = {CROSS PAIR("FR") PAIR("FL"), CROSS PAIR("FL") PAIR("BL"), CROSS PAIR("BL") PAIR("BR"),
              CROSS PAIR("BR") PAIR("FR"), CROSS PAIR("FR") PAIR("BL"),
              CROSS PAIR("FL") PAIR("BR")}},
    {"f2l", "F2L", "the two lower layers", 3, .ways = {F2L}},
    {"oll", "OLL", "F2L, and the up face in one colour", 3, .ways = {F2L}, .loose = "*",
     .turns = "U", .half_turns = ""},
    {"eo", "EO", "every edge oriented for F and B", 3, .ways = {""}, ORIENTED_EDGES},
    {"eoline", "EOLine", "EO, and the down face's front and back edges", 3, .ways = {"DF DB"},
     ORIENTED_EDGES},
    {"eocross", "EOCross", "EO and the cross", 3, .ways = {CROSS}, ORIENTED_EDGES},
    {"block222", "2x2x2 block", "the 2x2x2 block at down, back and left", 3,
     .ways = {"D B L DB DL BL DBL"}},
    {"block223", "2x2x3 block", "the 2x2x3 block at down and left", 3,
     .ways = {"D F B L DF DB DL" PAIR("FL") PAIR("BL")}},
    {"roux-block", "Roux block", "the 1x2x3 block at down on the left", 3,
     .ways = {"L DL" PAIR("FL") PAIR("BL")}},
    {"dr", "DR", "domino reduction: U, D and half turns can finish", 3, .ways = {""}, .loose = "*",
     .turns = "UD", .half_turns = "RLFB"},
    {"htr", "HTR", "half-turn reduction: half turns can finish", 3, .ways = {""}, .loose = "*",
     .turns = "", .half_turns = "UDRLFB", .is_subgroup = true},
    {"face", "Face", "the down face, in one colour", 2, .ways = {""}, .loose = "DFR DFL DBL DBR",
     .turns = "D", .half_turns = ""},
    {"layer", "Layer", "the down layer", 2, .ways = {"DFR DFL DBL DBR"}},
};

const cube_goal *goal_at(int index) {
    return index >= 0 && (size_t)index < COUNT_OF(goals) ? &goals[index] : NULL;
}

const cube_goal *goal_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        if (cursor_is_word(cursor_of(name), goals[i].name)) {
            return &goals[i];
        }
    }
    return NULL;
}

int goal_index(const cube_goal *goal) {
    return (int)(goal - goals);
}

int goal_way_count(const cube_goal *goal) {
    int count = 0;
    while (count < GOAL_MAX_WAYS && goal->ways[count] != NULL) {
        count++;
    }
    return count;
}

int goal_moves(const cube_goal *goal, cube_move moves[GOAL_MAX_MOVES]) {
    int count = 0;
    for (int quarters = 1; goal->loose != NULL && quarters <= 2; quarters++) {
        for (const char *face = quarters == 1 ? goal->turns : goal->half_turns; *face != '\0';
             face++) {
            moves[count++] = move_face(goal->size, face_lettered(*face), quarters);
        }
    }
    return count;
}

static spot_set stickers_listed(const char *pieces) {
    if (pieces != NULL && strcmp(pieces, "*") == 0) {
        return ALL_SPOTS;
    }
    spot_set stickers = 0;
    while (pieces != NULL && *pieces != '\0') {
        uint8_t faces[CORNER_SIDES] = {0};
        int sides = 0;
        for (; *pieces != '\0' && *pieces != ' '; pieces++) {
            faces[sides++] = (uint8_t)face_lettered(*pieces);
        }
        for (int side = 0; side < sides; side++) {
            stickers |= spot_bit(sticker_between(3, faces, sides, side));
        }
        pieces += *pieces == ' ';
    }
    return stickers;
}

cube_mask goal_mask(const cube_goal *goal, int way) {
    cube_move moves[GOAL_MAX_MOVES];
    cube_permutation turns[GOAL_MAX_MOVES] = {0};
    const int count = goal_moves(goal, moves);
    for (int i = 0; i < count; i++) {
        turns[i] = permutation_of_move(moves[i]);
    }
    cube_mask mask = mask_solved();
    const cube_mask orbits = count > 0 ? mask_closure(&mask, turns, count) : mask;
    const spot_set solved = stickers_listed(goal->ways[way]);
    const spot_set loose = stickers_listed(goal->loose);
    for (int sides = 1; sides <= CORNER_SIDES; sides++) {
        for (spot_set rest = spots_of_kind(sides) & ~solved; rest != 0;) {
            const int sticker = spot_pop(&rest);
            mask.allowed[sticker] =
                (loose & spot_bit(sticker)) != 0 ? orbits.allowed[sticker] : spots_of_kind(sides);
        }
    }
    return mask;
}

/* Of a loose piece only the first sticker is shown, since it is what people look at. */
static spot_set stickers_that_matter(const cube_goal *goal, const cube_mask *mask) {
    spot_set stickers = 0;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        const int first = spots_of_pieces[piece].spots[0];
        if (goal->is_subgroup || mask->allowed[first] == spot_bit(first)) {
            stickers |= spots_of_piece(piece);
        } else if (mask->allowed[first] != spots_of_kind(spots_of_pieces[piece].sides)) {
            stickers |= spot_bit(first);
        }
    }
    return stickers;
}

sticker_set goal_stickers(const cube_goal *goal, const cube_state *cube) {
    cube_pieces pieces = pieces_solved();
    (void)cube_check(cube, &pieces);
    const cube_permutation now = permutation_of_pieces(&pieces);
    spot_set best = 0;
    for (int way = 0, most = -1; way < goal_way_count(goal); way++) {
        const cube_mask mask = goal_mask(goal, way);
        const spot_set stickers = stickers_that_matter(goal, &mask);
        int in_place = 0;
        for (spot_set rest = stickers; rest != 0;) {
            const int sticker = spot_pop(&rest);
            in_place += (mask.allowed[sticker] & spot_bit(now.to[sticker])) != 0;
        }
        if (in_place > most) {
            most = in_place;
            best = permutation_image(&now, stickers);
        }
    }
    sticker_set shown = {0};
    for (int sticker = 0; sticker < sticker_count(cube->size); sticker++) {
        sticker_set_add_if(&shown, sticker,
                           (best & spot_bit(spot_of_sticker(cube->size, sticker))) != 0);
    }
    return shown;
}
