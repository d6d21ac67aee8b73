/* A suspect is judged twice. Each sticker's own cost is quick, and sifts out most. One fit of all
 * the faces that were seen then tells red from orange, but it forgives a colour that shows only
 * once, so the stickers' costs still count. */
#include "viewer/game/places/my_cube/slip_camera.h"

#include "core/scan/likeness.h"

#include <assert.h>
#include <string.h>

static const float STICKER_WEIGHT = 0.5F;
/* A suspect is dropped once its stickers fit so much worse than another's: over one wrong sticker.
 */
static const float SIFTING_LEAD = 6;
static const float WORST_MISMATCH = 14; /* beyond which the face is refused */

/* What each value costs on each sticker of a face, as it lies in the net, if it was seen turned. */
typedef struct {
    float of[FACE_TURNS][SLIP_FACE_STICKERS][FACE_COUNT];
} turned_costs;

typedef struct {
    cube_face face;
    int turns;
    float sticker_misfit; /* as the suspect's would be */
    float misfit;         /* likewise, but infinite if it is sifted out */
} face_fit;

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

/* Nine stickers say which face they are. Four do not, so they must be the one that was asked for.
 */
static face_fit fit_stickers(const slip_search *search, int suspect, const turned_costs *costs) {
    face_fit best = {FACE_F, 0, INFINITY, INFINITY};
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        const bool may_be = search->start.size > 2 || face == search->face;
        const uint8_t *stickers = slip_face(search, suspect, face);
        for (int turns = 0; may_be && turns < FACE_TURNS; turns++) {
            float misfit = search->suspects[suspect].sticker_misfit;
            for (int i = 0; i < slip_face_stickers(search); i++) {
                misfit += costs->of[turns][i][stickers[i]];
            }
            best = misfit < best.sticker_misfit ? (face_fit){face, turns, misfit, INFINITY} : best;
        }
    }
    return best;
}

static void colour_sighting(slip_search *search, int suspect, face_fit fit, cube_scheme scheme) {
    const uint8_t *stickers = slip_face(search, suspect, fit.face);
    const int first = search->sighting_count * slip_face_stickers(search);
    for (int i = 0; i < slip_face_stickers(search); i++) {
        search->suspects[suspect].seen_as[first + i] =
            scheme.colour[stickers[sticker_before_turns(search->start.size, i, fit.turns)]];
    }
}

/* Many suspects look the same so far, and one fit serves them all. */
static float fit_faces(const slip_search *search, int suspect, const face_fit *fits) {
    const uint8_t *colours = search->suspects[suspect].seen_as;
    const int count = search->sighting_count + 1;
    const size_t length = (size_t)count * (size_t)slip_face_stickers(search);
    for (int earlier = 0; earlier < suspect; earlier++) {
        if (isfinite(fits[earlier].misfit) &&
            memcmp(search->suspects[earlier].seen_as, colours, length) == 0) {
            return fits[earlier].misfit;
        }
    }
    return fits[suspect].sticker_misfit + faces_misfit(search->sightings, count, colours);
}

/* Of the sighting after those that count. Returns the suspect that fits best. */
static int fit_suspects(slip_search *search, cube_scheme scheme, face_fit *fits) {
    const turned_costs costs = costs_of(&search->sightings[search->sighting_count], scheme);
    float least = INFINITY;
    for (int suspect = 0; suspect < search->count; suspect++) {
        fits[suspect] = fit_stickers(search, suspect, &costs);
        least = fminf(least, fits[suspect].sticker_misfit);
    }
    int best = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        if (fits[suspect].sticker_misfit <= least + SIFTING_LEAD) {
            colour_sighting(search, suspect, fits[suspect], scheme);
            fits[suspect].misfit = fit_faces(search, suspect, fits);
        }
        best = fits[suspect].misfit < fits[best].misfit ? suspect : best;
    }
    return best;
}

bool slips_see(slip_search *search, const scan_face *face, cube_scheme scheme) {
    assert(search->sighting_count < FACE_COUNT);
    search->sightings[search->sighting_count] = *face;
    face_fit fits[SLIP_MAX_SUSPECTS] = {0};
    const int best = fit_suspects(search, scheme, fits);
    if (faces_mismatch(search->sightings, search->sighting_count + 1,
                       search->suspects[best].seen_as) > WORST_MISMATCH) {
        return false;
    }
    search->sighting_count++;
    int kept = 0;
    for (int suspect = 0; suspect < search->count; suspect++) {
        if (isfinite(fits[suspect].misfit)) {
            search->suspects[kept] = search->suspects[suspect];
            search->suspects[kept].sticker_misfit = fits[suspect].sticker_misfit;
            search->suspects[kept++].misfit = fits[suspect].misfit;
        }
    }
    search->count = kept;
    slips_note_seen(search, fits[best].face, true);
    return true;
}
