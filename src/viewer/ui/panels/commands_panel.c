/* Every key in force, from the keymap that handles them. */
#include "viewer/ui/panels/panels.h"

#include "core/base/array.h"
#include "core/text/move_words.h"

#include <ctype.h>
#include <stdio.h>

enum { MOST_ROWS = COMMAND_COUNT + 48, ROW_HEIGHT = 27, COLUMN_WIDTH = 264, COLUMN_GAP = 28 };

typedef struct {
    char text[64];
    bool is_heading;
    key_names keys[3]; /* of a turn: clockwise, anticlockwise and half */
    const char *note;  /* in place of keys */
} help_row;

typedef struct {
    help_row rows[MOST_ROWS];
    int count;
} help_list;

static void add_row(help_list *list, help_row row, const char *text) {
    const bool has_keys = row.keys[0].count + row.keys[1].count + row.keys[2].count > 0;
    if ((has_keys || row.is_heading || row.note != NULL) && list->count < MOST_ROWS) {
        snprintf(row.text, sizeof row.text, "%s", text);
        row.text[0] = (char)toupper((unsigned char)row.text[0]);
        list->rows[list->count++] = row;
    }
}

static void add_layers(help_list *list, const keymap *keys, cube_move clockwise, const char *kind) {
    char text[64];
    snprintf(text, sizeof text, "%s%s (%s)",
             move_kind_of(clockwise) == MOVE_SLICE ? "" : face_name(move_leading_face(clockwise)),
             kind, text_move(clockwise).text);
    const help_row row = {.keys = {keymap_move_keys(keys, clockwise),
                                   keymap_move_keys(keys, move_inverse(clockwise)),
                                   keymap_move_keys(keys, move_with_turns(clockwise, 2))}};
    add_row(list, row, text);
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
        char text[64];
        snprintf(text, sizeof text, "%s (%s)", text_move_phrase(move).text, text_move(move).text);
        add_row(list, (help_row){.keys = {keymap_move_keys(keys, move)}}, text);
    }
}

static void list_rows(help_list *list, const keymap *keys) {
    list->count = 0;
    add_moves(list, keys);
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

static void draw_row(ui_state *ui, draw_rect rect, const help_row *row) {
    const text_style quiet = regular(TEXT_SMALL, ui->theme.muted);
    const float y = rect_middle(rect).y;
    if (row->is_heading) {
        heading(ui, rect, row->text);
        return;
    }
    float right = rect_right(rect);
    if (row->note != NULL) {
        right -= canvas_width(ui, quiet, row->note);
        canvas_text(ui, (draw_point){right, y}, quiet, row->note);
    }
    for (int part = (int)COUNT_OF(row->keys) - 1; part >= 0; part--) {
        for (int i = row->keys[part].count - 1; i >= 0; i--) {
            const char *key = row->keys[part].names[i].text;
            right -= keycap_width(ui, key);
            keycap(ui, (draw_point){right, y}, key, false);
            right -= 4;
        }
        if (part > 0 && row->keys[part].count > 0) {
            right -= 9;
            canvas_text(ui, (draw_point){right + 2, y}, quiet, "/");
        }
    }
    rect.width = right - 4 - rect.x;
    canvas_label(ui, rect, 0, regular(TEXT_SMALL, ui->theme.text), row->text);
}

static int section_length(const help_list *list, int start) {
    int end = start + 1;
    while (end < list->count && !list->rows[end].is_heading) {
        end++;
    }
    return end - start;
}

/* How many columns whole sections take, if none may be longer than `most` rows. */
static int columns_needed(const help_list *list, int most) {
    int columns = 1;
    for (int start = 0, used = 0; start < list->count; start += section_length(list, start)) {
        const int length = section_length(list, start);
        columns += used > 0 && used + length > most;
        used = used + length > most ? length : used + length;
    }
    return columns;
}

static float contents(ui_state *ui, draw_rect area) {
    help_list list;
    list_rows(&list, ui->keys);
    const int columns = (int)fmaxf((area.width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP), 1);
    int most = list.count / columns;
    while (columns_needed(&list, most) > columns) {
        most++;
    }
    draw_rect rect = {area.x, area.y, (area.width + COLUMN_GAP) / (float)columns - COLUMN_GAP,
                      ROW_HEIGHT};
    float bottom = area.y;
    for (int i = 0, used = 0; i < list.count; i++, used++) {
        if (list.rows[i].is_heading && used > 0) {
            rect.y += 12;
            if (used + section_length(&list, i) > most) {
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

void commands_panel_draw(ui_state *ui) {
    dialog(ui, "Commands", 1040, false, contents);
}
