#include "viewer/game/places/train/algorithm_book.h"

#include "core/base/array.h"
#include "viewer/game/documents.h"

#include <stdio.h>
#include <stdlib.h>

_Static_assert((int)NOTATION_SIZE <= (int)DICTIONARY_VALUE_SIZE, "any algorithm can be stored");

void book_free(algorithm_book *book) {
    free(book->changes);
}

short_text book_notation(const dictionary *stored, const own_algorithms *own,
                         const cfop_case *known) {
    const case_algorithm algorithm = own_algorithms_get(own, known);
    const char *text = dictionary_get(&stored[STORED_ALGORITHMS], case_label_of(known).text);
    return notation_as_written(cursor_of(text), &algorithm);
}

int book_own_count(const own_algorithms *own) {
    int count = 0;
    for (int index = 0; index < CASE_COUNT; index++) {
        count += own_algorithms_has(own, case_of_index(index));
    }
    return count;
}

static const char *stored_for(const game_services *services, const cfop_case *known) {
    return dictionary_get(&services->stored[STORED_ALGORITHMS], case_label_of(known).text);
}

/* The file may have been edited by hand. What fails its check stays there, and is not used. */
static void read_stored(algorithm_book *book, game_services *services, bool tells) {
    int refused = 0;
    short_text first = {""};
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        const char *text = stored_for(services, known);
        case_algorithm algorithm;
        rubik_error error;
        own_algorithms_remove(&services->algorithms, known);
        if (text[0] == '\0') {
            continue;
        }
        if (case_check_text(known, cursor_of(text), &algorithm, &error) == RUBIK_OK) {
            own_algorithms_put(&services->algorithms, &algorithm);
        } else if (refused++ == 0) {
            first = short_text_of("%s is not used: %s", case_label_of(known).text, error.message);
        }
    }
    book->version = services->stored[STORED_ALGORITHMS].version;
    if (refused > 0 && tells) {
        notices_add(&services->notices, NOTICE_PROBLEM, "Your stored algorithm for %s.%s",
                    first.text,
                    refused > 1 ? short_text_of(" Nor are %d more.", refused - 1).text : "");
    }
}

/* ---- Changes ---- */

static bool change(algorithm_book *book, game_services *services, const cfop_case *known,
                   const char *text, bool joined) {
    book_change made = {.known = known, .joined = joined};
    snprintf(made.before, sizeof made.before, "%s", stored_for(services, known));
    if (strcmp(made.before, text) == 0) {
        return true;
    }
    if (!ARRAY_RESERVE(book->changes, book->change_capacity, book->change_count + 1)) {
        notices_add_no_memory(&services->notices);
        return false;
    }
    if (!services_store(services, STORED_ALGORITHMS, case_label_of(known).text, text)) {
        return false;
    }
    book->changes[book->change_count++] = made;
    return true;
}

bool book_put(algorithm_book *book, game_services *services, const case_algorithm *algorithm,
              const char *written) {
    const short_text text = notation_as_written(cursor_of(written), algorithm);
    const bool kept = change(book, services, algorithm->solves, text.text, false);
    read_stored(book, services, false);
    return kept;
}

bool book_use_default(algorithm_book *book, game_services *services, const cfop_case *known) {
    const bool kept = change(book, services, known, "", false);
    read_stored(book, services, false);
    return kept;
}

void book_undo(algorithm_book *book, game_services *services) {
    const size_t before = book->change_count;
    for (bool goes_on = before > 0; goes_on; book->change_count--) {
        const book_change *last = &book->changes[book->change_count - 1];
        if (!services_store(services, STORED_ALGORITHMS, case_label_of(last->known).text,
                            last->before)) {
            break;
        }
        goes_on = last->joined;
    }
    read_stored(book, services, false);
    const size_t undone = before - book->change_count;
    if (undone == 1) {
        notices_add(&services->notices, NOTICE_PLAIN, "The algorithm for %s is as it was before.",
                    case_label_of(book->changes[book->change_count].known).text);
    } else if (undone > 1) {
        notices_add(&services->notices, NOTICE_PLAIN, "%zu algorithms are as they were before.",
                    undone);
    }
}

/* ---- Sheets ---- */

void book_import(algorithm_book *book, game_services *services, const char *name,
                 text_buffer *sheet) {
    book->report.name = safe_text_of(name);
    book->report.is_ready = false;
    jobs_ask(&services->jobs, (job_request){.kind = JOB_READ_SHEET, .text = *sheet});
    *sheet = (text_buffer){0};
}

/* A case that the sheet lacks, or whose row was refused, keeps what it has. */
static void take_sheet(algorithm_book *book, game_services *services) {
    enum { MOST_NAMED = 12 };
    sheet_report *report = &book->report;
    report->added = report->replaced = report->unchanged = 0;
    report->replaced_cases = (short_text){""};
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        if (!own_algorithms_has(&report->sheet.found, known)) {
            continue;
        }
        const char *text = report->sheet.written[index];
        const char *stored = stored_for(services, known);
        int *tally = stored[0] == '\0'           ? &report->added
                     : strcmp(stored, text) != 0 ? &report->replaced
                                                 : &report->unchanged;
        if (!change(book, services, known, text, report->added + report->replaced > 0)) {
            break;
        }
        if (++*tally <= MOST_NAMED + 1 && tally == &report->replaced) {
            short_text_add(&report->replaced_cases, "%s%s", *tally > 1 ? ", " : "",
                           *tally > MOST_NAMED ? "…" : case_label_of(known).text);
        }
    }
}

void book_receive(algorithm_book *book, game_services *services, const job_result *result) {
    sheet_report *report = &book->report;
    if (result->kind == JOB_READ_SHEET) {
        if (result->status == RUBIK_OK && result->text.length == sizeof report->sheet) {
            memcpy(&report->sheet, result->text.bytes, sizeof report->sheet);
        } else {
            memset(&report->sheet, 0, sizeof report->sheet);
            report->sheet.refusals[report->sheet.refused++] = result->error;
        }
        take_sheet(book, services);
        report->is_ready = true;
    }
    if (result->kind == JOB_LOAD || book->version != services->stored[STORED_ALGORITHMS].version) {
        read_stored(book, services, result->kind == JOB_LOAD);
    }
}

void book_export(game_services *services) {
    text_buffer sheet = {0};
    text_buffer_add_string(&sheet, "Case,Algorithm\n");
    for (int index = 0; index < CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        if (own_algorithms_has(&services->algorithms, known)) {
            const short_text text = book_notation(services->stored, &services->algorithms, known);
            const char *quote = strchr(text.text, ',') != NULL ? "\"" : "";
            text_buffer_format(&sheet, "%s,%s%s%s\n", case_label_of(known).text, quote, text.text,
                               quote);
        }
    }
    documents_save(services,
                   (document_kind){"algorithms", "csv", "text/csv", "Import brings it back."},
                   &sheet);
}
