#include "viewer/ui/panels/panels.h"

enum { LABEL_WIDTH = 112, ROW_GAP = 6 };

static draw_rect beside_label(ui_state *ui, draw_rect row, const char *label) {
    canvas_label(ui, (draw_rect){row.x, row.y, LABEL_WIDTH - 6, row.height}, 0,
                 regular(ui->layout.compact ? TEXT_SMALL : TEXT_BODY, ui->theme.text), label);
    return (draw_rect){row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH, row.height};
}

static draw_rect cell_of(draw_rect row, int index, int count) {
    const float step = (row.width + 4) / (float)count;
    return (draw_rect){row.x + step * (float)index, row.y, step - 4, row.height};
}

static void swatch_button(ui_state *ui, draw_rect rect, rgb_colour rgb, game_command command,
                          bool chosen) {
    const bool touched = canvas_button(ui, rect, command) != TOUCH_NONE;
    canvas_box(ui, rect, 5, colour_of(rgb));
    canvas_outline(ui, rect, 5, 1, colour_faded(ui->theme.text, 0.2F));
    if (chosen || touched) {
        canvas_outline(ui, rect_inset(rect, -3), 8, 2, chosen ? ui->theme.text : ui->theme.faint);
    }
}

/* A row of the six faces, and under it the colours that the picked face can have. */
static float own_colours(ui_state *ui, draw_rect row) {
    const rgb_colour *own = ui->game->settings.own_colours;
    const draw_rect faces = beside_label(ui, row, "Face");
    for (int face = 0; face < FACE_COUNT; face++) {
        const draw_rect cell = rect_inset(cell_of(faces, face, FACE_COUNT), 2);
        swatch_button(ui, cell, own[face], command_with(COMMAND_SET_COLOUR, face, -1),
                      face == ui->edited_face);
        canvas_label(ui, cell, 0.5F, regular(12, colour_ink_on(colour_of(own[face]))),
                     face_name((cube_face)face));
    }
    row.y += row.height + ROW_GAP;
    row.height = 22;
    const draw_rect swatches = rect_inset(beside_label(ui, row, "Its colour"), 1);
    for (int swatch = 0; swatch < SWATCH_COUNT; swatch++) {
        const rgb_colour rgb = swatch_at(swatch).rgb;
        swatch_button(ui, cell_of(swatches, swatch, SWATCH_COUNT), rgb,
                      command_with(COMMAND_SET_COLOUR, ui->edited_face, swatch),
                      rgb == own[ui->edited_face]);
    }
    return rect_bottom(row) + ROW_GAP + 4;
}

static bool is_switch(setting_id setting) {
    return setting_choice_named(setting, "on") >= 0;
}

static float contents(ui_state *ui, draw_rect area) {
    draw_rect row = {area.x, area.y, area.width, button_height(ui)};
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const char *label = setting_info_of(setting)->label;
        if (label == NULL || is_switch(setting)) {
            continue;
        }
        setting_segments(ui, beside_label(ui, row, label), setting);
        row.y += row.height + ROW_GAP;
        if (setting == SETTING_COLOURS && game_setting(ui->game, setting) == COLOURS_OWN) {
            row.y = own_colours(ui, row);
        }
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting_info_of(setting)->label != NULL && is_switch(setting)) {
            setting_switch(ui, row, setting);
            row.y += row.height;
        }
    }
    return row.y;
}

void settings_panel_draw(ui_state *ui) {
    dialog(ui, "Settings", 520, true, contents);
}
