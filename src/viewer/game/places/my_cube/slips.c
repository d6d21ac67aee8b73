#include "viewer/game/places/my_cube/slips.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/cube/orientation.h"
#include "core/scan/likeness.h"

#include <stdlib.h>
#include <string.h>

/* In units of misfit. A cube is a rival of the best unless it is this far behind. */
static const float CLEAR_LEAD = 4;
/* The best must also fit well, or there may have been two slips. Each sticker that is seen makes
 * a likeness by chance less likely. Two faces are allowed less than one wrong sticker costs. */
static const float MOST_MISMATCH = 2.2F;
static const float MOST_MISMATCH_PER_STICKER = 0.6F;
/* Two faces of a big cube have so many stickers that a wrong row would pass. A true fit is hardly
 * ever worse than this, and then a third face is asked for. */
static const float MOST_MISMATCH_PER_STICKER_OF_TWO_BIG = 0.1F;
/* How much doubt a camera leaves about one sticker that differs. */
static const float STICKER_DOUBT = 0.2F;

enum {
    FACES_TO_AGREE = 2,
    MOST_CONTENDERS = 64,
    MOST_BIG_PICTURES = FACE_COUNT /* as they need more room, and are harder to compare */
};

slip_face slips_face(const slip_search *search, const slip_suspect *suspect, cube_face face,
                     int count) {
    slip_face read;
    suspect_stickers(&search->suspects, suspect, sticker_index(search->start.size, face, 0, 0),
                     count, read.stickers);
    return read;
}

void slips_colours_seen(const slip_search *search, const slip_suspect *suspect, int count,
                        uint8_t colours[CUBE_MAX_STICKERS]) {
    const int per_face = slip_face_stickers(search);
    for (int sighting = 0; sighting < count; sighting++) {
        const int seen_as = suspect->seen_as[sighting];
        const slip_face face =
            slips_face(search, suspect, (cube_face)(seen_as / FACE_TURNS), per_face);
        for (int i = 0; i < per_face; i++) {
            const int sticker = sticker_before_turns(search->start.size, i, seen_as % FACE_TURNS);
            *colours++ = search->scheme.colour[face.stickers[sticker]];
        }
    }
}

/* ---- The answer ---- */

static const slip_suspect *best_fit(const suspect_list *suspects) {
    const slip_suspect *best = &suspects->items[0];
    for (size_t i = 1; i < suspects->count; i++) {
        best = suspects->items[i].misfit.all < best->misfit.all ? &suspects->items[i] : best;
    }
    return best;
}

/* The suspect that fits best, held in each way. */
typedef struct {
    const slip_suspect *suspect;
    cube_state held[ORIENTATION_COUNT];
} favourite;

static void find_favourite(const suspect_list *suspects, favourite *best) {
    best->suspect = best_fit(suspects);
    const cube_state cube = suspect_cube(suspects, best->suspect);
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        best->held[way] = cube_held(cube, way);
    }
}

/* Whether it is another cube, however it is held, and fits about as well. */
static bool is_rival(const suspect_list *suspects, size_t index, const favourite *best) {
    if (suspects->items[index].misfit.all > best->suspect->misfit.all + CLEAR_LEAD) {
        return false;
    }
    const cube_state other = suspect_cube(suspects, &suspects->items[index]);
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        if (cube_equal(&other, &best->held[way])) {
            return false;
        }
    }
    return true;
}

const slip_suspect *slips_found(const slip_search *search) {
    if (search->faces_seen < FACES_TO_AGREE) {
        return NULL;
    }
    favourite best;
    find_favourite(&search->suspects, &best);
    for (size_t i = 0; i < search->suspects.count; i++) {
        if (is_rival(&search->suspects, i, &best)) {
            return NULL;
        }
    }
    if (search->sighting_count == 0) {
        return best.suspect;
    }
    uint8_t colours[CUBE_MAX_STICKERS];
    slips_colours_seen(search, best.suspect, search->sighting_count, colours);
    const float mismatch = best.suspect->misfit.stickers +
                           faces_mismatch(search->sightings, search->sighting_count, colours);
    const float seen = (float)(search->faces_seen * slip_face_stickers(search));
    const float most = search->start.size >= BIG_CUBE_SIZE && search->faces_seen == FACES_TO_AGREE
                           ? MOST_MISMATCH_PER_STICKER_OF_TWO_BIG * seen
                           : MOST_MISMATCH + MOST_MISMATCH_PER_STICKER * seen;
    return mismatch <= most ? best.suspect : NULL;
}

/* ---- Questions ---- */

/* Collects how the suspects' first stickers on a face differ. False if they do in too many ways. */
static bool list_pictures(slip_search *search, cube_face face, int shown) {
    const int size = search->start.size;
    const int centre = size % 2 == 1 ? slip_face_stickers(search) / 2 : -1;
    const int most = size < BIG_CUBE_SIZE ? SLIP_MAX_PICTURES : MOST_BIG_PICTURES;
    search->face = face;
    search->shown = shown;
    search->picture_count = 0;
    for (size_t suspect = 0; suspect < search->suspects.count; suspect++) {
        slip_face next = slips_face(search, &search->suspects.items[suspect], face, shown);
        int same = 0;
        while (same < search->picture_count &&
               memcmp(search->pictures[same], next.stickers, (size_t)shown) != 0) {
            same++;
        }
        if (same == most) {
            return false;
        }
        if (same == search->picture_count) {
            next = slips_face(search, &search->suspects.items[suspect], face, size * size);
            for (int i = 0; i < size * size; i++) {
                search->pictures[same][i] =
                    i < shown || i == centre ? next.stickers[i] : STICKER_BLANK;
            }
            search->picture_count++;
        }
    }
    return true;
}

static int compare_pictures(const void *a, const void *b) {
    return memcmp(a, b, FACE_MAX_STICKERS);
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

/* In how many stickers two faces differ. A camera cannot tell which way up a face is. */
static int differences(int size, const uint8_t *one, const uint8_t *other, bool by_camera) {
    int fewest = size * size;
    for (int turns = 0; turns < (by_camera ? FACE_TURNS : 1); turns++) {
        int count = 0;
        for (int i = 0; i < size * size && count < fewest; i++) {
            count += one[i] != other[sticker_before_turns(size, i, turns)];
        }
        fewest = count;
    }
    return fewest;
}

static int face_differences(const cube_state *a, const cube_state *b, cube_face face,
                            bool by_camera) {
    const int first = sticker_index(a->size, face, 0, 0);
    return differences(a->size, a->stickers + first, b->stickers + first, by_camera);
}

/* The first so many different cubes that are not far behind, each with how likely it is. */
typedef struct {
    cube_state cube[MOST_CONTENDERS];
    float weight[MOST_CONTENDERS];
    int count;
} contenders;

static void list_contenders(const suspect_list *suspects, contenders *list) {
    const float least = best_fit(suspects)->misfit.all;
    list->count = 0;
    for (size_t suspect = 0; suspect < suspects->count && list->count < MOST_CONTENDERS;
         suspect++) {
        const slip_suspect *next = &suspects->items[suspect];
        bool is_new = next->misfit.all - least <= 2 * CLEAR_LEAD;
        list->cube[list->count] = suspect_cube(suspects, next);
        for (int i = 0; is_new && i < list->count; i++) {
            is_new = !cube_equal(&list->cube[i], &list->cube[list->count]);
        }
        /* Misfits are too confident. */
        list->weight[list->count] = expf((least - next->misfit.all) / 2);
        list->count += is_new;
    }
}

/* Sums, over the pairs of contenders, how easily this face would let one pass for the other. */
static float doubt_after(const contenders *list, cube_face face, bool by_camera) {
    float doubt = 0;
    for (int a = 0; a < list->count; a++) {
        for (int b = 0; b < a; b++) {
            const int unlike = face_differences(&list->cube[a], &list->cube[b], face, by_camera);
            doubt += list->weight[a] * list->weight[b] *
                     powf(by_camera ? STICKER_DOUBT : 0, (float)unlike);
        }
    }
    return doubt;
}

/* Near solved, two cubes may differ only in which way up their faces are. */
static bool camera_is_no_help(const slip_search *search) {
    const suspect_list *suspects = &search->suspects;
    favourite best;
    find_favourite(suspects, &best);
    bool has_rival = false;
    for (size_t i = 0; i < suspects->count; i++) {
        if (!is_rival(suspects, i, &best)) {
            continue;
        }
        const cube_state rival = suspect_cube(suspects, &suspects->items[i]);
        for (cube_face face = 0; face < FACE_COUNT; face++) {
            if (!search->is_seen[face] && face_differences(&rival, &best.held[0], face, true) > 0) {
                return false;
            }
        }
        has_rival = true;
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
    contenders list;
    list_contenders(&search->suspects, &list);
    float least = INFINITY;
    for (size_t i = 0; i < COUNT_OF(easiest_first); i++) {
        if (search->is_seen[easiest_first[i]]) {
            continue;
        }
        const float doubt =
            doubt_after(&list, easiest_first[i], by_camera && !search->needs_picture);
        if (doubt < least) {
            least = doubt;
            face = easiest_first[i];
        }
    }
    ask_about(search, face, 0);
}

bool slips_start(slip_search *search, const cube_state *start, const cube_plan *moves, int made) {
    *search = (slip_search){.start = *start, .suspects = search->suspects};
    if (!suspects_list(&search->suspects, start, moves, made)) {
        return false;
    }
    ask_about(search, FACE_F, 0);
    return true;
}

void slips_pick(slip_search *search, int picture_number) {
    suspect_list *suspects = &search->suspects;
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        const slip_face face = slips_face(search, &suspects->items[i], search->face, search->shown);
        if (memcmp(face.stickers, search->pictures[picture_number], (size_t)search->shown) == 0) {
            suspects->items[kept++] = suspects->items[i];
        }
    }
    suspects->count = kept;
    if (search->shown < slip_face_stickers(search)) {
        ask_about(search, search->face, search->shown);
    } else {
        slips_note_seen(search, search->face, false);
    }
}
