#include "viewer/ui/toolkit/canvas.h"

#include <string.h>

#define HALF_CAP_HEIGHT 0.364F /* of the em square */
#define LINE_SPACING 1.42F
#define LEAST_SHRINK 0.85F

text_style regular(float size, draw_colour colour) {
    return (text_style){FONT_REGULAR, size, colour};
}

text_style bold(float size, draw_colour colour) {
    return (text_style){FONT_BOLD, size, colour};
}

static draw_point point_in_pixels(const ui_state *ui, draw_point point) {
    return (draw_point){point.x * ui->layout.scale, point.y * ui->layout.scale};
}

static draw_rect rect_in_pixels(const ui_state *ui, draw_rect rect) {
    const float scale = ui->layout.scale;
    const float x = roundf(rect.x * scale);
    const float y = roundf(rect.y * scale);
    return (draw_rect){x, y, roundf(rect_right(rect) * scale) - x,
                       roundf(rect_bottom(rect) * scale) - y};
}

/* NULL when the list is full. Zeroed to the last byte, so that two frames can be compared. */
static draw_command *add(ui_state *ui, draw_kind kind, draw_colour colour) {
    if (ui->list.count == DRAW_MAX_COMMANDS) {
        return NULL;
    }
    draw_command *command = &ui->list.commands[ui->list.count++];
    memset(command, 0, sizeof *command);
    command->kind = kind;
    command->colour = colour;
    command->clip = rect_in_pixels(ui, ui->clip);
    return command;
}

void canvas_outline(ui_state *ui, draw_rect rect, float radius, float width, draw_colour colour) {
    draw_command *command = add(ui, DRAW_BOX, colour);
    if (command != NULL) {
        command->box.rect = rect_in_pixels(ui, rect);
        command->box.radius = fminf(radius, fminf(rect.width, rect.height) / 2) * ui->layout.scale;
        command->box.outline = width > 0 ? fmaxf(roundf(width * ui->layout.scale), 1) : 0;
    }
}

void canvas_box(ui_state *ui, draw_rect rect, float radius, draw_colour colour) {
    canvas_outline(ui, rect, radius, 0, colour);
}

void canvas_line(ui_state *ui, draw_point from, draw_point to, float width, draw_colour colour) {
    draw_command *command = add(ui, DRAW_LINE, colour);
    if (command != NULL) {
        command->line.from = point_in_pixels(ui, from);
        command->line.to = point_in_pixels(ui, to);
        command->line.width = width * ui->layout.scale;
    }
}

void canvas_triangle(ui_state *ui, draw_point a, draw_point b, draw_point c, draw_colour colour) {
    draw_command *command = add(ui, DRAW_TRIANGLE, colour);
    if (command != NULL) {
        command->triangle.corners[0] = point_in_pixels(ui, a);
        command->triangle.corners[1] = point_in_pixels(ui, b);
        command->triangle.corners[2] = point_in_pixels(ui, c);
    }
}

void canvas_symbol(ui_state *ui, draw_rect sticker, int index, draw_colour colour) {
    draw_command *command = add(ui, DRAW_SYMBOL, colour);
    if (command != NULL) {
        command->symbol.rect = rect_in_pixels(ui, sticker);
        command->symbol.index = index;
    }
}

/* ---- Text ---- */

/* Halves of a pixel, so that resizing the window does not fill the glyph cache. */
static float size_in_pixels(const ui_state *ui, text_style style) {
    return fmaxf(roundf(2 * style.size * ui->layout.scale) / 2, 0.5F);
}

float canvas_width_of(const ui_state *ui, text_style style, const char *text, size_t length) {
    return ui->measurer.width(ui->measurer.context, style.font, size_in_pixels(ui, style), text,
                              length) /
           ui->layout.scale;
}

float canvas_width(const ui_state *ui, text_style style, const char *text) {
    return canvas_width_of(ui, style, text, strlen(text));
}

float canvas_text_of(ui_state *ui, draw_point at, text_style style, const char *text,
                     size_t length) {
    draw_list *list = &ui->list;
    const bool fits = length > 0 && length <= DRAW_MAX_TEXT - list->text_length;
    draw_command *command = fits ? add(ui, DRAW_TEXT, style.colour) : NULL;
    if (command != NULL) {
        const float size = size_in_pixels(ui, style);
        const draw_point left = point_in_pixels(ui, at);
        command->text.origin =
            (draw_point){roundf(left.x), roundf(left.y + HALF_CAP_HEIGHT * size)};
        command->text.font = style.font;
        command->text.size = size;
        command->text.start = (uint32_t)list->text_length;
        command->text.length = (uint32_t)length;
        memcpy(list->text + list->text_length, text, length);
        list->text_length += length;
    }
    return at.x + canvas_width_of(ui, style, text, length);
}

float canvas_text(ui_state *ui, draw_point at, text_style style, const char *text) {
    return canvas_text_of(ui, at, style, text, strlen(text));
}

static size_t next_character(const char *text, size_t at) {
    do {
        at++;
    } while (((unsigned char)text[at] & 0xc0) == 0x80);
    return at;
}

/* How many bytes fit, in whole characters. */
static size_t fitting_length(const ui_state *ui, text_style style, const char *text, float width) {
    size_t length = 0;
    while (text[length] != '\0' &&
           canvas_width_of(ui, style, text, next_character(text, length)) <= width) {
        length = next_character(text, length);
    }
    return length;
}

void canvas_label(ui_state *ui, draw_rect rect, float align, text_style style, const char *text) {
    const float room = rect.width + 0.5F;
    const float least = style.size * LEAST_SHRINK;
    float width = canvas_width(ui, style, text);
    while (width > room && style.size - 0.5F >= least) {
        style.size -= 0.5F;
        width = canvas_width(ui, style, text);
    }
    draw_point at = {rect.x, rect_middle(rect).y};
    if (width <= room) {
        at.x += align * (rect.width - width);
        canvas_text(ui, at, style, text);
        return;
    }
    const size_t length = fitting_length(ui, style, text, room - canvas_width(ui, style, "…"));
    at.x = canvas_text_of(ui, at, style, text, length);
    canvas_text(ui, at, style, "…");
}

/* As many words as fit, or as much of one long word as does. */
static size_t line_length(const ui_state *ui, text_style style, const char *text, float width) {
    size_t length = 0;
    while (text[length] != '\0') {
        const size_t word = length + strspn(text + length, " ");
        const size_t longer = word + strcspn(text + word, " ");
        if (canvas_width_of(ui, style, text, longer) > width) {
            break;
        }
        length = longer;
    }
    length = length > 0 ? length : fitting_length(ui, style, text, width);
    return length > 0 ? length : next_character(text, 0);
}

float canvas_paragraph(ui_state *ui, draw_rect area, text_style style, const char *text) {
    const float spacing = roundf(style.size * LINE_SPACING);
    while (*text != '\0') {
        const size_t length = line_length(ui, style, text, area.width);
        canvas_text_of(ui, (draw_point){area.x, area.y + spacing / 2}, style, text, length);
        text += length + strspn(text + length, " ");
        area.y += spacing;
    }
    return area.y;
}

/* ---- Clipping and order ---- */

draw_rect canvas_clip(ui_state *ui, draw_rect rect) {
    const draw_rect before = ui->clip;
    ui->clip = rect_overlap(before, rect);
    return before;
}

canvas_mark canvas_here(const ui_state *ui) {
    return (canvas_mark){ui->list.count, ui->list.text_length, ui->hit_count};
}

void canvas_go_back(ui_state *ui, canvas_mark mark) {
    ui->list.count = mark.commands;
    ui->list.text_length = mark.text;
    ui->hit_count = mark.hits;
}

void canvas_sink(ui_state *ui, canvas_mark bottom, canvas_mark top) {
    draw_command *commands = ui->list.commands;
    for (size_t from = top.commands, to = bottom.commands; from < ui->list.count; from++, to++) {
        draw_command sunk;
        memcpy(&sunk, &commands[from], sizeof sunk);
        memmove(&commands[to + 1], &commands[to], (from - to) * sizeof sunk);
        memcpy(&commands[to], &sunk, sizeof sunk);
    }
    for (int from = top.hits, to = bottom.hits; from < ui->hit_count; from++, to++) {
        const ui_hit sunk = ui->hits[from];
        memmove(&ui->hits[to + 1], &ui->hits[to], (size_t)(from - to) * sizeof sunk);
        ui->hits[to] = sunk;
    }
}

/* ---- The pointer ---- */

bool hit_is_for(const ui_hit *hit, game_command command) {
    return hit->kind != HIT_SURFACE && hit->command.id == command.id &&
           hit->command.subject == command.subject && hit->command.value == command.value &&
           move_equal(hit->command.move, command.move);
}

static touch_state add_hit(ui_state *ui, draw_rect rect, ui_hit hit) {
    hit.rect = rect_in_pixels(ui, rect_overlap(rect, ui->clip));
    hit.scroll = ui->scrolling;
    if (ui->hit_count < UI_MAX_HITS) {
        ui->hits[ui->hit_count++] = hit;
    }
    const bool hovered = hit_is_for(&ui->hovered, hit.command) && rect_holds(hit.rect, ui->pointer);
    if (!ui->is_pressed) {
        return hovered ? TOUCH_HOVERED : TOUCH_NONE;
    }
    const bool held = hit_is_for(&ui->pressed, hit.command) && (hovered || hit.kind != HIT_BUTTON);
    return held ? TOUCH_PRESSED : TOUCH_NONE;
}

void canvas_surface(ui_state *ui, draw_rect rect) {
    add_hit(ui, rect, (ui_hit){.kind = HIT_SURFACE});
}

touch_state canvas_button(ui_state *ui, draw_rect rect, game_command command) {
    return add_hit(ui, rect, (ui_hit){.kind = HIT_BUTTON, .command = command});
}

touch_state canvas_slider(ui_state *ui, draw_rect rect, draw_rect track, int steps,
                          game_command command) {
    const draw_rect pixels = rect_in_pixels(ui, track);
    return add_hit(ui, rect,
                   (ui_hit){.kind = HIT_SLIDER,
                            .command = command,
                            .track_x = pixels.x,
                            .track_width = fmaxf(pixels.width, 1),
                            .steps = steps});
}

touch_state canvas_scroll_bar(ui_state *ui, draw_rect rect) {
    /* Its command does nothing, and only tells one bar from another. */
    return add_hit(ui, rect,
                   (ui_hit){.kind = HIT_SCROLL_BAR, .command.subject = (int32_t)ui->scrolling});
}
