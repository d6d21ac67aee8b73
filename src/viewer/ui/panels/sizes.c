/* The list of sizes, which opens from the button beside Switch Cube. */
#include "viewer/game/sizes.h"
#include "viewer/ui/panels/contents.h"

enum { PHONE_COLUMNS = 3 };

float sizes_draw(ui_state *ui, draw_rect area) {
    const int columns = ui->layout.phone ? PHONE_COLUMNS : 1;
    const float gap = ui->layout.phone ? FINGER_GAP : 2;
    const float height = widget_button_height(&ui->canvas);
    const float pitch = (area.width + gap) / (float)columns;
    draw_rect cell = {0};
    for (int size = CUBE_MIN_SIZE; size <= sizes_largest(ui->view); size++) {
        const int row = (size - CUBE_MIN_SIZE) / columns;
        cell = (draw_rect){area.x + pitch * (float)((size - CUBE_MIN_SIZE) % columns),
                           area.y + (height + gap) * (float)row, pitch - gap, height};
        const bool chosen = size == sizes_current(ui->view);
        const short_text label = short_text_of("Size: %s", control_size_name(size));
        if (ui->layout.phone) {
            canvas_box(&ui->canvas, cell, BUTTON_RADIUS, ui->theme.inset);
        }
        widget_item(&ui->canvas, cell,
                    (ui_element){.role = ROLE_RADIO,
                                 .label = label.text,
                                 .chosen = chosen,
                                 .action = chosen ? action_with(COMMAND_SHOW_SIZES, 0, size)
                                                  : action_with(COMMAND_SWITCH_SIZE, 0, size)},
                    2);
        canvas_label(&ui->canvas, cell, 0.5F, style_regular(TEXT_BODY, ui->theme.text),
                     control_size_name(size));
    }
    return rect_bottom(cell);
}
