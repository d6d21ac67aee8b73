/* A suspect is judged twice. Each sticker's own cost is quick, and sifts out most. One fit of all
 * the faces that were seen then tells red from orange, but it forgives a colour that shows only
 * once, so the stickers' costs still count. */
#include "viewer/game/places/my_cube/slip_camera.h"

#include "core/cube/orbits.h"
#include "core/cube/pieces.h"
#include "core/scan/likeness.h"

#include <assert.h>
#include <string.h>

static const float STICKER_WEIGHT = 0.5F;
/* A suspect is dropped once its stickers fit so much worse than another's: over one wrong sticker.
 */
static const float SIFTING_LEAD = 6;
static const float WORST_MISMATCH = 14; /* beyond which the face is refused */
/* A big cube has too many suspects to read each face of each to its end. One that costs so much for
 * each sticker, beyond the lead, is given up even before a better one has been found. */
static const float WORST_BIG_STICKER = 0.5F;

enum { REMEMBERED_FITS = 64 };

/* What each value costs on each sticker of a face, as it lies in the net, if it was seen turned. */
typedef struct {
    float of[FACE_TURNS][FACE_MAX_STICKERS][FACE_COUNT];
} turned_costs;

static turned_costs costs_of(const scan_face *face, cube_scheme scheme) {
    float costs[FACE_MAX_STICKERS][COLOUR_COUNT];
    face_colour_costs(face, costs);
    turned_costs turned = {0};
    for (int turns = 0; turns < FACE_TURNS; turns++) {
        for (int i = 0; i < face->size * face->size; i++) {
            float *of_value = turned.of[turns][sticker_before_turns(face->size, i, turns)];
            for (int value = 0; value < FACE_COUNT; value++) {
                of_value[value] = STICKER_WEIGHT * costs[i][scheme.colour[value]];
            }
        }
    }
    return turned;
}

/* Sets the suspect's next misfit by stickers, if this face beats it and is within `most`. The face
 * is read a row at a time, and only for as long as it may do so. */
static void fit_face(const slip_search *search, slip_suspect *suspect, cube_face face,
                     const turned_costs *costs, float most) {
    const int size = search->start.size;
    float misfits[FACE_TURNS];
    for (int turns = 0; turns < FACE_TURNS; turns++) {
        misfits[turns] = suspect->misfit.stickers;
    }
    int best = 0;
    for (int row = 0; row < size; row++) {
        uint8_t values[CUBE_MAX_SIZE];
        suspect_stickers(&search->suspects, suspect, sticker_index(size, face, row, 0), size,
                         values);
        best = 0;
        for (int turns = 0; turns < FACE_TURNS; turns++) {
            for (int column = 0; column < size; column++) {
                misfits[turns] += costs->of[turns][row * size + column][values[column]];
            }
            best = misfits[turns] < misfits[best] ? turns : best;
        }
        if (misfits[best] > most || misfits[best] >= suspect->next_misfit.stickers) {
            return;
        }
    }
    suspect->next_misfit.stickers = misfits[best];
    suspect->seen_as[search->sighting_count] = (uint8_t)(FACE_TURNS * (int)face + best);
}

/* An odd cube's centre tells. Otherwise it is most likely the one that was asked for. */
static cube_face likeliest_face(const slip_search *search, const turned_costs *costs) {
    const int size = search->start.size;
    const float *of_centre = costs->of[0][size * size / 2];
    cube_face best = search->face;
    for (cube_face face = 0; size % 2 == 1 && face < FACE_COUNT; face++) {
        const uint8_t *stickers = search->start.stickers;
        if (of_centre[stickers[middle_sticker(size, face)]] <
            of_centre[stickers[middle_sticker(size, best)]]) {
            best = face;
        }
    }
    return best;
}

/* Nine stickers or more say which face they are. Four do not, so they must be the one that was
 * asked for. A big cube's other faces are tried only until one fits cleanly. Returns the least
 * misfit, which is infinite if no suspect comes near. */
static float fit_stickers(slip_search *search) {
    const suspect_list *suspects = &search->suspects;
    const turned_costs costs = costs_of(&search->sightings[search->sighting_count], search->scheme);
    const int size = search->start.size;
    const bool is_big = size >= BIG_CUBE_SIZE;
    const float worst = is_big ? WORST_BIG_STICKER * (float)(size * size) : INFINITY;
    const float noise = size % 2 == 1 ? worst : worst / 4; /* a centre vouches for its face */
    const int first = size == 3 ? 0 : (int)likeliest_face(search, &costs);
    for (size_t i = 0; i < suspects->count; i++) {
        suspects->items[i].next_misfit = (slip_misfit){INFINITY, INFINITY};
    }
    float least = INFINITY;
    bool is_clean = false;
    for (int tried = 0; tried < (size > 2 ? FACE_COUNT : 1) && !(is_big && is_clean); tried++) {
        for (size_t i = 0; i < suspects->count; i++) {
            slip_suspect *suspect = &suspects->items[i];
            const float before = suspect->misfit.stickers;
            fit_face(search, suspect, (cube_face)((first + tried) % FACE_COUNT), &costs,
                     fminf(least, before + worst) + SIFTING_LEAD);
            least = suspect->next_misfit.stickers < least ? suspect->next_misfit.stickers : least;
            is_clean |= suspect->next_misfit.stickers <= before + SIFTING_LEAD + noise;
        }
    }
    return least;
}

/* Many suspects look the same so far, and one fit serves them all. */
typedef struct {
    uint8_t colours[REMEMBERED_FITS][CUBE_MAX_STICKERS];
    float misfit[REMEMBERED_FITS];
    int count; /* of all that were made, the latest of which are kept */
} known_fits;

static float fit_faces(const slip_search *search, const slip_suspect *suspect, known_fits *known) {
    const int count = search->sighting_count + 1;
    const size_t length = (size_t)count * (size_t)slip_face_stickers(search);
    uint8_t colours[CUBE_MAX_STICKERS];
    slips_colours_seen(search, suspect, count, colours);
    for (int i = 0; i < known->count && i < REMEMBERED_FITS; i++) {
        if (memcmp(known->colours[i], colours, length) == 0) {
            return known->misfit[i];
        }
    }
    const int place = known->count++ % REMEMBERED_FITS;
    memcpy(known->colours[place], colours, length);
    known->misfit[place] =
        suspect->next_misfit.stickers + faces_misfit(search->sightings, count, colours);
    return known->misfit[place];
}

/* Of the sighting after those that count. Returns the suspect that fits best, or NULL. */
static const slip_suspect *fit_suspects(slip_search *search) {
    const float least = fit_stickers(search);
    const slip_suspect *best = NULL;
    known_fits known;
    known.count = 0;
    for (size_t i = 0; isfinite(least) && i < search->suspects.count; i++) {
        slip_suspect *suspect = &search->suspects.items[i];
        if (suspect->next_misfit.stickers <= least + SIFTING_LEAD) {
            suspect->next_misfit.all = fit_faces(search, suspect, &known);
            best =
                best == NULL || suspect->next_misfit.all < best->next_misfit.all ? suspect : best;
        }
    }
    return best;
}

bool slips_see(slip_search *search, const scan_face *face, cube_scheme scheme) {
    assert(search->sighting_count < FACE_COUNT);
    search->sightings[search->sighting_count] = *face;
    search->scheme = scheme;
    const slip_suspect *best = fit_suspects(search);
    if (best == NULL) {
        return false;
    }
    uint8_t colours[CUBE_MAX_STICKERS];
    slips_colours_seen(search, best, search->sighting_count + 1, colours);
    if (faces_mismatch(search->sightings, search->sighting_count + 1, colours) > WORST_MISMATCH) {
        return false;
    }
    const cube_face seen = (cube_face)(best->seen_as[search->sighting_count++] / FACE_TURNS);
    suspect_list *suspects = &search->suspects;
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        if (isfinite(suspects->items[i].next_misfit.all)) {
            suspects->items[i].misfit = suspects->items[i].next_misfit;
            suspects->items[kept++] = suspects->items[i];
        }
    }
    suspects->count = kept;
    slips_note_seen(search, seen, true);
    return true;
}
