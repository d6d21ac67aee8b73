#include "viewer/ui/ui.h"

#include "viewer/ui/modes/views.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"

#include <string.h>

enum { LEAST_HEIGHT_FOR_HEADING = 150, LEAST_ROOMY_CUTOUT = 160, LEAST_LESSON_SIDE = 470 };

void ui_prepare(ui_state *ui, const game_state *game, const keymap *keys, text_measurer measurer) {
    ui->game = game;
    ui->keys = keys;
    ui->measurer = measurer;
    ui->pointer = (draw_point){-1, -1};
}

static bool is_flat(const ui_state *ui) {
    return game_setting(ui->game, SETTING_VIEW) == VIEW_FLAT;
}

static net_options cutout_options(const ui_state *ui) {
    const bool front_only = game_setting(ui->game, SETTING_CUTOUT) == CUTOUT_FRONT;
    return (net_options){.front_only = front_only, .outlines_front = true};
}

static void cutout_card(ui_state *ui, draw_rect rect) {
    const net_options options = cutout_options(ui);
    card_ground(ui, rect);
    draw_rect inner = rect_inset(rect, ui->layout.padding - 2);
    if (rect.height >= LEAST_HEIGHT_FOR_HEADING) {
        const draw_rect row = {inner.x + 2, inner.y, inner.width, 14};
        heading(ui, row, options.front_only ? "FRONT FACE" : "UNFOLDED");
        inner.y += 24;
        inner.height -= 24;
    }
    net_draw(ui, inner, &ui->look, options);
}

/* The cards that must be there. The method's is left to the More menu when room is short. */
static float needed_cards(ui_state *ui, draw_rect area) {
    const mode_view *view = view_of_mode(ui->game->mode);
    if (view->cards != NULL) {
        return view->cards(ui, area);
    }
    const float bottom = tutor_is_teaching(ui->game) ? tutor_cards(ui, area) : hint_card(ui, area);
    area.y = bottom + ui->layout.gap;
    return ui->game->tables.building ? tables_card(ui, area) : bottom;
}

static float all_cards(ui_state *ui, draw_rect area) {
    area.y = needed_cards(ui, area) + ui->layout.gap;
    return method_card(ui, area);
}

/* Where a lesson's step and a readable cutout do not both fit, the step wins. */
static bool has_room_for_cutout(const ui_state *ui) {
    const ui_layout *layout = &ui->layout;
    return layout->tall || !tutor_is_teaching(ui->game) || layout->side.height >= LEAST_LESSON_SIDE;
}

static void draw_side(ui_state *ui, const mode_view *view) {
    const ui_layout *layout = &ui->layout;
    const bool has_cutout = !is_flat(ui) && !view->hides_cutout && has_room_for_cutout(ui) &&
                            (view->wants_cutout == NULL || view->wants_cutout(ui->game));
    const float width = layout_cards_width(layout, has_cutout);
    const float room =
        layout->side.height - (has_cutout && !layout->tall ? LEAST_ROOMY_CUTOUT : 0.0F);
    ui->shows_method = view->cards == NULL && content_height(ui, all_cards, width) <= room;
    ui_content *cards = ui->shows_method ? all_cards : needed_cards;
    float height = content_height(ui, cards, width);
    if (view->cards == NULL && tutor_is_teaching(ui->game)) {
        height = fminf(height, room); /* the stages under the step may scroll */
    }
    const side_layout side = layout_side(layout, has_cutout, height);
    if (has_cutout) {
        cutout_card(ui, side.cutout);
    }
    scroll_region(ui, side.cards, SCROLL_CARDS, cards);
}

/* A hint that was asked for shows even so. */
static void draw_hidden_overlay(ui_state *ui) {
    if (ui->game->advice.hinting) {
        draw_rect area = layout_side(&ui->layout, ui->layout.tall, 0).cards;
        area.y = ui->layout.toolbar.y;
        hint_card(ui, area);
    }
}

static void draw_stage(ui_state *ui, const mode_view *view) {
    draw_rect *stage = &ui->layout.stage;
    if (view->stage != NULL) {
        *stage = view->stage(ui, *stage);
    } else if (ui->game->mode == NULL && !ui->game->overlay_hidden) {
        *stage = pager_draw(ui, stages_draw(ui, *stage));
    }
    const bool has_room = stage->width > 0 && stage->height > 0;
    ui->shows_scene = has_room && !is_flat(ui);
    if (has_room && is_flat(ui)) {
        const float margin = 0.04F * fminf(stage->width, stage->height);
        net_draw(ui, rect_inset(*stage, margin), &ui->look, cutout_options(ui));
    }
}

static void begin(ui_state *ui, ui_layout layout) {
    const game_state *game = ui->game;
    ui->layout = layout;
    ui->theme = theme_of((theme_choice)game_setting(game, SETTING_THEME));
    ui->look = game_look(game);
    ui->palette = game_palette(game);
    ui->clip = layout.window;
    ui->tip.command = COMMAND_NONE;
    ui->shows_method = ui->shows_stages = false;
    memset(ui->extent, 0, sizeof ui->extent);
    canvas_go_back(ui, (canvas_mark){0});
    if (ui->scrolled_panel != game->panel) {
        ui->scrolled_panel = game->panel;
        ui->scroll[SCROLL_PANEL] = 0;
    }
    if (ui->scrolled_mode != game->mode) {
        ui->scrolled_mode = game->mode;
        ui->scroll[SCROLL_CARDS] = 0;
    }
}

static void compose(ui_state *ui, ui_layout layout) {
    static void (*const panels[])(ui_state *) = {[PANEL_COMMANDS] = commands_panel_draw,
                                                 [PANEL_MORE] = more_menu_draw,
                                                 [PANEL_SETTINGS] = settings_panel_draw};
    const game_state *game = ui->game;
    const mode_view *view = view_of_mode(game->mode);
    begin(ui, layout);
    draw_stage(ui, view);
    confetti_draw(ui, ui->layout.stage.width > 0 ? ui->layout.stage : layout.stage);
    if (game->overlay_hidden) {
        draw_hidden_overlay(ui);
    } else {
        toolbar_draw(ui);
        draw_side(ui, view);
        (view->bar != NULL ? view->bar : timeline_draw)(ui, layout.bar);
    }
    notices_draw(ui, ui->shows_stages ? ui->layout.stage : layout.stage);
    if (game->panel != PANEL_NONE) {
        panels[game->panel](ui);
    }
    tip_draw(ui);
}

void ui_build(ui_state *ui, float width, float height, float pixel_ratio) {
    const float wish = (float)settings_number(&ui->game->settings, SETTING_SCALE) / 100;
    const ui_layout layout =
        layout_window(width, height, pixel_ratio, wish, ui->game->overlay_hidden);
    const ui_hit hovered = ui->hovered;
    compose(ui, layout);
    /* Something else may have come to lie under a pointer that has not moved. */
    ui_point(ui, ui->pointer);
    if (ui->hovered.kind != HIT_SURFACE && !hit_is_for(&hovered, ui->hovered.command)) {
        compose(ui, layout);
    }
}

void ui_build_net_picture(ui_state *ui, float width, float height) {
    const draw_rect all = {0, 0, width, height};
    begin(ui, (ui_layout){.scale = 1, .window = all});
    const cube_look look = {.cube = *game_cube(ui->game)};
    net_draw(ui, rect_inset(all, height / 20), &look, (net_options){0});
}

draw_rect ui_stage(const ui_state *ui) {
    const draw_rect stage = ui->layout.stage;
    const float scale = ui->layout.scale;
    return (draw_rect){stage.x * scale, stage.y * scale, stage.width * scale, stage.height * scale};
}
