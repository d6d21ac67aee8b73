#include "viewer/ui/places/timer/phone.h"

static button_spec page_button(const char *label, bool shows_times) {
    return (button_spec){.action = action_with(ACTION_SHOW_TIMES, 0, shows_times),
                         .label = label,
                         .look = BUTTON_ON_CARD};
}

float timer_phone_head(ui_state *ui, draw_rect area) {
    const button_spec times = page_button("Times", true);
    draw_rect row = rect_row(area, area.y, FINGER_SIZE);
    widget_button_at_right(&ui->canvas, &row, &times, FINGER_GAP);
    timer_cube_choice(ui, row);
    return rect_bottom(row);
}

/* The shortest that drops solves, which is usually the Ao5. */
static const times_average *main_average(const times_statistics *all) {
    for (int i = 0; i < all->average_count; i++) {
        if (!all->averages[i].kind.is_mean || i + 1 == all->average_count) {
            return &all->averages[i];
        }
    }
    return NULL;
}

/* Its name comes first, as the figures give way where there is no room. */
float timer_phone_summary(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    const timer_session *session = &timer->session;
    const bool is_unsaved = timer->times.retry.failing;
    const bool has_figures = !is_unsaved && timer_shows_target(timer);
    const times_average *average = main_average(&session->statistics);
    const text_style style =
        style_regular(TEXT_SMALL, is_unsaved ? ui->theme.bad : ui->theme.muted);
    const draw_rect row = rect_row(area, area.y, 20);
    short_text figures[3] = {
        short_text_of(" · %zu %s", session->count, session->count == 1 ? "solve" : "solves")};
    if (session->count > 0) {
        const bool is_typing = ui->view->in == PLACE_TIMER_ENTRY;
        const times_result last = session->singles[session->trend_count - 1];
        figures[1] =
            short_text_of(" · %s %s", is_typing ? "last" : "best",
                          times_result_text(is_typing ? last : session->statistics.best).text);
    }
    if (average != NULL && average->current != RESULT_NONE) {
        figures[2] =
            short_text_of(" · %s %s", short_text_capital(averages_name(average->kind).text).text,
                          times_result_text(average->current).text);
    }
    const safe_text name = safe_text_of(timer_target(timer).name);
    short_text text = is_unsaved
                          ? short_text_of("New times are not saved yet")
                          : short_text_of("%s%s", has_figures ? "" : "New times go to ", name.text);
    for (int first = 0; has_figures && first < 3; first++) {
        short_text longer = text;
        for (int i = first; i < 3; i++) {
            short_text_add(&longer, "%s", figures[i].text);
        }
        if (canvas_width(&ui->canvas, style, longer.text) <= row.width) {
            text = longer;
            break;
        }
    }
    widget_text(&ui->canvas, row, 0.5F, style, text.text);
    return rect_bottom(row);
}

static float times_foot(ui_state *ui, draw_rect area) {
    button_spec back = page_button("Back to the Clock", false);
    back.look = BUTTON_PRIMARY;
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, &back, 1);
    return card.next.y;
}

phone_plan timer_phone_plan(const ui_state *ui, phone_plan usual) {
    const game_timer *timer = timer_of(ui->view);
    if ((ui->shows_times || timer->page != PAGE_TIMES) && !attempt_is_under_way(&timer->attempt)) {
        return (phone_plan){.body = timer_cards,
                            .foot = times_foot,
                            .page = 1 + (int)timer->page,
                            .stage = STAGE_ABSENT};
    }
    return usual;
}

ui_action timer_phone_translate(ui_state *ui, ui_action action) {
    const bool goes_back = action.id == ACTION_SHOW_TIMES && action.value == 0;
    const bool types_scrambles =
        is_place_action(action, TIMER_TYPE) && action.value == ENTRY_SCRAMBLES;
    ui->shows_times &= !goes_back && !types_scrambles && !is_place_action(action, TIMER_REPLAY) &&
                       !is_place_action(action, TIMER_SOLVE_AGAIN) &&
                       !is_place_action(action, TIMER_PREVIOUS_SCRAMBLE);
    return goes_back && timer_of(ui->view)->page != PAGE_TIMES
               ? place_action(TIMER_SHOW_PAGE, PAGE_TIMES)
               : action;
}
