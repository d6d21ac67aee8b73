/* Play and Learn: the hint or the lesson, the method, the cube's name and a file's pager. */
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/place_view.h"

static void speed_row(ui_state *ui, draw_rect row) {
    const text_style style =
        style_regular(ui->layout.compact ? TEXT_SMALL : TEXT_BODY, ui->theme.muted);
    const int speed = ui_setting(ui, SETTING_SPEED);
    canvas_label(&ui->canvas, row, 0, style, "Speed");
    canvas_label(&ui->canvas, row, 1, style, setting_choice_at(SETTING_SPEED, speed).label);
    control_speed_slider(ui, rect_column(row, row.x + 50, row.width - 90));
}

static float method_card(ui_state *ui, draw_rect area) {
    const int choice = ui->view->advice->choice;
    const bool brief = ui->layout.compact || ui->view->advice->teaching;
    ui_card card = card_begin(&ui->canvas, area, brief ? NULL : "SOLVE BY");
    if (ui->view->tab == TAB_PLAY) {
        control_segments(ui, card_row(&card, widget_button_height(&ui->canvas) + 2),
                         SETTING_METHOD);
        card.next.y += choice < METHOD_FIRST_TAUGHT ? 4 : 10;
    }
    if (choice < METHOD_FIRST_TAUGHT) {
        card_note(&card, choice == METHOD_RETRACE ? "Undoes every move, the last first."
                                                  : "Finds the fewest moves.");
    }
    speed_row(ui, card_row(&card, brief ? 20 : 32));
    return card_end(&card);
}

static float tables_card(ui_state *ui, draw_rect area) {
    const game_tables *tables = ui->view->tables;
    ui_card card = card_begin(&ui->canvas, area, NULL);
    const short_text text =
        short_text_of("Building tables: about %s left", tables_time(tables).text);
    card_note(&card, text.text);
    card_space(&card);
    widget_progress_bar(&ui->canvas, card_row(&card, 6), (float)tables->status.fraction);
    control_card_button(ui, &card, COMMAND_CANCEL_TABLES, NULL);
    return card_end(&card);
}

static float draw_cards(ui_state *ui, draw_rect area) {
    float bottom = (ui->view->advice->teaching ? help_lesson_cards : help_hint_card)(ui, area);
    if (ui->view->tables->building) {
        bottom = tables_card(ui, rect_row(area, bottom + ui->layout.gap, 0));
    }
    return ui->shows_method ? method_card(ui, rect_row(area, bottom + ui->layout.gap, 0)) : bottom;
}

/* The method's card is left to the More menu if the cards do not fit with it. */
static bool fit_cards(ui_state *ui, float width, float room) {
    ui->shows_method = true;
    ui->shows_method = control_measure(ui, draw_cards, width) <= room;
    return ui->view->advice->teaching;
}

static short_text position_text(const game_collection *collection) {
    const cube_list *list = &collection->list;
    if (collection->reached == 0) {
        return short_text_of("%zu cubes · %s", list->count, list->name.text);
    }
    return short_text_of("%s%zu of %zu · %s", collection->is_shown ? "" : "Left at ",
                         collection->reached, list->count, list->name.text);
}

/* Takes their room from the ends of `row`. */
static void pager_buttons(ui_state *ui, draw_rect *row) {
    const float size = row->height;
    const float right = rect_right(*row);
    control_icon_button(ui, rect_column(*row, row->x, size), ICON_BACK,
                        action_of(COMMAND_PREVIOUS_CUBE), NULL);
    control_icon_button(ui, rect_column(*row, right - 2 * size - 2, size), ICON_FORWARD,
                        action_of(COMMAND_NEXT_CUBE), NULL);
    control_icon_button(ui, rect_column(*row, right - size, size), ICON_CLOSE,
                        action_of(COMMAND_CLOSE_FILE), NULL);
    *row = rect_column(*row, row->x + size, row->width - 3 * size - 2);
}

/* Under the cube, its name and then an open file's pager. Each returns what it leaves. */
static draw_rect draw_pager(ui_state *ui, draw_rect stage) {
    const game_collection *collection = ui->view->collection;
    if (collection->list.count == 0) {
        return stage;
    }
    const short_text text = position_text(collection);
    const text_style style =
        style_regular(TEXT_SMALL, collection->is_shown ? ui->theme.text : ui->theme.muted);
    const float size = widget_button_height(&ui->canvas);
    const float width =
        fminf(canvas_width(&ui->canvas, style, text.text) + 3 * size + 32, stage.width);
    stage.height -= size + 8;
    const draw_rect bar =
        rect_centred(rect_row(stage, rect_bottom(stage), size + 8), width, size + 8);
    card_background(&ui->canvas, bar);
    draw_rect row = rect_inset(bar, 4);
    pager_buttons(ui, &row);
    widget_text(&ui->canvas, rect_column(row, row.x + 8, row.width - 16), 0.5F, style, text.text);
    return stage;
}

static draw_rect draw_name(ui_state *ui, draw_rect stage) {
    const game_history *history = &ui->view->board->history;
    const pooled_text name = history_setup(history)->name;
    if (name == 0) {
        return stage;
    }
    const float height = ui->layout.compact ? 22 : 36;
    stage.height -= height;
    widget_text(&ui->canvas, rect_row(stage, rect_bottom(stage), height), 0.5F,
                style_bold(ui->layout.compact ? TEXT_BODY : 20, ui->theme.text),
                history_text(history, name));
    return stage;
}

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    return ui->view->overlay_hidden ? rect : draw_name(ui, draw_pager(ui, rect));
}

const place_view play_view = {.cards = draw_cards,
                              .stage = draw_stage,
                              .fit_cards = fit_cards,
                              .shows_cutout = help_leaves_room_for_cutout,
                              .has_cube_buttons = true};

const place_view learn_view = {.cards = draw_cards,
                               .stage = draw_stage,
                               .fit_cards = fit_cards,
                               .shows_cutout = help_leaves_room_for_cutout,
                               .has_cube_buttons = true};
