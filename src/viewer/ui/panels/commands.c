/* The Commands panel: every key in force, or on a touch screen the gestures. */
#include "core/base/array.h"
#include "core/base/unicode.h"
#include "core/text/move_words.h"
#include "viewer/ui/panels/contents.h"

#include <stdio.h>

enum { MAX_ROWS = COMMAND_COUNT + 72, ROW_HEIGHT = 25, COLUMN_WIDTH = 264, COLUMN_GAP = 28 };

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
    add_row(list, (help_row){.note = "a digit, then a face"}, "Wide, from 4×4");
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

static void list_gestures(help_list *list) {
    list->count = 0;
    add_row(list, (help_row){.note = "drag a sticker"}, "Turn a layer");
    add_row(list, (help_row){.note = "tap Layers, then drag"}, "Wide turn, from 4×4");
    add_row(list, (help_row){.note = "drag beside it"}, "Turn the whole cube");
    add_row(list, (help_row){.note = "pinch with two fingers"}, "Zoom");
    add_row(list, (help_row){.note = "tap it in the row of moves"}, "Go to a move");
    add_row(list, (help_row){.note = "hold the pad, and let go"}, "Start the clock");
    add_row(list, (help_row){.note = "tap anywhere"}, "Stop the clock");
}

/* The timer takes these before the keymap does. */
static void add_timer_keys(help_list *list) {
    static const char *const rows[][3] = {{"Start a real cube", "Space"},
                                          {"Type times", "Enter"},
                                          {"No penalty", "Ctrl+1"},
                                          {"+2, DNF", "Ctrl+2", "Ctrl+3"},
                                          {"Comment, correct", "Ctrl+4", "Ctrl+5"},
                                          {"Delete the solve", "Ctrl+Delete"},
                                          {"Choose a solve", "Ctrl+↑", "Ctrl+↓"},
                                          {"Best solve", "Ctrl+Home"},
                                          {"An average's solves", "Alt+l"},
                                          {"Change scramble", "Alt+←", "Alt+→"},
                                          {"Own scrambles", "Alt+e"},
                                          {"Solve again", "Alt+a"},
                                          {"Follow with arrows", "Alt+f"},
                                          {"Review, coach", "Alt+r", "Alt+c"},
                                          {"Show a session", "Alt+↑", "Alt+↓"},
                                          {"Sessions, new one", "Alt+s", "Alt+n"},
                                          {"Options", "Alt+o"},
                                          {"Averages, phases", "Alt+v", "Alt+p"},
                                          {"Import, export", "Alt+i", "Alt+x"}};
    add_row(list, (help_row){.is_heading = true}, "TIMER");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        help_row row = {0};
        for (int part = 0; part < 2 && rows[i][part + 1] != NULL; part++) {
            chord_name *name = &row.keys[part].names[row.keys[part].count++];
            snprintf(name->text, sizeof name->text, "%s", rows[i][part + 1]);
        }
        add_row(list, row, rows[i][0]);
    }
}

static void list_rows(help_list *list, const keymap *keys, bool is_in_timer) {
    list->count = 0;
    if (is_in_timer) {
        add_timer_keys(list);
    }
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
        if (group == GROUP_PLACES && !is_in_timer) {
            add_row(list, (help_row){.note = "listed while it is open"}, "The timer's keys");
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

float commands_draw(ui_state *ui, draw_rect area) {
    help_list list;
    if (ui->layout.touch) {
        list_gestures(&list);
    } else {
        list_rows(&list, ui->keys, ui->view->tab == TAB_TIMER);
    }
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
