#include "viewer/game/places/my_cube/suspects.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/cube/orientation.h"
#include "viewer/game/history/route.h"

#include <stdlib.h>

typedef struct {
    cube_state cube; /* after so many moves, made rightly */
    /* Where each sticker lay at that time, by its place after the moves that are said to be made.
     */
    uint16_t origins[CUBE_MAX_STICKERS];
} trail_step;

struct slip_trail {
    cube_plan moves;
    int size, made;
    uint8_t layers[AXIS_COUNT][CUBE_MAX_STICKERS];     /* each sticker's, as a move's bit */
    uint16_t before[AXIS_COUNT][4][CUBE_MAX_STICKERS]; /* its place before so many quarter turns */
    trail_step steps[];                                /* one more than there are moves */
};

/* ---- Tracing a sticker back ---- */

static int before_move(const slip_trail *trail, cube_move move, int sticker) {
    const bool has_turned = (trail->layers[move.axis][sticker] & move.layers) != 0;
    return trail->before[move.axis][has_turned ? move.turns : 0][sticker];
}

static void fill_turns(slip_trail *trail, cube_axis axis) {
    const int size = trail->size;
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        trail->layers[axis][sticker] =
            (uint8_t)(1U << cubie_layer(size, sticker_cubie(size, sticker), axis));
        trail->before[axis][0][sticker] = (uint16_t)sticker;
        trail->before[axis][1][sticker] =
            (uint16_t)sticker_at(size, vector_turned(sticker_position(size, sticker), axis, -1));
    }
    for (int turns = 2; turns < 4; turns++) {
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            trail->before[axis][turns][sticker] =
                trail->before[axis][1][trail->before[axis][turns - 1][sticker]];
        }
    }
}

static slip_trail *trail_create(const cube_state *start, const cube_plan *moves, int made) {
    slip_trail *trail = malloc(sizeof *trail + ((size_t)moves->length + 1) * sizeof(trail_step));
    if (trail == NULL) {
        return NULL;
    }
    trail->moves = *moves;
    trail->size = start->size;
    trail->made = made;
    for (cube_axis axis = 0; axis < AXIS_COUNT; axis++) {
        fill_turns(trail, axis);
    }
    trail_step *steps = trail->steps;
    steps[0].cube = *start;
    for (int i = 0; i < moves->length; i++) {
        steps[i + 1].cube = steps[i].cube;
        cube_apply(&steps[i + 1].cube, moves->moves[i]);
    }
    for (int sticker = 0; sticker < sticker_count(start->size); sticker++) {
        int origin = sticker;
        for (int i = made; i >= 0; i--) {
            origin = i < made ? before_move(trail, moves->moves[i], origin) : origin;
            steps[i].origins[sticker] = (uint16_t)origin;
        }
    }
    return trail;
}

/* The rotation that takes an odd cube by its centres again after this move. It may have 0 turns. */
static cube_move rehold_after(cube_move move) {
    const bool moves_centres = move.size % 2 == 1 && (move.layers >> move.size / 2 & 1) != 0;
    move.layers = (uint8_t)((1U << move.size) - 1);
    move.turns = (uint8_t)(moves_centres ? (4 - move.turns) % 4 : 0);
    return move;
}

void suspect_stickers(const suspect_list *list, const slip_suspect *suspect, int first, int count,
                      uint8_t *values) {
    const slip_trail *trail = list->trail;
    const int at = suspect->kind == SLIP_NONE ? suspect->end : suspect->at;
    const bool has_later_moves = suspect->kind != SLIP_NONE && at < trail->made;
    /* What came after the moves that are said to be made, from the last to the first. */
    cube_move last[COUNT_OF(suspect->instead) + 1];
    int last_count = 0;
    for (int i = 0; i < suspect->instead_count; i++) {
        last[last_count] = rehold_after(suspect->instead[i]);
        last_count += last[last_count].turns != 0;
    }
    if (has_later_moves && suspect->end > trail->made) {
        last[last_count++] = trail->moves.moves[trail->made];
    }
    for (int i = 0; i < count; i++) {
        int sticker = first + i;
        for (int move = 0; move < last_count; move++) {
            sticker = before_move(trail, last[move], sticker);
        }
        sticker = has_later_moves ? trail->steps[at + 1].origins[sticker] : sticker;
        for (int move = suspect->instead_count; move > 0; move--) {
            sticker = before_move(trail, suspect->instead[move - 1], sticker);
        }
        values[i] = trail->steps[at].cube.stickers[sticker];
    }
}

cube_state suspect_cube(const suspect_list *list, const slip_suspect *suspect) {
    cube_state cube = {.size = (uint8_t)list->trail->size};
    suspect_stickers(list, suspect, 0, sticker_count(cube.size), cube.stickers);
    return cube;
}

cube_plan suspect_way_home(const suspect_list *list, const slip_suspect *suspect) {
    const cube_plan *moves = &list->trail->moves;
    cube_route route = {0};
    route_set(&route, moves->moves, (size_t)moves->length);
    for (int i = 0; i < suspect->end; i++) {
        const bool is_slip = suspect->kind != SLIP_NONE && i == suspect->at;
        for (int part = 0; part < (is_slip ? suspect->instead_count : 1); part++) {
            route_note(&route, is_slip ? suspect->instead[part] : moves->moves[i]);
        }
    }
    for (int i = suspect->instead_count; i > 0; i--) {
        route_note(&route, rehold_after(suspect->instead[i - 1]));
    }
    const cube_plan plan = route_plan(&route);
    route_free(&route);
    return plan;
}

/* ---- Listing them ---- */

enum { MOST_OF_A_KIND = ORIENTATION_COUNT - 1 };

typedef struct {
    slip_suspect of[MOST_OF_A_KIND];
    int count;
} slip_forms;

static void add_exchange(slip_forms *forms, cube_move meant, cube_move made) {
    if (!move_equal(made, meant)) {
        forms->of[forms->count++] = (slip_suspect){.instead_count = 1, .instead = {made}};
    }
}

/* An outer block of any other depth, or one inner layer alone. */
static void add_wrong_layers(slip_forms *forms, cube_move meant) {
    const cube_face face = move_leading_face(meant);
    const int amount = move_amount(meant);
    const int deepest = move_depths_of(meant).last;
    for (int last = 0; last <= meant.size / 2; last++) {
        add_exchange(forms, meant, move_layers(meant.size, face, 0, last, amount));
    }
    if (deepest > 0) {
        add_exchange(forms, meant, move_layers(meant.size, face, deepest, deepest, amount));
    }
}

static void add_wrong_sides(slip_forms *forms, cube_move meant) {
    const move_depths depths = move_depths_of(meant);
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        const cube_move other = move_layers(meant.size, face, depths.first, depths.last, 1);
        for (int turns = 1; turns < 4 && !move_same_layers(other, meant); turns++) {
            add_exchange(forms, meant, move_with_turns(other, turns * other.turns));
        }
    }
}

/* What may have been made in place of a move. */
static void list_forms(slip_forms *forms, slip_kind kind, cube_move meant) {
    forms->count = 0;
    if (kind == SLIP_WRONG_LAYERS && meant.size >= BIG_CUBE_SIZE) {
        add_wrong_layers(forms, meant);
    } else if (kind == SLIP_WRONG_WAY) {
        add_exchange(forms, meant, move_inverse(meant));
    } else if (kind == SLIP_MISSED || kind == SLIP_TWICE) {
        forms->of[forms->count++] =
            (slip_suspect){.instead_count = kind == SLIP_TWICE ? 2 : 0, .instead = {meant, meant}};
    } else if (kind == SLIP_WRONG_SIDE) {
        add_wrong_sides(forms, meant);
    }
    for (int amount = 1; kind == SLIP_WRONG_AMOUNT && amount < 4; amount++) {
        if (amount % 2 != meant.turns % 2) {
            const bool is_positive = face_is_positive(move_leading_face(meant));
            add_exchange(forms, meant, move_with_turns(meant, is_positive ? amount : -amount));
        }
    }
    for (int way = 1; kind == SLIP_ROTATED && way < ORIENTATION_COUNT; way++) {
        slip_suspect *form = &forms->of[forms->count++];
        *form = (slip_suspect){0};
        form->instead_count = (uint8_t)orientation_rotations(meant.size, way, form->instead);
        form->instead[form->instead_count++] = meant;
    }
}

static bool add(suspect_list *list, slip_suspect suspect, slip_kind kind, int at, int end) {
    suspect.kind = (uint8_t)kind;
    suspect.at = (uint16_t)at;
    suspect.end = (uint16_t)end;
    return ARRAY_PUSH(list->items, list->count, list->capacity, suspect);
}

static bool add_slips(suspect_list *list, slip_kind kind, int at) {
    const slip_trail *trail = list->trail;
    slip_forms forms;
    list_forms(&forms, kind, trail->moves.moves[at]);
    bool added = true;
    for (int end = trail->made; end <= trail->made + 1 && end <= trail->moves.length; end++) {
        for (int i = 0; added && at < end && i < forms.count; i++) {
            added = add(list, forms.of[i], kind, at, end);
        }
    }
    return added;
}

/* Of two slips that make the same cube, the one that is listed first is named. */
bool suspects_list(suspect_list *list, const cube_state *start, const cube_plan *moves, int made) {
    const slip_suspect none = {0};
    const bool has_next = made < moves->length;
    suspects_free(list);
    list->trail = trail_create(start, moves, made);
    bool added = list->trail != NULL && add(list, none, SLIP_NONE, 0, made) &&
                 (!has_next || add(list, none, SLIP_NONE, 0, made + 1));
    for (slip_kind kind = SLIP_WRONG_LAYERS; kind <= SLIP_ROTATED; kind++) {
        for (int at = has_next ? made : made - 1; added && at >= 0; at--) {
            added = add_slips(list, kind, at);
        }
    }
    /* Next or Back was pressed too often. */
    for (int end = 0; added && end <= moves->length; end++) {
        added = end == made || end == made + 1 || add(list, none, SLIP_NONE, 0, end);
    }
    if (!added) {
        suspects_free(list);
    }
    return added;
}

void suspects_free(suspect_list *list) {
    free(list->items);
    free(list->trail);
    *list = (suspect_list){0};
}
