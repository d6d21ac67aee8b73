#include "viewer/game/places/paint/painting.h"

#include "core/base/array.h"
#include "core/cube/forced.h"

#include <string.h>

cube_state painting_blank(int size) {
    cube_state cube = {.size = (uint8_t)size};
    memset(cube.stickers, STICKER_BLANK, (size_t)sticker_count(size));
    return cube;
}

void painting_start(cube_painting *painting, const cube_state *cube, int cursor) {
    *painting = (cube_painting){.versions = {{.cube = *cube}}, .count = 1, .cursor = cursor};
}

const painting_version *painting_now(const cube_painting *painting) {
    return &painting->versions[painting->current];
}

void painting_change(cube_painting *painting, const cube_state *cube, int cursor,
                     sticker_set repaired) {
    if (!cube_equal(cube, &painting_now(painting)->cube)) {
        painting->count = painting->current + 1;
        if (painting->count == PAINTING_VERSIONS) {
            ARRAY_REMOVE(painting->versions, painting->count, 0, 1);
        }
        painting->current = painting->count++;
        painting->versions[painting->current] =
            (painting_version){*cube, painting->cursor, cursor, repaired};
    }
    painting->cursor = cursor;
}

cube_state painting_mirrored(const cube_state *cube) {
    const int size = cube->size;
    cube_state mirrored = *cube;
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        const cube_face face = sticker_face(size, sticker);
        const cube_face from = face_axis(face) == AXIS_X ? face_opposite(face) : face;
        mirrored.stickers[sticker] = cube->stickers[sticker_index(size, from, sticker / size % size,
                                                                  size - 1 - sticker % size)];
    }
    return mirrored;
}

bool painting_is_mirrored(const cube_state *cube) {
    const cube_state mirrored = painting_mirrored(cube);
    const coloured_cube named = colouring_of(&mirrored);
    const cube_scheme western = scheme_western();
    return memcmp(&named.scheme, &western, sizeof western) == 0;
}

bool painting_can_undo(const cube_painting *painting) {
    return painting->current > 0;
}

void painting_undo(cube_painting *painting) {
    if (painting_can_undo(painting)) {
        painting->cursor = painting->versions[painting->current--].cursor_before;
    }
}

void painting_redo(cube_painting *painting) {
    if (painting->current + 1 < painting->count) {
        painting->cursor = painting->versions[++painting->current].cursor_after;
    }
}

static void find_offers(painting_verdict *verdict) {
    const repair_list slips = repair_slips(&verdict->cube, scheme_western());
    for (int i = 0; i < slips.count && i < PAINTING_MOST_SLIPS; i++) {
        verdict->offers[verdict->offer_count++] = slips.offers[i];
    }
    if (repair_reassemble(&verdict->cube, &verdict->offers[verdict->offer_count])) {
        verdict->offer_count++;
    }
}

painting_verdict painting_judge(const cube_state *painted) {
    painting_verdict verdict = {.cube = *painted, .fault = cube_check(painted, NULL)};
    if (verdict.fault.kind == FAULT_NONE) {
        verdict.kind = VERDICT_LEGAL;
    } else if (verdict.fault.kind != FAULT_BLANK) {
        verdict.kind = VERDICT_IMPOSSIBLE;
        verdict.suspects = verdict.fault.suspects;
        find_offers(&verdict);
    } else {
        const forced_stickers filled = cube_fill_forced(painted);
        verdict.kind = !filled.possible              ? VERDICT_CONTRADICTORY
                       : cube_is_legal(&filled.cube) ? VERDICT_LEGAL
                                                     : VERDICT_UNFINISHED;
        verdict.cube = filled.cube;
        verdict.forced = filled.forced;
        verdict.suspects = filled.suspects;
    }
    for (int sticker = 0; sticker < sticker_count(painted->size); sticker++) {
        verdict.counts[verdict.cube.stickers[sticker]]++;
    }
    return verdict;
}

painting_verdict painting_in_doubt(const cube_state *painted) {
    painting_verdict verdict = {.kind = VERDICT_UNFINISHED, .cube = *painted};
    for (int sticker = 0; sticker < sticker_count(painted->size); sticker++) {
        verdict.counts[painted->stickers[sticker]]++;
        sticker_set_add_if(&verdict.suspects, sticker, painted->stickers[sticker] == STICKER_BLANK);
    }
    return verdict;
}
