/* Play: the hint or the lesson, the method, the goal, the cube's name and a file's pager. */
#include "core/base/array.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/place_view.h"

enum { MIN_ROOM_FOR_LESSON_AND_METHOD = 440 };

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
        card.next.y += 6;
    }
    if (control_offers_taught_methods(ui)) {
        control_taught_methods(ui, card_row(&card, widget_button_height(&ui->canvas) + 2));
        card.next.y += 6;
    }
    if (choice < METHOD_FIRST_TAUGHT) {
        const draw_rect row = card_row(&card, widget_button_height(&ui->canvas));
        const bool lacks_lessons = ui_setting(ui, SETTING_METHOD) >= METHOD_FIRST_TAUGHT;
        if (choice == METHOD_RETRACE || lacks_lessons ||
            !command_available(ui->view, COMMAND_SHOW_GOALS)) {
            widget_text(&ui->canvas, row, 0, style_regular(TEXT_SMALL, ui->theme.muted),
                        choice == METHOD_RETRACE ? "Undoes every move, the last first."
                        : lacks_lessons          ? "No lessons for this size, so it is Shortest."
                                                 : "Takes the shortest way that is found.");
        } else {
            goals_draw_button(ui, row);
        }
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
    /* A lesson's words change with each move, and the card should not come and go with them. */
    ui->shows_method = ui->view->advice->teaching ? room >= MIN_ROOM_FOR_LESSON_AND_METHOD
                                                  : control_measure(ui, draw_cards, width) <= room;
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
    const float edge = ui->layout.phone ? 0 : 4;
    const float width =
        fminf(canvas_width(&ui->canvas, style, text.text) + 3 * size + 32, stage.width);
    stage.height -= size + 2 * edge;
    const draw_rect bar =
        rect_centred(rect_row(stage, rect_bottom(stage), size + 2 * edge), width, size + 2 * edge);
    card_background(&ui->canvas, bar);
    draw_rect row = rect_inset(bar, edge);
    pager_buttons(ui, &row);
    row = rect_column(row, row.x + 2 * edge, row.width - 4 * edge);
    const bool is_brief =
        ui->layout.phone && canvas_width(&ui->canvas, style, text.text) > row.width;
    canvas_label(&ui->canvas, row, 0.5F, style,
                 is_brief
                     ? short_text_of("%zu of %zu", collection->reached, collection->list.count).text
                     : text.text);
    canvas_describe_as(&ui->canvas, row, ROLE_TEXT, text.text);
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
    return ui->view->overlay_hidden ? rect
                                    : draw_name(ui, draw_pager(ui, goals_draw_bar(ui, rect)));
}

/* ---- On a phone ---- */

enum { MIN_HEIGHT_FOR_LESSER_BUTTONS = 540, LESSON_HEIGHT = 176, HINT_HEIGHT = 140 };
enum { MOST_IN_ROW = 4, MIN_WIDTH_FOR_RESET = 340 };

static float phone_body(ui_state *ui, draw_rect area) {
    const game_advice *advice = ui->view->advice;
    float bottom = area.y;
    if (advice->teaching) {
        bottom = help_lesson_cards(ui, area);
    } else if (advice_is_asked_for(advice) && !advice_is_done(advice)) {
        bottom = help_hint_card(ui, area);
    }
    area.y = bottom > area.y ? bottom + ui->layout.gap : bottom;
    return ui->view->tables->building ? tables_card(ui, area) : bottom;
}

/* A lesson is for solving it oneself, so there nothing stands out until the cube is solved. */
static command_id main_command(const game_view *view) {
    if (view->tab == TAB_PLAY || playback_is_running(view->playback)) {
        return COMMAND_AUTOSOLVE;
    }
    return cube_is_solved(view->cube) ? COMMAND_SHUFFLE : COMMAND_NONE;
}

static void command_row(ui_state *ui, ui_card *card, const command_id *commands, int count,
                        float height) {
    button_spec specs[MOST_IN_ROW];
    for (int i = 0; i < count; i++) {
        const button_look look =
            commands[i] == main_command(ui->view) ? BUTTON_PRIMARY : BUTTON_PLAIN;
        specs[i] = commands[i] == COMMAND_SHOW_SIZES ? control_size_button(ui, look)
                                                     : control_button(ui, commands[i], look);
        specs[i].disabled |= commands[i] == COMMAND_TOGGLE_CUTOUT && !ui->shows_cutout;
        ui->has_button[commands[i]] = true;
    }
    card_buttons_of_height(card, specs, count, height);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    static const command_id solving[] = {COMMAND_SHUFFLE, COMMAND_HINT, COMMAND_AUTOSOLVE};
    static const command_id lesser[] = {COMMAND_SWITCH_SIZE, COMMAND_SHOW_SIZES,
                                        COMMAND_TOGGLE_CUTOUT, COMMAND_RESET};
    ui_card card = card_without_edges(&ui->canvas, area);
    timeline_row(ui, &card);
    command_row(ui, &card, solving, COUNT_OF(solving), control_main_height(ui));
    if (ui->layout.content.height >= MIN_HEIGHT_FOR_LESSER_BUTTONS && !ui->view->advice->teaching) {
        command_row(ui, &card, lesser, MOST_IN_ROW - (area.width < MIN_WIDTH_FOR_RESET),
                    FINGER_SIZE);
    }
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    const game_advice *advice = ui->view->advice;
    /* Each move of a lesson brings its words back into sight. */
    return (phone_plan){.body = phone_body,
                        .foot = phone_foot,
                        .least_body = advice->teaching
                                          ? fmaxf(LESSON_HEIGHT, 0.32F * ui->layout.content.height)
                                          : HINT_HEIGHT,
                        .is_steady = advice->teaching,
                        .page = (int)ui->view->board->history.record.line.cursor};
}

const place_view play_view = {.cards = draw_cards,
                              .phone = plan_phone,
                              .stage = draw_stage,
                              .fit_cards = fit_cards,
                              .shows_cutout = help_leaves_room_for_cutout,
                              .has_cube_buttons = true};
