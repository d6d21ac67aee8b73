#include "viewer/ui/toolkit/widgets.h"

#include <string.h>

game_command command_of(command_id id) {
    return (game_command){.id = id};
}

game_command command_with(command_id id, int subject, int value) {
    return (game_command){.id = id, .subject = subject, .value = value};
}

/* ---- Keys and buttons ---- */

static text_style keycap_style(const ui_state *ui, const char *key, bool on_accent) {
    const bool is_speck = key[0] != '\0' && key[1] == '\0' && strchr(".,;'`", key[0]) != NULL;
    const draw_colour ink = on_accent  ? ui->theme.on_accent
                            : is_speck ? ui->theme.text
                                       : ui->theme.muted;
    return is_speck ? bold(TEXT_LARGE, ink) : regular(12, ink);
}

float keycap_width(const ui_state *ui, const char *key) {
    return fmaxf(ceilf(canvas_width(ui, keycap_style(ui, key, false), key)) + 10,
                 KEYCAP_HEIGHT - 1);
}

float keycap(ui_state *ui, draw_point at, const char *key, bool on_accent) {
    const draw_rect rect = {at.x, at.y - KEYCAP_HEIGHT / 2.0F, keycap_width(ui, key),
                            KEYCAP_HEIGHT};
    const ui_theme *theme = &ui->theme;
    canvas_box(ui, rect, 5, on_accent ? theme->accent_pressed : colour_faded(theme->well, 0.6F));
    canvas_outline(ui, rect, 5, 1, on_accent ? colour_faded(theme->on_accent, 0.3F) : theme->line);
    canvas_label(ui, rect, 0.5F, keycap_style(ui, key, on_accent), key);
    return rect_right(rect);
}

button_spec button_for(const ui_state *ui, command_id id, button_look look) {
    const bool typing = ui->game->mode != NULL && ui->game->mode->takes_letters;
    return (button_spec){.command = command_of(id),
                         .label = command_label(ui->game, id),
                         .key = typing ? keymap_key_while_typing(ui->keys, id)
                                       : keymap_keys(ui->keys, id).names[0],
                         .look = look,
                         .disabled = !command_available(ui->game, id)};
}

static float button_padding(const ui_state *ui) {
    return ui->layout.compact ? 8 : 12;
}

static float button_text_size(const ui_state *ui) {
    return ui->layout.compact ? TEXT_SMALL : TEXT_BODY;
}

float button_width(const ui_state *ui, const button_spec *spec) {
    const float label =
        canvas_width(ui, regular(button_text_size(ui), ui->theme.text), spec->label);
    const float key = spec->key.text[0] != '\0' ? keycap_width(ui, spec->key.text) + 7 : 0;
    return ceilf(label) + key + 2 * button_padding(ui);
}

float button_height(const ui_state *ui) {
    return ui->layout.compact ? 28 : 34;
}

static void button_ground(ui_state *ui, draw_rect rect, button_look look, touch_state touch) {
    const ui_theme *theme = &ui->theme;
    const draw_colour plain[] = {theme->button, theme->hovered, theme->pressed};
    const draw_colour primary[] = {theme->accent, theme->accent_hovered, theme->accent_pressed};
    if (look == BUTTON_MENU && touch == TOUCH_NONE) {
        return;
    }
    canvas_box(ui, rect, BUTTON_RADIUS, look == BUTTON_PRIMARY ? primary[touch] : plain[touch]);
    if (look == BUTTON_ON_CARD) {
        canvas_outline(ui, rect, BUTTON_RADIUS, 1, colour_faded(theme->line, 0.6F));
    }
}

static touch_state touch_unless(ui_state *ui, draw_rect rect, game_command command, bool disabled) {
    if (disabled) {
        canvas_surface(ui, rect);
        return TOUCH_NONE;
    }
    return canvas_button(ui, rect, command);
}

void button(ui_state *ui, draw_rect rect, const button_spec *spec) {
    const button_look look =
        spec->disabled && spec->look == BUTTON_PRIMARY ? BUTTON_ON_CARD : spec->look;
    const bool primary = look == BUTTON_PRIMARY;
    button_ground(ui, rect, look, touch_unless(ui, rect, spec->command, spec->disabled));

    const float padding = button_padding(ui);
    draw_rect label = {rect.x + padding, rect.y, rect.width - 2 * padding, rect.height};
    const bool has_key = spec->key.text[0] != '\0';
    if (has_key) {
        const float width = keycap_width(ui, spec->key.text);
        label.width -= width + 2;
        keycap(ui, (draw_point){rect_right(label) + 5, rect_middle(rect).y}, spec->key.text,
               primary);
    }
    const draw_colour ink = spec->disabled ? ui->theme.faint
                            : primary      ? ui->theme.on_accent
                                           : ui->theme.text;
    canvas_label(ui, label, has_key || look == BUTTON_MENU ? 0 : 0.5F,
                 regular(button_text_size(ui), ink), spec->label);
}

float button_row(ui_state *ui, draw_rect area, const button_spec *specs, int count) {
    const float gap = ui->layout.compact ? 5 : 8;
    float spare = area.width - gap * (float)(count - 1);
    for (int i = 0; i < count; i++) {
        spare -= button_width(ui, &specs[i]);
    }
    draw_rect rect = {area.x, area.y, area.width, button_height(ui)};
    for (int i = 0; i < count; i++) {
        if (spare >= 0) {
            rect.x = i == 0 ? area.x : rect_right(rect) + gap;
            rect.width = button_width(ui, &specs[i]) + spare / (float)count;
        } else if (i > 0) {
            rect.y = rect_bottom(rect) + gap;
        }
        button(ui, rect, &specs[i]);
    }
    return rect_bottom(rect);
}

void icon(ui_state *ui, draw_point middle, icon_kind kind, draw_colour colour) {
    const float x = roundf(middle.x);
    const float y = roundf(middle.y);
    const float way = kind == ICON_BACK ? -1 : 1;
    switch (kind) {
    case ICON_BACK:
    case ICON_FORWARD:
        canvas_triangle(ui, (draw_point){x - 7 * way, y - 7}, (draw_point){x + 4.5F * way, y},
                        (draw_point){x - 7 * way, y + 7}, colour);
        canvas_box(ui, (draw_rect){x + 6 * way - 1, y - 7, 2, 14}, 0.5F, colour);
        break;
    case ICON_PLAY:
        canvas_triangle(ui, (draw_point){x - 5, y - 8}, (draw_point){x + 8, y},
                        (draw_point){x - 5, y + 8}, colour);
        break;
    case ICON_PAUSE:
        canvas_box(ui, (draw_rect){x - 6, y - 7, 4, 14}, 1, colour);
        canvas_box(ui, (draw_rect){x + 2, y - 7, 4, 14}, 1, colour);
        break;
    case ICON_CLOSE:
        canvas_line(ui, (draw_point){x - 4, y - 4}, (draw_point){x + 4, y + 4}, 1.6F, colour);
        canvas_line(ui, (draw_point){x - 4, y + 4}, (draw_point){x + 4, y - 4}, 1.6F, colour);
        break;
    case ICON_TICK:
        canvas_line(ui, (draw_point){x - 4, y}, (draw_point){x - 1, y + 3}, 1.8F, colour);
        canvas_line(ui, (draw_point){x - 1, y + 3}, (draw_point){x + 4, y - 3}, 1.8F, colour);
        break;
    }
}

void icon_button(ui_state *ui, draw_rect rect, icon_kind kind, game_command command) {
    const bool disabled = !command_available(ui->game, command.id);
    const touch_state touch = touch_unless(ui, rect, command, disabled);
    const bool quiet = kind == ICON_CLOSE;
    button_ground(ui, rect, quiet ? BUTTON_MENU : BUTTON_ON_CARD, touch);
    icon(ui, rect_middle(rect), kind,
         disabled ? ui->theme.faint
         : quiet  ? ui->theme.muted
                  : ui->theme.text);
    if (touch == TOUCH_HOVERED && command_label(ui->game, command.id) != NULL) {
        ui->tip.beside = rect;
        ui->tip.command = command.id;
    }
}

void tip_draw(ui_state *ui) {
    if (ui->tip.command == COMMAND_NONE) {
        return;
    }
    const button_spec spec = button_for(ui, ui->tip.command, BUTTON_ON_CARD);
    const draw_rect beside = ui->tip.beside;
    draw_rect rect = rect_centred(beside, button_width(ui, &spec), button_height(ui));
    rect.x = fminf(fmaxf(rect.x, 4), ui->layout.window.width - rect.width - 4);
    rect.y = beside.y > rect.height + 10 ? beside.y - rect.height - 6 : rect_bottom(beside) + 6;
    const int hits = ui->hit_count;
    button(ui, rect, &spec);
    ui->hit_count = hits; /* it only looks like a button */
}

/* ---- Choices ---- */

void segmented(ui_state *ui, draw_rect rect, const char *const *labels, int count, int chosen,
               game_command command) {
    const ui_theme *theme = &ui->theme;
    const bool disabled = !command_available(ui->game, command.id);
    text_style style = regular(button_text_size(ui), theme->text);
    canvas_box(ui, rect, BUTTON_RADIUS, theme->well);
    draw_rect part = rect_inset(rect, 3);
    float spare = part.width;
    for (int i = 0; i < count; i++) {
        spare -= canvas_width(ui, style, labels[i]);
    }
    for (int i = 0; i < count; i++, part.x += part.width) {
        part.width = canvas_width(ui, style, labels[i]) + spare / (float)count;
        command.value = i;
        const touch_state touch = touch_unless(ui, part, command, disabled);
        if (i == chosen || touch == TOUCH_PRESSED) {
            canvas_box(ui, part, BUTTON_RADIUS - 2, i == chosen ? theme->chosen : theme->pressed);
        }
        style.colour = disabled                             ? theme->faint
                       : i == chosen || touch != TOUCH_NONE ? theme->text
                                                            : theme->muted;
        canvas_label(ui, rect_inset(part, 2), 0.5F, style, labels[i]);
    }
}

void setting_segments(ui_state *ui, draw_rect rect, setting_id setting) {
    const char *labels[SETTING_MAX_CHOICES];
    const int count = setting_choice_count(setting);
    for (int i = 0; i < count; i++) {
        labels[i] = setting_info_of(setting)->choices[i].label;
    }
    segmented(ui, rect, labels, count, game_setting(ui->game, setting),
              command_with(COMMAND_SET, (int)setting, 0));
}

void progress_bar(ui_state *ui, draw_rect rect, float fraction) {
    canvas_box(ui, rect, rect.height / 2, ui->theme.line);
    rect.width *= fminf(fmaxf(fraction, 0), 1);
    canvas_box(ui, rect, rect.height / 2, ui->theme.accent);
}

void setting_slider(ui_state *ui, draw_rect rect, setting_id setting) {
    const int steps = setting_choice_count(setting) - 1;
    const float part = (float)game_setting(ui->game, setting) / (float)steps;
    const draw_rect track = rect_centred(rect, rect.width - 16, 4);
    const touch_state touch =
        canvas_slider(ui, rect, track, steps, command_with(COMMAND_SET, (int)setting, 0));
    progress_bar(ui, track, part);
    const float size = touch == TOUCH_NONE ? 16 : 18;
    const draw_rect knob =
        rect_centred((draw_rect){track.x + part * track.width, track.y, 0, 4}, size, size);
    canvas_box(ui, knob, size / 2, colour_of(0xf2f3f7));
    canvas_outline(ui, knob, size / 2, 1, colour_faded(ui->theme.line, 0.8F));
}

void setting_switch(ui_state *ui, draw_rect rect, setting_id setting) {
    const ui_theme *theme = &ui->theme;
    const bool on = game_setting(ui->game, setting) != 0;
    const bool touched =
        canvas_button(ui, rect, command_with(COMMAND_SET, (int)setting, !on)) != TOUCH_NONE;
    const draw_rect track = {rect_right(rect) - 36, rect_middle(rect).y - 10, 36, 20};
    rect.width -= track.width + 8;
    canvas_label(ui, rect, 0, regular(button_text_size(ui), theme->text),
                 setting_info_of(setting)->label);
    const draw_colour grounds[2][2] = {{theme->line, theme->faint},
                                       {theme->accent, theme->accent_hovered}};
    canvas_box(ui, track, 10, grounds[on][touched]);
    canvas_box(ui, (draw_rect){track.x + (on ? 19.0F : 3.0F), track.y + 3, 14, 14}, 7,
               theme->on_accent);
}

/* ---- Things to read ---- */

float pill_width(const ui_state *ui, const char *text) {
    return ceilf(canvas_width(ui, regular(12, ui->theme.text), text)) +
           (ui->layout.compact ? 14.0F : 24.0F);
}

float pill(ui_state *ui, draw_point at, const char *text, draw_colour ink, draw_colour ground) {
    const draw_rect rect = {at.x, at.y - 11, pill_width(ui, text), 22};
    canvas_box(ui, rect, 11, ground);
    canvas_label(ui, rect, 0.5F, regular(12, ink), text);
    return rect_right(rect);
}
