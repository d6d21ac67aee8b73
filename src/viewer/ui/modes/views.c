#include "viewer/ui/modes/views.h"

#include "core/base/array.h"
#include "viewer/ui/modes/timer/timer_views.h"

enum { LEAST_BAR_FOR_KEYS = 600 };

static const mode_view ordinary_view = {0};

const mode_view *view_of_mode(const game_mode *mode) {
    static const mode_view *const views[] = {
        &ordinary_view, &screen_timer_view, &real_timer_view,
        &paint_view,    &typing_view,       &gallery_view,
    };
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        if (views[i]->mode == mode) {
            return views[i];
        }
    }
    return &ordinary_view;
}

draw_rect mode_bar(ui_state *ui, draw_rect rect, button_spec main, const char *longest_label) {
    const float margin = ui->layout.compact ? 6 : 14;
    const float gap = ui->layout.compact ? 5 : 8;
    button_spec cancel = button_for(ui, COMMAND_ESCAPE, BUTTON_ON_CARD);
    button_spec widest = {.label = longest_label, .key = {"Enter"}};
    cancel.label = "Cancel";
    if (rect.width < LEAST_BAR_FOR_KEYS) {
        cancel.key = main.key = widest.key = (chord_name){""};
    }
    card_ground(ui, rect);
    draw_rect place = rect_centred(rect, button_width(ui, &widest), ui->layout.compact ? 32 : 40);
    place.x = rect_right(rect) - margin - place.width;
    button(ui, place, &main);
    place.width = button_width(ui, &cancel);
    place.x -= gap + place.width;
    button(ui, place, &cancel);
    return (draw_rect){rect.x + margin, rect.y, place.x - rect.x - 2 * margin, rect.height};
}
