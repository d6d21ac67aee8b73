/* PLACEHOLDER */
#include "viewer/ui/places/place_view.h"

static float cards(ui_state *ui, draw_rect area) {
    (void)ui;
    return area.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    (void)ui;
    return (phone_plan){0};
}

const place_view exercise_view = {.cards = cards, .phone = plan_phone};
