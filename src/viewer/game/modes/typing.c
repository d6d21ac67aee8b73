#include "viewer/game/modes/typing.h"

#include "core/text/reader.h"
#include "viewer/game/play.h"

#include <string.h>

static void forget_refusal(game_typing *typing) {
    typing->refused = false;
    typing->fault = (text_span){0};
}

static void refuse(game_state *game, const rubik_error *error) {
    game_typing *typing = &game->typing;
    forget_refusal(typing);
    typing->refused = true;
    typing->refusal = *error;
    if (error->line != 0) {
        typing->fault = field_word_at(&typing->field, error->line, error->column);
        field_put_caret(&typing->field, typing->fault.start);
    }
    game->host.warn(game->host.context, error->message);
}

static void play(game_state *game) {
    const text_field *field = &game->typing.field;
    const int size = game_cube(game)->size;
    cube_reading reading = {0};
    rubik_error error;
    if (read_cube(field->text, field->length, size, &reading, &error) != RUBIK_OK) {
        refuse(game, &error);
    } else if (reading.is_state || reading.setup_count > 0 || reading.start.size != size) {
        /* A state, or a link that brings its own cube, is taken as a pasted one would be. */
        collection_open_text(game, field->text, field->length, size, "The typed text");
    } else if (reading.moves.count == 0 ||
               play_moves(game, reading.moves.moves, reading.moves.count)) {
        mode_leave(game);
    }
    reading_free(&reading);
}

static void insert(game_state *game, const char *text) {
    const text_field before = game->typing.field;
    rubik_error error;
    if (field_insert(&game->typing.field, text)) {
        edits_note(&game->typing.edits, &before, &game->typing.field);
        forget_refusal(&game->typing);
        return;
    }
    error_set(&error, RUBIK_BAD_INPUT,
              "the field holds only %d bytes; close it and paste again to load a longer text",
              FIELD_CAPACITY);
    refuse(game, &error);
}

static bool paste(game_state *game, const char *text) {
    insert(game, text);
    return true;
}

static void copy(game_state *game, bool cuts) {
    const text_field *field = &game->typing.field;
    const text_span span = field_selection(field);
    char text[sizeof field->text];
    memcpy(text, field->text + span.start, span.end - span.start);
    text[span.end - span.start] = '\0';
    if (game->host.copy(game->host.context, text) && cuts) {
        insert(game, "");
    }
}

static bool take_key(game_state *game, const key_event *event) {
    game_typing *typing = &game->typing;
    const text_field before = typing->field;
    const int shortcut = event->modifiers == MODIFIER_CTRL ? event->key : KEY_NONE;
    if (event->released) {
        return false;
    }
    if (field_key(&typing->field, event)) {
        if (edits_note(&typing->edits, &before, &typing->field)) {
            forget_refusal(typing);
        }
    } else if (event->key == KEY_ENTER && !event->repeated) {
        play(game);
    } else if (shortcut == 'a') {
        field_select_all(&typing->field);
    } else if ((shortcut == 'c' || shortcut == 'x') && before.caret != before.anchor) {
        copy(game, shortcut == 'x');
    } else if (key_is_undo(event) || key_is_redo(event)) {
        (key_is_undo(event) ? edits_undo : edits_redo)(&typing->edits, &typing->field);
        forget_refusal(typing);
    } else {
        return key_is_for_typing(event->key, event->modifiers);
    }
    return true;
}

static bool take_command(game_state *game, const game_command *command) {
    if (command->id != COMMAND_MODE) {
        return false;
    }
    if (command->subject == TYPING_PLAY) {
        play(game);
    } else {
        field_put_caret(&game->typing.field, (size_t)command->value);
    }
    return true;
}

/* The last text is selected: Enter plays it again, and typing replaces it. */
static bool enter(game_state *game) {
    field_select_all(&game->typing.field);
    forget_refusal(&game->typing);
    notices_outdate(&game->notices, TIME_NEVER);
    return true;
}

/* The field and its card lie where a plan would be shown. */
static bool allows(const game_state *game, command_id command) {
    (void)game;
    return command != COMMAND_TOGGLE_OVERLAY && command_info_of(command)->group != GROUP_SOLVING;
}

const game_mode mode_typing = {.enter = enter,
                               .allows = allows,
                               .command = take_command,
                               .key = take_key,
                               .paste = paste,
                               .text = insert,
                               .takes_letters = true};

void act_type_moves(game_state *game, const game_command *command) {
    (void)command;
    mode_toggle(game, &mode_typing);
}
