#include "records/import/json_walk.h"

#include "core/base/safe_text.h"

#include <string.h>

/* Starts just after the opening quote, and gives the place after the closing one, or NULL. */
static const char *end_of_string(const char *at, const char *end) {
    for (const char *quote; (quote = memchr(at, '"', (size_t)(end - at))) != NULL; at = quote + 1) {
        const char *escapes = quote;
        while (escapes > at && escapes[-1] == '\\') {
            escapes--;
        }
        if ((quote - escapes) % 2 == 0) {
            return quote + 1;
        }
    }
    return NULL;
}

/* Takes all up to the comma, colon or bracket that follows the value. */
static bool take_value(text_cursor *text, text_cursor *value) {
    const char *at = text->at;
    for (size_t depth = 0; at != NULL && at < text->end;) {
        const bool closes = *at == ']' || *at == '}';
        if (depth == 0 && (closes || *at == ',' || *at == ':')) {
            *value = cursor_trimmed((text_cursor){text->start, text->at, at});
            text->at = at;
            return !cursor_at_end(*value);
        }
        depth += *at == '[' || *at == '{';
        depth -= closes;
        at = *at == '"' ? end_of_string(at + 1, text->end) : at + 1;
    }
    text->at = text->end;
    return false;
}

json_walk json_walk_start(text_cursor text, char opener) {
    json_walk walk = {.rest = cursor_trimmed(text)};
    if (cursor_peek(walk.rest) == '"') {
        walk.wrapper = json_walk_decode(walk.rest, &(rubik_status){RUBIK_OK}, NULL);
        walk.rest = cursor_trimmed(
            cursor_over(json_string_value(walk.wrapper), json_string_length(walk.wrapper)));
    }
    walk.is_damaged = !cursor_take(&walk.rest, opener);
    if (!walk.is_damaged) {
        walk.closer = opener == '[' ? ']' : '}';
    }
    return walk;
}

void json_walk_free(json_walk *walk) {
    json_decref(walk->wrapper);
    *walk = (json_walk){0};
}

static bool take_key(json_walk *walk) {
    if (!take_value(&walk->rest, &walk->key) || !cursor_take(&walk->key, '"') ||
        cursor_at_end(walk->key) || walk->key.end[-1] != '"') {
        return false;
    }
    walk->key.end--;
    return cursor_take(&walk->rest, ':');
}

bool json_walk_next(json_walk *walk, text_cursor *value) {
    if (walk->closer == '\0') {
        return false;
    }
    cursor_skip_spaces(&walk->rest);
    if (cursor_take(&walk->rest, walk->closer)) {
        walk->is_damaged = !cursor_at_end(walk->rest);
    } else if ((walk->count == 0 || cursor_take(&walk->rest, ',')) &&
               (walk->closer == ']' || take_key(walk)) && take_value(&walk->rest, value)) {
        walk->count++;
        return true;
    } else {
        walk->is_damaged = true;
    }
    walk->closer = '\0';
    return false;
}

json_t *json_walk_decode(text_cursor value, rubik_status *status, rubik_error *error) {
    json_error_t fault;
    json_t *decoded = json_loadb(value.at, cursor_left(value),
                                 JSON_DECODE_ANY | JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &fault);
    if (decoded == NULL) {
        *status = fault.line < 1 || json_error_code(&fault) == json_error_out_of_memory
                      ? error_no_memory(error)
                      : error_set(error, RUBIK_BAD_INPUT, "the JSON is damaged: %s",
                                  safe_text_of(fault.text).text);
    }
    return decoded;
}

void json_walk_add_text(text_buffer *text, const json_t *value) {
    if (json_is_number(value)) {
        text_buffer_format(text, "%.15g", json_number_value(value));
    } else if (json_is_string(value)) {
        text_buffer_add_as_utf8(text, json_string_value(value), json_string_length(value));
    }
}

written_date json_walk_date(const json_t *value) {
    return json_is_string(value) ? written_date_of_field(cursor_over(json_string_value(value),
                                                                     json_string_length(value)))
                                 : written_date_of_unix(json_number_value(value));
}

static int add_bytes(const char *bytes, size_t length, void *text) {
    text_buffer_add(text, bytes, length);
    return 0;
}

void json_walk_add_encoded(text_buffer *text, json_t *value) {
    const int code = json_dump_callback(value, add_bytes, text,
                                        JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    text->failed |= code != 0;
    json_decref(value);
}
