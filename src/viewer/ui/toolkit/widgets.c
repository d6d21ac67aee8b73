#include "viewer/ui/toolkit/widgets.h"

#include "core/base/text_buffer.h"

#include <string.h>

/* ---- Keys and buttons ---- */

/* Punctuation is set larger, since it could hardly be seen otherwise. */
static text_style keycap_style(const ui_canvas *canvas, const char *key, bool on_accent) {
    const bool is_tiny = key[0] != '\0' && key[1] == '\0' && strchr(".,;'`", key[0]) != NULL;
    const draw_colour colour = on_accent ? canvas->theme->on_accent
                               : is_tiny ? canvas->theme->text
                                         : canvas->theme->muted;
    return is_tiny ? style_bold(TEXT_LARGE, colour) : style_regular(12, colour);
}

float widget_keycap_width(const ui_canvas *canvas, const char *key) {
    return fmaxf(ceilf(canvas_width(canvas, keycap_style(canvas, key, false), key)) + 10,
                 KEYCAP_HEIGHT - 1);
}

static draw_rect keycap_background(ui_canvas *canvas, draw_point at, float width, bool on_accent) {
    const draw_rect rect = {at.x, at.y - KEYCAP_HEIGHT / 2.0F, width, KEYCAP_HEIGHT};
    const ui_theme *theme = canvas->theme;
    canvas_box(canvas, rect, 5,
               on_accent ? theme->accent_pressed : colour_faded(theme->inset, 0.6F));
    canvas_outline(canvas, rect, 5, 1,
                   on_accent ? colour_faded(theme->on_accent, 0.3F) : theme->line);
    return rect;
}

float widget_keycap(ui_canvas *canvas, draw_point at, const char *key, bool on_accent) {
    const draw_rect rect =
        keycap_background(canvas, at, widget_keycap_width(canvas, key), on_accent);
    canvas_label(canvas, rect, 0.5F, keycap_style(canvas, key, on_accent), key);
    return rect_right(rect);
}

static float button_padding(const ui_canvas *canvas) {
    return canvas->finger ? 6.0F : canvas->compact ? 8.0F : 12.0F;
}

static float button_text_size(const ui_canvas *canvas) {
    return canvas->compact && !canvas->finger ? TEXT_SMALL : TEXT_BODY;
}

/* "Space" beside a label would read as its second word, so a button draws the bar itself. */
static bool is_space_bar(const char *key) {
    return strcmp(key, "Space") == 0;
}

static float button_key_width(const ui_canvas *canvas, const char *key) {
    return key[0] == '\0' || canvas->finger
               ? 0
               : 7 + (is_space_bar(key) ? 38 : widget_keycap_width(canvas, key));
}

static void button_key(ui_canvas *canvas, draw_point at, const char *key, bool on_accent) {
    if (!is_space_bar(key)) {
        widget_keycap(canvas, at, key, on_accent);
        return;
    }
    const draw_rect cap =
        keycap_background(canvas, at, button_key_width(canvas, key) - 7, on_accent);
    const draw_colour colour = keycap_style(canvas, key, on_accent).colour;
    const draw_rect bar = {cap.x + 9, at.y + 3, cap.width - 18, 1};
    canvas_box(canvas, bar, 0, colour);
    canvas_box(canvas, (draw_rect){bar.x, bar.y - 4, 1, 4}, 0, colour);
    canvas_box(canvas, (draw_rect){rect_right(bar) - 1, bar.y - 4, 1, 4}, 0, colour);
}

static float detail_width(const ui_canvas *canvas, text_style style, const button_spec *spec) {
    return spec->opens_list       ? 14
           : spec->detail != NULL ? 6 + ceilf(canvas_width(canvas, style, spec->detail))
                                  : 0;
}

float widget_button_width(const ui_canvas *canvas, const button_spec *spec) {
    const text_style style = style_regular(button_text_size(canvas), canvas->theme->text);
    const float width = ceilf(canvas_width(canvas, style, spec->label)) +
                        detail_width(canvas, style, spec) + button_key_width(canvas, spec->key) +
                        2 * button_padding(canvas);
    return canvas->finger ? fmaxf(width + 2 * FINGER_SLACK, FINGER_SIZE) : width;
}

float widget_button_height(const ui_canvas *canvas) {
    return canvas->finger ? FINGER_SIZE : canvas->compact ? 28.0F : 34.0F;
}

static void button_background(ui_canvas *canvas, draw_rect rect, button_look look,
                              control_state state) {
    const ui_theme *theme = canvas->theme;
    const draw_colour plain[] = {theme->button, theme->hovered, theme->pressed};
    const draw_colour primary[] = {theme->accent, theme->accent_hovered, theme->accent_pressed};
    if (look == BUTTON_MENU && state == CONTROL_IDLE) {
        return;
    }
    canvas_box(canvas, rect, BUTTON_RADIUS, look == BUTTON_PRIMARY ? primary[state] : plain[state]);
    if (look == BUTTON_ON_CARD) {
        canvas_outline(canvas, rect, BUTTON_RADIUS, 1, colour_faded(theme->line, 0.6F));
    }
}

static control_state add_button(ui_canvas *canvas, draw_rect rect, const button_spec *spec) {
    return canvas_control(canvas, rect,
                          (ui_element){.label = spec->spoken != NULL ? spec->spoken : spec->label,
                                       .disabled = spec->disabled,
                                       .action = spec->action});
}

void widget_button(ui_canvas *canvas, draw_rect rect, const button_spec *spec) {
    const button_look look =
        spec->disabled && spec->look == BUTTON_PRIMARY ? BUTTON_ON_CARD : spec->look;
    const bool primary = look == BUTTON_PRIMARY;
    button_background(canvas, rect, look, add_button(canvas, rect, spec));

    const draw_colour colour = spec->disabled ? canvas->theme->faint
                               : primary      ? canvas->theme->on_accent
                                              : canvas->theme->text;
    text_style style =
        style_regular(rect.height >= LARGE_BUTTON_HEIGHT ? (canvas->finger ? 17.0F : 19.0F)
                                                         : button_text_size(canvas),
                      colour);
    const float detail = detail_width(canvas, style, spec);
    const float after = detail + button_key_width(canvas, spec->key);
    const float room = rect.width - 2 * button_padding(canvas) - after;
    const float width = fminf(ceilf(canvas_width(canvas, style, spec->label)), room + 4);
    /* In a menu the keys line up at the right. */
    const draw_rect label =
        look == BUTTON_MENU ? rect_column(rect, rect.x + button_padding(canvas), room)
                            : rect_column(rect, rect.x + (rect.width - width - after) / 2, width);
    const draw_point end = {rect_right(label), rect_middle(rect).y};
    canvas_label(canvas, label, 0, style, spec->label);
    if (spec->opens_list) {
        canvas_triangle(canvas, (draw_point){end.x + 6, end.y - 2},
                        (draw_point){end.x + 14, end.y - 2}, (draw_point){end.x + 10, end.y + 3},
                        colour);
    } else if (spec->detail != NULL) {
        style.colour = spec->disabled ? colour : canvas->theme->muted;
        canvas_text(canvas, (draw_point){end.x + 6, end.y}, style, spec->detail);
    }
    if (button_key_width(canvas, spec->key) > 0) {
        button_key(canvas, (draw_point){end.x + detail + 7, end.y}, spec->key, primary);
    }
}

void widget_button_at_right(ui_canvas *canvas, draw_rect *row, const button_spec *spec, float gap) {
    const float width = widget_button_width(canvas, spec);
    widget_button(canvas, rect_column(*row, rect_right(*row) - width, width), spec);
    row->width -= width + gap;
}

void widget_icon(ui_canvas *canvas, draw_point middle, icon_kind kind, draw_colour colour) {
    const float x = roundf(middle.x);
    const float y = roundf(middle.y);
    const float way = kind == ICON_BACK ? -1 : 1;
    switch (kind) {
    case ICON_BACK:
    case ICON_FORWARD:
        canvas_triangle(canvas, (draw_point){x - 7 * way, y - 7}, (draw_point){x + 4.5F * way, y},
                        (draw_point){x - 7 * way, y + 7}, colour);
        canvas_box(canvas, (draw_rect){x + 6 * way - 1, y - 7, 2, 14}, 0.5F, colour);
        break;
    case ICON_PLAY:
        canvas_triangle(canvas, (draw_point){x - 5, y - 8}, (draw_point){x + 8, y},
                        (draw_point){x - 5, y + 8}, colour);
        break;
    case ICON_PAUSE:
        canvas_box(canvas, (draw_rect){x - 6, y - 7, 4, 14}, 1, colour);
        canvas_box(canvas, (draw_rect){x + 2, y - 7, 4, 14}, 1, colour);
        break;
    case ICON_CLOSE:
        canvas_line(canvas, (draw_point){x - 4, y - 4}, (draw_point){x + 4, y + 4}, 1.6F, colour);
        canvas_line(canvas, (draw_point){x - 4, y + 4}, (draw_point){x + 4, y - 4}, 1.6F, colour);
        break;
    case ICON_TICK:
        canvas_line(canvas, (draw_point){x - 4, y}, (draw_point){x - 1, y + 3}, 1.8F, colour);
        canvas_line(canvas, (draw_point){x - 1, y + 3}, (draw_point){x + 4, y - 3}, 1.8F, colour);
        break;
    }
}

control_state widget_icon_button(ui_canvas *canvas, draw_rect rect, icon_kind kind,
                                 const button_spec *spec) {
    const control_state state = add_button(canvas, rect, spec);
    const bool is_close = kind == ICON_CLOSE;
    const draw_colour colour = is_close ? canvas->theme->muted : canvas->theme->text;
    button_background(canvas, rect, is_close ? BUTTON_MENU : BUTTON_ON_CARD, state);
    widget_icon(canvas, rect_middle(rect), kind, spec->disabled ? canvas->theme->faint : colour);
    return state;
}

void widget_set_tip(ui_canvas *canvas, draw_rect beside, const button_spec *spec) {
    canvas->tip.beside = beside;
    canvas->tip.label = spec->label;
    memcpy(canvas->tip.key, spec->key, sizeof spec->key);
}

void widget_draw_tip(ui_canvas *canvas) {
    if (canvas->tip.label == NULL) {
        return;
    }
    button_spec spec = {.label = canvas->tip.label, .look = BUTTON_ON_CARD};
    memcpy(spec.key, canvas->tip.key, sizeof spec.key);
    const draw_rect beside = canvas->tip.beside;
    draw_rect rect =
        rect_centred(beside, widget_button_width(canvas, &spec), widget_button_height(canvas));
    rect.x = fminf(fmaxf(rect.x, 4), canvas->window.width - rect.width - 4);
    rect.y = beside.y > rect.height + 10 ? beside.y - rect.height - 6 : rect_bottom(beside) + 6;
    const canvas_mark before = canvas_save(canvas);
    widget_button(canvas, rect, &spec);
    canvas->hit_count = before.hits; /* it only looks like a button */
    canvas->elements.count = before.elements;
}

void widget_draw_focus(ui_canvas *canvas, draw_rect fallback) {
    const ui_element *element = elements_find(&canvas->elements, canvas->focused);
    if (element == NULL) {
        return;
    }
    if (element->rect.height == 0) {
        widget_set_tip(canvas, rect_row(fallback, rect_bottom(fallback), 0),
                       &(button_spec){.label = element->label});
        return;
    }
    const float scale = canvas->scale;
    const ui_scroll *scroll = &canvas->scrolls[element->scroll];
    draw_rect rect = {element->rect.x / scale, element->rect.y / scale, element->rect.width / scale,
                      element->rect.height / scale};
    if (scroll->hidden > 0) {
        rect = rect_overlap(rect, rect_column(scroll->rect, 0, canvas->window.width));
    }
    if (rect.height > 0) {
        canvas_outline(canvas, rect_inset(rect, -2), BUTTON_RADIUS + 2, 2, canvas->theme->text);
    }
}

/* ---- Choices ---- */

static float labels_width(const ui_canvas *canvas, text_style style, const char *const *labels,
                          int count) {
    float width = 0;
    for (int i = 0; i < count; i++) {
        width += canvas_width(canvas, style, labels[i]);
    }
    return width;
}

void widget_segments(ui_canvas *canvas, draw_rect rect, const char *const *labels, int count,
                     ui_element group) {
    const ui_theme *theme = canvas->theme;
    const int chosen = group.value;
    text_style style = style_regular(button_text_size(canvas), theme->text);
    canvas_box(canvas, rect, BUTTON_RADIUS, theme->inset);
    if (canvas->finger) { /* it may lie on the background, which has the same colour */
        canvas_outline(canvas, rect, BUTTON_RADIUS, 1, colour_faded(theme->line, 0.6F));
    }
    draw_rect part = rect_inset(rect, 3);
    if (canvas->finger &&
        labels_width(canvas, style, labels, count) + 12 * (float)count > part.width) {
        style.size -= 1.5F; /* or they would run together */
    }
    const float spare = part.width - labels_width(canvas, style, labels, count);
    float widest = 0;
    for (int i = 0; i < count; i++) {
        widest = fmaxf(widest, canvas_width(canvas, style, labels[i]));
    }
    const float even = part.width / (float)count;
    for (int i = 0; i < count; i++, part.x += part.width) {
        part.width = canvas->finger && widest + 4 <= even
                         ? even
                         : canvas_width(canvas, style, labels[i]) + spare / (float)count;
        const short_text label = group.label != NULL
                                     ? short_text_of("%s: %s", group.label, labels[i])
                                     : short_text_of("%s", labels[i]);
        ui_element segment = {.role = group.role == ROLE_TAB ? ROLE_TAB : ROLE_RADIO,
                              .label = label.text,
                              .disabled = group.disabled,
                              .chosen = i == chosen,
                              .action = group.action};
        segment.action.value = i;
        const control_state state = canvas_control(
            canvas, canvas->finger ? rect_column(rect, part.x, part.width) : part, segment);
        if (i == chosen || state == CONTROL_PRESSED) {
            canvas_box(canvas, part, BUTTON_RADIUS - 2,
                       i == chosen ? theme->chosen : theme->pressed);
        }
        style.colour = group.disabled                         ? theme->faint
                       : i == chosen || state != CONTROL_IDLE ? theme->text
                                                              : theme->muted;
        canvas_label(canvas, rect_inset(part, 2), 0.5F, style, labels[i]);
    }
}

void widget_progress_bar(ui_canvas *canvas, draw_rect rect, float fraction) {
    canvas_box(canvas, rect, rect.height / 2, canvas->theme->line);
    rect.width *= fminf(fmaxf(fraction, 0), 1);
    canvas_box(canvas, rect, rect.height / 2, canvas->theme->accent);
}

void widget_slider(ui_canvas *canvas, draw_rect rect, ui_element slider) {
    const float part = (float)slider.value / (float)slider.steps;
    const draw_rect track = rect_centred(rect, rect.width - 16, 4);
    const ui_hit hit = {.kind = HIT_SLIDER,
                        .action = slider.action,
                        .track = canvas_pixels(canvas, track),
                        .steps = slider.steps};
    slider.role = ROLE_SLIDER;
    canvas_describe(canvas, rect, slider);
    const control_state state = canvas_add_hit(canvas, rect, hit);
    widget_progress_bar(canvas, track, part);
    const float size = state == CONTROL_IDLE ? 16 : 18;
    const draw_rect knob =
        rect_centred((draw_rect){track.x + part * track.width, track.y, 0, 4}, size, size);
    canvas_box(canvas, knob, size / 2, colour_of(0xf2f3f7));
    canvas_outline(canvas, knob, size / 2, 1, colour_faded(canvas->theme->line, 0.8F));
}

void widget_handle(ui_canvas *canvas, draw_point at, draw_rect track, int steps, ui_action action) {
    const draw_rect spot = {at.x, at.y, 0, 0};
    const ui_hit hit = {.kind = HIT_HANDLE,
                        .action = action,
                        .track = canvas_pixels(canvas, track),
                        .steps = steps};
    const bool idle =
        canvas_add_hit(canvas, rect_centred(spot, FINGER_SIZE, FINGER_SIZE), hit) == CONTROL_IDLE;
    const draw_rect knob = rect_centred(spot, idle ? 22 : 28, idle ? 22 : 28);
    canvas_box(canvas, knob, knob.width / 2, colour_faded(canvas->theme->accent, 0.6F));
    canvas_outline(canvas, knob, knob.width / 2, 2, canvas->theme->on_accent);
}

void widget_switch(ui_canvas *canvas, draw_rect rect, const char *label, bool on,
                   ui_action action) {
    const ui_theme *theme = canvas->theme;
    const ui_element element = {
        .role = ROLE_SWITCH, .label = label, .chosen = on, .action = action};
    const bool active = canvas_control(canvas, rect, element) != CONTROL_IDLE;
    const draw_rect track = {rect_right(rect) - 36, rect_middle(rect).y - 10, 36, 20};
    rect.width -= track.width + 8;
    canvas_label(canvas, rect, 0, style_regular(button_text_size(canvas), theme->text), label);
    const draw_colour fills[2][2] = {{theme->line, theme->faint},
                                     {theme->accent, theme->accent_hovered}};
    canvas_box(canvas, track, 10, fills[on][active]);
    canvas_box(canvas, (draw_rect){track.x + (on ? 19.0F : 3.0F), track.y + 3, 14, 14}, 7,
               theme->on_accent);
}

void widget_item(ui_canvas *canvas, draw_rect rect, ui_element item, float outline) {
    if (canvas_control(canvas, rect, item) != CONTROL_IDLE || item.chosen) {
        canvas_box(canvas, rect, BUTTON_RADIUS, canvas->theme->hovered);
    }
    if (item.chosen) {
        canvas_outline(canvas, rect, BUTTON_RADIUS, outline, canvas->theme->accent);
    }
}

/* ---- Things to read ---- */

static element_role role_of(text_style style) {
    return style.font == FONT_BOLD ? ROLE_HEADING : ROLE_TEXT;
}

void widget_text(ui_canvas *canvas, draw_rect rect, float align, text_style style,
                 const char *text) {
    canvas_label(canvas, rect, align, style, text);
    canvas_describe_as(canvas, rect, role_of(style), text);
}

float widget_paragraph(ui_canvas *canvas, draw_rect area, text_style style, const char *text) {
    const float bottom = canvas_paragraph(canvas, area, style, text);
    canvas_describe_as(canvas, rect_row(area, area.y, bottom - area.y), role_of(style), text);
    return bottom;
}

void widget_heading(ui_canvas *canvas, draw_rect row, const char *text) {
    widget_text(canvas, row, 0, style_bold(TEXT_HEADING, canvas->theme->muted), text);
}

float widget_pill_width(const ui_canvas *canvas, const char *text) {
    return ceilf(canvas_width(canvas, style_regular(12, canvas->theme->text), text)) +
           (canvas->compact ? 14.0F : 24.0F);
}

void widget_pill(ui_canvas *canvas, draw_point at, const char *text, draw_colour colour,
                 draw_colour fill) {
    const draw_rect rect = {at.x, at.y - 11, widget_pill_width(canvas, text), 22};
    canvas_box(canvas, rect, 11, fill);
    widget_text(canvas, rect, 0.5F, style_regular(12, colour), text);
}
