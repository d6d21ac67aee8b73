#include "cli/reply.h"

#include "core/base/cursor.h"

#include <stdarg.h>
#include <stdlib.h>

bool reply_is_for_program(const cli_arguments *arguments) {
    return options_given(arguments, OPTION_JSON) && options_given(arguments, OPTION_INPUT);
}

void reply_say_notes(const char *path, uint32_t line, const char *lines) {
    for (text_cursor rest = cursor_of(lines); !cursor_at_end(rest);) {
        const text_cursor note = cursor_take_line(&rest);
        rubik_error noted;
        error_set_at(&noted, RUBIK_OK, path != NULL ? line : 0, 0, "note: %.*s",
                     (int)cursor_left(note), note.at);
        console_report(path, &noted);
    }
}

/* A message may have been cut in the middle of a character, or quote a path that is not UTF-8. */
static json_t *json_text(text_cursor text) {
    text_buffer valid = {0};
    text_buffer_add_as_utf8(&valid, text.at, cursor_left(text));
    json_t *string = valid.failed ? NULL : json_string(text_buffer_text(&valid));
    text_buffer_free(&valid);
    return string;
}

static json_t *json_lines(const text_buffer *lines) {
    json_t *list = lines->failed ? NULL : json_array();
    for (text_cursor rest = cursor_of(text_buffer_text(lines)); !cursor_at_end(rest);) {
        if (json_array_append_new(list, json_text(cursor_take_line(&rest))) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

json_t *reply_with(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

/* Prints `start`, and then an object that is not empty from its first field on. */
static exit_status print_fields(const char *start, json_t *object, const text_buffer *notes) {
    if (notes != NULL && (notes->length > 0 || notes->failed)) {
        object = reply_with(object, "notes", json_lines(notes));
    }
    char *text = json_dumps(object, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12));
    json_decref(object);
    if (text != NULL) {
        printf("%s%s\n", start, text + 1);
        free(text);
        return EXIT_DONE;
    }
    printf("%s\"error\": \"%s\", \"code\": \"%s\"}\n", start, NO_MEMORY_TEXT,
           rubik_status_code(RUBIK_NO_MEMORY));
    console_error(NO_MEMORY_TEXT);
    return EXIT_REFUSED;
}

exit_status reply_json(json_t *object, const text_buffer *notes) {
    return print_fields("{", object, notes);
}

static json_t *json_place(uint32_t number) {
    return number > 0 ? json_integer(number) : NULL;
}

static exit_status refuse(const char *start, const cli_arguments *arguments, const char *path,
                          rubik_status status, const rubik_error *error) {
    if (options_given(arguments, OPTION_JSON)) {
        const short_text message = short_text_of_error(error, path != NULL);
        print_fields(start,
                     json_pack("{sossso*so*}", "error", json_text(cursor_of(message.text)), "code",
                               rubik_status_code(status), "line", json_place(error->line), "column",
                               json_place(error->column)),
                     NULL);
    }
    return reply_is_for_program(arguments) ? EXIT_REFUSED : console_report(path, error);
}

exit_status reply_refuse(const cli_arguments *arguments, const char *path, rubik_status status,
                         const rubik_error *error) {
    return refuse("{", arguments, path, status, error);
}

exit_status reply_fail(const cli_arguments *arguments, rubik_status status, const char *format,
                       ...) {
    rubik_error error = {0};
    va_list values;
    va_start(values, format);
    vsnprintf(error.message, sizeof error.message, format, values);
    va_end(values);
    return reply_refuse(arguments, NULL, status, &error);
}

void reply_begin_list(const char *key, const char *first_item) {
    printf("{\"%s\": [\"%s\"", key, first_item);
}

void reply_add_to_list(const char *item) {
    printf(", \"%s\"", item);
}

exit_status reply_json_after_list(json_t *object, const text_buffer *notes) {
    return print_fields("], ", object, notes);
}

exit_status reply_refuse_after_list(const cli_arguments *arguments, const char *path,
                                    rubik_status status, const rubik_error *error) {
    return refuse("], ", arguments, path, status, error);
}
