#include "core/scan/fit/verdict.h"

#include "core/cube/pieces.h"
#include "core/cube/repair.h"
#include "core/scan/fit/assignment.h"
#include "core/scan/fit/inner.h"
#include "core/scan/fit/schemes.h"

#include <string.h>

/* A sticker contradicts its label if another colour costs this much less. */
static const float CONTRADICTION_COST = 3;
/* With this much, glare or shade will not account for it. */
static const float PLAIN_CONTRADICTION_COST = 6;
/* It is hidden if it is this many standard deviations from its label, yet suits no other. */
static const float HIDDEN_DISTANCE = 8;
static const float HIDDEN_DISTANCE_WITH_NO_SPARE = 5.5F;
/* Chroma that strays this many times as far as expected may be no noise, but things that are not
 * stickers. */
static const float MOST_CHROMA_NOISE = 2;

/* ---- Choosing ---- */

static int count_plausible(const shortlist *list) {
    int count = 0;
    while (count < list->count &&
           list->items[count].cost < list->items[0].cost + PLAUSIBLE_MARGIN) {
        count++;
    }
    return count;
}

/* Many people go round a cube in the usual order, and hardly any do so by chance. But a solved
 * cube is legal in every order, each with its own scheme. */
static const candidate *choose(const shortlist *list, int plausible) {
    const candidate *legal = NULL;
    const bool solved = cube_is_solved(&list->items[0].cube);
    for (int i = 0; i < plausible; i++) {
        const candidate *guess = &list->items[i];
        if (guess->legal && guess->in_order &&
            (!solved || (cube_is_solved(&guess->cube) && scheme_is_common(guess->scheme)))) {
            return guess;
        }
        legal = legal == NULL && guess->legal ? guess : legal;
    }
    return legal != NULL ? legal : &list->items[0];
}

static cube_state made_legal(const candidate *guess) {
    cube_repair repair;
    return !guess->legal && repair_reassemble(&guess->cube, &repair) ? repair.cube : guess->cube;
}

/* ---- Rivals ---- */

/* Two fits may group the stickers alike, and differ only in what they call the groups. */
static cube_state named_like(const candidate *guess, const labelling *model) {
    const labelling labels = candidate_labels(guess);
    const int count = sticker_count(guess->cube.size);
    assignment_problem problem = {.count = COLOUR_COUNT};
    for (int i = 0; i < count; i++) {
        problem.cost[labels.of[i]][model->of[i]]--;
    }
    const assignment names = assignment_solve(&problem);
    cube_state cube = guess->cube;
    for (int i = 0; i < count; i++) {
        cube.stickers[i] = names.column[cube.stickers[i]];
    }
    return cube;
}

static cube_state held_like(const cube_state *cube, const cube_state *model) {
    cube_state best = *cube;
    int fewest = CUBE_MAX_STICKERS;
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(*cube, way);
        const int count = sticker_set_count(cube_differences(&held, model));
        if (count < fewest) {
            fewest = count;
            best = held;
        }
    }
    return best;
}

static bool is_listed(const scan_reading *reading, const cube_state *cube) {
    for (int i = 0; i < reading->rival_count; i++) {
        const cube_state held = held_like(cube, &reading->rivals[i]);
        if (cube_equal(&held, &reading->rivals[i])) {
            return true;
        }
    }
    return false;
}

static void add_rival(scan_reading *reading, const candidate *guess, const labelling *labels) {
    const cube_state named = named_like(guess, labels);
    const cube_state rival = held_like(&named, &reading->colours);
    /* The faces of a solved cube go together in any order, and it is solved in all of them. */
    if (cube_equal(&rival, &reading->colours) ||
        (cube_is_solved(&rival) && cube_is_solved(&reading->colours))) {
        return;
    }
    reading->doubtful =
        sticker_set_union(reading->doubtful, cube_differences(&rival, &reading->colours));
    if (!guess->legal || (reading->rival_count == SCAN_MAX_RIVALS && !is_listed(reading, &rival))) {
        reading->all_listed = false;
    } else if (!is_listed(reading, &rival)) {
        reading->rivals[reading->rival_count++] = rival;
    }
}

/* ---- Stickers that the chosen cube does not explain ---- */

/* Of the chosen cube's stickers. */
typedef struct {
    sticker_set contradicting, hidden;
    int plain_contradictions;
    bool noisy;
    sticker_set close; /* another colour would do nearly as well */
    sticker_set open;  /* of wings and centres that could as well change places */
} sticker_checks;

static bool has_close_second(const float costs[COLOUR_COUNT], int label) {
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour != label && costs[colour] < costs[label] + PLAUSIBLE_MARGIN / 2) {
            return true;
        }
    }
    return false;
}

static sticker_checks check_stickers(const observation *seen, const candidate *chosen,
                                     const labelling *labels, float hidden_distance) {
    const lighting model = lighting_fit(seen, labels);
    colour_costs costs;
    lighting_colour_costs(seen, &model, 1, &costs);
    sticker_checks checks = {.noisy = fmaxf(model.noise[0], model.noise[1]) > MOST_CHROMA_NOISE,
                             .open = inner_doubts(&costs, chosen)};
    for (int sticker = 0; sticker < seen->count; sticker++) {
        const int at = arrangement_seen(&chosen->faces, seen->size, sticker);
        const int label = labels->of[at];
        const bool may_be_logo =
            has_fixed_centres(seen->size) && label == COLOUR_WHITE &&
            sticker == middle_sticker(seen->size, sticker_face(seen->size, sticker));
        if (!may_be_logo) {
            const bool contradicts = costs.of[at][label] > CONTRADICTION_COST;
            checks.plain_contradictions += costs.of[at][label] > PLAIN_CONTRADICTION_COST;
            sticker_set_add_if(&checks.contradicting, sticker, contradicts);
            sticker_set_add_if(&checks.hidden, sticker,
                               !contradicts &&
                                   lighting_distance(seen, &model, at, label) > hidden_distance);
            sticker_set_add_if(&checks.close, sticker, has_close_second(costs.of[at], label));
        }
    }
    return checks;
}

static void doubt(scan_reading *reading, sticker_set stickers) {
    reading->doubtful = sticker_set_union(reading->doubtful, stickers);
    reading->all_listed = reading->all_listed && sticker_set_is_empty(stickers);
}

/* With stickers to spare, one that is hidden follows from the rest, and on a big cube a few do. */
static void doubt_stickers(scan_reading *reading, const sticker_checks *checks, bool has_spare) {
    const sticker_set amiss = sticker_set_union(checks->contradicting, checks->hidden);
    const int count = sticker_set_count(amiss);
    const int size = reading->colours.size;
    const int few = size <= 3 ? 1 : size - 2;
    /* Among a big cube's hundreds, one or two are bound to lean a little to another colour. */
    const bool is_harmless = size >= BIG_CUBE_SIZE ? checks->plain_contradictions == 0
                                                   : sticker_set_is_empty(checks->contradicting);
    if (count == 0 || (has_spare && count <= few && is_harmless)) {
        return;
    }
    /* More that plainly contradict may be all that shows of a turn between the pictures. */
    const bool is_local =
        checks->plain_contradictions <= few && count <= (has_spare ? verdict_most_amiss(size) : 1);
    reading->unexplained = amiss;
    doubt(reading, is_local ? amiss : sticker_set_all(size));
}

/* Six faces of a 2x2 that do not belong together often make a legal cube, but hardly ever one with
 * clean colours in a common scheme. */
static bool may_be_chance(const candidate *chosen, const sticker_checks *checks) {
    return checks->noisy || (!scheme_is_common(chosen->scheme) && !cube_is_solved(&chosen->cube));
}

scan_reading judge_candidates(const observation *seen, const shortlist *list,
                              search_summary summary) {
    const int plausible = count_plausible(list);
    const candidate *chosen = choose(list, plausible);
    const labelling labels = candidate_labels(chosen);
    scan_reading reading = {.colours = made_legal(chosen), .all_listed = true};
    memcpy(reading.source, chosen->faces.source, sizeof reading.source);
    memcpy(reading.turns, chosen->faces.turns, sizeof reading.turns);
    for (int i = 0; i < plausible; i++) {
        add_rival(&reading, &list->items[i], &labels);
    }

    /* A 2x2 in any order has hardly more stickers than it takes to settle it. */
    const bool has_spare = seen->size > 2 || summary.in_order;
    const sticker_checks checks = check_stickers(
        seen, chosen, &labels, has_spare ? HIDDEN_DISTANCE : HIDDEN_DISTANCE_WITH_NO_SPARE);
    doubt_stickers(&reading, &checks, has_spare);
    doubt(&reading, checks.open);
    if (summary.incomplete) {
        reading.all_listed = false;
        doubt(&reading, checks.close);
    }
    if (summary.gave_up || (!has_spare && may_be_chance(chosen, &checks)) ||
        (summary.incomplete && sticker_set_is_empty(reading.doubtful))) {
        doubt(&reading, sticker_set_all(seen->size));
    }
    reading.misassembled = !chosen->legal && sticker_set_is_empty(reading.unexplained);
    reading.sure = sticker_set_is_empty(reading.doubtful);
    return reading;
}
