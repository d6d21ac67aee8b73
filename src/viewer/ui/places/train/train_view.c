/* Faster: the list of topics, and how each page is arranged in a window and on a phone. */
#include "core/base/array.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/learn/learn_column.h"
#include "viewer/ui/places/train/case_chart.h"
#include "viewer/ui/places/train/pages.h"

enum { MOST_LIST_WIDTH = 320 };
enum { MIN_HEIGHT_FOR_ABOUT = 420, MIN_HEIGHT_FOR_TIMELINE = 600 };

static bool shows_chart(const game_train *train) {
    return train->page == PAGE_TOPIC && !topic_has_sizes(train->topic);
}

static int page_number(const game_train *train) {
    return 1 + (int)train->page * TRAIN_TOPIC_COUNT + (int)train->topic;
}

/* ---- The list ---- */

static float draw_topics(ui_state *ui, draw_rect area) {
    const game_train *train = train_of(ui->view);
    const bool has_topic = train->page == PAGE_TOPIC || train->page == PAGE_CASE;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (ui->layout.menu.width > 0) {
        const draw_rect row = card_row(&card, 34);
        const ui_element about = {.label = "About CFOP",
                                  .chosen = train->page == PAGE_OVERVIEW,
                                  .action = place_action(TRAIN_OPEN_TOPIC, -1)};
        if (canvas_control(&ui->canvas, row, about) != CONTROL_IDLE || about.chosen) {
            canvas_box(&ui->canvas, row, BUTTON_RADIUS,
                       about.chosen ? ui->theme.button : ui->theme.hovered);
        }
        canvas_label(&ui->canvas, rect_inset(row, 8), 0,
                     (about.chosen ? style_bold : style_regular)(TEXT_BODY + 1, ui->theme.text),
                     about.label);
    }
    for (train_topic topic = 0; topic < TRAIN_TOPIC_COUNT; topic++) {
        const int known = progress_known_count(ui->view, topic);
        const int count = topic_case_count(topic);
        const short_text standing = short_text_of("%d of %d", known, count);
        const draw_rect corner = {area.x + 8, card.next.y + 7, area.width - 16, 20};
        learn_column_row(
            ui, &card,
            &(learn_column_item){.title = topic_info_of(topic)->title,
                                 .spoken = standing.text,
                                 .done = (float)known / (float)count,
                                 .is_chosen = has_topic && topic == train->topic,
                                 .action = place_action(TRAIN_OPEN_TOPIC, (int)topic)});
        canvas_label(&ui->canvas, corner, 1, style_regular(12, ui->theme.muted), standing.text);
    }
    return card.next.y;
}

static float draw_other_places(ui_state *ui, draw_rect area) {
    const button_spec buttons[] = {
        train_button("A guided solve", "t", TRAIN_OPEN_PLACE, PLACE_CFOP_LESSON),
        train_button("The coach", "c", TRAIN_OPEN_PLACE, PLACE_COACH)};
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, buttons, COUNT_OF(buttons));
    return card.next.y;
}

static void draw_menu(ui_state *ui, draw_rect rect) {
    learn_column_draw(ui, rect, true, draw_topics, draw_other_places);
}

/* ---- The head of a topic or a case ---- */

static void choice_buttons(ui_state *ui, ui_card *card, draw_rect *row) {
    button_spec buttons[] = {train_button("All", "a", TRAIN_CHOOSE, CHOOSE_ALL),
                             train_button("None", "n", TRAIN_CHOOSE, CHOOSE_NONE),
                             train_button("Slow", "s", TRAIN_CHOOSE, CHOOSE_SLOW)};
    buttons[0].spoken = "Choose all";
    buttons[1].spoken = "Choose none";
    buttons[2].spoken = "Choose the slow and missed ones";
    const float title = canvas_width(&ui->canvas, style_bold(20, ui->theme.text),
                                     topic_info_of(train_of(ui->view)->topic)->title);
    float spare = row->width - title;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        spare -= widget_button_width(&ui->canvas, &buttons[i]) + FINGER_GAP;
    }
    if (spare < 0) {
        card_buttons(card, buttons, COUNT_OF(buttons));
        return;
    }
    for (size_t i = COUNT_OF(buttons); i-- > 0;) {
        widget_button_at_right(&ui->canvas, row, &buttons[i], FINGER_GAP);
    }
}

static void step_buttons(ui_state *ui, draw_rect *row) {
    button_spec buttons[] = {train_button("‹", "", TRAIN_STEP, -1),
                             train_button("›", "", TRAIN_STEP, 1)};
    buttons[0].spoken = "Previous case";
    buttons[1].spoken = "Next case";
    for (size_t i = COUNT_OF(buttons); i-- > 0;) {
        widget_button(&ui->canvas, rect_column(*row, rect_right(*row) - FINGER_SIZE, FINGER_SIZE),
                      &buttons[i]);
        row->width -= FINGER_SIZE + FINGER_GAP;
    }
}

static float draw_head(ui_state *ui, draw_rect area) {
    const game_train *train = train_of(ui->view);
    const char *title = topic_info_of(train->topic)->title;
    ui_card card = card_without_edges(&ui->canvas, area);
    draw_rect row = card_row(&card, widget_button_height(&ui->canvas));
    if (train->page == PAGE_CASE) {
        train_back_button(ui, &row, "the cases");
        step_buttons(ui, &row);
    } else if (ui->layout.menu.width == 0 && !pages_foot_goes_back(ui)) {
        train_back_button(ui, &row, "the list");
    }
    if (shows_chart(train)) {
        choice_buttons(ui, &card, &row);
    }
    train_head_title(ui, row, title);
    return card.next.y;
}

static float draw_about(ui_state *ui, draw_rect area) {
    const short_text text =
        short_text_of("%s %s a diagram for its algorithm, and tick the cases to drill.",
                      topic_info_of(train_of(ui->view)->topic)->about, ui_capital_verb(ui));
    return widget_paragraph(&ui->canvas, area, style_regular(TEXT_SMALL, ui->theme.muted),
                            text.text);
}

/* ---- In a window ---- */

/* The keys never look at a case that is out of sight. */
static void follow_looked_at(ui_state *ui, draw_rect rect) {
    enum { ROOM_FOR_HEADING = 34 };
    const draw_rect tile = case_chart_find(ui, rect.width);
    float *offset = &ui->canvas.scrolls[SCROLL_STAGE].offset;
    *offset = fminf(fmaxf(*offset, rect_bottom(tile) - rect.height), tile.y - ROOM_FOR_HEADING);
}

static void draw_chart(ui_state *ui, draw_rect rect, bool is_new) {
    if (rect.height >= MIN_HEIGHT_FOR_ABOUT) {
        const float bottom = draw_about(ui, rect) + 4;
        rect = rect_row(rect, bottom, rect_bottom(rect) - bottom);
    }
    rect.width -= ui->layout.tall ? 8 : 0; /* for the scroll bar */
    if (is_new) {
        follow_looked_at(ui, rect);
    }
    const float height = control_measure(ui, case_chart_draw, rect.width);
    canvas_surface(&ui->canvas, rect);
    case_chart_draw(ui, widget_scroll_begin(&ui->canvas, rect, SCROLL_STAGE, height));
    widget_scroll_end(&ui->canvas);
}

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    const game_train *train = train_of(ui->view);
    if (ui->layout.phone) {
        return shows_chart(train) ? (draw_rect){0} : rect;
    }
    const bool is_new = train_page_has_changed(ui, page_number(train) * TOPIC_MOST_CASES +
                                                       train_looked_at(train).number);
    if (is_new) {
        ui->canvas.scrolls[SCROLL_CARDS].offset = 0;
    }
    if (train->page == PAGE_OVERVIEW && ui->layout.menu.width == 0) {
        const float width = rect.width < 2 * MOST_LIST_WIDTH ? rect.width : MOST_LIST_WIDTH;
        draw_menu(ui, rect_column(rect, rect.x, width));
        return rect_column(rect, rect.x + width, rect.width - width);
    }
    if (train->page == PAGE_OVERVIEW || train->page == PAGE_SHEET) {
        return rect;
    }
    const float top = draw_head(ui, rect) + ui->layout.gap / 2;
    rect = rect_row(rect, top, fmaxf(rect_bottom(rect) - top, 0));
    if (!shows_chart(train)) {
        return rect;
    }
    draw_chart(ui, rect, is_new);
    return (draw_rect){0};
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    const game_train *train = train_of(ui->view);
    if (train->page == PAGE_OVERVIEW) {
        train_panel(ui, rect, pages_overview, NULL);
    } else if (train->page == PAGE_TOPIC) {
        train_panel(ui, rect, shows_chart(train) ? pages_case_summary : pages_sizes,
                    pages_drill_foot);
    } else if (train->page == PAGE_CASE) {
        train_panel(ui, rect, pages_case, pages_case_foot);
    } else {
        train_panel(ui, rect, pages_sheet, pages_sheet_foot);
    }
}

/* ---- On a phone ---- */

static float phone_switch(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    learn_column_switch(ui, &card, true);
    return card.next.y;
}

static float phone_overview(ui_state *ui, draw_rect area) {
    const float bottom = draw_topics(ui, area) + ui->layout.gap;
    return pages_overview(ui, rect_row(area, bottom, 0));
}

/* The way back from a case ends at that case. The body is measured before the page would be
 * scrolled to its top, so this comes first. */
static float phone_chart(ui_state *ui, draw_rect area) {
    if (train_page_has_changed(ui, page_number(train_of(ui->view)))) {
        ui->canvas.scrolls[SCROLL_CARDS].offset =
            case_chart_find(ui, area.width).y - 0.25F * ui->layout.content.height;
    }
    area.y = draw_about(ui, area);
    area.y = pages_slot(ui, area);
    area.y = case_chart_draw(ui, area);
    return pages_own_algorithms(ui, area);
}

static float phone_case_foot(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    if (ui->layout.content.height >= MIN_HEIGHT_FOR_TIMELINE) {
        timeline_row(ui, &card);
    }
    return pages_case_foot(ui, card.next);
}

/* Upright, a stage with no height keeps the head in sight above the long chart. */
static phone_plan plan_chart(const ui_layout *layout) {
    return (phone_plan){draw_head,        phone_chart,
                        pages_drill_foot, .stage = layout->tall ? STAGE_KEEPS_SIZE : STAGE_ABSENT,
                        .least_stage = 1, .least_body = layout->content.height,
                        .is_steady = true};
}

static phone_plan plan_page(const game_train *train, const ui_layout *layout) {
    switch (train->page) {
    case PAGE_OVERVIEW:
        return (phone_plan){phone_switch, phone_overview, draw_other_places, .stage = STAGE_ABSENT};
    case PAGE_TOPIC:
        return shows_chart(train)
                   ? plan_chart(layout)
                   : (phone_plan){draw_head, pages_sizes, pages_drill_foot, .least_body = 330};
    case PAGE_CASE:
        return (phone_plan){draw_head, pages_case, phone_case_foot, .least_body = 250,
                            .is_steady = true};
    default:
        return (phone_plan){.body = pages_sheet, .foot = pages_sheet_foot, .stage = STAGE_ABSENT};
    }
}

static phone_plan plan_phone(const ui_state *ui) {
    phone_plan plan = plan_page(train_of(ui->view), &ui->layout);
    plan.page = page_number(train_of(ui->view));
    return plan;
}

/* ---- The views ---- */

static const place_view case_view = {.panel = draw_panel,
                                     .menu = draw_menu,
                                     .phone = plan_phone,
                                     .stage = draw_stage,
                                     .layout = {.has_menu = true}};

static const place_view *variant(const game_view *view) {
    return train_of(view)->page == PAGE_CASE ? &case_view : NULL;
}

const place_view train_view = {.variant = variant,
                               .panel = draw_panel,
                               .menu = draw_menu,
                               .phone = plan_phone,
                               .stage = draw_stage,
                               .notice_depth = 0.7F,
                               .hides_front_mark = true,
                               .layout = {.has_menu = true, .bar = BAR_NEVER}};
