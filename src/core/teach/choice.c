#include "core/teach/choice.h"

#include "core/cube/pieces.h"

#include <assert.h>
#include <limits.h>

/* A rotation is no turn, but a person would still rather not make it. */
enum { TURN_COST = 4, ROTATION_COST = 1, MAX_CHOICES = 4 * STAGE_PIECES, QUARTERS = 4 };

/* Looking further saves little, and makes a few cubes take many times as long. */
enum { PIECES_AHEAD = 2 };

typedef struct {
    step_choice at[MAX_CHOICES];
    int count;
} choice_list;

/* The cube after each set-up: by its rotation, then by its turn of the top. */
typedef struct {
    held_cube after[QUARTERS][QUARTERS];
} set_up_table;

void stage_prepare(ready_stage *ready, const solving_method *method, int size, lesson_stage stage) {
    const stage_rules *written = &method->stages[stage];
    *ready = (ready_stage){.stage = stage, .by_piece = written->by_piece};
    for (size_t i = 0; i < written->rule_count; i++) {
        for (int hand = 0; hand < (written->rules[i].mirrors ? 2 : 1); hand++) {
            assert(ready->rule_count < STAGE_MAX_RULES);
            ready->rules[ready->rule_count++] = rule_prepare(&written->rules[i], size, hand == 1);
        }
    }
    sticker_set left = stage_stickers(size, stage);
    left = stage == STAGE_CROSS ? left : sticker_set_without(left, stage_stickers(size, stage - 1));
    for (int count = 0; ready->by_piece && !sticker_set_is_empty(left) && count < STAGE_PIECES;) {
        const sticker_set piece = piece_stickers(size, sticker_set_next(left, 0));
        left = sticker_set_without(left, piece);
        if (sticker_set_count(piece) > 1) {
            ready->homes[count++] = piece;
        }
    }
}

sticker_set stage_placed(const ready_stage *stage, const held_cube *held) {
    const sticker_set matching = held_matching(held);
    sticker_set placed = {0};
    for (int i = 0; i < STAGE_PIECES; i++) {
        if (sticker_set_includes(matching, stage->homes[i])) {
            placed = sticker_set_union(placed, stage->homes[i]);
        }
    }
    return placed;
}

static void make_set_ups(const held_cube *held, set_up_table *table) {
    const int size = held->cube.size;
    const cube_move turn = move_face(size, FACE_U, 1);
    for (int spin = 0; spin < QUARTERS; spin++) {
        table->after[spin][0] = *held;
        held_apply(&table->after[spin][0], move_rotation(size, FACE_U, spin));
        for (int turns = 1; turns < QUARTERS; turns++) {
            table->after[spin][turns] = table->after[spin][turns - 1];
            cube_apply(&table->after[spin][turns].cube, turn);
        }
    }
}

static step_choice make_choice(const ready_rule *rule, const held_cube *before, int spin,
                               int turns) {
    const int size = before->cube.size;
    step_choice choice = {.rule = rule, .before = *before, .after = *before};
    if (spin != 0) {
        choice.set_up[choice.set_up_count++] = move_rotation(size, FACE_U, spin);
    }
    if (turns != 0) {
        choice.set_up[choice.set_up_count++] = move_face(size, FACE_U, turns);
    }
    cube_apply_all(&choice.after.cube, rule->moves, (size_t)rule->move_count);
    return choice;
}

static bool is_useful(const ready_stage *stage, const step_choice *choice) {
    if (!stage->by_piece) {
        return choice->set_up_count + choice->rule->move_count > 0;
    }
    const sticker_set before = stage_placed(stage, &choice->before);
    const sticker_set after = stage_placed(stage, &choice->after);
    if (sticker_set_is_empty(choice->rule->looked_at)) {
        return sticker_set_count(after) > sticker_set_count(before);
    }
    return sticker_set_is_empty(sticker_set_intersection(choice->rule->looked_at, before)) &&
           sticker_set_includes(after, before);
}

static void add_choices(const ready_stage *stage, const ready_rule *rule,
                        const set_up_table *set_ups, choice_list *list) {
    static const int nearest_first[QUARTERS] = {0, 1, 3, 2};
    const int spins = (rule->written->set_up & SET_UP_HOLD) != 0 ? QUARTERS : 1;
    const int top_turns = (rule->written->set_up & SET_UP_TOP) != 0 ? QUARTERS : 1;
    for (int i = 0; i < spins; i++) {
        for (int turns = 0; turns < top_turns && list->count < MAX_CHOICES; turns++) {
            const held_cube *before = &set_ups->after[nearest_first[i]][turns];
            if (rule_fits(rule, before)) {
                list->at[list->count] = make_choice(rule, before, nearest_first[i], turns);
                list->count += is_useful(stage, &list->at[list->count]);
            }
        }
    }
}

/* Every way to go on with a rule of the lowest rank that has any. */
static void list_choices(const ready_stage *stage, const held_cube *held, choice_list *list) {
    set_up_table set_ups;
    make_set_ups(held, &set_ups);
    list->count = 0;
    for (int i = 0; i < stage->rule_count; i++) {
        const ready_rule *rule = &stage->rules[i];
        if (list->count > 0 && rule->written->rank > list->at[0].rule->written->rank) {
            return;
        }
        add_choices(stage, rule, &set_ups, list);
    }
}

static int cost_of(const step_choice *choice) {
    int cost = TURN_COST * choice->rule->move_count;
    for (int i = 0; i < choice->set_up_count; i++) {
        cost += move_kind_of(choice->set_up[i]) == MOVE_ROTATION ? ROTATION_COST : TURN_COST;
    }
    return cost;
}

static int pieces_placed(const ready_stage *stage, const held_cube *held) {
    return sticker_set_count(stage_placed(stage, held)) / sticker_set_count(stage->homes[0]);
}

/* The least that it costs to have `goal` pieces placed with this step first, or `limit` if that is
 * no less. */
static int cost_to_reach(const ready_stage *stage, const step_choice *choice, int goal, int limit) {
    const int cost = cost_of(choice);
    if (pieces_placed(stage, &choice->after) >= goal) {
        return cost < limit ? cost : limit;
    }
    if (cost + TURN_COST >= limit) {
        return limit;
    }
    held_cube held = choice->after;
    held_anchor(&held, held.wanted[FACE_D]);
    choice_list next;
    list_choices(stage, &held, &next);
    int rest = next.count > 0 ? limit - cost : 0;
    for (int i = 0; i < next.count; i++) {
        rest = cost_to_reach(stage, &next.at[i], goal, rest);
    }
    return cost + rest;
}

/* Settles ties in a way that no set-up move changes: by the piece's colours, then by the rule. */
static unsigned colours_of(const step_choice *choice) {
    unsigned colours = 0;
    for (int i = 0; i < choice->rule->sticker_count; i++) {
        colours |= 1U << choice->before.cube.stickers[choice->rule->stickers[i]];
    }
    return colours;
}

bool choose_step(const ready_stage *stage, const held_cube *held, step_choice *choice) {
    choice_list list;
    list_choices(stage, held, &list);
    const int ahead = stage->by_piece ? pieces_placed(stage, held) + PIECES_AHEAD : 0;
    const int goal = ahead < STAGE_PIECES ? ahead : STAGE_PIECES;
    int least = INT_MAX - 1;
    for (int i = 0; i < list.count; i++) {
        const step_choice *rival = &list.at[i];
        const int cost =
            stage->by_piece ? cost_to_reach(stage, rival, goal, least + 1) : cost_of(rival);
        if (i == 0 || cost < least ||
            (cost == least && stage->by_piece && colours_of(rival) < colours_of(choice))) {
            least = cost;
            *choice = *rival;
        }
    }
    return list.count > 0;
}
