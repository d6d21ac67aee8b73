#include "records/import/merge/missing.h"

#include "core/base/safe_text.h"
#include "records/times/statistics.h"

#include <stdlib.h>

/* The part of a stored session that lies between its first and its last paired solve. */
typedef struct {
    size_t shared;
    size_t first, last;             /* places in the session */
    size_t first_index, last_index; /* of their partners in the file */
} paired_span;

static void find_spans(const solve_pairing *pairing, paired_span *spans) {
    for (size_t i = 0; i < pairing->file->count; i++) {
        const uint32_t order = pairing->partners[i];
        if (order == NO_SOLVE || times_solve_at(pairing->database, order).is_deleted) {
            continue;
        }
        const uint32_t session = times_solve_at(pairing->database, order).session;
        const solve_record *sorted = times_session_at(pairing->database, session)->solves;
        const size_t place = (size_t)(times_solve_at(pairing->database, order).solve - sorted);
        paired_span *span = &spans[session];
        if (span->shared++ == 0 || place < span->first) {
            span->first = place;
            span->first_index = i;
        }
        if (place >= span->last) {
            span->last = place;
            span->last_index = i;
        }
    }
}

/* Where the file goes on beyond its paired solves, it also covers those of the same dates or,
 * without dates, of the same import. */
static void widen(const solve_pairing *pairing, const times_session *stored, paired_span *span) {
    const times_file *file = pairing->file;
    const file_session *head = &file->sessions[file->solves[span->first_index].session];
    const int64_t from = file->solves[head->first].record.date;
    for (; span->first_index > head->first && span->first > 0; span->first--) {
        const solve_record *solve = &stored->solves[span->first];
        if (from != 0 ? solve[-1].date < from : pairing_began_an_import(pairing, solve->order)) {
            break;
        }
    }
    const file_session *tail = &file->sessions[file->solves[span->last_index].session];
    const size_t end = tail->first + tail->count - 1;
    const int64_t until = file->solves[end].record.date;
    for (; span->last_index < end && span->last + 1 < stored->count; span->last++) {
        const solve_record *next = &stored->solves[span->last + 1];
        if (next->date != 0 ? next->date > until : pairing_began_an_import(pairing, next->order)) {
            break;
        }
    }
}

/* One that came by a merge is no business of the file's. */
static bool is_missing(const solve_pairing *pairing, const paired_span *span, uint32_t order) {
    const uint32_t known = pairing->partners[span->first_index];
    return !pairing->is_taken[order] && times_solve_at(pairing->database, order).origin ==
                                            times_solve_at(pairing->database, known).origin;
}

bool missing_note(const solve_pairing *pairing, text_buffer *notes) {
    const size_t session_count = times_session_count(pairing->database);
    paired_span *spans = calloc(session_count + 1, sizeof *spans);
    if (spans == NULL) {
        return false;
    }
    find_spans(pairing, spans);
    size_t total = 0;
    short_text example = {""};
    for (size_t i = 0; i < session_count; i++) {
        paired_span span = spans[i];
        if (span.shared == 0) {
            continue;
        }
        const times_session *stored = times_session_at(pairing->database, i);
        widen(pairing, stored, &span);
        size_t missing = 0;
        size_t first_missing = 0;
        for (size_t place = span.last + 1; place-- > span.first;) {
            if (is_missing(pairing, &span, stored->solves[place].order)) {
                missing++;
                first_missing = place;
            }
        }
        if (missing == 0 || missing > span.shared) {
            continue; /* a file that lacks most of them is a selection, such as one's records */
        }
        if (total == 0) {
            example = short_text_of("%s, solve %zu of \"%.60s\"",
                                    times_solve_text(&stored->solves[first_missing]).text,
                                    first_missing + 1, safe_text_of(stored->name).text);
        }
        total += missing;
    }
    if (total > 0) {
        text_buffer_format(notes,
                           "solves that the file does not have, though it has those around them, "
                           "were kept; if one was corrected there, you now have both times (%zu, "
                           "first %s)\n",
                           total, example.text);
    }
    free(spans);
    return true;
}
