#include "viewer/ui/ui.h"

#include "viewer/ui/arrange/arrange.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/spoken.h"

#include <string.h>

enum { SCROLL_LINE = 40 };

#define VIEW_DECLARATION(ID, name, ...) extern const place_view name##_view;
PLACES(VIEW_DECLARATION)

#define VIEW_ROW(ID, name, ...) &name##_view,
static const place_view *const place_views[PLACE_COUNT] = {PLACES(VIEW_ROW)};

static const place_view *view_of_place(const game_view *view) {
    const place_view *usual = place_views[view->in];
    const place_view *other = usual->variant != NULL ? usual->variant(view) : NULL;
    return other != NULL ? other : usual;
}

void ui_prepare(ui_state *ui, const game_view *view, const keymap *keys, text_measurer measurer) {
    ui->view = view;
    ui->keys = keys;
    ui->canvas.measurer = measurer;
    canvas_lose_pointer(&ui->canvas);
}

static bool has_element(const element_list *list, const char *label) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].action.id == COMMAND_TURN && strcmp(list->items[i].label, label) == 0) {
            return true;
        }
    }
    return false;
}

/* What a drag does, for somebody who cannot make one, unless the place has a button for it. */
static void describe_turns(ui_state *ui) {
    for (int i = 0; i < 2 * (FACE_COUNT + AXIS_COUNT); i++) {
        const ui_action action = action_with(COMMAND_TURN, i / 2, i % 2 == 0 ? 1 : 3);
        const short_text label = spoken_move(control_turn_of(ui, action));
        if (!has_element(&ui->canvas.elements, label.text)) {
            canvas_describe(&ui->canvas, (draw_rect){0},
                            (ui_element){.label = label.text, .action = action});
        }
    }
}

static void begin(ui_state *ui, ui_layout layout) {
    const game_view *view = ui->view;
    ui->layout = layout;
    ui->theme = theme_of(ui_setting(ui, SETTING_THEME) == THEME_DARK);
    ui->look = view->look;
    ui->palette = view->palette;
    ui->shows_front_mark = !view_of_place(view)->hides_front_mark;
    ui->shows_scene = ui->shows_method = ui->shows_stages = false;
    memset(ui->has_button, 0, sizeof ui->has_button);

    ui_canvas *canvas = &ui->canvas;
    canvas->theme = &ui->theme;
    canvas->scale = layout.scale;
    canvas->padding = layout.padding;
    canvas->compact = layout.compact;
    canvas->finger = layout.phone;
    canvas->window = layout.window;
    canvas_begin(canvas);
    if (ui->scrolled_panel != view->panel) {
        ui->scrolled_panel = view->panel;
        canvas->scrolls[SCROLL_PANEL].offset = 0;
    }
    if (ui->scrolled_place != view->in) {
        ui->scrolled_place = view->in;
        ui->enlarged_face = ui->depth_size = 0;
        ui->shows_times &= view->tab == TAB_TIMER;
        canvas->scrolls[SCROLL_CARDS].offset = 0;
        canvas->scrolls[SCROLL_STAGE].offset = 0;
    }
}

static void compose(ui_state *ui, ui_layout layout) {
    const place_view *place = view_of_place(ui->view);
    begin(ui, layout);
    const draw_rect notices = (layout.phone ? arrange_phone : arrange_desktop)(ui, place);
    if (place->has_cube_buttons ||
        (ui->view->tab == TAB_LEARN && command_available(ui->view, COMMAND_TURN))) {
        ui->canvas.section = SECTION_UNDRAWN;
        describe_turns(ui);
    }
    ui->canvas.section = SECTION_NOTICES;
    notices_draw(ui, notices);
    dialogs_draw(ui, layout.phone ? place->phone(ui).more : NULL);
    elements_finish(&ui->canvas.elements, (int32_t)(ui->view->panel * PLACE_COUNT + ui->view->in));
    widget_draw_focus(&ui->canvas, ui->layout.stage);
    widget_draw_tip(&ui->canvas);
}

void ui_build(ui_state *ui, ui_surface surface) {
    const float zoom = (float)settings_number(ui->view->settings, SETTING_SCALE) / 100;
    const place_view *place = view_of_place(ui->view);
    layout_wishes wishes = place->layout;
    wishes.large_stage = place->needs_large_stage != NULL && place->needs_large_stage(ui->view);
    const ui_layout layout = layout_window(surface, zoom, ui->view->overlay_hidden, wishes);
    const ui_hit hovered = ui->canvas.hovered;
    compose(ui, layout);
    /* Something else may have come to lie under a pointer that has not moved. */
    canvas_point(&ui->canvas, ui->canvas.pointer);
    const ui_hit *now = &ui->canvas.hovered;
    if (now->kind != HIT_SURFACE && !canvas_hit_is_for(&hovered, now->action)) {
        compose(ui, layout);
    }
}

void ui_build_net_picture(ui_state *ui, float width, float height, bool front_only) {
    const draw_rect all = {0, 0, width, height};
    begin(ui, (ui_layout){.scale = 1, .window = all});
    const cube_look look = {.cube = *ui->view->cube};
    net_draw(ui, rect_inset(all, height / 20), &look, (net_options){.front_only = front_only});
}

draw_rect ui_stage(const ui_state *ui) {
    const draw_rect stage = ui->layout.stage;
    const float scale = ui->layout.scale;
    return (draw_rect){stage.x * scale, stage.y * scale, stage.width * scale, stage.height * scale};
}

/* ---- The pointer ---- */

static game_command command_from(ui_state *ui, ui_action action) {
    const place_view *place = view_of_place(ui->view);
    action = place->translate != NULL ? place->translate(ui, action) : action;
    if (action.id == COMMAND_SET_COLOUR) {
        ui->edited_face = action.subject;
    } else if (action.id == ACTION_ENLARGE_FACE) {
        ui->enlarged_face = action.value;
    } else if (action.id == ACTION_SHOW_TIMES) {
        ui->shows_times = action.value != 0;
    } else if (action.id == ACTION_DEPTH) {
        ui->depth = action.value;
        ui->depth_size = ui->view->cube->size;
    } else if (action.id == ACTION_TEACH) {
        action = action_with(COMMAND_SET, SETTING_METHOD, METHOD_FIRST_TAUGHT + action.value);
    }
    if (action.id >= COMMAND_COUNT) {
        return (game_command){0};
    }
    if (action.id == COMMAND_TURN) {
        return (game_command){.id = COMMAND_TURN, .move = control_turn_of(ui, action)};
    }
    return (game_command){
        .id = (command_id)action.id, .subject = action.subject, .value = action.value};
}

bool ui_covers(const ui_state *ui, draw_point at) {
    return canvas_hit_at(&ui->canvas, at) != NULL;
}

bool ui_points_at_control(const ui_state *ui) {
    return ui->canvas.hovered.kind != HIT_SURFACE &&
           !canvas_is_hovered(&ui->canvas, ACTION_BESIDE_PANEL);
}

game_command ui_point(ui_state *ui, draw_point at) {
    const place_view *place = view_of_place(ui->view);
    const ui_action left = ui->canvas.hovered.action;
    const ui_action slid = canvas_point(&ui->canvas, at);
    const bool hovers =
        slid.id == COMMAND_NONE && place->hover != NULL && !canvas_is_hovered(&ui->canvas, left);
    return command_from(ui, hovers ? place->hover(left, ui->canvas.hovered.action) : slid);
}

game_command ui_press(ui_state *ui, draw_point at) {
    return command_from(ui, canvas_press(&ui->canvas, at));
}

game_command ui_release(ui_state *ui, draw_point at) {
    return command_from(ui, canvas_release(&ui->canvas, at));
}

game_command ui_slide(ui_state *ui, draw_point at) {
    return command_from(ui, canvas_point(&ui->canvas, at));
}

game_command ui_lose_pointer(ui_state *ui) {
    return command_from(ui, canvas_lose_pointer(&ui->canvas));
}

game_command ui_use_element(ui_state *ui, const ui_element *element, int32_t value) {
    ui_action action = element->disabled ? (ui_action){0} : element->action;
    if (element->role == ROLE_SLIDER) {
        action.value = value < 0 ? 0 : value > element->steps ? element->steps : value;
    }
    return command_from(ui, action);
}

/* ---- Keys that scroll ---- */

static float scroll_distance(int key, float page, float all) {
    switch (key) {
    case KEY_UP:
        return -SCROLL_LINE;
    case KEY_DOWN:
        return SCROLL_LINE;
    case KEY_PAGE_UP:
        return -page;
    case KEY_PAGE_DOWN:
        return page;
    case KEY_HOME:
        return -all;
    case KEY_END:
        return all;
    default:
        return 0;
    }
}

/* The page keys scroll the cards, unless they turn a file's pages or stop the clock. */
static bool is_for_the_cards(const game_view *view, const game_input *input) {
    const command_id command = input->command.id;
    const place_view *place = view_of_place(view);
    const bool turns_page = command == COMMAND_NEXT_CUBE || command == COMMAND_PREVIOUS_CUBE;
    return (input->key.key == KEY_PAGE_UP || input->key.key == KEY_PAGE_DOWN) &&
           (turns_page ? view->collection->list.count == 0 : command == COMMAND_NONE) &&
           (place->takes_any_key == NULL || !place->takes_any_key(view));
}

bool ui_scroll_by_key(ui_state *ui, const game_input *input) {
    if (ui->view->panel == PANEL_GOALS &&
        (input->key.key == KEY_UP || input->key.key == KEY_DOWN)) {
        return false; /* they pick the goal */
    }
    const bool has_panel = ui->view->panel != PANEL_NONE;
    ui_scroll *scroll = &ui->canvas.scrolls[has_panel ? SCROLL_PANEL : SCROLL_CARDS];
    const float distance = scroll_distance(input->key.key, 0.85F * scroll->shown, scroll->hidden);
    if (scroll->hidden <= 0 || distance == 0 || input->key.released || input->key.modifiers != 0 ||
        (!has_panel && !is_for_the_cards(ui->view, input))) {
        return false;
    }
    scroll->offset += distance;
    return true;
}
