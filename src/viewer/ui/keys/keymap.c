#include "viewer/ui/keys/keymap.h"

#include "core/base/safe_text.h"
#include "core/text/reader.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static char *trimmed(char *text) {
    text += strspn(text, " \t");
    for (size_t end = strlen(text); end > 0 && strchr(" \t", text[end - 1]) != NULL; end--) {
        text[end - 1] = '\0';
    }
    return text;
}

static rubik_status read_target(const char *name, key_binding *binding, rubik_error *error) {
    binding->command = command_named(name);
    if (binding->command != COMMAND_NONE || strcasecmp(name, "none") == 0) {
        return RUBIK_OK;
    }
    move_list moves = {0};
    const bool is_move = read_moves(name, strlen(name), 3, &moves, NULL) == RUBIK_OK;
    if (is_move && moves.count == 1) {
        binding->command = COMMAND_TURN;
        binding->move = moves.moves[0];
    }
    move_list_free(&moves);
    return binding->command == COMMAND_TURN
               ? RUBIK_OK
               : error_set(error, RUBIK_BAD_INPUT, "\"%s\" is neither a command nor one move",
                           text_safe(name).text);
}

rubik_status keymap_read_binding(char *line, key_binding *binding, rubik_error *error) {
    char *equals = strrchr(line, '=');
    if (equals == NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "a line should read KEY = COMMAND");
    }
    *equals = '\0';
    *binding = (key_binding){0};
    const char *key = trimmed(line);
    const char *fault = chord_read(key, &binding->chord);
    if (fault != NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "\"%s\": %s", text_safe(key).text, fault);
    }
    return read_target(trimmed(equals + 1), binding, error);
}

bool keymap_rebind(keymap *keys, key_binding binding) {
    int kept = 0;
    for (int i = 0; i < keys->count; i++) {
        const key_chord chord = keys->bindings[i].chord;
        if (chord.key != binding.chord.key || chord.modifiers != binding.chord.modifiers) {
            keys->bindings[kept++] = keys->bindings[i];
        }
    }
    keys->count = kept;
    if (kept == KEYMAP_CAPACITY) {
        return false;
    }
    memmove(keys->bindings + 1, keys->bindings, (size_t)keys->count++ * sizeof binding);
    keys->bindings[0] = binding;
    return true;
}

game_command keymap_command(const keymap *keys, const key_event *event) {
    for (int i = 0; i < keys->count && !event->released; i++) {
        const key_binding *binding = &keys->bindings[i];
        if (chord_matches(binding->chord, event)) {
            if (event->repeated &&
                (command_info_of(binding->command)->traits & TRAIT_REPEATS) == 0) {
                break;
            }
            return (game_command){
                .id = binding->command, .move = binding->move, .time = event->time};
        }
    }
    return (game_command){.id = COMMAND_NONE};
}

/* A letter that works with or without Shift is shown once. */
static bool is_same_letter(key_chord a, key_chord b) {
    return a.key == b.key && (a.modifiers | MODIFIER_SHIFT) == (b.modifiers | MODIFIER_SHIFT);
}

static key_names keys_of(const keymap *keys, command_id command, cube_move move) {
    key_names found = {0};
    key_chord chords[KEYMAP_MOST_SHOWN];
    for (int i = 0; i < keys->count && found.count < KEYMAP_MOST_SHOWN; i++) {
        const key_binding *binding = &keys->bindings[i];
        bool fits = binding->command == command && move_equal(binding->move, move);
        for (int earlier = 0; fits && earlier < found.count; earlier++) {
            fits = !is_same_letter(chords[earlier], binding->chord);
        }
        if (fits) {
            const int key = binding->chord.key;
            chords[found.count] = binding->chord;
            found.names[found.count++] =
                chord_name_of(binding->chord, key < KEY_ENTER ? keys->caps.at[key] : "");
        }
    }
    return found;
}

key_names keymap_keys(const keymap *keys, command_id command) {
    return command == COMMAND_NONE ? (key_names){0} : keys_of(keys, command, (cube_move){0});
}

key_names keymap_move_keys(const keymap *keys, cube_move move) {
    return keys_of(keys, COMMAND_TURN, move_for_size(move, 3));
}

chord_name keymap_key_while_typing(const keymap *keys, command_id command) {
    for (int i = 0; i < keys->count && command != COMMAND_NONE; i++) {
        const key_chord chord = keys->bindings[i].chord;
        if (keys->bindings[i].command == command &&
            !key_is_for_typing(chord.key, chord.modifiers)) {
            return chord_name_of(chord, chord.key < KEY_ENTER ? keys->caps.at[chord.key] : "");
        }
    }
    return (chord_name){""};
}

chord_name keymap_key_to_press(const keymap *keys, cube_move move, int *times) {
    const cube_move clockwise =
        move_with_turns(move, face_is_positive(move_leading_face(move)) ? 1 : -1);
    const cube_move tries[] = {move, clockwise, move_inverse(clockwise)};
    for (int i = 0; i < (move.turns == 2 ? 3 : 1); i++) {
        const key_names found = keymap_move_keys(keys, tries[i]);
        if (found.count > 0) {
            *times = i == 0 ? 1 : 2;
            return found.names[0];
        }
    }
    *times = 0;
    return (chord_name){""};
}

key_phrase keymap_phrase(const keymap *keys, cube_move move) {
    int times = 0;
    const chord_name name = keymap_key_to_press(keys, move, &times);
    key_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s", name.text, times == 2 ? " twice" : "");
    return phrase;
}
