#include "viewer/ui/places/learn/other_side.h"

#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/places/my_cube/parts.h"

/* What the large cube hides: all four sides of the top layer where the lesson's pictures show
 * those, and otherwise the far end, in which case it is also the way to go and look there. */
static draw_rect draw_box(ui_state *ui, draw_rect stage) {
    const course_exercise *exercise = &exercise_of(ui->view)->shown;
    const float size = fminf(fmaxf(0.22F * fminf(stage.width, stage.height), 64), 116);
    const draw_rect box = {stage.x, stage.y, size, size + 16};
    const diagram_style style = {
        .view = exercise->course->lessons[exercise->step.lesson].view,
        .from_below = !ui->look.from_below,
        .coloured = sticker_set_without(sticker_set_all(ui->look.cube.size), ui->look.dimmed)};
    const bool is_flat = style.view == RUBIK_VIEW_TOP;
    const bool is_active =
        !is_flat && canvas_button(&ui->canvas, box, place_action(EXERCISE_LOOK_UNDER, 0),
                                  style.from_below ? "Look from below" : "Look from above");
    canvas_box(&ui->canvas, box, CARD_RADIUS, is_active ? ui->theme.hovered : ui->theme.card);
    diagram_draw(ui, rect_inset(rect_row(box, box.y, size), 4), &ui->look.cube, &style,
                 is_flat ? (sticker_set){0} : ui->look.lit);
    canvas_label(&ui->canvas, rect_row(box, rect_bottom(box) - 19, 16), 0.5F,
                 style_regular(TEXT_HEADING, ui->theme.muted),
                 is_flat            ? "Your top"
                 : style.from_below ? "Below"
                                    : "Above");
    return box;
}

/* The cube stays within a circle, and makes way until that is clear of the box in its corner. */
static draw_rect clear_of(draw_rect stage, draw_rect box) {
    const float step = 4;
    while (stage.width > box.width && stage.height > step &&
           hypotf(rect_middle(stage).x - rect_right(box), rect_middle(stage).y - rect_bottom(box)) <
               0.45F * fminf(stage.width, stage.height)) {
        stage = rect_column(stage, stage.x + step, stage.width - step);
    }
    return stage;
}

draw_rect other_side_draw(ui_state *ui, draw_rect stage) {
    return clear_of(stage, draw_box(ui, stage));
}
