/* The cubes of a file, a paste or the command line. If there is none, a notice says why. */
#include "core/base/array.h"
#include "core/platform/files.h"
#include "core/platform/text_decoder.h"
#include "records/import/cube_source.h"
#include "viewer/app/jobs/run.h"

#include <errno.h>
#include <string.h>

/* The window reads no further, so that an endless file cannot fill its memory. */
enum { MOST_CUBES = 100000, MOST_MOVES = 4000000, MOST_TEXT_BYTES = 256 << 20 };

typedef struct {
    size_t count;
    rubik_error first;
} refusals;

static bool add(cube_list *list, const source_cube *cube) {
    const cube_reading *reading = &cube->reading;
    const short_text note = short_text_of_lines(&cube->notes);
    bool added = cube_list_add(list, reading, reading->name.text, note.text);
    for (size_t i = 0; added && i < reading->label_count; i++) {
        const reading_label *label = &reading->labels[i];
        added = cube_list_add_label(list, label->words.text, strlen(label->words.text), label->from,
                                    label->to);
    }
    return added;
}

static bool is_full(const cube_list *list, const refusals *refused) {
    return list->count + refused->count >= MOST_CUBES || list->moves.count >= MOST_MOVES;
}

/* False if memory runs out. */
static bool gather(cube_list *list, cube_source *source, refusals *refused) {
    const source_cube *next = NULL;
    while (!is_full(list, refused) && (next = cube_source_next(source)) != NULL) {
        if (next->status != RUBIK_OK) {
            refused->first = refused->count++ == 0 ? next->error : refused->first;
        } else if ((next->reading.is_state || next->reading.moves.count > 0) && !add(list, next)) {
            return false;
        }
    }
    return true;
}

static void add_error(job_result *result, const char *what, const rubik_error *error) {
    job_result_add_notice(result, NOTICE_PROBLEM, "%s", notice_of_error(what, error).text);
}

static void report(job_result *result, cube_source *source, const refusals *refused) {
    const cube_list *list = &result->cubes;
    const char *name = list->name.text;
    text_buffer notes = {0};
    cube_source_add_notes(source, &notes);
    if (cube_source_is_export(source)) {
        text_buffer_add_string(&notes, "only the scrambles are opened here: rubik-cli times "
                                       "--import adds the times to yours\n");
    }
    const short_text note = short_text_of_lines(&notes);
    text_buffer_free(&notes);
    const short_text what = list->count == 0 ? short_text_of("%s was not loaded", name)
                                             : short_text_of("%s: %zu could not be read. The first",
                                                             name, refused->count);
    if (refused->count > 0) {
        add_error(result, what.text, &refused->first);
    } else if (list->count == 0) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%s: %s", what.text,
                              note.text[0] != '\0' ? note.text : "it holds no cube");
    }
    if (list->count > 0 && note.text[0] != '\0') {
        job_result_add_notice(result, NOTICE_PLAIN, "%s: %s", name, note.text);
    }
    if (is_full(list, refused) && cube_source_next(source) != NULL) {
        job_result_add_notice(
            result, NOTICE_PROBLEM,
            "%s: the window holds only its first %zu cubes; rubik-cli reads any number.", name,
            list->count);
    }
}

/* An argument that is meant as a path should be told that there is no such file. */
static bool is_path(const char *text) {
    static const char *const extensions[] = {".txt",  ".csv", ".tsv",  ".md",
                                             ".json", ".jpg", ".jpeg", ".png"};
    const char *dot = strrchr(text, '.');
    bool has_extension = false;
    for (size_t i = 0; dot != NULL && i < COUNT_OF(extensions); i++) {
        has_extension |= strcmp(dot, extensions[i]) == 0;
    }
    const bool is_comment = strncmp(text, "//", 2) == 0 || strncmp(text, "/*", 2) == 0;
    const bool has_root = files_is_anchored(text) && !is_comment;
    return strcmp(text, "-") == 0 || files_exists(text) || has_root ||
           (has_extension && strstr(text, "//") == NULL);
}

static const char *name_of_file(const char *path) {
    const char *name = files_name(path);
    return strcmp(path, "-") == 0 ? "The input" : name[0] != '\0' ? name : path;
}

static void read_text(const char *path, const char *name, job_result *result) {
    result->cubes.name = safe_text_of(name);
    int failure = text_decode_file(path, MOST_TEXT_BYTES, &result->text);
    /* An empty file too is handed on, to be refused for what it lacks. */
    failure = failure == 0 && !text_buffer_reserve(&result->text, 1) ? ENOMEM : failure;
    if (failure != 0) {
        text_buffer_free(&result->text);
        job_result_add_notice(result, NOTICE_PROBLEM, "%s cannot be read: %s.",
                              result->cubes.name.text, files_explain(failure).text);
    }
}

void job_read_cubes(const job_request *request, job_result *result) {
    const input_kind kind = request->cubes.source;
    const char *text = request->cubes.text;
    const bool is_file = kind == INPUT_FILE || (kind == INPUT_ARGUMENT && is_path(text));
    const bool was_file = request->cubes.file_name.text[0] != '\0';
    const char *name = was_file              ? request->cubes.file_name.text
                       : is_file             ? name_of_file(text)
                       : kind == INPUT_PASTE ? "The pasted text"
                                             : "The cube";
    if (is_file && job_is_for_photo(text)) {
        job_read_photo(text, name, result);
        return;
    }
    if (request->cubes.as_text) {
        read_text(text, name, result);
        return;
    }
    const source_options options = {.reader.size = request->cubes.size,
                                    .layout = is_file || was_file ? SOURCE_DETECT : SOURCE_WHOLE};
    cube_source *source = NULL;
    rubik_error error;
    const line_reader lines =
        is_file ? line_reader_of_file(text) : line_reader_of_memory(text, strlen(text));
    if (cube_source_open(lines, options, &source, &error) != RUBIK_OK) {
        add_error(result, is_file ? safe_text_of(text).text : name, &error);
        return;
    }
    refusals refused = {0};
    result->cubes.name = safe_text_of(name);
    if (gather(&result->cubes, source, &refused)) {
        report(result, source, &refused);
    } else {
        cube_list_free(&result->cubes);
        job_result_add_notice(result, NOTICE_PROBLEM, NOTICE_NO_MEMORY);
    }
    cube_source_close(source);
}
