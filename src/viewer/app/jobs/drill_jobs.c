/* Scrambles for the trainers, and checking a sheet of algorithms. */
#include "core/solver/solver.h"
#include "core/teach/cfop/case_scramble.h"
#include "core/teach/cross_drill.h"
#include "core/teach/f2l_drill.h"
#include "records/import/sheet_rows.h"
#include "viewer/app/jobs/run.h"

#include <stdio.h>
#include <stdlib.h>

static rubik_status give_bytes(job_result *result, const void *bytes, size_t size) {
    text_buffer_add(&result->text, bytes, size);
    return result->text.failed ? error_no_memory(&result->error) : RUBIK_OK;
}

rubik_status job_drill(const job_request *request, const job_link *link, job_result *result) {
    const drill_request *asked = &request->drill;
    cube_plan *scramble = &result->drill.scramble;
    random_source random = {asked->seed};
    if (asked->pairs > 0) {
        const cube_state cube = f2l_drill_cube(asked->pairs, &random);
        return solver_scramble_to(link->solver, &cube, &random, scramble, &result->error);
    }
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

typedef struct {
    checked_sheet *sheet;
    text_cursor rest; /* of its text, from the line numbered `line` */
    uint32_t line;
} sheet_check;

static void take_row(sheet_check *check, uint32_t line, const case_algorithm *algorithm) {
    for (; check->line < line; check->line++) {
        cursor_take_line(&check->rest);
    }
    text_cursor rest = check->rest;
    own_algorithms_put(&check->sheet->found, algorithm);
    snprintf(check->sheet->written[case_index(algorithm->solves)], NOTATION_SIZE, "%.*s",
             NOTATION_SIZE - 1, notation_in_line(cursor_take_line(&rest), algorithm).text);
}

static void check_row(void *context, const sheet_row *row) {
    sheet_check *check = context;
    checked_sheet *sheet = check->sheet;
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
        take_row(check, row->line, &algorithm);
    }
}

rubik_status job_read_sheet(const job_request *request, job_result *result) {
    checked_sheet *sheet = calloc(1, sizeof *sheet);
    if (sheet == NULL) {
        return error_no_memory(&result->error);
    }
    text_buffer notes = {0};
    sheet_check check = {sheet, cursor_over(text_buffer_text(&request->text), request->text.length),
                         1};
    rubik_status status = sheet_read_rows(
        line_reader_of_memory(text_buffer_text(&request->text), request->text.length), check_row,
        &check, &notes, &result->error);
    if (status == RUBIK_OK) {
        sheet->notes = short_text_of_lines(&notes);
        status = give_bytes(result, sheet, sizeof *sheet);
    }
    text_buffer_free(&notes);
    free(sheet);
    return status;
}
