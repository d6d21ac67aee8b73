#include "ui/modes/views.h"

#include "ui/modes/timer/timer_views.h"

static const mode_view ordinary_view = {0};

const mode_view *view_of_mode(const game_mode *mode) {
    static const mode_view *const views[] = {
        &ordinary_view,
        &screen_timer_view,
        &real_timer_view,
    };
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        if (views[i]->mode == mode) {
            return views[i];
        }
    }
    return &ordinary_view;
}
