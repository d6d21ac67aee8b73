#include "records/import/cstimer/export_reader.h"

rubik_status export_open(export_reader *reader, export_kind kind, line_reader *lines,
                         rubik_error *error) {
    *reader = (export_reader){.kind = kind, .lines = lines};
    if (kind != EXPORT_JSON) {
        line_reader_commit(lines);
        return RUBIK_OK;
    }
    const text_cursor text = line_reader_all(lines, JSON_MAX_BYTES);
    if (lines->status != RUBIK_OK) {
        return error_set(error, lines->status, "%s", lines->error.message);
    }
    return json_reader_open(text, &reader->json, error);
}

const exported_solve *export_next(export_reader *reader) {
    exported_solve *solve = &reader->solve;
    const bool found = reader->kind == EXPORT_JSON ? json_reader_next(reader->json, solve)
                       : reader->kind == EXPORT_CSV
                           ? csv_next(&reader->csv, reader->lines, solve)
                           : time_list_next(&reader->time_list, reader->lines, solve);
    if (solve->scramble.failed || solve->comment.failed || solve->session.failed ||
        solve->puzzle.failed) {
        solve->status = error_no_memory(&solve->error);
    }
    return found ? solve : NULL;
}

void export_close(export_reader *reader) {
    json_reader_close(reader->json);
    csv_free(&reader->csv);
    exported_free(&reader->solve);
}
