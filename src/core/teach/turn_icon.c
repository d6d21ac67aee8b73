#include "core/teach/turn_icon.h"

enum { GAP = 6, MARGIN = 10, HEAD_LENGTH = 24, HEAD_WIDTH = 14, BACK_OFFSET = 30 };

static int sign(int value) {
    return (value > 0) - (value < 0);
}

/* The arrow runs through the points, backwards if `is_reversed`. Its last part is level or upright.
 */
static void add_arrow(turn_icon *icon, const diagram_point *points, int count, bool is_reversed,
                      int heads) {
    for (int i = 0; i < count; i++) {
        icon->shaft[icon->shaft_count++] = points[is_reversed ? count - 1 - i : i];
    }
    diagram_point *end = &icon->shaft[count - 1];
    const diagram_point way = {sign(end->x - end[-1].x), sign(end->y - end[-1].y)};
    for (diagram_point tip = *end; icon->head_count < heads; icon->head_count++) {
        const diagram_point base = {tip.x - HEAD_LENGTH * way.x, tip.y - HEAD_LENGTH * way.y};
        diagram_point *head = icon->heads[icon->head_count];
        head[0] = tip;
        head[1] = (diagram_point){base.x - HEAD_WIDTH * way.y, base.y + HEAD_WIDTH * way.x};
        head[2] = (diagram_point){base.x + HEAD_WIDTH * way.y, base.y - HEAD_WIDTH * way.x};
        *end = icon->head_count == 0 ? base : *end;
        tip = (diagram_point){base.x + 2 * way.x, base.y + 2 * way.y};
    }
}

static void add_layer(turn_icon *icon, diagram_box box, bool turns) {
    icon->layers[icon->layer_count].box = box;
    icon->layers[icon->layer_count++].turns = turns;
}

/* Columns that go up or down, or rows that go left or right. */
static void add_strips(turn_icon *icon, cube_move move, bool is_reversed, int heads) {
    const int pitch = (TURN_ICON_SIZE + GAP) / move.size;
    const bool are_rows = move.axis == AXIS_Y;
    int sum = 0; /* of the middles of the layers that turn */
    for (int i = 0; i < move.size; i++) {
        const bool turns = move_has_layer(move, are_rows ? move.size - 1 - i : i);
        add_layer(icon,
                  are_rows ? (diagram_box){{0, i * pitch}, {TURN_ICON_SIZE, pitch - GAP}}
                           : (diagram_box){{i * pitch, 0}, {pitch - GAP, TURN_ICON_SIZE}},
                  turns);
        sum += turns ? i * pitch + (pitch - GAP) / 2 : 0;
    }
    /* An outer layer of a large cube is narrower than the arrow's head. */
    int middle = move_kind_of(move) == MOVE_ROTATION ? TURN_ICON_SIZE / 2
                                                     : sum / __builtin_popcount(move.layers);
    middle = middle < HEAD_WIDTH ? HEAD_WIDTH : middle;
    middle = middle > TURN_ICON_SIZE - HEAD_WIDTH && move.size > 3 ? TURN_ICON_SIZE - HEAD_WIDTH
                                                                   : middle;
    const int far = TURN_ICON_SIZE - MARGIN;
    const diagram_point leftwards[] = {{far, middle}, {MARGIN, middle}};
    const diagram_point upwards[] = {{middle, far}, {middle, MARGIN}};
    add_arrow(icon, are_rows ? leftwards : upwards, 2, is_reversed, heads);
}

turn_icon turn_icon_of(cube_move move) {
    const int heads = move.turns == 2 ? 2 : 1;
    const bool is_reversed =
        move.turns == 2 ? !face_is_positive(move_leading_face(move)) : move.turns == 3;
    const int side = TURN_ICON_SIZE - BACK_OFFSET;
    turn_icon icon = {0};
    if (move.axis != AXIS_Z) {
        add_strips(&icon, move, is_reversed, heads);
    } else if (move_has_layer(move, move.size - 1)) {
        const diagram_point clockwise[] = {{18, 26}, {72, 26}, {72, 88}};
        const diagram_point anticlockwise[] = {{82, 26}, {28, 26}, {28, 88}};
        add_layer(&icon, (diagram_box){{0, 0}, {TURN_ICON_SIZE, TURN_ICON_SIZE}}, true);
        add_arrow(&icon, is_reversed ? anticlockwise : clockwise, 3, false, heads);
    } else { /* the back looks out from behind the front */
        const diagram_point rightwards[] = {{22, BACK_OFFSET / 2}, {94, BACK_OFFSET / 2}};
        add_layer(&icon, (diagram_box){{16, 0}, {TURN_ICON_SIZE - 16, side + 12}}, true);
        add_layer(&icon, (diagram_box){{0, BACK_OFFSET}, {TURN_ICON_SIZE - 16, side}}, false);
        add_arrow(&icon, rightwards, 2, is_reversed, heads);
    }
    return icon;
}
