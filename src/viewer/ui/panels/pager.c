#include "viewer/ui/panels/panels.h"

#include <stdio.h>

draw_rect pager_draw(ui_state *ui, draw_rect stage) {
    const game_collection *collection = &ui->game->collection;
    if (collection->count == 0) {
        return stage;
    }
    char text[sizeof collection->name + 64];
    snprintf(text, sizeof text, "%zu of %zu · %s", collection->current + 1, collection->count,
             collection->name.text);
    const text_style style = regular(TEXT_SMALL, ui->theme.text);
    const float size = button_height(ui);
    const float width = fminf(canvas_width(ui, style, text) + 3 * size + 32, stage.width);
    const draw_rect bar = {rect_middle(stage).x - width / 2, rect_bottom(stage) - size - 8, width,
                           size + 8};
    card_ground(ui, bar);
    const float y = bar.y + 4;
    icon_button(ui, (draw_rect){bar.x + 4, y, size, size}, ICON_BACK,
                command_of(COMMAND_PREVIOUS_CUBE));
    canvas_label(ui, (draw_rect){bar.x + size + 12, y, width - 3 * size - 26, size}, 0.5F, style,
                 text);
    icon_button(ui, (draw_rect){rect_right(bar) - 2 * size - 6, y, size, size}, ICON_FORWARD,
                command_of(COMMAND_NEXT_CUBE));
    icon_button(ui, (draw_rect){rect_right(bar) - size - 4, y, size, size}, ICON_CLOSE,
                command_of(COMMAND_CLOSE_FILE));
    stage.height -= bar.height;
    return stage;
}
