/* A window with room: tabs along the top, the stage beside the cards, and a bar along the bottom.
 */
#include "viewer/ui/arrange/arrange.h"
#include "viewer/ui/arrange/stage.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"

enum { MIN_HEIGHT_FOR_HEADING = 150, READABLE_CUTOUT_HEIGHT = 160, HEADING_WIDTH = 72 };

static void cutout_card(ui_state *ui, draw_rect rect) {
    const net_options options = net_cutout_options(ui);
    card_background(&ui->canvas, rect);
    draw_rect inner = rect_inset(rect, ui->layout.padding - 2);
    if (rect.height >= MIN_HEIGHT_FOR_HEADING) {
        const button_spec toggle = control_button(ui, COMMAND_TOGGLE_CUTOUT, BUTTON_ON_CARD);
        draw_rect row = {inner.x + 2, inner.y - 4, inner.width - 2, 28};
        if (row.width >= widget_button_width(&ui->canvas, &toggle) + HEADING_WIDTH) {
            widget_button_at_right(&ui->canvas, &row, &toggle, 0);
            ui->has_button[COMMAND_TOGGLE_CUTOUT] = true;
        }
        widget_heading(&ui->canvas, row, options.front_only ? "FRONT FACE" : "UNFOLDED");
        inner.y += 32;
        inner.height -= 32;
    }
    net_draw(ui, inner, &ui->look, options);
}

static void draw_side(ui_state *ui, const place_view *place) {
    const ui_layout *layout = &ui->layout;
    if (place->panel != NULL) {
        place->panel(ui, layout->side);
        return;
    }
    const bool has_cutout = ui_setting(ui, SETTING_VIEW) != VIEW_FLAT &&
                            place->shows_cutout != NULL && place->shows_cutout(ui);
    const float width = layout_cards_width(layout, has_cutout);
    const float room =
        layout->side.height - (has_cutout && !layout->tall ? READABLE_CUTOUT_HEIGHT : 0.0F);
    const bool keeps_to_room = place->fit_cards != NULL && place->fit_cards(ui, width, room);
    const float height = control_measure(ui, place->cards, width);
    const side_layout side =
        layout_side(layout, has_cutout, keeps_to_room ? fminf(height, room) : height);
    if (has_cutout) {
        cutout_card(ui, side.cutout);
    }
    place->cards(ui, widget_scroll_begin(&ui->canvas, side.cards, SCROLL_CARDS, height));
    widget_scroll_end(&ui->canvas);
}

/* A hint that was asked for shows all the same. */
static void draw_with_panels_hidden(ui_state *ui) {
    const ui_layout *layout = &ui->layout;
    canvas_button(&ui->canvas, (draw_rect){0}, action_of(COMMAND_TOGGLE_OVERLAY),
                  command_label(ui->view, COMMAND_TOGGLE_OVERLAY));
    if (ui->view->advice->hinting) {
        const draw_rect cards = layout_side(layout, layout->tall, 0).cards;
        help_hint_card(ui, rect_row(cards, layout->toolbar.y, 0));
    }
}

draw_rect arrange_desktop(ui_state *ui, const place_view *place) {
    const ui_layout *layout = &ui->layout;
    draw_rect stage = layout->stage;
    draw_rect buttons = rect_row(stage, 0, layout->toolbar.height);
    buttons.y = rect_bottom(stage) - buttons.height - (layout->compact ? 0 : layout->gap);
    ui->canvas.section = SECTION_BAR;
    if (place->has_cube_buttons && !ui->view->overlay_hidden) {
        stage.height = buttons.y - layout->gap / 2 - stage.y;
        stage = help_draw_stages(ui, stage);
    }
    const draw_rect notices = rect_row(stage, stage.y + place->notice_depth * stage.height, 0);
    stage_draw(ui, place,
               place->notice_depth == 0 ? stage_under_notices(ui, place, stage, 0) : stage);
    ui->canvas.section = SECTION_SIDE;
    if (ui->view->overlay_hidden) {
        draw_with_panels_hidden(ui);
        return notices;
    }
    draw_side(ui, place);
    if (layout->menu.width > 0) {
        ui->canvas.section = SECTION_HEAD;
        place->menu(ui, layout->menu);
    }
    if (place->has_cube_buttons) {
        ui->canvas.section = SECTION_BUTTONS;
        toolbar_draw_cube_buttons(ui, buttons);
    }
    ui->canvas.section = SECTION_TABS;
    toolbar_draw(ui, place->has_cube_buttons);
    if (layout->bar.height > 0) {
        ui->canvas.section = SECTION_BAR;
        (place->bar != NULL ? place->bar : timeline_draw)(ui, layout->bar);
    }
    return notices;
}
