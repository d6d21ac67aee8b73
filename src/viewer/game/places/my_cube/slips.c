#include "viewer/game/places/my_cube/slips.h"

#include "core/base/array.h"
#include "core/scan/likeness.h"
#include "viewer/game/history/route.h"

#include <stdlib.h>
#include <string.h>

/* In units of misfit. A cube is a rival of the best unless it is this far behind. */
static const float CLEAR_LEAD = 4;
/* The best must also fit well, or there may have been two slips. Each sticker that is seen makes
 * a likeness by chance less likely. Two faces are allowed less than one wrong sticker costs. */
static const float MOST_MISMATCH = 2.2F;
static const float MOST_MISMATCH_PER_STICKER = 0.6F;
/* How much doubt a camera leaves about one sticker that differs. */
static const float STICKER_DOUBT = 0.2F;

enum { LONGEST_WAY = PLAN_MAX_MOVES + 5, FACES_TO_AGREE = 2, MOST_CONTENDERS = 64 };

/* ---- The suspects ---- */

/* All that the person has done to the cube, and at last taking a 3x3 by its centres again. */
static size_t moves_made(const slip_search *search, const slip_suspect *suspect,
                         cube_move made[LONGEST_WAY]) {
    size_t count = 0;
    for (int i = 0; i < suspect->end; i++) {
        if (suspect->kind == SLIP_NONE || i != suspect->at) {
            made[count++] = search->moves.moves[i];
            continue;
        }
        memcpy(made + count, suspect->instead, (size_t)suspect->instead_count * sizeof *made);
        count += (size_t)suspect->instead_count;
    }
    if (suspect->kind == SLIP_ROTATED && search->start.size == 3) {
        for (int i = suspect->instead_count - 1; i > 0; i--) {
            made[count++] = move_inverse(suspect->instead[i - 1]);
        }
    }
    return count;
}

static void add(slip_search *search, slip_suspect suspect) {
    cube_move made[LONGEST_WAY];
    cube_state cube = search->start;
    cube_apply_all(&cube, made, moves_made(search, &suspect, made));
    memcpy(suspect.stickers, cube.stickers, (size_t)sticker_count(cube.size));
    search->suspects[search->count++] = suspect;
}

static slip_kind kind_of_exchange(cube_move meant, cube_move made) {
    return !move_same_layers(meant, made)          ? SLIP_WRONG_SIDE
           : move_equal(made, move_inverse(meant)) ? SLIP_WRONG_WAY
                                                   : SLIP_WRONG_AMOUNT;
}

static void add_of_kind(slip_search *search, slip_kind kind, int at, int end) {
    const cube_move meant = search->moves.moves[at];
    slip_suspect suspect = {.kind = kind, .at = at, .end = end, .instead = {meant, meant}};
    if (kind == SLIP_MISSED || kind == SLIP_TWICE) {
        suspect.instead_count = kind == SLIP_MISSED ? 0 : 2;
        add(search, suspect);
    }
    for (int way = 1; kind == SLIP_ROTATED && way < ORIENTATION_COUNT; way++) {
        suspect.instead_count = orientation_rotations(meant.size, way, suspect.instead);
        suspect.instead[suspect.instead_count++] = meant;
        add(search, suspect);
    }
    for (int turn = 0; turn < 3 * FACE_COUNT; turn++) {
        suspect.instead[0] = move_face(meant.size, (cube_face)(turn / 3), 1 + turn % 3);
        suspect.instead_count = 1;
        if (!move_equal(suspect.instead[0], meant) &&
            kind_of_exchange(meant, suspect.instead[0]) == kind) {
            add(search, suspect);
        }
    }
}

/* Of two slips that make the same cube, the one that is listed first is named. */
static void add_suspects(slip_search *search, int made) {
    const int length = search->moves.length;
    const int ends[] = {made, made + 1};
    add(search, (slip_suspect){.end = made});
    if (made < length) {
        add(search, (slip_suspect){.end = made + 1});
    }
    for (slip_kind kind = SLIP_WRONG_WAY; kind <= SLIP_ROTATED; kind++) {
        for (int at = made; at >= 0; at--) {
            for (size_t i = 0; i < COUNT_OF(ends); i++) {
                if (at < ends[i] && ends[i] <= length) {
                    add_of_kind(search, kind, at, ends[i]);
                }
            }
        }
    }
    /* Next or Back was pressed too often. */
    for (int end = 0; end <= length; end++) {
        if (end != made && end != made + 1) {
            add(search, (slip_suspect){.end = end});
        }
    }
}

cube_state slip_cube(const slip_search *search, const slip_suspect *suspect) {
    cube_state cube = {.size = search->start.size};
    memcpy(cube.stickers, suspect->stickers, (size_t)sticker_count(cube.size));
    return cube;
}

cube_plan slip_way_home(const slip_search *search, const slip_suspect *suspect) {
    cube_move made[LONGEST_WAY];
    const size_t count = moves_made(search, suspect, made);
    cube_route route = {0};
    route_set(&route, search->moves.moves, (size_t)search->moves.length);
    for (size_t i = 0; i < count; i++) {
        route_note(&route, made[i]);
    }
    const cube_plan plan = route_plan(&route);
    route_free(&route);
    return plan;
}

/* ---- The answer ---- */

static const slip_suspect *best_fit(const slip_search *search) {
    const slip_suspect *best = &search->suspects[0];
    for (int suspect = 1; suspect < search->count; suspect++) {
        best = search->suspects[suspect].misfit < best->misfit ? &search->suspects[suspect] : best;
    }
    return best;
}

/* Whether it is another cube, however it is held, and fits about as well. */
static bool is_rival(const slip_search *search, const slip_suspect *suspect,
                     const slip_suspect *best) {
    if (suspect->misfit > best->misfit + CLEAR_LEAD) {
        return false;
    }
    const cube_state cube = slip_cube(search, best);
    const cube_state other = slip_cube(search, suspect);
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(other, way);
        if (cube_equal(&cube, &held)) {
            return false;
        }
    }
    return true;
}

const slip_suspect *slips_found(const slip_search *search) {
    if (search->faces_seen < FACES_TO_AGREE) {
        return NULL;
    }
    const slip_suspect *best = best_fit(search);
    for (int suspect = 0; suspect < search->count; suspect++) {
        if (is_rival(search, &search->suspects[suspect], best)) {
            return NULL;
        }
    }
    if (search->sighting_count == 0) {
        return best;
    }
    const float mismatch = best->sticker_misfit +
                           faces_mismatch(search->sightings, search->sighting_count, best->seen_as);
    const float seen = (float)(search->faces_seen * slip_face_stickers(search));
    return mismatch <= MOST_MISMATCH + MOST_MISMATCH_PER_STICKER * seen ? best : NULL;
}

/* ---- Questions ---- */

/* Collects how the suspects' first stickers on a face differ. False if they do in too many ways. */
static bool list_pictures(slip_search *search, cube_face face, int shown) {
    const int centre = search->start.size == 3 ? slip_face_stickers(search) / 2 : -1;
    search->face = face;
    search->shown = shown;
    search->picture_count = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        const uint8_t *stickers = slip_face(search, suspect, face);
        int same = 0;
        while (same < search->picture_count &&
               memcmp(search->pictures[same], stickers, (size_t)shown) != 0) {
            same++;
        }
        if (same == SLIP_MAX_PICTURES) {
            return false;
        }
        for (int i = 0; same == search->picture_count && i < slip_face_stickers(search); i++) {
            search->pictures[same][i] = i < shown || i == centre ? stickers[i] : STICKER_BLANK;
        }
        search->picture_count += same == search->picture_count;
    }
    return true;
}

static int compare_pictures(const void *a, const void *b) {
    return memcmp(a, b, SLIP_FACE_STICKERS);
}

static void ask_about(slip_search *search, cube_face face, int known) {
    search->known = known;
    int shown = slip_face_stickers(search);
    while (!list_pictures(search, face, shown)) {
        shown--;
    }
    if (shown == known + 1) { /* so that each colour is in the same spot as in the last round */
        qsort(search->pictures, (size_t)search->picture_count, sizeof *search->pictures,
              compare_pictures);
    }
}

/* In how many stickers two suspects' faces differ. A camera cannot tell which way up a face is. */
static int differences(const slip_search *search, int a, int b, cube_face face, bool by_camera) {
    const uint8_t *one = slip_face(search, a, face);
    const uint8_t *other = slip_face(search, b, face);
    int fewest = slip_face_stickers(search);
    for (int turns = 0; turns < (by_camera ? FACE_TURNS : 1); turns++) {
        int count = 0;
        for (int i = 0; i < slip_face_stickers(search); i++) {
            count += one[i] != other[sticker_before_turns(search->start.size, i, turns)];
        }
        fewest = count < fewest ? count : fewest;
    }
    return fewest;
}

/* The first so many different cubes that are not far behind, each with how likely it is. */
typedef struct {
    int suspect[MOST_CONTENDERS];
    float weight[MOST_CONTENDERS];
    int count;
} contenders;

static contenders contenders_of(const slip_search *search) {
    const float least = best_fit(search)->misfit;
    contenders list = {0};
    for (int suspect = 0; suspect < search->count && list.count < MOST_CONTENDERS; suspect++) {
        const slip_suspect *next = &search->suspects[suspect];
        bool is_new = next->misfit - least <= 2 * CLEAR_LEAD;
        for (int i = 0; is_new && i < list.count; i++) {
            is_new = memcmp(search->suspects[list.suspect[i]].stickers, next->stickers,
                            sizeof next->stickers) != 0;
        }
        list.suspect[list.count] = suspect;
        list.weight[list.count] = expf((least - next->misfit) / 2); /* misfits are too confident */
        list.count += is_new;
    }
    return list;
}

/* Sums, over the pairs of contenders, how easily this face would let one pass for the other. */
static float doubt_after(const slip_search *search, const contenders *list, cube_face face,
                         bool by_camera) {
    float doubt = 0;
    for (int a = 0; a < list->count; a++) {
        for (int b = 0; b < a; b++) {
            const int unlike =
                differences(search, list->suspect[a], list->suspect[b], face, by_camera);
            doubt += list->weight[a] * list->weight[b] *
                     powf(by_camera ? STICKER_DOUBT : 0, (float)unlike);
        }
    }
    return doubt;
}

/* Near solved, two cubes may differ only in which way up their faces are. */
static bool camera_is_no_help(const slip_search *search) {
    const slip_suspect *best = best_fit(search);
    bool has_rival = false;
    for (int suspect = 0; suspect < search->count; suspect++) {
        const bool rival = is_rival(search, &search->suspects[suspect], best);
        has_rival |= rival;
        for (cube_face face = 0; rival && face < FACE_COUNT; face++) {
            if (!search->is_seen[face] &&
                differences(search, suspect, (int)(best - search->suspects), face, true) > 0) {
                return false;
            }
        }
    }
    return has_rival;
}

/* Next comes the face that tells the most, and of those the one that is easiest to look at. */
void slips_note_seen(slip_search *search, cube_face face, bool by_camera) {
    static const cube_face easiest_first[] = {FACE_F, FACE_U, FACE_R, FACE_L, FACE_D, FACE_B};
    search->is_seen[face] = true;
    search->last_seen = face;
    search->faces_seen++;
    search->needs_picture = by_camera && camera_is_no_help(search);
    if (search->needs_picture) {
        memset(search->is_seen, 0, sizeof search->is_seen);
    }
    const contenders list = contenders_of(search);
    float least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(easiest_first); i++) {
        if (search->is_seen[easiest_first[i]]) {
            continue;
        }
        const float doubt =
            doubt_after(search, &list, easiest_first[i], by_camera && !search->needs_picture);
        if (doubt < least) {
            least = doubt;
            face = easiest_first[i];
        }
    }
    ask_about(search, face, 0);
}

void slips_start(slip_search *search, const cube_state *start, const cube_plan *moves, int made) {
    search->start = *start;
    search->moves = *moves;
    search->count = search->faces_seen = search->sighting_count = 0;
    search->needs_picture = false;
    memset(search->is_seen, 0, sizeof search->is_seen);
    add_suspects(search, made);
    ask_about(search, FACE_F, 0);
}

void slips_pick(slip_search *search, int picture_number) {
    int kept = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        if (memcmp(slip_face(search, suspect, search->face), search->pictures[picture_number],
                   (size_t)search->shown) == 0) {
            search->suspects[kept++] = search->suspects[suspect];
        }
    }
    search->count = kept;
    if (search->shown < slip_face_stickers(search)) {
        ask_about(search, search->face, search->shown);
    } else {
        slips_note_seen(search, search->face, false);
    }
}
