/* Type Moves: the text field, and the card that explains it or why its text was refused. */
#include "core/base/array.h"
#include "core/base/unicode.h"
#include "viewer/game/places/typing.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/place_view.h"

#include <string.h>

enum { MAX_VISIBLE = 280, CARD_HEIGHT = 120 };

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

/* What is drawn for a character, or NULL for itself. One space is too narrow between two moves. */
static const char *sign_for(char character) {
    return character == '\n' ? " ¶ " : character == ' ' ? "  " : NULL;
}

static void lay_out(const ui_state *ui, size_t position, float width, field_line *line) {
    const text_field *field = &typing_of(ui->view)->field;
    size_t length = 0;
    line->positions[0] = position;
    line->offsets[0] = 0;
    for (line->count = 0; position < field->length && line->count < MAX_VISIBLE;) {
        const size_t next = unicode_after(field->text, position);
        const char *sign = sign_for(field->text[position]);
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
static size_t earliest_start(const ui_state *ui, size_t end, float width) {
    const text_field *field = &typing_of(ui->view)->field;
    field_line line;
    size_t start = end;
    for (int stride = 256; stride > 0; stride /= 2) {
        size_t earlier = start;
        for (int i = 0; i < stride; i++) {
            earlier = field_previous(field, earlier);
        }
        lay_out(ui, earlier, width, &line);
        start = line.positions[line.count] >= end ? earlier : start;
    }
    return start;
}

/* Scrolls no further than it must to show the caret, and a little of what lies either side. */
static void scroll_to_caret(ui_state *ui, float width) {
    const text_field *field = &typing_of(ui->view)->field;
    size_t before = field->caret;
    size_t after = field->caret;
    for (int i = 0; i < 4; i++) {
        before = field_previous(field, before);
        after = unicode_after(field->text, after);
    }
    const size_t least = earliest_start(ui, after, width);
    const size_t filling = earliest_start(ui, field->length, width);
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
static void take_clicks(ui_canvas *canvas, draw_rect box, float x, const field_line *line) {
    float left = box.x;
    for (int i = 0; i <= line->count; i++) {
        const float right =
            i < line->count ? x + (line->offsets[i] + line->offsets[i + 1]) / 2 : rect_right(box);
        canvas_add_hit(canvas, rect_column(box, left, right - left),
                       (ui_hit){.kind = HIT_BUTTON,
                                .action = place_action(TYPING_PUT_CARET, (int)line->positions[i])});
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

static ui_action translate(ui_state *ui, ui_action action) {
    if (action.id != ACTION_SLIDE_CARET) {
        return action;
    }
    field_line line;
    lay_out(ui, field_boundary(&typing_of(ui->view)->field, ui->field_start), ui->field_width,
            &line);
    int i = 0;
    while (i < line.count && (line.offsets[i] + line.offsets[i + 1]) / 2 < (float)action.value) {
        i++;
    }
    return place_action(TYPING_PUT_CARET, (int)line.positions[i]);
}

static void draw_field(ui_state *ui, draw_rect box) {
    const game_typing *typing = typing_of(ui->view);
    const ui_theme *theme = &ui->theme;
    const text_style style = field_style(ui);
    const draw_rect row = rect_centred(box, box.width - 1.5F * style.size, 1.45F * style.size);
    const draw_point at = {row.x, rect_middle(row).y};
    field_line line;
    scroll_to_caret(ui, row.width);
    lay_out(ui, ui->field_start, row.width, &line);

    canvas_box(&ui->canvas, box, BUTTON_RADIUS, theme->inset);
    canvas_outline(&ui->canvas, box, BUTTON_RADIUS, 1.5F,
                   typing->refused ? theme->bad : theme->accent);
    if (typing->fault.start != typing->fault.end) {
        const draw_rect mark = span_rect(row, &line, typing->fault);
        canvas_box(&ui->canvas, mark, 3, colour_faded(theme->bad, 0.25F));
        canvas_box(&ui->canvas, rect_row(mark, rect_bottom(mark) - 2, 2), 1, theme->bad);
    }
    if (typing->field.caret != typing->field.anchor) {
        canvas_box(&ui->canvas, span_rect(row, &line, field_selection(&typing->field)), 3,
                   colour_faded(theme->accent, 0.45F));
    }
    canvas_text(&ui->canvas, at, style, line.text);
    if (typing->field.length == 0) {
        canvas_text(&ui->canvas, (draw_point){at.x + 4, at.y},
                    style_regular(style.size, theme->faint), "for example  R  U  R'  U'");
    }
    const float caret = row.x + offset_of(&line, typing->field.caret);
    canvas_box(&ui->canvas, (draw_rect){caret - 1, row.y + 1, 2, row.height - 2}, 1, theme->text);
    if (ui->layout.phone) {
        take_finger(ui, box, row);
    } else {
        take_clicks(&ui->canvas, box, row.x, &line);
    }
    canvas_describe(
        &ui->canvas, box,
        (ui_element){.role = ROLE_FIELD, .label = "Moves to play", .text = typing->field.text});
}

static button_spec play_button(const ui_state *ui) {
    return (button_spec){.action = place_action(TYPING_PLAY, 0),
                         .label = "Play",
                         .key = "Enter",
                         .look = BUTTON_PRIMARY,
                         .disabled = typing_of(ui->view)->field.length == 0};
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    const button_spec play = play_button(ui);
    const draw_rect room = control_confirm_bar(ui, rect, play, play.label);
    draw_field(ui, rect_centred(room, room.width, ui->layout.compact ? 32 : 46));
}

static void explain_refusal(ui_state *ui, ui_card *card) {
    const rubik_error *error = &typing_of(ui->view)->refusal;
    short_text text = {"Not played"};
    if (error->line > 1) {
        text = short_text_of("Line %u, column %u", error->line, error->column);
    } else if (error->line == 1) {
        text = short_text_of("Column %u", error->column);
    }
    card_paragraph(card, style_bold(TEXT_BODY, ui->theme.bad), text.text);
    card_text(card, short_text_capital(error->message).text);
}

static float draw_card(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "TYPE MOVES");
    if (typing_of(ui->view)->refused) {
        explain_refusal(ui, &card);
        return card_end(&card);
    }
    card_text(&card, "Type or paste moves to play on this cube.");
    card_space(&card);
    card_note(&card, "R turns the right face clockwise, R' back, and R2 twice. (R U)3 repeats. A "
                     "state sets a new cube up.");
    return card_end(&card);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    button_spec specs[] = {control_button(ui, COMMAND_ESCAPE, BUTTON_ON_CARD),
                           control_button(ui, COMMAND_PASTE, BUTTON_ON_CARD), play_button(ui)};
    specs[0].label = "Cancel";
    specs[1].label = "Paste";
    ui_card card = card_without_edges(&ui->canvas, area);
    card_space(&card);
    draw_field(ui, card_row(&card, FINGER_SIZE));
    card_buttons(&card, specs, COUNT_OF(specs));
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.body = draw_card,
                        .foot = phone_foot,
                        .least_body = CARD_HEIGHT,
                        .page = typing_of(ui->view)->refused};
}

const place_view typing_view = {.cards = draw_card,
                                .phone = plan_phone,
                                .translate = translate,
                                .bar = draw_bar,
                                .shows_cutout = help_leaves_room_for_cutout};
