#include "core/scan/grid/shape.h"

#include "core/scan/grid/vector.h"

/* From -1 at one side of the face to 1 at the other. */
static float from_middle(float widening, float size, float stickers) {
    const float beyond_inner = lesser(stickers - 1, 0) + greater(stickers - (size - 1), 0);
    return (stickers - size / 2 + widening * beyond_inner) / (size / 2 + widening);
}

draw_point shape_apply(face_shape shape, int size, draw_point place) {
    if (shape.widening == 0 && shape.bulge == 0) {
        return place;
    }
    const float x = from_middle(shape.widening, (float)size, place.x);
    const float y = from_middle(shape.widening, (float)size, place.y);
    const draw_point bowed = {x * (1 + shape.bulge * (1 - y * y)),
                              y * (1 + shape.bulge * (1 - x * x))};
    return point_times((draw_point){bowed.x + 1, bowed.y + 1}, (float)size / 2);
}
