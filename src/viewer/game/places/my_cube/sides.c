#include "viewer/game/places/my_cube/sides.h"

#include "core/cube/pieces.h"
#include "core/scan/grid.h"
#include "core/scan/likeness.h"

#define MIDDLE_SHARE 0.6F /* of the picture's shorter side */

void sides_clear(cube_sides *sides) {
    for (int i = 0; i < FACE_COUNT; i++) {
        sighting_free(&sides->of[i].seen);
    }
    *sides = (cube_sides){0};
}

int sides_size(const cube_sides *sides) {
    int votes[CUBE_MAX_SIZE + 1] = {0};
    for (int i = 0; i < FACE_COUNT; i++) {
        votes[sides->of[i].seen.grid.size]++;
    }
    const int commonest = scan_commonest_size(votes);
    return sides->chosen_size != 0 ? sides->chosen_size : commonest != 0 ? commonest : 3;
}

int sides_count(const cube_sides *sides, side_state state) {
    int count = 0;
    for (int i = 0; i < FACE_COUNT; i++) {
        count += sides->of[i].state == state;
    }
    return count;
}

int sides_first(const cube_sides *sides, side_state state) {
    for (int i = 0; i < FACE_COUNT; i++) {
        if (sides->of[i].state == state) {
            return i;
        }
    }
    return NO_SIDE;
}

int sides_first_in_doubt(const cube_sides *sides) {
    const int not_found = sides_first(sides, SIDE_NOT_FOUND);
    return not_found != NO_SIDE ? not_found : sides_first(sides, SIDE_REPEATED);
}

static int find_alike_before(const cube_sides *sides, const scan_face *face, int end) {
    for (int i = 0; i < end; i++) {
        const cube_side *side = &sides->of[i];
        if (side->state == SIDE_READ && faces_alike(&side->face, face)) {
            return i;
        }
    }
    return NO_SIDE;
}

int sides_find_alike(const cube_sides *sides, const scan_face *face) {
    return find_alike_before(sides, face, FACE_COUNT);
}

/* ---- Reading ---- */

static scan_grid middle_of(const picture *image, int size) {
    const draw_rect all = {0, 0, (float)image->width, (float)image->height};
    const float width = MIDDLE_SHARE * fminf(all.width, all.height);
    const draw_rect rect = rect_centred(all, width, width);
    return (scan_grid){.size = size,
                       .corners = {{rect.x, rect.y},
                                   {rect_right(rect), rect.y},
                                   {rect_right(rect), rect_bottom(rect)},
                                   {rect.x, rect_bottom(rect)}}};
}

static void read_side(cube_sides *sides, int index, int size) {
    cube_side *side = &sides->of[index];
    const scan_grid *found = &side->seen.of_size[size - CUBE_MIN_SIZE];
    if (!side->moved) {
        side->grid = found->size != 0 ? *found : middle_of(&side->seen.image, size);
    }
    side->grid.size = size;
    side->face = grid_sample(&side->seen.image, &side->grid);
    face_guess_colours(&side->face, side->colours);
    side->state = side->confirmed                                           ? SIDE_READ
                  : found->size == 0                                        ? SIDE_NOT_FOUND
                  : find_alike_before(sides, &side->face, index) != NO_SIDE ? SIDE_REPEATED
                                                                            : SIDE_READ;
}

/* Any change may change the size that most of the pictures show. */
static void read_all(cube_sides *sides) {
    const int size = sides_size(sides);
    for (int i = 0; i < FACE_COUNT; i++) {
        if (sides->of[i].seen.image.pixels != NULL) {
            read_side(sides, i, size);
        }
    }
}

/* ---- Changes ---- */

void sides_put(cube_sides *sides, int index, cube_sighting *seen, uint64_t stamp) {
    sighting_free(&sides->of[index].seen);
    sides->of[index] = (cube_side){.seen = *seen, .stamp = stamp};
    *seen = (cube_sighting){0};
    read_all(sides);
}

void sides_remove(cube_sides *sides, int index) {
    sides_put(sides, index, &(cube_sighting){0}, 0);
}

void sides_move_corner(cube_sides *sides, int index, int corner, draw_point to) {
    sides->of[index].grid.corners[corner] = to;
    sides->of[index].moved = true;
    read_all(sides);
}

void sides_confirm(cube_sides *sides, int index) {
    sides->of[index].confirmed = true;
    read_all(sides);
}

void sides_choose_size(cube_sides *sides, int size) {
    sides->chosen_size = size;
    read_all(sides);
}

unsigned sides_missing_centres(const cube_sides *sides) {
    unsigned missing = (1U << COLOUR_COUNT) - 1;
    for (int i = 0; i < FACE_COUNT; i++) {
        const cube_side *side = &sides->of[i];
        if (side->state == SIDE_MISSING) {
            continue;
        }
        const int size = side->face.size;
        const unsigned centre = 1U << side->colours[middle_sticker(size, FACE_U)];
        if (side->state != SIDE_READ || !has_fixed_centres(size) || (missing & centre) == 0) {
            return 0;
        }
        missing &= ~centre;
    }
    return sides_count(sides, SIDE_READ) > 0 ? missing : 0;
}
