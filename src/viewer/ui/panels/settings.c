/* The Settings panel. */
#include "viewer/ui/panels/contents.h"

enum { LABEL_WIDTH = 112, LABEL_HEIGHT = 26, ROW_GAP = 6, MIN_WIDTH_FOR_LABELS = 420 };

/* Takes a row of this height. Its label is at its left, or above it on a narrow phone. */
static draw_rect labelled_row(ui_state *ui, ui_card *card, const char *label, float height) {
    if (ui->layout.phone && card->next.width < MIN_WIDTH_FOR_LABELS) {
        canvas_label(&ui->canvas, card_row(card, LABEL_HEIGHT), 0,
                     style_regular(TEXT_SMALL, ui->theme.muted), label);
        return card_row(card, height);
    }
    const draw_rect row = card_row(card, height);
    const float size = ui->layout.compact && !ui->layout.phone ? TEXT_SMALL : TEXT_BODY;
    canvas_label(&ui->canvas, rect_column(row, row.x, LABEL_WIDTH - 6), 0,
                 style_regular(size, ui->theme.text), label);
    return rect_column(row, row.x + LABEL_WIDTH, row.width - LABEL_WIDTH);
}

/* The cells of a grid, row by row. */
static draw_rect cell_of(draw_rect grid, int index, int columns, float height) {
    const int row = index / columns;
    const float width = grid.width / (float)columns;
    return (draw_rect){grid.x + width * (float)(index % columns), grid.y + height * (float)row,
                       width, height};
}

static void swatch_button(ui_state *ui, draw_rect rect, rgb_colour rgb, ui_action action,
                          bool chosen, const char *label) {
    const ui_element element = {
        .role = ROLE_RADIO, .label = label, .chosen = chosen, .action = action};
    const bool active = canvas_control(&ui->canvas, rect, element) != CONTROL_IDLE;
    rect = rect_inset(rect, ui->layout.phone ? 4 : 2);
    canvas_box(&ui->canvas, rect, 5, colour_of(rgb));
    canvas_outline(&ui->canvas, rect, 5, 1, colour_faded(ui->theme.text, 0.2F));
    if (chosen || active) {
        canvas_outline(&ui->canvas, rect_inset(rect, -3), 8, 2,
                       chosen ? ui->theme.text : ui->theme.faint);
    }
}

/* A row of the six faces, and under it the colours that the picked face can have. */
static void own_colours(ui_state *ui, ui_card *card) {
    const rgb_colour *own = ui->view->settings->own_colours;
    const draw_rect faces = labelled_row(ui, card, "Face", widget_button_height(&ui->canvas));
    for (int face = 0; face < FACE_COUNT; face++) {
        const draw_rect cell = cell_of(faces, face, FACE_COUNT, faces.height);
        const char *name = face_name((cube_face)face);
        swatch_button(ui, cell, own[face], action_with(COMMAND_SET_COLOUR, face, -1),
                      face == ui->edited_face, short_text_of("Face: %s", name).text);
        canvas_label(&ui->canvas, rect_inset(cell, 4), 0.5F,
                     style_regular(12, colour_readable_on(colour_of(own[face]))), name);
    }
    card->next.y += ROW_GAP;
    const int columns = !ui->layout.phone ? SWATCH_COUNT : faces.width >= 7 * FINGER_SIZE ? 7 : 6;
    const int rows = (SWATCH_COUNT + columns - 1) / columns;
    const float height = ui->layout.phone ? FINGER_SIZE : 24;
    const draw_rect swatches = labelled_row(ui, card, "Its colour", height * (float)rows);
    for (int swatch = 0; swatch < SWATCH_COUNT; swatch++) {
        const rgb_colour rgb = swatch_at(swatch).rgb;
        swatch_button(ui, cell_of(swatches, swatch, columns, height), rgb,
                      action_with(COMMAND_SET_COLOUR, ui->edited_face, swatch),
                      rgb == own[ui->edited_face],
                      short_text_of("Its colour: %s", swatch_at(swatch).name).text);
    }
    card->next.y += ROW_GAP + 2;
}

static bool is_switch(setting_id setting) {
    return setting_choice_named(setting, "on") >= 0;
}

float settings_draw(ui_state *ui, draw_rect area) {
    const float height = widget_button_height(&ui->canvas);
    ui_card card = card_without_edges(&ui->canvas, area);
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const char *label = setting_info_of(setting)->label;
        if (label == NULL || is_switch(setting) || (setting == SETTING_KEYS && ui->layout.touch)) {
            continue;
        }
        control_segments(ui, labelled_row(ui, &card, label, height), setting);
        card.next.y += ROW_GAP;
        if (setting == SETTING_COLOURS && ui_setting(ui, setting) == COLOURS_OWN) {
            own_colours(ui, &card);
        }
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting_info_of(setting)->label != NULL && is_switch(setting) &&
            (setting != SETTING_SYSTEM_THEME || ui->view->is_page)) {
            control_switch(ui, card_row(&card, height), setting);
        }
    }
    return card.next.y;
}
