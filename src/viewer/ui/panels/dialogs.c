/* The panels that open over the window: Commands, which lists every key in force, Settings, and
 * the More menu, which holds every command that has no button. */
#include "core/base/array.h"
#include "core/base/unicode.h"
#include "core/text/move_words.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"

#include <stdio.h>

/* Nothing under a panel can be clicked, or is read out. */
static void cover_window(ui_state *ui) {
    ui->canvas.elements.count = 0;
    canvas_add_hit(&ui->canvas, ui->layout.window,
                   (ui_hit){.kind = HIT_BUTTON, .action = ACTION_BESIDE_PANEL});
}

/* A panel that Esc or a click beside it closes. It lies over the middle of a dimmed window, or
 * `aside` at the right, so that what it changes can be seen. */
static void draw_dialog(ui_state *ui, const char *title, float width, bool aside,
                        ui_content *content) {
    const ui_layout *layout = &ui->layout;
    const float padding = layout->padding + 6;
    const float title_height = layout->compact ? 40 : 60;
    const draw_rect room = rect_inset(layout->window, layout->toolbar.x);
    width = fminf(width, room.width);
    const float height = control_measure(ui, content, width - 2 * padding);
    draw_rect panel =
        rect_centred(room, width, fminf(title_height + height + padding, room.height));
    if (aside) {
        panel.x = rect_right(room) - width;
        panel.y = fminf(panel.y, rect_bottom(layout->toolbar) + layout->gap + 2);
    }

    canvas_box(&ui->canvas, layout->window, 0, colour_faded(ui->theme.scrim, aside ? 0.25F : 1));
    cover_window(ui);
    card_floating_background(&ui->canvas, panel, ui->theme.card);
    draw_rect inner = {panel.x + padding, panel.y, width - 2 * padding, title_height};
    widget_text(&ui->canvas, inner, 0,
                style_bold(layout->compact ? TEXT_LARGE : 18, ui->theme.text), title);
    const draw_rect corner = {rect_right(inner) - 16, inner.y, 16, title_height};
    control_icon_button(ui, rect_centred(corner, 30, 30), ICON_CLOSE, action_of(COMMAND_ESCAPE),
                        NULL);
    inner.y += title_height;
    inner.height = panel.height - title_height - padding;
    content(ui, widget_scroll_begin(&ui->canvas, inner, SCROLL_PANEL, height));
    widget_scroll_end(&ui->canvas);
}

/* ---- Commands ---- */

enum { MAX_ROWS = COMMAND_COUNT + 48, ROW_HEIGHT = 27, COLUMN_WIDTH = 264, COLUMN_GAP = 28 };

typedef struct {
    char text[64];
    bool is_heading;
    key_names keys[3]; /* of a turn: clockwise, anticlockwise and half */
    const char *note;  /* in place of keys */
} help_row;

typedef struct {
    help_row rows[MAX_ROWS];
    int count;
} help_list;

static void add_row(help_list *list, help_row row, const char *text) {
    const bool has_keys = row.keys[0].count + row.keys[1].count + row.keys[2].count > 0;
    if ((has_keys || row.is_heading || row.note != NULL) && list->count < MAX_ROWS) {
        snprintf(row.text, sizeof row.text, "%.63s", text);
        row.text[0] = (char)ascii_upper((uint8_t)row.text[0]);
        list->rows[list->count++] = row;
    }
}

static void add_layers(help_list *list, const keymap *keys, cube_move clockwise, const char *kind) {
    const short_text text = short_text_of(
        "%s%s (%s)",
        move_kind_of(clockwise) == MOVE_SLICE ? "" : face_name(move_leading_face(clockwise)), kind,
        text_move(clockwise).text);
    const help_row row = {.keys = {keymap_move_keys(keys, clockwise),
                                   keymap_move_keys(keys, move_inverse(clockwise)),
                                   keymap_move_keys(keys, move_with_turns(clockwise, 2))}};
    add_row(list, row, text.text);
}

static void add_moves(help_list *list, const keymap *keys) {
    static const cube_face faces[] = {FACE_F, FACE_R, FACE_L, FACE_B, FACE_U, FACE_D};
    static const cube_face sliced[] = {FACE_L, FACE_D, FACE_F};
    add_row(list, (help_row){.is_heading = true}, "TURN: CLOCKWISE / ANTICLOCKWISE");
    for (int i = 0; i < 2 * FACE_COUNT; i++) {
        const bool wide = i >= FACE_COUNT;
        add_layers(list, keys, move_layers(3, faces[i % FACE_COUNT], 0, wide, 1),
                   wide ? ", two layers" : " face");
    }
    for (size_t i = 0; i < COUNT_OF(sliced); i++) {
        add_layers(list, keys, move_layers(3, sliced[i], 1, 1, 1), "middle layer");
    }
    add_row(list, (help_row){.is_heading = true}, "ROTATE");
    for (int i = 0; i < 3 * AXIS_COUNT; i++) {
        static const int turns[] = {1, 3, 2};
        const cube_move move =
            move_rotation(3, face_on_axis((cube_axis)(i / 3), true), turns[i % 3]);
        const short_text text =
            short_text_of("%s (%s)", text_move_phrase(move).text, text_move(move).text);
        add_row(list, (help_row){.keys = {keymap_move_keys(keys, move)}}, text.text);
    }
}

static void list_rows(help_list *list, const keymap *keys) {
    list->count = 0;
    add_moves(list, keys);
    add_row(list, (help_row){.is_heading = true}, "FOLLOWING MY CUBE");
    add_row(list, (help_row){.keys = {{.names = {{"→"}, {"Space"}}, .count = 2}}}, "Next move");
    add_row(list, (help_row){.keys = {{.names = {{"←"}}, .count = 1}}}, "Back");
    add_row(list, (help_row){.is_heading = true}, "MOUSE");
    add_row(list, (help_row){.note = "drag a sticker"}, "Turn a layer");
    add_row(list, (help_row){.note = "drag the background"}, "Look around");
    add_row(list, (help_row){.note = "drag with the right button"}, "Peek");
    add_row(list, (help_row){.note = "wheel"}, "Zoom");
    for (command_group group = 0; group < GROUP_COUNT; group++) {
        add_row(list, (help_row){.is_heading = true}, command_group_name(group));
        for (command_id command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
            const command_info *info = command_info_of(command);
            if (info->name != NULL && info->group == group) {
                add_row(list, (help_row){.keys = {keymap_keys(keys, command)}}, info->help);
            }
        }
    }
}

static short_text row_in_words(const help_row *row) {
    short_text words = short_text_of("%s:", row->text);
    for (size_t part = 0; part < COUNT_OF(row->keys); part++) {
        for (int i = 0; i < row->keys[part].count; i++) {
            short_text_add(&words, "%s %s",
                           i > 0      ? " or"
                           : part > 0 ? ";"
                                      : "",
                           row->keys[part].names[i].text);
        }
    }
    return row->note != NULL ? short_text_of("%s %s", words.text, row->note) : words;
}

static void draw_row(ui_state *ui, draw_rect rect, const help_row *row) {
    const text_style muted = style_regular(TEXT_SMALL, ui->theme.muted);
    const float y = rect_middle(rect).y;
    if (row->is_heading) {
        widget_heading(&ui->canvas, rect, row->text);
        return;
    }
    canvas_describe_as(&ui->canvas, rect, ROLE_TEXT, row_in_words(row).text);
    float right = rect_right(rect);
    if (row->note != NULL) {
        right -= canvas_width(&ui->canvas, muted, row->note);
        canvas_text(&ui->canvas, (draw_point){right, y}, muted, row->note);
    }
    for (int part = (int)COUNT_OF(row->keys) - 1; part >= 0; part--) {
        for (int i = row->keys[part].count - 1; i >= 0; i--) {
            const char *key = row->keys[part].names[i].text;
            right -= widget_keycap_width(&ui->canvas, key);
            widget_keycap(&ui->canvas, (draw_point){right, y}, key, false);
            right -= 4;
        }
        if (part > 0 && row->keys[part].count > 0) {
            right -= 9;
            canvas_text(&ui->canvas, (draw_point){right + 2, y}, muted, "/");
        }
    }
    rect.width = right - 4 - rect.x;
    canvas_label(&ui->canvas, rect, 0, style_regular(TEXT_SMALL, ui->theme.text), row->text);
}

static int section_length(const help_list *list, int start) {
    int end = start + 1;
    while (end < list->count && !list->rows[end].is_heading) {
        end++;
    }
    return end - start;
}

/* How many columns whole sections take, if none may be longer than `max_rows` rows. */
static int columns_needed(const help_list *list, int max_rows) {
    int columns = 1;
    for (int start = 0, used = 0; start < list->count; start += section_length(list, start)) {
        const int length = section_length(list, start);
        columns += used > 0 && used + length > max_rows;
        used = used + length > max_rows ? length : used + length;
    }
    return columns;
}

static float commands_contents(ui_state *ui, draw_rect area) {
    help_list list;
    list_rows(&list, ui->keys);
    const int columns = (int)fmaxf((area.width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP), 1);
    int max_rows = list.count / columns;
    while (columns_needed(&list, max_rows) > columns) {
        max_rows++;
    }
    draw_rect rect = {area.x, area.y, (area.width + COLUMN_GAP) / (float)columns - COLUMN_GAP,
                      ROW_HEIGHT};
    float bottom = area.y;
    for (int i = 0, used = 0; i < list.count; i++, used++) {
        if (list.rows[i].is_heading && used > 0) {
            rect.y += 12;
            if (used + section_length(&list, i) > max_rows) {
                rect = (draw_rect){rect_right(rect) + COLUMN_GAP, area.y, rect.width, ROW_HEIGHT};
                used = 0;
            }
        }
        draw_row(ui, rect, &list.rows[i]);
        rect.y += ROW_HEIGHT;
        bottom = fmaxf(bottom, rect.y);
    }
    return bottom;
}

/* ---- Settings ---- */

enum { LABEL_WIDTH = 112, ROW_GAP = 6 };

static draw_rect beside_label(ui_state *ui, draw_rect row, const char *label) {
    canvas_label(&ui->canvas, rect_column(row, row.x, LABEL_WIDTH - 6), 0,
                 style_regular(ui->layout.compact ? TEXT_SMALL : TEXT_BODY, ui->theme.text), label);
    return rect_column(row, row.x + LABEL_WIDTH, row.width - LABEL_WIDTH);
}

static draw_rect cell_of(draw_rect row, int index, int count) {
    const float step = (row.width + 4) / (float)count;
    return rect_column(row, row.x + step * (float)index, step - 4);
}

static void swatch_button(ui_state *ui, draw_rect rect, rgb_colour rgb, ui_action action,
                          bool chosen, const char *label) {
    const ui_element element = {
        .role = ROLE_RADIO, .label = label, .chosen = chosen, .action = action};
    const bool active = canvas_control(&ui->canvas, rect, element) != CONTROL_IDLE;
    canvas_box(&ui->canvas, rect, 5, colour_of(rgb));
    canvas_outline(&ui->canvas, rect, 5, 1, colour_faded(ui->theme.text, 0.2F));
    if (chosen || active) {
        canvas_outline(&ui->canvas, rect_inset(rect, -3), 8, 2,
                       chosen ? ui->theme.text : ui->theme.faint);
    }
}

/* A row of the six faces, and under it the colours that the picked face can have. */
static float own_colours(ui_state *ui, draw_rect row) {
    const rgb_colour *own = ui->view->settings->own_colours;
    const draw_rect faces = beside_label(ui, row, "Face");
    for (int face = 0; face < FACE_COUNT; face++) {
        const draw_rect cell = rect_inset(cell_of(faces, face, FACE_COUNT), 2);
        swatch_button(ui, cell, own[face], action_with(COMMAND_SET_COLOUR, face, -1),
                      face == ui->edited_face,
                      short_text_of("Face: %s", face_name((cube_face)face)).text);
        canvas_label(&ui->canvas, cell, 0.5F,
                     style_regular(12, colour_readable_on(colour_of(own[face]))),
                     face_name((cube_face)face));
    }
    row.y += row.height + ROW_GAP;
    row.height = 22;
    const draw_rect swatches = rect_inset(beside_label(ui, row, "Its colour"), 1);
    for (int swatch = 0; swatch < SWATCH_COUNT; swatch++) {
        const rgb_colour rgb = swatch_at(swatch).rgb;
        swatch_button(ui, cell_of(swatches, swatch, SWATCH_COUNT), rgb,
                      action_with(COMMAND_SET_COLOUR, ui->edited_face, swatch),
                      rgb == own[ui->edited_face],
                      short_text_of("Its colour: %s", swatch_at(swatch).name).text);
    }
    return rect_bottom(row) + ROW_GAP + 4;
}

static bool is_switch(setting_id setting) {
    return setting_choice_named(setting, "on") >= 0;
}

static float settings_contents(ui_state *ui, draw_rect area) {
    draw_rect row = rect_row(area, area.y, widget_button_height(&ui->canvas));
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const char *label = setting_info_of(setting)->label;
        if (label == NULL || is_switch(setting)) {
            continue;
        }
        control_segments(ui, beside_label(ui, row, label), setting);
        row.y += row.height + ROW_GAP;
        if (setting == SETTING_COLOURS && ui_setting(ui, setting) == COLOURS_OWN) {
            row.y = own_colours(ui, row);
        }
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (setting_info_of(setting)->label != NULL && is_switch(setting)) {
            control_switch(ui, row, setting);
            row.y += row.height;
        }
    }
    return row.y;
}

/* ---- The More menu ---- */

enum { MENU_COLUMN_WIDTH = 250, MENU_COLUMN_GAP = 10, MENU_LABEL_WIDTH = 76 };

/* The menu reads the command table, so a new command is in it without being added. */
static bool is_listed(const ui_state *ui, command_id command) {
    const command_info *info = command_info_of(command);
    const bool only_if_available =
        (info->traits & TRAIT_OCCASIONAL) != 0 || ui->view->tab == TAB_MY_CUBE;
    return info->name != NULL && !ui->has_button[command] && (info->traits & TRAIT_UNLISTED) == 0 &&
           (!only_if_available || command_available(ui->view, command));
}

static float draw_group(ui_state *ui, draw_rect row, command_group group) {
    const float top = row.y;
    row.height = ui->layout.compact ? 26 : 30;
    const float indent = ui->layout.compact ? 8 : 12;
    const canvas_mark empty = canvas_save(&ui->canvas);
    widget_heading(&ui->canvas, rect_column(row, row.x + indent, row.width - indent),
                   command_group_name(group));
    for (command_id command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
        if (command_info_of(command)->group == group && is_listed(ui, command)) {
            const button_spec spec = control_button(ui, command, BUTTON_MENU);
            row.y += row.height;
            widget_button(&ui->canvas, row, &spec);
        }
    }
    if (row.y == top) {
        canvas_restore(&ui->canvas, empty);
        return top;
    }
    return rect_bottom(row) + 6;
}

static draw_rect beside_menu_label(ui_state *ui, draw_rect row, const char *label) {
    const float indent = ui->layout.compact ? 8 : 12;
    canvas_label(&ui->canvas, rect_column(row, row.x + indent, MENU_LABEL_WIDTH - indent), 0,
                 style_regular(TEXT_SMALL, ui->theme.muted), label);
    return rect_column(row, row.x + MENU_LABEL_WIDTH, row.width - MENU_LABEL_WIDTH - indent);
}

static float menu_contents(ui_state *ui, draw_rect area) {
    const float width = (area.width - MENU_COLUMN_GAP) / 2;
    float bottoms[2] = {area.y, area.y};
    for (command_group group = 0; group < GROUP_COUNT; group++) {
        const int column = group == GROUP_OWN_CUBE || group == GROUP_CUBE ? 0 : 1;
        const float x = area.x + (float)column * (width + MENU_COLUMN_GAP);
        bottoms[column] = draw_group(ui, (draw_rect){x, bottoms[column], width, 0}, group);
    }
    draw_rect row =
        rect_row(area, fmaxf(bottoms[0], bottoms[1]), widget_button_height(&ui->canvas));
    if (ui->view->tab == TAB_MY_CUBE) {
        return row.y;
    }
    canvas_box(&ui->canvas, rect_row(row, row.y, 1), 0, colour_faded(ui->theme.line, 0.6F));
    row.y += 10;
    control_segments(ui, beside_menu_label(ui, row, "Shuffle"), SETTING_SHUFFLE);
    if (ui->shows_method) {
        return rect_bottom(row) + 4;
    }
    if (ui->view->tab == TAB_PLAY) {
        row.y += row.height + 6;
        control_segments(ui, beside_menu_label(ui, row, "Solve by"), SETTING_METHOD);
    }
    row.y += row.height + 6;
    control_speed_slider(ui, beside_menu_label(ui, row, "Speed"));
    return rect_bottom(row);
}

static void draw_menu(ui_state *ui) {
    const ui_layout *layout = &ui->layout;
    const float padding = 8;
    const float width =
        fminf(2 * MENU_COLUMN_WIDTH + MENU_COLUMN_GAP + 2 * padding, layout->toolbar.width);
    const float height = control_measure(ui, menu_contents, width - 2 * padding);
    draw_rect menu = {rect_right(layout->toolbar) - width, rect_bottom(layout->toolbar) + 6, width,
                      height + 2 * padding};
    menu.height = fminf(menu.height, rect_bottom(layout->bar) - menu.y);
    cover_window(ui);
    card_floating_background(&ui->canvas, menu, ui->theme.card);
    canvas_describe_as(&ui->canvas, (draw_rect){0}, ROLE_HEADING, "More");
    canvas_button(&ui->canvas, (draw_rect){0}, action_of(COMMAND_ESCAPE), "Close");
    const draw_rect inner = rect_inset(menu, padding);
    menu_contents(ui, widget_scroll_begin(&ui->canvas, inner, SCROLL_PANEL, height));
    widget_scroll_end(&ui->canvas);
}

void dialogs_draw(ui_state *ui) {
    if (ui->view->panel == PANEL_COMMANDS) {
        draw_dialog(ui, "Commands", 1040, false, commands_contents);
    } else if (ui->view->panel == PANEL_SETTINGS) {
        draw_dialog(ui, "Settings", 520, true, settings_contents);
    } else if (ui->view->panel == PANEL_MORE) {
        draw_menu(ui);
    }
}
