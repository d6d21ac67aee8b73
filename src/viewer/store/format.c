#include "viewer/store/format.h"

#include "core/base/safe_text.h"

format_word format_take_word(text_cursor *line) {
    format_word word = {""};
    cursor_skip_spaces(line);
    for (size_t length = 0; !cursor_at_end(*line) && *line->at != ' ' && *line->at != '\t';
         line->at++) {
        if (length + 1 < sizeof word.text) {
            word.text[length++] = (char)(*line->at != '\0' ? *line->at : '?');
        }
    }
    return word;
}

format_result format_refuse(rubik_error *error, const char *cause, const char *word) {
    error_set(error, RUBIK_BAD_INPUT, "%s \"%s\"", cause, text_safe(word).text);
    return FORMAT_DAMAGED;
}

static format_result read_version(const line_format *format, line_reader *reader,
                                  rubik_error *error) {
    text_cursor line;
    uint32_t version = 0;
    if (lines_next(reader, &line) && cursor_take_word(&line, format->name)) {
        line = cursor_trimmed(line);
        cursor_take_number(&line, &version);
    }
    if (version > format->version) {
        error_set(error, RUBIK_BAD_INPUT, "it has format version %u", version);
        return FORMAT_NEWER;
    }
    if (version == 0 || !cursor_at_end(line)) {
        error_set(error, RUBIK_BAD_INPUT, "it does not start with \"%s %u\"", format->name,
                  format->version);
        return FORMAT_DAMAGED;
    }
    return FORMAT_READ;
}

static format_result read_lines(const line_format *format, line_reader *reader, void *context,
                                rubik_error *error) {
    format_result first = FORMAT_READ;
    text_cursor line;
    while ((first == FORMAT_READ || format->go_on) && lines_next(reader, &line)) {
        line = cursor_trimmed(line);
        rubik_error fault = {0};
        const format_result result =
            cursor_at_end(line) ? FORMAT_READ : format->read_line(context, line, &fault);
        if (first == FORMAT_READ && result != FORMAT_READ) {
            first = result;
            error_set_at(error, RUBIK_BAD_INPUT, reader->number, 0, "%s", fault.message);
        }
    }
    return first;
}

format_result format_read(const line_format *format, const char *bytes, size_t length,
                          void *context, rubik_error *error) {
    memory_lines *lines = memory_lines_open(bytes, length);
    format_result result =
        lines != NULL ? read_version(format, &lines->reader, error) : FORMAT_NO_MEMORY;
    if (result == FORMAT_READ) {
        result = read_lines(format, &lines->reader, context, error);
    }
    const rubik_status status = memory_lines_close(lines, error);
    return status == RUBIK_OK          ? result
           : status == RUBIK_NO_MEMORY ? FORMAT_NO_MEMORY
                                       : FORMAT_DAMAGED;
}
