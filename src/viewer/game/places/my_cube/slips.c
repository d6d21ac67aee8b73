#include "viewer/game/places/my_cube/slips.h"

#include "core/base/array.h"
#include "core/scan/likeness.h"
#include "viewer/game/history/route.h"

#include <stdlib.h>
#include <string.h>

#define WORST_FIT 1.5F /* in face_mismatch's units, where a wrong sticker adds about 1 */
#define NEARLY_AS_GOOD 0.35F

enum { LONGEST_WAY = PLAN_MAX_MOVES + 5, FACES_TO_AGREE = 2 };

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

/* ---- Questions ---- */

static int face_stickers(const slip_search *search) {
    return search->start.size * search->start.size;
}

static const uint8_t *face_of(const slip_search *search, int suspect, cube_face face) {
    return &search->suspects[suspect].stickers[sticker_index(search->start.size, face, 0, 0)];
}

/* Collects how the suspects' first stickers on a face differ. False if they do in too many ways. */
static bool list_pictures(slip_search *search, cube_face face, int shown) {
    const int centre = search->start.size == 3 ? face_stickers(search) / 2 : -1;
    search->face = face;
    search->shown = shown;
    search->picture_count = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        const uint8_t *stickers = face_of(search, suspect, face);
        int same = 0;
        while (same < search->picture_count &&
               memcmp(search->pictures[same], stickers, (size_t)shown) != 0) {
            same++;
        }
        if (same == SLIP_MAX_PICTURES) {
            return false;
        }
        for (int i = 0; same == search->picture_count && i < face_stickers(search); i++) {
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
    int shown = face_stickers(search);
    while (!list_pictures(search, face, shown)) {
        shown--;
    }
    if (shown == known + 1) { /* so that each colour is in the same spot as in the last round */
        qsort(search->pictures, (size_t)search->picture_count, sizeof *search->pictures,
              compare_pictures);
    }
}

/* A camera cannot tell which way up a face is. */
static bool look_alike(int size, const uint8_t *a, const uint8_t *b, bool any_way_up) {
    bool alike = false;
    for (int turns = 0; !alike && turns < (any_way_up ? FACE_TURNS : 1); turns++) {
        alike = true;
        for (int i = 0; alike && i < size * size; i++) {
            alike = a[i] == b[sticker_before_turns(size, i, turns)];
        }
    }
    return alike;
}

static int count_looks(const slip_search *search, cube_face face, bool any_way_up) {
    int looks = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        int earlier = 0;
        while (!look_alike(search->start.size, face_of(search, earlier, face),
                           face_of(search, suspect, face), any_way_up)) {
            earlier++;
        }
        looks += earlier == suspect;
    }
    return looks;
}

/* Next comes the face that tells the most, and of those the one that is easiest to look at. */
static void note_seen(slip_search *search, cube_face face, bool by_camera) {
    static const cube_face easiest_first[] = {FACE_F, FACE_U, FACE_R, FACE_L, FACE_D, FACE_B};
    search->is_seen[face] = true;
    search->faces_seen++;
    int most = 0;
    for (size_t i = 0; i < COUNT_OF(easiest_first); i++) {
        const int looks = count_looks(search, easiest_first[i], by_camera);
        if (!search->is_seen[easiest_first[i]] && looks > most) {
            most = looks;
            face = easiest_first[i];
        }
    }
    ask_about(search, face, 0);
}

void slips_start(slip_search *search, const cube_state *start, const cube_plan *moves, int made) {
    search->start = *start;
    search->moves = *moves;
    search->count = search->faces_seen = 0;
    memset(search->is_seen, 0, sizeof search->is_seen);
    add_suspects(search, made);
    ask_about(search, FACE_F, 0);
}

void slips_pick(slip_search *search, int picture_number) {
    int kept = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        if (memcmp(face_of(search, suspect, search->face), search->pictures[picture_number],
                   (size_t)search->shown) == 0) {
            search->suspects[kept++] = search->suspects[suspect];
        }
    }
    search->count = kept;
    if (search->shown < face_stickers(search)) {
        ask_about(search, search->face, search->shown);
    } else {
        note_seen(search, search->face, false);
    }
}

/* ---- What a camera sees ---- */

typedef struct {
    float mismatch;
    cube_face face;
} face_fit;

typedef struct {
    const scan_face *face;
    uint8_t guess[FACE_MAX_STICKERS];
    cube_scheme scheme;
} seen_face;

/* Red and orange are the two that a first guess confuses. */
static int family_of(int colour) {
    return colour == COLOUR_ORANGE ? COLOUR_RED : colour;
}

/* Most ways are so unlike the first guess that they need no closer look. */
static float mismatch_of(const seen_face *seen, const uint8_t *stickers, int turns) {
    const int size = seen->face->size;
    uint8_t colours[FACE_MAX_STICKERS];
    int unlike = 0;
    for (int i = 0; i < size * size; i++) {
        colours[i] = seen->scheme.colour[stickers[sticker_before_turns(size, i, turns)]];
        unlike += family_of(colours[i]) != family_of(seen->guess[i]);
    }
    return 2 * unlike >= size * size ? INFINITY : face_mismatch(seen->face, colours);
}

/* Nine stickers say which face they are. Four do not, so they must be the one that was asked for.
 */
static face_fit fit_of(const slip_search *search, int suspect, const seen_face *seen) {
    face_fit best = {INFINITY, FACE_F};
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        const bool may_be = search->start.size > 2 || face == search->face;
        for (int turns = 0; may_be && turns < FACE_TURNS; turns++) {
            const float mismatch = mismatch_of(seen, face_of(search, suspect, face), turns);
            best = mismatch < best.mismatch ? (face_fit){mismatch, face} : best;
        }
    }
    return best;
}

bool slips_see(slip_search *search, const scan_face *face, cube_scheme scheme) {
    seen_face seen = {.face = face, .scheme = scheme};
    face_guess_colours(face, seen.guess);
    float mismatches[SLIP_MAX_SUSPECTS];
    face_fit best = {INFINITY, FACE_F};
    for (int suspect = 0; suspect < search->count; suspect++) {
        const face_fit fit = fit_of(search, suspect, &seen);
        mismatches[suspect] = fit.mismatch;
        best = fit.mismatch < best.mismatch ? fit : best;
    }
    if (best.mismatch > WORST_FIT) {
        return false;
    }
    int kept = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        if (mismatches[suspect] <= best.mismatch + NEARLY_AS_GOOD) {
            search->suspects[kept++] = search->suspects[suspect];
        }
    }
    search->count = kept;
    note_seen(search, best.face, true);
    return true;
}

/* ---- The answer ---- */

static bool is_same_cube(const cube_state *a, const cube_state *b) {
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(*b, way);
        if (cube_equal(a, &held)) {
            return true;
        }
    }
    return false;
}

const slip_suspect *slips_found(const slip_search *search) {
    if (search->faces_seen < FACES_TO_AGREE) {
        return NULL;
    }
    const cube_state first = slip_cube(search, &search->suspects[0]);
    for (int suspect = 1; suspect < search->count; suspect++) {
        const cube_state other = slip_cube(search, &search->suspects[suspect]);
        if (!is_same_cube(&first, &other)) {
            return NULL;
        }
    }
    return &search->suspects[0];
}
