#include "viewer/game/places/text_field.h"

#include "core/base/array.h"
#include "core/base/unicode.h"

#include <string.h>

text_span field_selection(const text_field *field) {
    return field->caret < field->anchor ? (text_span){field->caret, field->anchor}
                                        : (text_span){field->anchor, field->caret};
}

void field_select_all(text_field *field) {
    field->anchor = 0;
    field->caret = field->length;
}

size_t field_boundary(const text_field *field, size_t place) {
    return place < field->length
               ? (size_t)(unicode_last(field->text, field->text + place + 1) - field->text)
               : field->length;
}

void field_put_caret(text_field *field, size_t place) {
    field->caret = field_boundary(field, place);
    field->anchor = field->caret;
}

size_t field_previous(const text_field *field, size_t place) {
    return place > 0 ? field_boundary(field, place - 1) : 0;
}

static bool is_gap(char character) {
    return character == ' ' || character == '\n';
}

static size_t word_end(const text_field *field, size_t place) {
    place += strspn(field->text + place, " \n");
    return place + strcspn(field->text + place, " \n");
}

static size_t word_start(const text_field *field, size_t place) {
    while (place > 0 && is_gap(field->text[place - 1])) {
        place--;
    }
    while (place > 0 && !is_gap(field->text[place - 1])) {
        place--;
    }
    return place;
}

text_span field_word_at(const text_field *field, uint32_t line, uint32_t column) {
    size_t place = 0;
    for (; line > 1; line--) {
        place = unicode_after(field->text, place + strcspn(field->text + place, "\n"));
    }
    for (; column > 1; column--) {
        place = unicode_after(field->text, place);
    }
    return (text_span){place, word_end(field, place)};
}

/* A control character stays in sight as a replacement, at which the reader can point. */
static uint32_t tamed(uint32_t character) {
    return character == '\n' || character == '\r' ? '\n'
           : unicode_is_space(character)          ? ' '
           : unicode_is_control(character)        ? UNICODE_REPLACEMENT
                                                  : character;
}

bool field_insert(text_field *field, const char *text) {
    const text_span old = field_selection(field);
    const size_t room = FIELD_CAPACITY - field->length + (old.end - old.start);
    char added[FIELD_CAPACITY + UNICODE_MAX_BYTES];
    size_t length = 0;
    for (const char *end = text + strlen(text); text < end;) {
        text += text[0] == '\r' && text[1] == '\n';
        length += unicode_put(tamed(unicode_next(&text, end)), added + length);
        if (length > room) {
            return false;
        }
    }
    memmove(field->text + old.start + length, field->text + old.end, field->length - old.end + 1);
    memcpy(field->text + old.start, added, length);
    field->length = field->length + length - (old.end - old.start);
    field_put_caret(field, old.start + length);
    return true;
}

static size_t step(const text_field *field, bool forwards, bool by_word) {
    if (by_word) {
        return forwards ? word_end(field, field->caret) : word_start(field, field->caret);
    }
    return forwards ? unicode_after(field->text, field->caret)
                    : field_previous(field, field->caret);
}

bool field_key(text_field *field, const key_event *event) {
    const bool by_word = (event->modifiers & MODIFIER_CTRL) != 0;
    const bool selects = (event->modifiers & MODIFIER_SHIFT) != 0;
    const text_span selection = field_selection(field);
    const bool has_selection = selection.start != selection.end;
    switch (event->key) {
    case KEY_BACKSPACE:
    case KEY_DELETE:
        if (!has_selection) {
            field->caret = step(field, event->key == KEY_DELETE, by_word);
        }
        return field_insert(field, "");
    case KEY_LEFT:
    case KEY_RIGHT:
        if (has_selection && !selects && !by_word) {
            field->caret = event->key == KEY_RIGHT ? selection.end : selection.start;
        } else {
            field->caret = step(field, event->key == KEY_RIGHT, by_word);
        }
        break;
    case KEY_HOME:
    case KEY_END:
        field->caret = event->key == KEY_END ? field->length : 0;
        break;
    default:
        return false;
    }
    field->anchor = selects ? field->anchor : field->caret;
    return true;
}

bool field_note_edit(field_edits *edits, const text_field *before, const text_field *after) {
    if (strcmp(before->text, after->text) == 0) {
        edits->in_word &= before->caret == after->caret;
        return false;
    }
    const size_t start = field_selection(before).start;
    const bool typed = after->caret > start && after->caret == unicode_after(after->text, start) &&
                       !is_gap(after->text[start]);
    if (!typed || !edits->in_word || before->caret != before->anchor) {
        if (edits->made == FIELD_UNDOS) {
            ARRAY_REMOVE(edits->versions, edits->made, 0, 1);
        }
        edits->versions[edits->made++] = *before;
    }
    edits->count = edits->made;
    edits->in_word = typed;
    return true;
}

static void exchange(field_edits *edits, int version, text_field *field) {
    const text_field shown = *field;
    *field = edits->versions[version];
    edits->versions[version] = shown;
    edits->in_word = false;
}

void field_undo(field_edits *edits, text_field *field) {
    if (edits->made > 0) {
        exchange(edits, --edits->made, field);
    }
}

void field_redo(field_edits *edits, text_field *field) {
    if (edits->made < edits->count) {
        exchange(edits, edits->made++, field);
    }
}
