#include "viewer/game/places/text_editor.h"

#include <string.h>

void editor_forget_refusal(text_editor *editor) {
    editor->refused = false;
    editor->fault = (text_span){0};
}

void editor_start(text_editor *editor, const char *text) {
    editor->field = (text_field){0};
    editor->edits.made = editor->edits.count = 0;
    editor->edits.in_word = false;
    field_insert(&editor->field, text);
    field_select_all(&editor->field);
    editor_forget_refusal(editor);
}

void editor_refuse(text_editor *editor, const game_services *services, const rubik_error *error) {
    editor_forget_refusal(editor);
    editor->refused = true;
    editor->refusal = *error;
    if (error->line != 0) {
        editor->fault = field_word_at(&editor->field, error->line, error->column);
        field_put_caret(&editor->field, editor->fault.start);
    }
    services->host.warn(services->host.context, error->message);
}

/* Puts the text in place of the selection, or of `all` that is there. */
static bool replace(text_editor *editor, const game_services *services, const char *text,
                    bool all) {
    const text_field before = editor->field;
    rubik_error error;
    if (all) {
        field_select_all(&editor->field);
    }
    if (field_insert(&editor->field, text)) {
        field_note_edit(&editor->edits, &before, &editor->field);
        editor_forget_refusal(editor);
        return true;
    }
    editor->field = before;
    error_set(&error, RUBIK_BAD_INPUT, "the field holds only %d bytes%s", FIELD_CAPACITY,
              editor->when_full != NULL ? editor->when_full : "");
    editor_refuse(editor, services, &error);
    return false;
}

void editor_insert(text_editor *editor, const game_services *services, const char *text) {
    replace(editor, services, text, false);
}

void editor_take_edit(text_editor *editor, const game_services *services,
                      const game_input *edited) {
    text_field *field = &editor->field;
    if (strcmp(field->text, edited->text) == 0 || replace(editor, services, edited->text, true)) {
        field->caret = field_boundary(field, (size_t)edited->command.value);
        field->anchor = field_boundary(field, (size_t)edited->command.subject);
    }
}

static void copy(text_editor *editor, game_services *services, bool cuts) {
    const text_span span = field_selection(&editor->field);
    char text[sizeof editor->field.text];
    memcpy(text, editor->field.text + span.start, span.end - span.start);
    text[span.end - span.start] = '\0';
    if (services_copy(services, text) && cuts) {
        editor_insert(editor, services, "");
    }
}

bool editor_take_key(text_editor *editor, game_services *services, const key_event *event) {
    const text_field before = editor->field;
    const int shortcut = event->modifiers == MODIFIER_CTRL ? event->key : KEY_NONE;
    if (event->released) {
        return false;
    }
    if (field_key(&editor->field, event)) {
        if (field_note_edit(&editor->edits, &before, &editor->field)) {
            editor_forget_refusal(editor);
        }
    } else if (shortcut == 'a') {
        field_select_all(&editor->field);
    } else if ((shortcut == 'c' || shortcut == 'x') && before.caret != before.anchor) {
        copy(editor, services, shortcut == 'x');
    } else if (key_is_undo(event) || key_is_redo(event)) {
        (key_is_undo(event) ? field_undo : field_redo)(&editor->edits, &editor->field);
        editor_forget_refusal(editor);
    } else {
        return key_is_for_typing(event->key, event->modifiers);
    }
    return true;
}
