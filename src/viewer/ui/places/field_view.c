#include "viewer/ui/places/field_view.h"

#include "core/base/array.h"

#include "core/base/unicode.h"

#include <string.h>

enum { MAX_VISIBLE = 280 };

/* The characters that are in sight. */
typedef struct {
    char text[MAX_VISIBLE * UNICODE_MAX_BYTES + 1];
    int count;
    /* For each boundary between them: its byte in the field, and how far along it is drawn. */
    size_t positions[MAX_VISIBLE + 1];
    float offsets[MAX_VISIBLE + 1];
} field_line;

static text_style field_style(const ui_state *ui) {
    return style_regular(!ui->layout.compact ? 18
                         : ui->layout.phone  ? (float)TEXT_LARGE
                                             : TEXT_BODY,
                         ui->theme.text);
}

/* What is drawn for a character, or NULL for itself. */
static const char *sign_for(const field_spec *spec, char character) {
    return character == '\n' ? " ¶ " : character == ' ' && spec->holds_moves ? "  " : NULL;
}

static void lay_out(const ui_state *ui, const field_spec *spec, size_t position, float width,
                    field_line *line) {
    const text_field *field = &spec->editor->field;
    size_t length = 0;
    line->positions[0] = position;
    line->offsets[0] = 0;
    for (line->count = 0; position < field->length && line->count < MAX_VISIBLE;) {
        const size_t next = unicode_after(field->text, position);
        const char *sign = sign_for(spec, field->text[position]);
        const size_t bytes = sign != NULL ? strlen(sign) : next - position;
        memcpy(line->text + length, sign != NULL ? sign : field->text + position, bytes);
        const float offset =
            canvas_width_of(&ui->canvas, field_style(ui), line->text, length + bytes);
        if (offset > width) {
            break;
        }
        length += bytes;
        line->positions[++line->count] = position = next;
        line->offsets[line->count] = offset;
    }
    line->text[length] = '\0';
}

/* The earliest start from which `end` is still in sight, found by halving. */
static size_t earliest_start(const ui_state *ui, const field_spec *spec, size_t end, float width) {
    const text_field *field = &spec->editor->field;
    field_line line;
    size_t start = end;
    for (int stride = 256; stride > 0; stride /= 2) {
        size_t earlier = start;
        for (int i = 0; i < stride; i++) {
            earlier = field_previous(field, earlier);
        }
        lay_out(ui, spec, earlier, width, &line);
        start = line.positions[line.count] >= end ? earlier : start;
    }
    return start;
}

/* Scrolls no further than it must to show the caret, and a little of what lies either side. */
static void scroll_to_caret(ui_state *ui, const field_spec *spec, float width) {
    const text_field *field = &spec->editor->field;
    size_t before = field->caret;
    size_t after = field->caret;
    for (int i = 0; i < 4; i++) {
        before = field_previous(field, before);
        after = unicode_after(field->text, after);
    }
    const size_t least = earliest_start(ui, spec, after, width);
    const size_t filling = earliest_start(ui, spec, field->length, width);
    const size_t most = before < filling ? before : filling;
    const size_t start = field_boundary(field, ui->field_start < most ? ui->field_start : most);
    ui->field_start = start < least ? least : start;
}

static float offset_of(const field_line *line, size_t position) {
    int i = 0;
    while (i < line->count && line->positions[i] < position) {
        i++;
    }
    return line->offsets[i];
}

static draw_rect span_rect(draw_rect row, const field_line *line, text_span span) {
    const float start = offset_of(line, span.start);
    return rect_column(row, row.x + start, offset_of(line, span.end) - start);
}

/* A click puts the caret at the nearest boundary. */
static void take_clicks(ui_canvas *canvas, const field_spec *spec, draw_rect box, float x,
                        const field_line *line) {
    float left = box.x;
    for (int i = 0; i <= line->count; i++) {
        const float right =
            i < line->count ? x + (line->offsets[i] + line->offsets[i + 1]) / 2 : rect_right(box);
        canvas_add_hit(
            canvas, rect_column(box, left, right - left),
            (ui_hit){.kind = HIT_BUTTON,
                     .action = place_action(spec->caret_subject, (int)line->positions[i])});
        left = right;
    }
}

/* For a finger the field is one target. It slides the caret, by units along the text in sight. */
static void take_finger(ui_state *ui, draw_rect box, draw_rect row) {
    ui->field_width = row.width;
    canvas_add_hit(&ui->canvas, box,
                   (ui_hit){.kind = HIT_SLIDER,
                            .action = action_of(ACTION_SLIDE_CARET),
                            .track = canvas_pixels(&ui->canvas, row),
                            .steps = (int)row.width});
}

ui_action field_view_translate(const ui_state *ui, ui_action action, field_spec spec) {
    if (action.id != ACTION_SLIDE_CARET) {
        return action;
    }
    field_line line;
    lay_out(ui, &spec, field_boundary(&spec.editor->field, ui->field_start), ui->field_width,
            &line);
    int i = 0;
    while (i < line.count && (line.offsets[i] + line.offsets[i + 1]) / 2 < (float)action.value) {
        i++;
    }
    return place_action(spec.caret_subject, (int)line.positions[i]);
}

static void draw_field(ui_state *ui, draw_rect box, const field_spec *spec) {
    const text_editor *editor = spec->editor;
    const ui_theme *theme = &ui->theme;
    const text_style style = field_style(ui);
    const draw_rect row = rect_centred(box, box.width - 1.5F * style.size, 1.45F * style.size);
    const draw_point at = {row.x, rect_middle(row).y};
    field_line line;
    scroll_to_caret(ui, spec, row.width);
    lay_out(ui, spec, ui->field_start, row.width, &line);

    canvas_box(&ui->canvas, box, BUTTON_RADIUS, theme->inset);
    canvas_outline(&ui->canvas, box, BUTTON_RADIUS, 1.5F,
                   editor->refused ? theme->bad : theme->accent);
    if (editor->fault.start != editor->fault.end) {
        const draw_rect mark = span_rect(row, &line, editor->fault);
        canvas_box(&ui->canvas, mark, 3, colour_faded(theme->bad, 0.25F));
        canvas_box(&ui->canvas, rect_row(mark, rect_bottom(mark) - 2, 2), 1, theme->bad);
    }
    if (editor->field.caret != editor->field.anchor) {
        canvas_box(&ui->canvas, span_rect(row, &line, field_selection(&editor->field)), 3,
                   colour_faded(theme->accent, 0.45F));
    }
    canvas_text(&ui->canvas, at, style, line.text);
    if (editor->field.length == 0) {
        canvas_text(&ui->canvas, (draw_point){at.x + 4, at.y},
                    style_regular(style.size, theme->faint), spec->example);
    }
    const float caret = row.x + offset_of(&line, editor->field.caret);
    canvas_box(&ui->canvas, (draw_rect){caret - 1, row.y + 1, 2, row.height - 2}, 1, theme->text);
    if (ui->layout.phone) {
        take_finger(ui, box, row);
    } else {
        take_clicks(&ui->canvas, spec, box, row.x, &line);
    }
    canvas_describe(
        &ui->canvas, box,
        (ui_element){.role = ROLE_FIELD, .label = spec->label, .text = editor->field.text});
}

void field_view_refusal(ui_state *ui, ui_card *card, const text_editor *editor,
                        const char *heading) {
    const rubik_error *error = &editor->refusal;
    short_text text = short_text_of("%s", heading);
    if (error->line > 1) {
        text = short_text_of("Line %u, column %u", error->line, error->column);
    } else if (error->line == 1) {
        text = short_text_of("Column %u", error->column);
    }
    card_paragraph(card, style_bold(TEXT_BODY, ui->theme.bad), text.text);
    card_text(card, short_text_capital(error->message).text);
}

void field_view_bar(ui_state *ui, draw_rect rect, field_spec spec, button_spec main,
                    const char *longest_label) {
    const draw_rect room = control_confirm_bar(ui, rect, main, longest_label);
    draw_field(ui, rect_centred(room, room.width, ui->layout.compact ? 32 : 46), &spec);
}

float field_view_foot(ui_state *ui, draw_rect area, field_spec spec, button_spec main) {
    button_spec buttons[] = {control_button(ui, COMMAND_ESCAPE, BUTTON_ON_CARD),
                             control_button(ui, COMMAND_PASTE, BUTTON_ON_CARD), main};
    buttons[0].label = "Cancel";
    buttons[1].label = "Paste";
    ui_card card = card_without_edges(&ui->canvas, area);
    card_space(&card);
    draw_field(ui, card_row(&card, FINGER_SIZE), &spec);
    card_buttons(&card, buttons, COUNT_OF(buttons));
    return card.next.y;
}
