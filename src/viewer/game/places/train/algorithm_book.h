/* A person's own algorithms: reading them from the stored file, changing them with undo, and taking
 * them from a sheet. */
#ifndef VIEWER_GAME_PLACES_TRAIN_ALGORITHM_BOOK_H
#define VIEWER_GAME_PLACES_TRAIN_ALGORITHM_BOOK_H

#include "core/base/safe_text.h"
#include "viewer/game/services.h"

/* What was stored for a case before a change. */
typedef struct {
    const cfop_case *known;
    char before[DICTIONARY_VALUE_SIZE];
    bool joined; /* it is undone together with the one before it */
} book_change;

/* What came of the last sheet. */
typedef struct {
    safe_text name;
    bool is_ready;
    int added, replaced, unchanged;
    short_text replaced_cases; /* the first few: "PLL T, OLL 27" */
    checked_sheet sheet;
} sheet_report;

static inline bool book_report_has_changes(const sheet_report *report) {
    return report->is_ready && report->added + report->replaced > 0;
}

/* All zeros is an empty one. */
typedef struct {
    uint64_t version; /* of the stored file, when the algorithms in use were read from it */
    book_change *changes;
    size_t change_count, change_capacity;
    sheet_report report;
} algorithm_book;

void book_free(algorithm_book *book);

/* Hears every job's result. */
void book_receive(algorithm_book *book, game_services *services, const job_result *result);

/* Each is one step for undo. False, after a notice, if it could not be kept. */
bool book_put(algorithm_book *book, game_services *services, const case_algorithm *algorithm,
              const char *written);
bool book_use_default(algorithm_book *book, game_services *services, const cfop_case *known);

void book_undo(algorithm_book *book, game_services *services);

/* Takes the text over. The report is ready when the job has ended. */
void book_import(algorithm_book *book, game_services *services, const char *name,
                 text_buffer *sheet);

/* Saves a sheet of every algorithm that is the person's own. */
void book_export(game_services *services);

/* The algorithm in use, as its owner wrote it. `stored` is by stored_id. */
short_text book_notation(const dictionary *stored, const own_algorithms *own,
                         const cfop_case *known);
int book_own_count(const own_algorithms *own);

#endif
