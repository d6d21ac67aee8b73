/* The frames of the panels that open over the window: Commands, Settings, Goal, the list of
 * sizes and the More menu. */
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/contents.h"
#include "viewer/ui/panels/panels.h"

enum { MENU_WIDTH = 526, MENU_PADDING = 8, SIZE_LIST_WIDTH = 104 };

/* Nothing under a panel can be clicked, or is read out. */
static void cover_window(ui_state *ui) {
    ui->canvas.elements.count = 0;
    canvas_add_hit(&ui->canvas, ui->layout.window,
                   (ui_hit){.kind = HIT_BUTTON, .action = ACTION_BESIDE_PANEL});
}

/* What is in a panel: `first`, which may be NULL, and then `rest`. */
typedef struct {
    const char *title;
    float width;
    bool aside;
    ui_content *first, *rest;
} dialog;

/* On a phone it rises from the bottom, near the thumb. Otherwise it lies over the middle of a
 * dimmed window, or `aside` at the right, so that what it changes can be seen. */
static draw_rect place_dialog(const ui_layout *layout, draw_rect room, draw_rect panel,
                              bool aside) {
    if (layout->phone) {
        panel.y = rect_bottom(room) - panel.height;
    } else if (aside) {
        panel.x = rect_right(room) - panel.width;
        panel.y = fminf(panel.y, rect_bottom(layout->toolbar) + layout->gap + 2);
    }
    return panel;
}

/* Esc or a click beside it closes it. */
static void draw_dialog(ui_state *ui, dialog parts) {
    const ui_layout *layout = &ui->layout;
    const float padding = layout->padding + (layout->phone ? 2.0F : 6.0F);
    const float title_height = !layout->compact ? 60.0F : layout->phone ? 48.0F : 40.0F;
    const draw_rect room = layout->phone ? rect_inset(layout->window, 6) : layout->content;
    const float width = fminf(parts.width, room.width);
    const float first = control_measure(ui, parts.first, width - 2 * padding);
    const float height = first + control_measure(ui, parts.rest, width - 2 * padding);
    const draw_rect panel =
        place_dialog(layout, room,
                     rect_centred(room, width, fminf(title_height + height + padding, room.height)),
                     parts.aside);

    canvas_box(&ui->canvas, layout->window, 0,
               colour_faded(ui->theme.scrim, parts.aside && !layout->phone ? 0.25F : 1));
    cover_window(ui);
    card_floating_background(&ui->canvas, panel, ui->theme.card);
    draw_rect inner = {panel.x + padding, panel.y, width - 2 * padding, title_height};
    widget_text(&ui->canvas, inner, 0,
                style_bold(layout->compact ? TEXT_LARGE : 18, ui->theme.text), parts.title);
    const float close = layout->phone ? FINGER_SIZE : 30;
    const draw_rect corner =
        rect_column(inner, rect_right(inner) - close / 2 - (layout->phone ? 14.0F : 8.0F), close);
    control_icon_button(ui, rect_centred(corner, close, close), ICON_CLOSE,
                        action_of(COMMAND_ESCAPE), NULL);
    inner.y += title_height;
    inner.height = panel.height - title_height - padding;
    const draw_rect top = widget_scroll_begin(&ui->canvas, inner, SCROLL_PANEL, height);
    if (parts.first != NULL) {
        parts.first(ui, top);
    }
    parts.rest(ui, rect_row(top, top.y + first, 0));
    widget_scroll_end(&ui->canvas);
}

/* It hangs from the right end of `button`, or stands on it if there is more room above. */
static void draw_menu(ui_state *ui, const char *title, ui_content *content, draw_rect button,
                      float width) {
    const draw_rect room = ui->layout.content;
    width = fminf(width, room.width);
    const float height = control_measure(ui, content, width - 2 * MENU_PADDING);
    const float above = button.y - 6 - room.y;
    const float below = rect_bottom(room) - rect_bottom(button) - 6;
    draw_rect menu = {fmaxf(rect_right(button) - width, room.x), rect_bottom(button) + 6, width,
                      fminf(height + 2 * MENU_PADDING, fmaxf(above, below))};
    menu.y = above > below ? button.y - 6 - menu.height : menu.y;
    cover_window(ui);
    card_floating_background(&ui->canvas, menu, ui->theme.card);
    canvas_describe_as(&ui->canvas, (draw_rect){0}, ROLE_HEADING, title);
    canvas_button(&ui->canvas, (draw_rect){0}, action_of(COMMAND_ESCAPE), "Close");
    const draw_rect inner = rect_inset(menu, MENU_PADDING);
    content(ui, widget_scroll_begin(&ui->canvas, inner, SCROLL_PANEL, height));
    widget_scroll_end(&ui->canvas);
}

/* Whichever place drew it. The More menu's button stands in where there is none. */
static draw_rect size_button(const ui_state *ui) {
    const ui_canvas *canvas = &ui->canvas;
    for (int i = 0; i < canvas->hit_count; i++) {
        const draw_rect rect = canvas->hits[i].rect;
        if (canvas->hits[i].action.id == COMMAND_SHOW_SIZES) {
            return (draw_rect){rect.x / canvas->scale, rect.y / canvas->scale,
                               rect.width / canvas->scale, rect.height / canvas->scale};
        }
    }
    return ui->layout.toolbar;
}

void dialogs_draw(ui_state *ui, ui_content *places_own) {
    const game_panel panel = ui->view->panel;
    if (panel == PANEL_COMMANDS && ui->layout.touch) {
        draw_dialog(ui, (dialog){"Gestures", 420, false, NULL, commands_draw});
    } else if (panel == PANEL_COMMANDS) {
        draw_dialog(ui, (dialog){"Commands", 1040, false, NULL, commands_draw});
    } else if (panel == PANEL_SETTINGS) {
        draw_dialog(ui, (dialog){"Settings", 520, true, NULL, settings_draw});
    } else if (panel == PANEL_GOALS) {
        draw_dialog(ui, (dialog){"Goal", 380, true, NULL, goals_draw});
    } else if (panel == PANEL_MORE && ui->layout.phone) {
        draw_dialog(ui, (dialog){"More", 680, false, places_own, menu_draw_for_phone});
    } else if (panel == PANEL_MORE) {
        draw_menu(ui, "More", menu_draw, ui->layout.toolbar, MENU_WIDTH);
    } else if (panel == PANEL_SIZES && ui->layout.phone) {
        draw_dialog(ui, (dialog){"Cube Size", 420, false, NULL, sizes_draw});
    } else if (panel == PANEL_SIZES) {
        draw_menu(ui, "Cube Size", sizes_draw, size_button(ui), SIZE_LIST_WIDTH);
    }
}
