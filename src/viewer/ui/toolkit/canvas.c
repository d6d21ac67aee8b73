#include "viewer/ui/toolkit/canvas.h"

#include "core/base/unicode.h"

#include <string.h>

#define HALF_CAP_HEIGHT 0.364F /* of the em square */
#define LINE_SPACING 1.42F
#define MIN_SHRINK 0.85F

void canvas_begin(ui_canvas *canvas) {
    canvas_restore(canvas, (canvas_mark){0});
    canvas->clip = canvas->window;
    canvas->tip.label = NULL;
    canvas->section = 0;
    for (int i = 0; i < CANVAS_MAX_SCROLLS; i++) {
        canvas->scrolls[i].shown = canvas->scrolls[i].hidden = 0;
    }
}

text_style style_regular(float size, draw_colour colour) {
    return (text_style){FONT_REGULAR, size, colour};
}

text_style style_bold(float size, draw_colour colour) {
    return (text_style){FONT_BOLD, size, colour};
}

static draw_point point_in_pixels(const ui_canvas *canvas, draw_point point) {
    return (draw_point){point.x * canvas->scale, point.y * canvas->scale};
}

draw_rect canvas_pixels(const ui_canvas *canvas, draw_rect rect) {
    const float scale = canvas->scale;
    const float x = roundf(rect.x * scale);
    const float y = roundf(rect.y * scale);
    return (draw_rect){x, y, roundf(rect_right(rect) * scale) - x,
                       roundf(rect_bottom(rect) * scale) - y};
}

/* NULL when the list is full. Zeroed to the last byte, so that two frames can be compared. */
static draw_command *add(ui_canvas *canvas, draw_kind kind, draw_colour colour) {
    if (canvas->list.count == DRAW_MAX_COMMANDS) {
        return NULL;
    }
    draw_command *command = &canvas->list.commands[canvas->list.count++];
    memset(command, 0, sizeof *command);
    command->kind = kind;
    command->colour = colour;
    command->clip = canvas_pixels(canvas, canvas->clip);
    return command;
}

void canvas_outline(ui_canvas *canvas, draw_rect rect, float radius, float width,
                    draw_colour colour) {
    draw_command *command = add(canvas, DRAW_BOX, colour);
    if (command != NULL) {
        command->box.rect = canvas_pixels(canvas, rect);
        command->box.radius = fminf(radius, fminf(rect.width, rect.height) / 2) * canvas->scale;
        command->box.outline = width > 0 ? fmaxf(roundf(width * canvas->scale), 1) : 0;
    }
}

void canvas_box(ui_canvas *canvas, draw_rect rect, float radius, draw_colour colour) {
    canvas_outline(canvas, rect, radius, 0, colour);
}

void canvas_line(ui_canvas *canvas, draw_point from, draw_point to, float width,
                 draw_colour colour) {
    draw_command *command = add(canvas, DRAW_LINE, colour);
    if (command != NULL) {
        command->line.from = point_in_pixels(canvas, from);
        command->line.to = point_in_pixels(canvas, to);
        command->line.width = width * canvas->scale;
    }
}

static void add_polygon(ui_canvas *canvas, const draw_point *corners, int count,
                        draw_colour colour) {
    draw_command *command = add(canvas, DRAW_POLYGON, colour);
    for (int i = 0; command != NULL && i < count; i++) {
        command->polygon.corners[command->polygon.count++] = point_in_pixels(canvas, corners[i]);
    }
}

void canvas_triangle(ui_canvas *canvas, draw_point a, draw_point b, draw_point c,
                     draw_colour colour) {
    add_polygon(canvas, (draw_point[]){a, b, c}, 3, colour);
}

void canvas_quad(ui_canvas *canvas, const draw_point corners[4], draw_colour colour) {
    add_polygon(canvas, corners, 4, colour);
}

void canvas_symbol(ui_canvas *canvas, draw_rect rect, int index, draw_colour colour) {
    draw_command *command = add(canvas, DRAW_SYMBOL, colour);
    if (command != NULL) {
        command->symbol.rect = canvas_pixels(canvas, rect);
        command->symbol.index = index;
    }
}

void canvas_picture(ui_canvas *canvas, draw_rect rect, float radius, const picture *image,
                    uint64_t revision, bool mirrored) {
    const draw_colour untinted = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    draw_command *command = image->pixels != NULL ? add(canvas, DRAW_PICTURE, untinted) : NULL;
    if (command != NULL) {
        command->picture.rect = canvas_pixels(canvas, rect);
        command->picture.radius = radius * canvas->scale;
        command->picture.mirrored = mirrored;
        command->picture.image = *image;
        command->picture.revision = revision;
    }
}

/* ---- Text ---- */

/* Halves of a pixel, so that resizing the window does not fill the glyph cache. */
static float size_in_pixels(const ui_canvas *canvas, text_style style) {
    return fmaxf(roundf(2 * style.size * canvas->scale) / 2, 0.5F);
}

float canvas_width_of(const ui_canvas *canvas, text_style style, const char *text, size_t length) {
    return canvas->measurer.width(canvas->measurer.context, style.font,
                                  size_in_pixels(canvas, style), text, length) /
           canvas->scale;
}

float canvas_width(const ui_canvas *canvas, text_style style, const char *text) {
    return canvas_width_of(canvas, style, text, strlen(text));
}

float canvas_text_of(ui_canvas *canvas, draw_point at, text_style style, const char *text,
                     size_t length) {
    draw_list *list = &canvas->list;
    const bool fits = length > 0 && length <= DRAW_MAX_TEXT - list->text_length;
    draw_command *command = fits ? add(canvas, DRAW_TEXT, style.colour) : NULL;
    if (command != NULL) {
        const float size = size_in_pixels(canvas, style);
        const draw_point left = point_in_pixels(canvas, at);
        command->text.origin =
            (draw_point){roundf(left.x), roundf(left.y + HALF_CAP_HEIGHT * size)};
        command->text.font = style.font;
        command->text.size = size;
        command->text.start = (uint32_t)list->text_length;
        command->text.length = (uint32_t)length;
        memcpy(list->text + list->text_length, text, length);
        list->text_length += length;
    }
    return at.x + canvas_width_of(canvas, style, text, length);
}

float canvas_text(ui_canvas *canvas, draw_point at, text_style style, const char *text) {
    return canvas_text_of(canvas, at, style, text, strlen(text));
}

/* How many bytes fit, in whole characters. */
static size_t fitting_length(const ui_canvas *canvas, text_style style, const char *text,
                             float width) {
    size_t length = 0;
    while (text[length] != '\0' &&
           canvas_width_of(canvas, style, text, unicode_after(text, length)) <= width) {
        length = unicode_after(text, length);
    }
    return length;
}

void canvas_label(ui_canvas *canvas, draw_rect rect, float align, text_style style,
                  const char *text) {
    const float room = rect.width + 0.5F;
    const float min_size = style.size * MIN_SHRINK;
    float width = canvas_width(canvas, style, text);
    while (width > room && style.size - 0.5F >= min_size) {
        style.size -= 0.5F;
        width = canvas_width(canvas, style, text);
    }
    draw_point at = {rect.x, rect_middle(rect).y};
    if (width <= room) {
        at.x += align * (rect.width - width);
        canvas_text(canvas, at, style, text);
        return;
    }
    const size_t length =
        fitting_length(canvas, style, text, room - canvas_width(canvas, style, "…"));
    at.x = canvas_text_of(canvas, at, style, text, length);
    canvas_text(canvas, at, style, "…");
}

/* As many words as fit, or as much of one long word as does. */
static size_t line_length(const ui_canvas *canvas, text_style style, const char *text,
                          float width) {
    size_t length = 0;
    while (text[length] != '\0') {
        const size_t word = length + strspn(text + length, " ");
        const size_t longer = word + strcspn(text + word, " ");
        if (canvas_width_of(canvas, style, text, longer) > width) {
            break;
        }
        length = longer;
    }
    length = length > 0 ? length : fitting_length(canvas, style, text, width);
    return length > 0 ? length : unicode_after(text, 0);
}

float canvas_paragraph(ui_canvas *canvas, draw_rect area, text_style style, const char *text) {
    const float spacing = roundf(style.size * LINE_SPACING);
    while (*text != '\0') {
        const size_t length = line_length(canvas, style, text, area.width);
        canvas_text_of(canvas, (draw_point){area.x, area.y + spacing / 2}, style, text, length);
        text += length + strspn(text + length, " ");
        area.y += spacing;
    }
    return area.y;
}

float canvas_paragraph_height(ui_canvas *canvas, float width, text_style style, const char *text) {
    const canvas_mark mark = canvas_save(canvas);
    const float height = canvas_paragraph(canvas, (draw_rect){0, 0, width, 0}, style, text);
    canvas_restore(canvas, mark);
    return height;
}

/* ---- Order ---- */

canvas_mark canvas_save(const ui_canvas *canvas) {
    return (canvas_mark){canvas->list.count, canvas->list.text_length, canvas->elements.count,
                         canvas->elements.text_length, canvas->hit_count};
}

void canvas_restore(ui_canvas *canvas, canvas_mark mark) {
    canvas->list.count = mark.commands;
    canvas->list.text_length = mark.text;
    canvas->hit_count = mark.hits;
    canvas->elements.count = mark.elements;
    canvas->elements.text_length = mark.element_text;
}

void canvas_move_under(ui_canvas *canvas, canvas_mark bottom, canvas_mark top) {
    draw_command *commands = canvas->list.commands;
    for (size_t from = top.commands, to = bottom.commands; from < canvas->list.count;
         from++, to++) {
        draw_command moved;
        memcpy(&moved, &commands[from], sizeof moved);
        memmove(&commands[to + 1], &commands[to], (from - to) * sizeof moved);
        memcpy(&commands[to], &moved, sizeof moved);
    }
    for (int from = top.hits, to = bottom.hits; from < canvas->hit_count; from++, to++) {
        const ui_hit moved = canvas->hits[from];
        memmove(&canvas->hits[to + 1], &canvas->hits[to], (size_t)(from - to) * sizeof moved);
        canvas->hits[to] = moved;
    }
}

/* ---- Clickable areas ---- */

bool canvas_hit_is_for(const ui_hit *hit, ui_action action) {
    return hit->kind != HIT_SURFACE && hit->action.id == action.id &&
           hit->action.subject == action.subject && hit->action.value == action.value;
}

control_state canvas_add_hit(ui_canvas *canvas, draw_rect rect, ui_hit hit) {
    hit.rect = canvas_pixels(canvas, rect_overlap(rect, canvas->clip));
    hit.scroll = canvas->scrolling;
    if (canvas->hit_count < CANVAS_MAX_HITS) {
        canvas->hits[canvas->hit_count++] = hit;
    }
    const bool hovered =
        canvas_hit_is_for(&canvas->hovered, hit.action) && rect_holds(hit.rect, canvas->pointer);
    if (!canvas->is_pressed) {
        return hovered ? CONTROL_HOVERED : CONTROL_IDLE;
    }
    const bool held =
        canvas_hit_is_for(&canvas->pressed, hit.action) && (hovered || hit.kind != HIT_BUTTON);
    return held ? CONTROL_PRESSED : CONTROL_IDLE;
}

void canvas_surface(ui_canvas *canvas, draw_rect rect) {
    canvas_add_hit(canvas, rect, (ui_hit){.kind = HIT_SURFACE});
}

void canvas_describe(ui_canvas *canvas, draw_rect rect, ui_element element) {
    element.rect = canvas_pixels(canvas, rect);
    element.scroll = canvas->scrolling;
    element.section = canvas->section;
    if (element.role <= ROLE_FIELD || element.label[0] != '\0') {
        elements_add(&canvas->elements, element);
    }
}

void canvas_describe_as(ui_canvas *canvas, draw_rect rect, element_role role, const char *label) {
    canvas_describe(canvas, rect, (ui_element){.role = role, .label = label});
}

control_state canvas_control(ui_canvas *canvas, draw_rect rect, ui_element element) {
    canvas_describe(canvas, rect, element);
    if (element.disabled) {
        canvas_surface(canvas, rect);
        return CONTROL_IDLE;
    }
    return canvas_add_hit(canvas, rect, (ui_hit){.kind = HIT_BUTTON, .action = element.action});
}

bool canvas_button(ui_canvas *canvas, draw_rect rect, ui_action action, const char *label) {
    return canvas_control(canvas, rect, (ui_element){.label = label, .action = action}) !=
           CONTROL_IDLE;
}

bool canvas_is_hovered(const ui_canvas *canvas, ui_action action) {
    return canvas_hit_is_for(&canvas->hovered, action);
}
