#include "viewer/game/places/typing.h"

#include "core/text/reader.h"
#include "viewer/game/command.h"

#include <string.h>

const game_typing *typing_of(const game_view *view) {
    return view->states[PLACE_TYPING];
}

static void forget_refusal(game_typing *typing) {
    typing->refused = false;
    typing->fault = (text_span){0};
}

static void refuse(game_typing *typing, place_context *context, const rubik_error *error) {
    const game_host *host = &context->services->host;
    forget_refusal(typing);
    typing->refused = true;
    typing->refusal = *error;
    if (error->line != 0) {
        typing->fault = field_word_at(&typing->field, error->line, error->column);
        field_put_caret(&typing->field, typing->fault.start);
    }
    host->warn(host->context, error->message);
}

static bool play_moves(place_context *context, const cube_reading *reading) {
    game_notices *notices = &context->services->notices;
    game_history *history = &context->board->history;
    const move_list *moves = &reading->moves;
    const size_t first = history_moves_made(history);
    if (moves->count > 0 &&
        !board_moves(context->board, context->services, moves->moves, moves->count)) {
        return false;
    }
    for (size_t i = 0; i < reading->label_count; i++) {
        const reading_label *label = &reading->labels[i];
        if (!history_label_moves(history, first + label->from, first + label->to,
                                 label->words.text)) {
            notices_add(notices, NOTICE_PROBLEM, NOTICE_NO_MEMORY_FOR_LABELS);
        }
    }
    for (reading_note note = 0; note < NOTE_COUNT; note++) {
        if (reading_notes_has(reading->notes, note)) {
            notices_add(notices, NOTICE_PLAIN, "Note: %s", reading_note_text(note));
        }
    }
    return true;
}

/* A text that brings its own cube, as a state or by a scramble, is taken as a paste of it is. */
static void play(game_typing *typing, place_context *context) {
    const int size = context->view->cube->size;
    cube_reading reading = {0};
    rubik_error error;
    bool done = false;
    if (reader_read_cube(typing->field.text, typing->field.length, size, &reading, &error) !=
        RUBIK_OK) {
        refuse(typing, context, &error);
    } else if (reading.is_state || reading.setup_count > 0 || reading.start.size != size) {
        collection_ask(context->services, INPUT_PASTE, typing->field.text, size);
        done = true;
    } else {
        done = play_moves(context, &reading);
    }
    context->go_to = done ? place_of_tab(context->view->tab) : PLACE_TYPING;
    reader_free_reading(&reading);
}

/* Puts the text in place of the selection, or of `all` that is there. */
static bool replace(game_typing *typing, place_context *context, const char *text, bool all) {
    const text_field before = typing->field;
    rubik_error error;
    if (all) {
        field_select_all(&typing->field);
    }
    if (field_insert(&typing->field, text)) {
        field_note_edit(&typing->edits, &before, &typing->field);
        forget_refusal(typing);
        return true;
    }
    typing->field = before;
    error_set(&error, RUBIK_BAD_INPUT,
              "the field holds only %d bytes; close it and paste again to load a longer text",
              FIELD_CAPACITY);
    refuse(typing, context, &error);
    return false;
}

static void insert(void *typing, place_context *context, const char *text) {
    replace(typing, context, text, false);
}

static void take_edit(void *state, place_context *context, const game_input *edited) {
    game_typing *typing = state;
    text_field *field = &typing->field;
    if (strcmp(field->text, edited->text) == 0 || replace(typing, context, edited->text, true)) {
        field->caret = field_boundary(field, (size_t)edited->command.value);
        field->anchor = field_boundary(field, (size_t)edited->command.subject);
    }
}

static bool paste(void *typing, place_context *context, const char *text) {
    insert(typing, context, text);
    return true;
}

static void copy(game_typing *typing, place_context *context, bool cuts) {
    const text_span span = field_selection(&typing->field);
    char text[sizeof typing->field.text];
    memcpy(text, typing->field.text + span.start, span.end - span.start);
    text[span.end - span.start] = '\0';
    if (services_copy(context->services, text) && cuts) {
        insert(typing, context, "");
    }
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_typing *typing = state;
    const text_field before = typing->field;
    const int shortcut = event->modifiers == MODIFIER_CTRL ? event->key : KEY_NONE;
    if (event->released) {
        return false;
    }
    if (field_key(&typing->field, event)) {
        if (field_note_edit(&typing->edits, &before, &typing->field)) {
            forget_refusal(typing);
        }
    } else if (event->key == KEY_ENTER && !event->repeated) {
        play(typing, context);
    } else if (shortcut == 'a') {
        field_select_all(&typing->field);
    } else if ((shortcut == 'c' || shortcut == 'x') && before.caret != before.anchor) {
        copy(typing, context, shortcut == 'x');
    } else if (key_is_undo(event) || key_is_redo(event)) {
        (key_is_undo(event) ? field_undo : field_redo)(&typing->edits, &typing->field);
        forget_refusal(typing);
    } else {
        return key_is_for_typing(event->key, event->modifiers);
    }
    return true;
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_typing *typing = state;
    if (command->id != COMMAND_IN_PLACE) {
        return false;
    }
    if (command->subject == TYPING_PLAY) {
        play(typing, context);
    } else {
        field_put_caret(&typing->field, (size_t)command->value);
    }
    return true;
}

/* The last text is selected: Enter plays it again, and typing replaces it. */
static bool enter(void *state, place_context *context) {
    game_typing *typing = state;
    field_select_all(&typing->field);
    forget_refusal(typing);
    notices_dismiss_topic(&context->services->notices, TOPIC_CUBE);
    return true;
}

/* The field and its card lie where a plan would be shown. */
static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_TOGGLE_OVERLAY && command_info_of(command)->group != GROUP_SOLVING;
}

const game_place typing_place = {.visits = true,
                                 .state_size = sizeof(game_typing),
                                 .takes_letters = true,
                                 .enter = enter,
                                 .command = take_command,
                                 .key = take_key,
                                 .paste = paste,
                                 .text = insert,
                                 .edit = take_edit,
                                 .allows = allows};
