#include "viewer/ui/keys/keymap.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "core/text/reader.h"

#include <string.h>

static int digit_of(int key, uint8_t modifiers) {
    return modifiers == 0 && key >= '1' && key <= '9' ? key - '0' : 0;
}

game_command keymap_command(const keymap *keys, const key_event *event) {
    const int digit =
        event->released || event->repeated ? 0 : digit_of(event->key, event->modifiers);
    for (int i = 0; i < keys->count && !event->released; i++) {
        const key_binding *binding = &keys->bindings[i];
        if (chord_matches(binding->chord, event)) {
            if (event->repeated &&
                (command_info_of(binding->command)->traits & TRAIT_REPEATS) == 0) {
                break;
            }
            return (game_command){.id = binding->command,
                                  .move = binding->move,
                                  .time = event->time,
                                  .digit = binding->is_own ? 0 : digit};
        }
    }
    return (game_command){.id = COMMAND_NONE, .digit = digit};
}

/* A letter that works with or without Shift is shown once. */
static bool is_same_letter(key_chord a, key_chord b) {
    return a.key == b.key && (a.modifiers | MODIFIER_SHIFT) == (b.modifiers | MODIFIER_SHIFT);
}

static chord_name name_in_layout(const keymap *keys, key_chord chord) {
    return chord_name_of(chord, chord.key < KEY_ENTER ? keys->caps.at[chord.key] : "");
}

static bool makes_move(const key_binding *binding, cube_move move) {
    const cube_move bound = binding->move;
    if (move.size < BIG_CUBE_SIZE) {
        return move_equal(bound, move_for_size(move, 3));
    }
    const bool is_depth =
        !binding->is_own && digit_of(binding->chord.key, binding->chord.modifiers) != 0;
    return !is_depth && move_depths_of(bound).last < move.size &&
           move_equal(move_for_size(bound, move.size), move);
}

static key_names keys_of(const keymap *keys, command_id command, cube_move move) {
    key_names found = {0};
    key_chord chords[KEYMAP_MAX_SHOWN];
    for (int i = 0; i < keys->count && found.count < KEYMAP_MAX_SHOWN; i++) {
        const key_binding *binding = &keys->bindings[i];
        bool fits =
            binding->command == command && (command != COMMAND_TURN || makes_move(binding, move));
        for (int earlier = 0; fits && earlier < found.count; earlier++) {
            fits = !is_same_letter(chords[earlier], binding->chord);
        }
        if (fits) {
            chords[found.count] = binding->chord;
            found.names[found.count++] = name_in_layout(keys, binding->chord);
        }
    }
    return found;
}

key_names keymap_keys(const keymap *keys, command_id command) {
    return command == COMMAND_NONE || command == COMMAND_TURN
               ? (key_names){0}
               : keys_of(keys, command, (cube_move){0});
}

key_names keymap_move_keys(const keymap *keys, cube_move move) {
    return move.turns == 0 ? (key_names){0} : keys_of(keys, COMMAND_TURN, move);
}

chord_name keymap_key_while_typing(const keymap *keys, command_id command) {
    for (int i = 0; i < keys->count && command != COMMAND_NONE; i++) {
        const key_chord chord = keys->bindings[i].chord;
        if (keys->bindings[i].command == command &&
            !key_is_for_typing(chord.key, chord.modifiers)) {
            return name_in_layout(keys, chord);
        }
    }
    return (chord_name){""};
}

static chord_name key_of_its_own(const keymap *keys, cube_move move, int *times) {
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

static cube_move outer_face_of(cube_move block) {
    return move_face(block.size, move_leading_face(block), move_amount(block));
}

int keymap_digit_to_press(const keymap *keys, cube_move move) {
    if (move.size < BIG_CUBE_SIZE || move_kind_of(move) != MOVE_WIDE) {
        return 0;
    }
    const int depth = move_depths_of(move).last + 1;
    const key_event digit = {.key = '0' + depth, .position = '0' + depth};
    int own = 0;
    int of_face = 0;
    key_of_its_own(keys, move, &own);
    key_of_its_own(keys, outer_face_of(move), &of_face);
    return own == 0 && of_face > 0 ? keymap_command(keys, &digit).digit : 0;
}

chord_name keymap_key_to_press(const keymap *keys, cube_move move, int *times) {
    return key_of_its_own(keys, keymap_digit_to_press(keys, move) > 0 ? outer_face_of(move) : move,
                          times);
}

short_text keymap_phrase_after(const keymap *keys, int digit, cube_move move) {
    int times = 0;
    const chord_name name = keymap_key_to_press(keys, move, &times);
    /* In a line of text, a capital says Shift by itself. */
    text_cursor key = cursor_of(name.text);
    const bool shifted = cursor_take_word(&key, SHIFT_SIGN);
    const bool is_capital = cursor_left(key) == 1 && *key.at >= 'A' && *key.at <= 'Z';
    const short_text one = short_text_of("%s%s", shifted && !is_capital ? "Shift+" : "", key.at);
    if (digit == 0) {
        return short_text_of("%s%s", one.text, times < 2 ? "" : " twice");
    }
    /* A digit holds for one key, and "twice" would be taken for the last key alone. */
    return times < 2 ? short_text_of("%d then %s", digit, one.text)
                     : short_text_of("%d %s then %d %s", digit, one.text, digit, one.text);
}

short_text keymap_phrase(const keymap *keys, cube_move move) {
    return keymap_phrase_after(keys, keymap_digit_to_press(keys, move), move);
}

/* ---- keys.conf: a version line, which may be left out, and then a binding on each line ---- */

enum { VERSION = 1, LONGEST_LINE = 200 };

/* Without the spaces around it, or the quotes that other programs' files would have. */
static short_text bare(const char *start, const char *end) {
    text_cursor text = cursor_trimmed(cursor_over(start, (size_t)(end - start)));
    if (cursor_left(text) > 2 && text.end[-1] == '"' && cursor_take(&text, '"')) {
        text.end--;
    }
    return short_text_of("%.*s", (int)cursor_left(text), text.at);
}

/* By its name, or by what the window calls it on its button or in the Commands panel. */
static command_id command_called(const char *name) {
    static const struct {
        const char *label;
        command_id command;
    } second_labels[] = {{"Stop", COMMAND_AUTOSOLVE},
                         {"3D View", COMMAND_TOGGLE_VIEW},
                         {"Show Panels", COMMAND_TOGGLE_OVERLAY},
                         {"enter-cube", COMMAND_OPEN_MY_CUBE},
                         {"Enter My Cube", COMMAND_OPEN_MY_CUBE}};
    const text_cursor text = cursor_of(name);
    for (command_id id = COMMAND_NONE; id < COMMAND_COUNT; id++) {
        const command_info *info = command_info_of(id);
        if (info->name != NULL &&
            (chord_is_name(text, info->name) || chord_is_name(text, info->label) ||
             chord_is_name(text, info->help))) {
            return id;
        }
    }
    for (size_t i = 0; i < COUNT_OF(second_labels); i++) {
        if (chord_is_name(text, second_labels[i].label)) {
            return second_labels[i].command;
        }
    }
    return COMMAND_NONE;
}

static rubik_status read_target(const char *name, key_binding *binding, rubik_error *error) {
    binding->command = command_called(name);
    if (binding->command != COMMAND_NONE || chord_is_name(cursor_of(name), "none")) {
        return RUBIK_OK;
    }
    move_list moves = {0};
    const int size = name[0] >= '2' && name[0] <= '9' ? CUBE_MAX_SIZE : 3;
    const bool is_move = reader_read_moves(name, strlen(name), size, &moves, NULL) == RUBIK_OK;
    if (is_move && moves.count == 1) {
        binding->command = COMMAND_TURN;
        binding->move = moves.moves[0];
    }
    move_list_free(&moves);
    return binding->command == COMMAND_TURN
               ? RUBIK_OK
               : error_set(error, RUBIK_BAD_INPUT, "\"%s\" is neither a command nor one move",
                           safe_text_of(name).text);
}

/* Reads "KEY = COMMAND", where COMMAND is a command's name, one move, or "none". */
static rubik_status read_binding(const char *line, key_binding *binding, rubik_error *error) {
    const char *equals = strrchr(line, '=');
    if (equals == NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "a line should read KEY = COMMAND");
    }
    *binding = (key_binding){.is_own = true};
    const short_text key = bare(line, equals);
    const char *fault = chord_read(key.text, &binding->chord);
    if (fault != NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "\"%s\": %s", safe_text_of(key.text).text, fault);
    }
    return read_target(bare(equals + 1, line + strlen(line)).text, binding, error);
}

/* Takes the key from whatever had it, and puts it first. False if there is no room. */
static bool rebind(keymap *keys, key_binding binding) {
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

static rubik_status read_line(keymap *keys, text_cursor line, rubik_error *error) {
    uint32_t version = 0;
    if (cursor_take_word(&line, "rubik-keys")) {
        cursor_skip_spaces(&line);
        cursor_take_number(&line, &version);
        return version == VERSION && cursor_at_end(line)
                   ? RUBIK_OK
                   : error_set(error, RUBIK_BAD_INPUT, "this program reads \"rubik-keys %d\"",
                               VERSION);
    }
    char text[LONGEST_LINE + 1] = "";
    if (cursor_left(line) > LONGEST_LINE || memchr(line.at, '\0', cursor_left(line)) != NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "this is not a line of the form KEY = COMMAND");
    }
    memcpy(text, line.at, cursor_left(line));
    key_binding binding;
    const rubik_status status = read_binding(text, &binding, error);
    if (status == RUBIK_OK && !rebind(keys, binding)) {
        return error_set(error, RUBIK_BAD_INPUT, "no more than %d keys can be bound",
                         KEYMAP_CAPACITY);
    }
    return status;
}

void keymap_read_file(keymap *keys, const char *bytes, size_t length, key_fault_listener *listener,
                      void *context) {
    text_cursor rest = cursor_over(bytes, length);
    for (uint32_t number = 1; !cursor_at_end(rest); number++) {
        text_cursor line = cursor_take_line(&rest);
        /* "#" starts a comment, so the key of that name is written "hash". */
        line = cursor_trimmed(cursor_take_until(&line, '#'));
        rubik_error error;
        if (!cursor_at_end(line) && read_line(keys, line, &error) != RUBIK_OK) {
            error.line = number;
            listener(context, &error);
        }
    }
}

/* ---- The presets ---- */

/* Written as in keys.conf, with spaces between the bindings. Of several keys for one command, the
 * first is the one that buttons and hints show. */
// clang-format off
static const char everywhere[] =
    "up=x left=y right=y' down=x' X=shuffle Z=solve tab=overlay ?=commands f1=commands "
    "ctrl+c=copy ctrl+shift+c=copy-moves ctrl+v=paste ctrl+z=undo ctrl+y=redo ctrl+shift+z=redo "
    "ctrl+q=quit ctrl+,=settings esc=escape f11=full-screen f10=more ctrl+0=reset-view "
    "ctrl+s=save-cube ctrl+shift+s=save-net shift+space=replay home=to-start end=to-end "
    "pagedown=next-cube pageup=previous-cube +=faster equals=faster -=slower enter=type-moves "
    "[=smaller-cube ]=larger-cube";

static const char classic[] =
    "b=F B=F' g=R G=R' h=L H=L' n=B N=B' j=U J=U' m=D M=D' w=x W=x a=y A=y s=y' S=y' d=x' D=x' "
    "q=z Q=z' "
    "x=shuffle z=reset Z=solve space=solve r=hint R=hint y=switch-cube Y=switch-cube "
    "e=my-cube E=my-cube l=learn L=learn k=timer K=timer "
    "c=cutout C=cutout v=view V=view t=method T=method ,=step-back .=step-forward "
    "p=patterns P=patterns o=goal O=goal backspace=way-back";

static const char gamer[] = "s=x' S=x' d=y' D=y'";

/* Every letter is a move here, so the commands take their usual letters with Shift. */
static const char cstimer[] =
    "[i]=R [k]=R' [j]=U [f]=U' [h]=F [g]=F' [d]=L [e]=L' [s]=D [l]=D' [w]=B [o]=B' "
    "[u]=r [m]=r' [v]=l [r]=l' [,]=u [c]=u' [z]=d [/]=d' [5]=M [6]=M [x]=M' [.]=M' "
    "[2]=E [9]=E' [0]=S [1]=S' [t]=x [y]=x [b]=x' [n]=x' [;]=y [a]=y' [p]=z [q]=z' "
    "space=shuffle delete=reset R=hint Y=switch-cube C=cutout V=view T=method K=timer "
    "shift+left=step-back shift+right=step-forward shift+up=faster shift+down=slower "
    "E=my-cube L=learn P=patterns O=goal backspace=way-back";
// clang-format on

/* From the last to the first, as each goes in front of those before it. */
static void bind_all(keymap *keys, const char *bindings) {
    for (size_t end = strlen(bindings); end > 0;) {
        size_t start = end;
        while (start > 0 && bindings[start - 1] != ' ') {
            start--;
        }
        read_line(keys, cursor_over(bindings + start, end - start), NULL);
        end = start > 0 ? start - 1 : 0;
    }
}

void keymap_load_preset(keymap *keys, key_preset preset) {
    keys->count = 0;
    bind_all(keys, everywhere);
    bind_all(keys, preset == KEYS_CSTIMER ? cstimer : classic);
    if (preset == KEYS_GAMER) {
        bind_all(keys, gamer);
    }
    for (int i = 0; i < keys->count; i++) {
        keys->bindings[i].is_own = false;
    }
}
