/* The cubes of a file, a paste or the command line. If there is none, a notice says why. */
#include "core/base/array.h"
#include "core/platform/files.h"
#include "core/platform/text_decoder.h"
#include "core/text/scramble_size.h"
#include "records/import/cube_source.h"
#include "records/import/times_reader.h"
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

/* A file of reconstructions is expected to have a solve in each run of lines. */
static short_text note_on(const cube_source *source, bool expects_solves) {
    text_buffer notes = {0};
    cube_source_add_notes(source, &notes);
    const bool is_plain = expects_solves && strcmp(text_buffer_text(&notes),
                                                   "each run of lines was read as one cube\n") == 0;
    const short_text note = is_plain ? (short_text){""} : short_text_of_lines(&notes);
    text_buffer_free(&notes);
    return note;
}

static void report_export(job_result *result) {
    const cube_list *list = &result->cubes;
    short_text words = short_text_of("%s has solve times", list->name.text);
    if (list->count > 0) {
        short_text_add(&words, ". Only the scrambles for this cube (%zu) are opened here",
                       list->count);
    } else {
        short_text_add(&words, ", but no scramble for this cube");
    }
    const int number = result->notice_count;
    job_result_add_notice(result, list->count > 0 ? NOTICE_PLAIN : NOTICE_PROBLEM, "%s. %s.",
                          words.text,
                          result->timer.has_export && list->count > 0
                              ? "The Timer can import all its times"
                              : "To import its times, drop the file on the Timer");
    result->notices[number].offer = result->timer.has_export ? COMMAND_OPEN_TIMER : COMMAND_NONE;
}

static void report(job_result *result, cube_source *source, const refusals *refused,
                   short_text note) {
    const cube_list *list = &result->cubes;
    const char *name = list->name.text;
    const bool is_export = cube_source_is_export(source);
    const short_text what = list->count == 0 ? short_text_of("%s was not loaded", name)
                                             : short_text_of("%s: %zu could not be read. The first",
                                                             name, refused->count);
    if (refused->count > 0) {
        add_error(result, what.text, &refused->first);
    } else if (list->count == 0 && !is_export) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%s: %s", what.text,
                              note.text[0] != '\0' ? note.text : "it holds no cube");
    }
    if (is_export) {
        report_export(result);
    } else if (list->count > 0 && note.text[0] != '\0') {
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

/* ---- Times ---- */

/* A pipe cannot be read again. Without the text, the times are only not on offer. */
static bool keep_text(const char *text, bool is_file, bool is_pipe, job_result *result) {
    if (!is_file) {
        text_buffer_add_string(&result->text, text);
    }
    if (result->text.failed ||
        (is_file && (is_pipe || text_decode_file(text, MOST_TEXT_BYTES, &result->text) != 0))) {
        text_buffer_free(&result->text);
    }
    return result->text.bytes != NULL;
}

static void pass_over_damage(void *context, const rubik_error *error) {
    (void)context;
    (void)error;
}

static bool holds_times(const text_buffer *text) {
    times_file file = {0};
    rubik_error error;
    const bool holds =
        times_reader_read(line_reader_of_memory(text->bytes, text->length), NULL,
                          (times_listener){pass_over_damage, NULL}, &file, &error) == RUBIK_OK;
    times_file_free(&file);
    return holds;
}

/* Leaves the result with nothing but the text, if that is one of times. */
static bool give_times(const char *text, bool is_file, bool is_pipe, bool is_export,
                       job_result *result) {
    if (!keep_text(text, is_file, is_pipe, result) || !(is_export || holds_times(&result->text))) {
        text_buffer_free(&result->text);
        return false;
    }
    cube_list_free(&result->cubes);
    result->cubes.name = safe_text_of(is_file ? name_of_file(text) : "");
    return true;
}

/* ---- Moves for a larger cube ---- */

/* The size that a refused text suits, or 0 if no larger cube takes it either. */
static int size_that_takes(const char *text, int refused_at) {
    int found = 0;
    for (int size = refused_at + 1; found == 0 && size <= CUBE_MAX_SIZE; size++) {
        move_list moves = {0};
        if (reader_read_moves(text, strlen(text), size, &moves, NULL) == RUBIK_OK &&
            moves.count > 0) {
            const int larger = scramble_larger_size(&moves);
            found = larger != 0 ? larger : size;
        }
        move_list_free(&moves);
    }
    return found;
}

/* Only a text is on offer, since a file may not be there to be read again. */
static void suggest_size(const cubes_request *asked, bool is_text, job_result *result) {
    const cube_list *list = &result->cubes;
    int size = 0;
    if (list->count == 0 && is_text) {
        size = size_that_takes(asked->text, asked->size);
    } else if (list->count > 0 && result->notice_count < JOB_MOST_NOTICES) {
        const listed_cube *first = &list->cubes[0];
        const size_t count = first->setup_count > 0 ? first->setup_count : first->move_count;
        size = scramble_larger_size(&(move_list){.moves = list->moves.moves, .count = count});
        if (size != 0) {
            job_result_add_notice(
                result, NOTICE_PLAIN,
                "This was played on the %dx%d, but looks like a scramble for the %dx%d.",
                first->start.size, first->start.size, size, size);
        }
    }
    if (size != 0 && is_text && result->notice_count > 0) {
        result->notices[result->notice_count - 1].offer = COMMAND_PASTE;
        result->notices[result->notice_count - 1].offer_subject = size;
    }
}

/* ---- The job ---- */

static void read_source(const job_request *request, cube_source *source, bool is_file, bool is_pipe,
                        job_result *result) {
    const cubes_request *asked = &request->cubes;
    const bool is_export = cube_source_is_export(source);
    const bool was_file = asked->file_name.text[0] != '\0';
    refusals refused = {0};
    if (!gather(&result->cubes, source, &refused)) {
        cube_list_free(&result->cubes);
        job_result_add_notice(result, NOTICE_PROBLEM, NOTICE_NO_MEMORY);
        return;
    }
    if (asked->for_timer && (is_export || result->cubes.count == 0) &&
        give_times(asked->text, is_file, is_pipe, is_export, result)) {
        return;
    }
    result->timer.has_export = is_export && keep_text(asked->text, is_file, is_pipe, result);
    result->timer.export_name = is_file || was_file ? result->cubes.name : safe_text_of("");
    report(result, source, &refused, note_on(source, was_file));
    if (!is_export && !was_file) {
        suggest_size(asked, !is_file, result);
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
    result->cubes.name = safe_text_of(name);
    read_source(request, source, is_file, lines.is_pipe, result);
    cube_source_close(source);
}
