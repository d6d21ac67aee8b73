#include "viewer/ui/controls.h"

#include "viewer/game/sizes.h"

#include <string.h>

enum { MIN_BAR_FOR_KEYS = 600, MIN_HEIGHT_FOR_LARGE_BUTTONS = 540 };

button_spec control_button(const ui_state *ui, command_id id, button_look look) {
    const bool typing = ui->view->place->takes_letters;
    const chord_name key =
        typing ? keymap_key_while_typing(ui->keys, id) : keymap_keys(ui->keys, id).names[0];
    button_spec spec = {.action = action_of((int32_t)id),
                        .label = command_label(ui->view, id),
                        .look = look,
                        .disabled = !command_available(ui->view, id)};
    if (id == COMMAND_SHOW_COMMANDS && ui->layout.phone) {
        spec.label = ui->layout.touch ? "Gestures" : "Commands";
    }
    _Static_assert(sizeof spec.key == sizeof key.text, "a button holds any key's name");
    memcpy(spec.key, key.text, sizeof spec.key);
    return spec;
}

void control_card_button(ui_state *ui, ui_card *card, command_id id, const char *label) {
    button_spec spec = control_button(ui, id, BUTTON_ON_CARD);
    spec.label = label != NULL ? label : spec.label;
    card_buttons(card, &spec, 1);
}

void control_icon_button(ui_state *ui, draw_rect rect, icon_kind kind, ui_action action,
                         const char *label) {
    button_spec spec = control_button(ui, (command_id)action.id, BUTTON_ON_CARD);
    spec.action = action;
    spec.spoken = label;
    if (widget_icon_button(&ui->canvas, rect, kind, &spec) == CONTROL_HOVERED) {
        widget_set_tip(&ui->canvas, rect, &spec);
    }
}

static const struct {
    const char *name, *spoken;
} size_words[CUBE_MAX_SIZE + 1] = {[2] = {"2×2", "Cube Size: 2×2"}, {"3×3", "Cube Size: 3×3"},
                                   {"4×4", "Cube Size: 4×4"},       {"5×5", "Cube Size: 5×5"},
                                   {"6×6", "Cube Size: 6×6"},       {"7×7", "Cube Size: 7×7"}};

const char *control_size_name(int size) {
    return size_words[size].name;
}

button_spec control_size_button(const ui_state *ui, button_look look) {
    button_spec spec = control_button(ui, COMMAND_SHOW_SIZES, look);
    spec.label = size_words[sizes_current(ui->view)].name;
    spec.spoken = size_words[sizes_current(ui->view)].spoken;
    spec.opens_list = true;
    return spec;
}

static int chosen_depth(const ui_state *ui) {
    return ui->view != NULL && ui->depth_size == ui->view->cube->size ? ui->depth : 1;
}

int control_depth(const ui_state *ui) {
    const game_view *view = ui->view;
    return view->depth > 0 && view->depth < view->cube->size ? view->depth : chosen_depth(ui);
}

game_command control_key_command(const ui_state *ui, const keymap *keys, const key_event *event) {
    game_command command = keymap_command(keys, event);
    const cube_move move = command.move;
    if (command.id == COMMAND_TURN && chosen_depth(ui) > 1 && move_kind_of(move) == MOVE_FACE) {
        command.move = move_layers(ui->view->cube->size, move_leading_face(move), 0,
                                   chosen_depth(ui) - 1, move_amount(move));
    }
    return command;
}

int control_digit_to_press(const ui_state *ui, const keymap *keys, cube_move move) {
    return chosen_depth(ui) > 1 && move_kind_of(move) == MOVE_FACE
               ? 1
               : keymap_digit_to_press(keys, move);
}

ui_action control_turn_action(cube_move move) {
    return action_with(COMMAND_TURN, move.size << 16 | move.axis << 8 | move.layers, move.turns);
}

cube_move control_turn_of(const ui_state *ui, ui_action action) {
    const int32_t subject = action.subject;
    if (subject >= 2 * FACE_COUNT) {
        return (cube_move){(uint8_t)(subject >> 16), (uint8_t)(subject >> 8), (uint8_t)subject,
                           (uint8_t)action.value};
    }
    const int size = ui->view->cube->size < BIG_CUBE_SIZE ? 3 : ui->view->cube->size;
    const int depth = subject < FACE_COUNT ? control_depth(ui) : size;
    return move_layers(size, (cube_face)(subject % FACE_COUNT), 0, depth - 1, action.value);
}

void control_segments(ui_state *ui, draw_rect rect, setting_id setting) {
    const char *labels[SETTING_MAX_CHOICES];
    /* The methods for people are one choice here, and have a row of their own. */
    const int count =
        setting == SETTING_METHOD ? METHOD_FIRST_TAUGHT + 1 : setting_choice_count(setting);
    const int chosen = ui_setting(ui, setting);
    for (int i = 0; i < count; i++) {
        labels[i] = setting_choice_at(setting, i).label;
    }
    widget_segments(&ui->canvas, rect, labels, count,
                    (ui_element){.label = setting == SETTING_METHOD
                                              ? "Solve by"
                                              : setting_info_of(setting)->label,
                                 .disabled = !command_available(ui->view, COMMAND_SET),
                                 .value = chosen < count ? chosen : count - 1,
                                 .action = action_with(COMMAND_SET, (int)setting, 0)});
}

bool control_offers_taught_methods(const ui_state *ui) {
    return ui->view->tab == TAB_PLAY && ui->view->cube->size == 3 &&
           ui_setting(ui, SETTING_METHOD) >= METHOD_FIRST_TAUGHT;
}

void control_taught_methods(ui_state *ui, draw_rect rect) {
    const char *labels[SETTING_MAX_CHOICES] = {"Beginner"};
    const int count = setting_choice_count(SETTING_METHOD) - METHOD_FIRST_TAUGHT;
    for (int i = 1; i < count; i++) {
        labels[i] = setting_choice_at(SETTING_METHOD, METHOD_FIRST_TAUGHT + i).label;
    }
    widget_segments(&ui->canvas, rect, labels, count,
                    (ui_element){.label = "Method",
                                 .disabled = !command_available(ui->view, COMMAND_SET),
                                 .value = ui_setting(ui, SETTING_METHOD) - METHOD_FIRST_TAUGHT,
                                 .action = action_of(ACTION_TEACH)});
}

void control_speed_slider(ui_state *ui, draw_rect rect) {
    const int speed = ui_setting(ui, SETTING_SPEED);
    widget_slider(&ui->canvas, rect,
                  (ui_element){.label = "Speed",
                               .text = setting_choice_at(SETTING_SPEED, speed).label,
                               .value = speed,
                               .steps = setting_choice_count(SETTING_SPEED) - 1,
                               .action = action_with(COMMAND_SET, SETTING_SPEED, 0)});
}

void control_switch(ui_state *ui, draw_rect rect, setting_id setting) {
    const bool on = ui_setting(ui, setting) != 0;
    widget_switch(&ui->canvas, rect, setting_info_of(setting)->label, on,
                  action_with(COMMAND_SET, (int)setting, !on));
}

void control_confirm_row(ui_state *ui, ui_card *card, button_spec main) {
    button_spec specs[] = {control_button(ui, COMMAND_ESCAPE, BUTTON_ON_CARD), main};
    specs[0].label = "Cancel";
    card_buttons(card, specs, 2);
}

float control_main_height(const ui_state *ui) {
    return ui->layout.content.height >= MIN_HEIGHT_FOR_LARGE_BUTTONS ? LARGE_BUTTON_HEIGHT
                                                                     : FINGER_SIZE;
}

draw_rect control_confirm_bar(ui_state *ui, draw_rect rect, button_spec main,
                              const char *longest_label) {
    const float margin = ui->layout.compact ? 6 : 14;
    const float gap = ui->layout.compact ? 5 : 8;
    button_spec cancel = control_button(ui, COMMAND_ESCAPE, BUTTON_ON_CARD);
    button_spec widest = {.label = longest_label, .key = "Enter"};
    cancel.label = "Cancel";
    if (rect.width < MIN_BAR_FOR_KEYS) {
        cancel.key[0] = main.key[0] = widest.key[0] = '\0';
    }
    card_background(&ui->canvas, rect);
    draw_rect button =
        rect_centred(rect, widget_button_width(&ui->canvas, &widest), ui->layout.compact ? 32 : 40);
    button.x = rect_right(rect) - margin - button.width;
    widget_button(&ui->canvas, button, &main);
    button.width = widget_button_width(&ui->canvas, &cancel);
    button.x -= gap + button.width;
    widget_button(&ui->canvas, button, &cancel);
    return rect_column(rect, rect.x + margin, button.x - rect.x - 2 * margin);
}

float control_measure(ui_state *ui, ui_content *content, float width) {
    if (content == NULL) {
        return 0;
    }
    const canvas_mark mark = canvas_save(&ui->canvas);
    const draw_rect clip = ui->canvas.clip;
    ui->canvas.clip = (draw_rect){0}; /* so that nothing in it is hovered */
    const float height = content(ui, (draw_rect){0, 0, width, 0});
    ui->canvas.clip = clip;
    canvas_restore(&ui->canvas, mark);
    return height;
}
