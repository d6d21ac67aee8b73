/* Scrambles for the trainers, and checking a sheet of algorithms. */
#include "core/teach/cfop/case_scramble.h"
#include "core/teach/cross_drill.h"
#include "records/import/sheet_rows.h"
#include "viewer/app/jobs/run.h"

#include <stdlib.h>

static rubik_status give_bytes(job_result *result, const void *bytes, size_t size) {
    text_buffer_add(&result->text, bytes, size);
    return result->text.failed ? error_no_memory(&result->error) : RUBIK_OK;
}

rubik_status job_drill(const job_request *request, const job_link *link, job_result *result) {
    const drill_request *asked = &request->drill;
    cube_plan *scramble = &result->drill.scramble;
    random_source random = {asked->seed};
    if (asked->cross_length == 0) {
        return case_scramble(link->solver, case_of_index(asked->case_index), &random, scramble,
                             &result->error);
    }
    move_list answers = {0};
    rubik_status status =
        cross_drill_scramble(link->solver, asked->cross_length, &random, scramble, &result->error);
    if (status == RUBIK_OK) {
        status = cross_drill_answers(link->solver, scramble, &answers, &result->error);
    }
    if (status == RUBIK_OK) {
        status = give_bytes(result, answers.moves, answers.count * sizeof *answers.moves);
    }
    move_list_free(&answers);
    return status;
}

/* ---- Sheets ---- */

static void refuse(checked_sheet *sheet, const rubik_error *error) {
    if (sheet->refused < SHEET_MOST_REFUSALS) {
        sheet->refusals[sheet->refused] = *error;
    }
    sheet->refused++;
}

static void check_row(void *context, const sheet_row *row) {
    checked_sheet *sheet = context;
    case_algorithm algorithm;
    rubik_error error;
    if (row->refusal != NULL) {
        error = *row->refusal;
        error.line = error.line != 0 ? error.line : row->line;
        refuse(sheet, &error);
    } else if (case_check_row(cursor_of(row->name), cursor_of(row->moves), &algorithm, &error) !=
               RUBIK_OK) {
        error.line = row->line;
        error.column = 0; /* it would be of the moves as the sheet's reader rewrote them */
        refuse(sheet, &error);
    } else if (own_algorithms_has(&sheet->found, algorithm.solves)) {
        sheet->alternatives++;
    } else {
        own_algorithms_put(&sheet->found, &algorithm);
    }
}

rubik_status job_read_sheet(const job_request *request, job_result *result) {
    checked_sheet *sheet = calloc(1, sizeof *sheet);
    if (sheet == NULL) {
        return error_no_memory(&result->error);
    }
    text_buffer notes = {0};
    rubik_status status = sheet_read_rows(
        line_reader_of_memory(text_buffer_text(&request->text), request->text.length), check_row,
        sheet, &notes, &result->error);
    if (status == RUBIK_OK) {
        sheet->notes = short_text_of_lines(&notes);
        status = give_bytes(result, sheet, sizeof *sheet);
    }
    text_buffer_free(&notes);
    free(sheet);
    return status;
}
