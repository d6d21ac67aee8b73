#include "records/import/times_import.h"

#include "core/base/safe_text.h"
#include "records/import/free_names.h"
#include "records/import/merge/missing.h"
#include "records/import/merge/pair_runs.h"
#include "records/import/merge/pair_singles.h"
#include "records/import/merge/pair_strays.h"
#include "records/import/written_date.h"
#include "records/times/puzzle_type.h"
#include "records/times/statistics.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 8 };

typedef struct {
    const times_database *database;
    times_file *file;
    const solve_pairing *pairing;
    times_sink sink;

    uint32_t *shares; /* of each stored session in the file's session; zeros in between */
    free_names names, keys;
    key_map new_ids;

    times_import_counts counts;
    size_t own_penalties, shifted, elsewhere, comments, renamed, sessions;
    short_text first_comment, first_renamed;
    const char *other_session; /* of the first solve that is elsewhere */
} importer;

static bool apply(void *database, const times_change *change) {
    return times_database_apply(database, change);
}

times_sink times_import_into(times_database *database) {
    return (times_sink){apply, database};
}

/* ---- The session to add to ---- */

typedef struct {
    const times_session *session; /* NULL for a new one */
    size_t shared;                /* solves that it has of the file's session */
    bool is_all_shared;           /* it has no others */
} import_target;

/* A few shared solves make two sessions one only if their names say so too. */
static bool is_continued(const file_session *session, import_target stored,
                         const char *first_name) {
    const bool has_most =
        2 * stored.shared >= session->count || 2 * stored.shared >= stored.session->count;
    return stored.session->state == SESSION_IN_USE &&
           (free_names_is_for(stored.session->name, session->name) ||
            free_names_is_for(first_name, session->name) || (stored.shared > 1 && has_most)) &&
           (!session->is_one_puzzle ||
            puzzle_type_is_same(session->puzzle, stored.session->puzzle));
}

static import_target choose_target(const importer *import, const file_session *session) {
    const uint32_t *partners = import->pairing->partners + session->first;
    for (size_t i = 0; i < session->count; i++) {
        if (partners[i] != NO_SOLVE) {
            import->shares[times_solve_at(import->database, partners[i]).session]++;
        }
    }
    const bool is_directed = import->file->is_directed;
    const times_session *namesake = times_session_named(import->database, session->name);
    import_target best = {.session = is_directed ? namesake : NULL};
    for (size_t i = 0; i < session->count; i++) {
        const uint32_t index = partners[i] != NO_SOLVE
                                   ? times_solve_at(import->database, partners[i]).session
                                   : NO_SOLVE;
        if (index != NO_SOLVE && import->shares[index] > 0) {
            const import_target stored = {.session = times_session_at(import->database, index),
                                          .shared = import->shares[index]};
            const bool is_better = stored.shared + (stored.session == namesake) > best.shared;
            const uint32_t origin = times_solve_at(import->database, partners[i]).origin;
            const char *first_name = times_session_at(import->database, origin)->key;
            if (is_directed ? stored.session == namesake
                            : is_better && is_continued(session, stored, first_name)) {
                best = stored;
            }
            import->shares[index] = 0;
        }
    }
    best.is_all_shared = best.session != NULL && best.shared >= best.session->count;
    return best;
}

static bool is_in(const importer *import, uint32_t order, import_target target) {
    return target.session != NULL && times_session_index(import->database, target.session->name) ==
                                         times_solve_at(import->database, order).session;
}

/* Only a directed file can come to another puzzle's session. */
static rubik_status check_puzzle(const importer *import, const file_session *session,
                                 import_target target, rubik_error *error) {
    if (target.session == NULL || target.shared > 0 ||
        puzzle_type_is_same(session->puzzle, target.session->puzzle) ||
        (!session->names_puzzle && session->puzzle[0] == '\0')) {
        return RUBIK_OK;
    }
    const short_text clash =
        short_text_of("the session \"%.60s\" is for the %.30s, and these solves %s the %.30s's",
                      safe_text_of(session->name).text,
                      safe_text_of(puzzle_type_label(target.session->puzzle)).text,
                      session->names_puzzle ? "are" : "look like",
                      safe_text_of(puzzle_type_label(session->puzzle)).text);
    if (session->names_puzzle) {
        return error_set(error, RUBIK_BAD_INPUT, "%.300s: choose another with --session",
                         clash.text);
    }
    text_buffer_format(&import->file->notes, "%s\n", clash.text);
    return RUBIK_OK;
}

/* ---- Solves that are known ---- */

static const char *either(const char *first, const char *second) {
    return first[0] != '\0' ? first : second;
}

/* The stored solve with the file's result and comment, and with all that only the file has. */
static solve_record merged(const solve_record *stored, const solve_record *theirs,
                           bool takes_date) {
    solve_record solve = *stored;
    const bool hides_plus_two =
        stored->penalty == PENALTY_PLUS_TWO && theirs->penalty == PENALTY_NONE &&
        pairing_time_of(theirs) == pairing_time_of(stored) + PLUS_TWO_MS / 10;
    solve.penalty = hides_plus_two ? stored->penalty : theirs->penalty;
    if (!hides_plus_two && !stored->has_own_time && !pairing_is_timeless(theirs) &&
        llabs((int64_t)theirs->ms - stored->ms) >= 10) {
        solve.ms = theirs->ms;
    }
    solve.date = stored->date == 0 && takes_date ? theirs->date : stored->date;
    /* A comment with U+FFFD has been damaged on its way. */
    solve.comment = stored->has_own_comment ? stored->comment
                    : strstr(theirs->comment, "\xEF\xBF\xBD") != NULL
                        ? either(stored->comment, theirs->comment)
                        : either(theirs->comment, stored->comment);
    solve.phases = either(stored->phases, theirs->phases);
    if (stored->moves[0] == '\0' && stored->recording[0] == '\0' && stored->move_count == 0) {
        solve.moves = theirs->moves;
        solve.recording = theirs->recording;
        solve.move_count = theirs->move_count;
    }
    return solve;
}

static bool has_gained(const solve_record *solve, const solve_record *stored) {
    return solve->ms != stored->ms || solve->date != stored->date ||
           solve->move_count != stored->move_count ||
           strcmp(solve->comment, stored->comment) != 0 ||
           strcmp(solve->phases, stored->phases) != 0 || strcmp(solve->moves, stored->moves) != 0 ||
           strcmp(solve->recording, stored->recording) != 0;
}

static short_text place_of(const times_file *file, size_t index) {
    const file_session *session = &file->sessions[file->solves[index].session];
    return short_text_of("solve %zu of the file's \"%.60s\"", index - session->first + 1,
                         safe_text_of(session->name).text);
}

static short_text change_of(const times_file *file, size_t index, const solve_record *stored,
                            const solve_record *solve) {
    return short_text_of("%s to %s (%s)", times_solve_text(stored).text,
                         times_solve_text(solve).text, place_of(file, index).text);
}

static void count_changes(importer *import, size_t index, const solve_record *stored,
                          const solve_record *solve) {
    times_import_counts *counts = &import->counts;
    const bool has_penalty = solve->penalty != stored->penalty;
    const bool has_time = !pairing_times_agree(solve, stored);
    const bool has_comment =
        stored->comment[0] != '\0' && strcmp(solve->comment, stored->comment) != 0;
    if (has_penalty && counts->penalties++ == 0) {
        counts->first_penalty = change_of(import->file, index, stored, solve);
    }
    if (has_time && counts->corrected++ == 0) {
        counts->first_correction = change_of(import->file, index, stored, solve);
    }
    if (has_comment && import->comments++ == 0) {
        import->first_comment = place_of(import->file, index);
    }
    counts->completed += !has_penalty && !has_time && !has_comment;
}

/* A penalty that was set here stands until the file's own changes. */
static bool update_solve(importer *import, size_t index, uint32_t order, bool takes_date) {
    const solve_record *theirs = &import->file->solves[index].record;
    const solve_record stored = *times_solve_at(import->database, order).solve;
    times_change amend = {.kind = TIMES_AMEND, .solve = merged(&stored, theirs, takes_date)};
    const bool differs = amend.solve.penalty != stored.penalty;
    const bool keeps_own = differs && amend.solve.penalty == stored.given_penalty;
    const bool gains = has_gained(&amend.solve, &stored);
    import->own_penalties += keeps_own;
    if (!gains && (!differs || keeps_own)) {
        return true;
    }
    solve_record outcome = amend.solve;
    outcome.penalty = keeps_own ? stored.penalty : outcome.penalty;
    count_changes(import, index, &stored, &outcome);
    amend.solve.scramble = pairing_plain_scramble(stored.scramble);
    const times_change own = {.kind = TIMES_PENALTY, .solve = stored};
    return import->sink.take(import->sink.context, &amend) &&
           (!keeps_own || import->sink.take(import->sink.context, &own));
}

static bool meet_again(importer *import, size_t index, import_target target) {
    const uint32_t order = import->pairing->partners[index];
    const stored_solve stored = times_solve_at(import->database, order);
    import->counts.known++;
    if (stored.is_deleted) {
        import->counts.deleted++;
        return true;
    }
    import->counts.first_id =
        import->counts.first_id != 0 ? import->counts.first_id : stored.solve->id;
    const bool is_here = is_in(import, order, target);
    if (!is_here && import->elsewhere++ == 0) {
        import->other_session = times_session_at(import->database, stored.session)->name;
    }
    /* Dates for only some of a session's solves would put those last. */
    const bool takes_date = is_here && target.is_all_shared;
    return update_solve(import, index, order, takes_date);
}

/* ---- Solves that are new ---- */

/* `change` has the session, and the id of the solve before. */
static bool add_solve(importer *import, const file_solve *solve, int64_t shift,
                      times_change *change) {
    const uint64_t last_id = change->solve.id;
    change->solve = solve->record;
    if (shift != 0 && (solve->traits & DATE_IS_LOCAL) && solve->record.date > shift) {
        change->solve.date -= shift;
        import->shifted++;
    }
    uint32_t tries = 0;
    do {
        change->solve.id = pairing_new_id(&change->solve, change->session, last_id, tries++);
    } while (key_map_get(&import->new_ids, change->solve.id) != KEY_MISSING ||
             times_session_of(import->database, change->solve.id) != NULL);
    import->counts.first_id =
        import->counts.added++ == 0 ? change->solve.id : import->counts.first_id;
    return key_map_set(&import->new_ids, change->solve.id, 0) &&
           import->sink.take(import->sink.context, change);
}

/* A solve with no date goes last, so the known ones that the file has after it must follow. */
static bool keep_behind(const importer *import, uint32_t order) {
    const stored_solve stored = times_solve_at(import->database, order);
    const times_change move = {.kind = TIMES_MOVE, .solve = {.id = stored.solve->id}};
    return stored.solve->date != 0 || import->sink.take(import->sink.context, &move);
}

/* `name` is that of the stored session. */
static void list_session(importer *import, const file_session *session, const char *name,
                         size_t added) {
    if (import->sessions++ <= MOST_LISTED) {
        short_text_add(&import->counts.sessions,
                       import->sessions <= MOST_LISTED ? "%s\"%.60s\" (%zu new)" : "%s...",
                       import->sessions > 1 ? ", " : "", safe_text_of(name).text, added);
    }
    if (import->file->names_sessions && !free_names_is_for(name, session->name) &&
        import->renamed++ == 0) {
        import->first_renamed =
            short_text_of("the file's \"%.60s\" is the session that you call \"%.60s\"",
                          safe_text_of(session->name).text, safe_text_of(name).text);
    }
}

/* Gives `change` the key of a new session, and returns its name. NULL if there is no memory. */
static const char *start_session(importer *import, const file_session *session,
                                 times_change *change) {
    const char *name = free_names_take(&import->names, session->name);
    change->session = name != NULL ? free_names_take(&import->keys, name) : NULL;
    if (change->session == NULL) {
        return NULL;
    }
    const times_change naming = {
        .kind = TIMES_NAME, .session = change->session, .puzzle = change->puzzle, .text = name};
    return strcmp(name, change->session) == 0 || import->sink.take(import->sink.context, &naming)
               ? name
               : NULL;
}

static bool add_solves(importer *import, const file_session *session, import_target target,
                       int64_t shift) {
    times_change change = {.kind = TIMES_ADD,
                           .session = target.session != NULL ? target.session->key : NULL,
                           .puzzle = session->puzzle};
    const char *name = target.session != NULL ? target.session->name : NULL;
    const size_t added_before = import->counts.added;
    bool has_memory = true;
    for (size_t i = session->first; has_memory && i < session->first + session->count; i++) {
        if (import->pairing->partners[i] == NO_SOLVE) {
            name = name != NULL ? name : start_session(import, session, &change);
            has_memory =
                name != NULL && add_solve(import, &import->file->solves[i], shift, &change);
        } else if (change.solve.id != 0 && target.is_all_shared &&
                   is_in(import, import->pairing->partners[i], target)) {
            has_memory = keep_behind(import, import->pairing->partners[i]);
        }
    }
    if (has_memory && name != NULL) {
        list_session(import, session, name, import->counts.added - added_before);
    }
    return has_memory;
}

static rubik_status import_session(importer *import, const file_session *session,
                                   rubik_error *error) {
    const import_target target = choose_target(import, session);
    const rubik_status status = check_puzzle(import, session, target, error);
    const int64_t shift = target.shared > 0 ? pairing_zone_shift(import->pairing, session) : 0;
    const size_t end = session->first + session->count;
    bool has_memory = true;
    for (size_t i = session->first; status == RUBIK_OK && has_memory && i < end; i++) {
        has_memory = import->pairing->partners[i] == NO_SOLVE || meet_again(import, i, target);
    }
    has_memory = has_memory && (status != RUBIK_OK || add_solves(import, session, target, shift));
    return has_memory ? status : error_no_memory(error);
}

static void add_notes(const importer *import) {
    text_buffer *notes = &import->file->notes;
    if (import->elsewhere > 0) {
        text_buffer_format(notes,
                           "solves that you have in another session stay there, and were not added "
                           "again (%zu, first in \"%.60s\")\n",
                           import->elsewhere, safe_text_of(import->other_session).text);
    }
    if (import->pairing->lone_count > 0) {
        text_buffer_format(notes,
                           "solves beside an edited row were taken for ones that you have, by "
                           "their time and place alone (%zu)\n",
                           import->pairing->lone_count);
    }
    if (import->comments > 0) {
        text_buffer_format(notes, "comments were replaced by the file's (%zu, first at %s)\n",
                           import->comments, import->first_comment.text);
    }
    if (import->renamed == 1) {
        text_buffer_format(notes, "%s\n", import->first_renamed.text);
    } else if (import->renamed > 1) {
        text_buffer_format(notes, "%zu sessions keep your names for them: %s, and so on\n",
                           import->renamed, import->first_renamed.text);
    }
    if (import->own_penalties > 0) {
        text_buffer_format(
            notes,
            "penalties that you set here were kept, since the file still has the old ones (%zu)\n",
            import->own_penalties);
    }
    if (import->shifted > 0) {
        text_buffer_format(notes,
                           "the dates of the new solves were read in the time zone of the file's "
                           "first import (%zu)\n",
                           import->shifted);
    }
}

/* From the surest way to the least sure. False if there is no memory. */
static bool pair_solves(solve_pairing *pairing) {
    pairing_join_copies(pairing);
    return pair_singles(pairing) && pair_runs(pairing) && pair_shifted_singles(pairing) &&
           pair_strays(pairing) && pair_corrected_singles(pairing);
}

rubik_status times_import(const times_database *database, times_file *file, times_sink sink,
                          times_import_counts *counts, rubik_error *error) {
    solve_pairing pairing;
    const bool is_paired = pairing_start(&pairing, database, file) && pair_solves(&pairing) &&
                           missing_note(&pairing, &file->notes);
    pairing_finish(&pairing);

    importer import = {.database = database,
                       .file = file,
                       .pairing = &pairing,
                       .sink = sink,
                       .shares = calloc(times_session_count(database) + 1, sizeof(uint32_t)),
                       .names = {.taken = database},
                       .keys = {.taken = database, .are_keys = true}};
    const bool has_memory = is_paired && import.shares != NULL;
    rubik_status status = has_memory ? RUBIK_OK : error_no_memory(error);
    for (size_t i = 0; has_memory && status == RUBIK_OK && i < file->session_count; i++) {
        status = import_session(&import, &file->sessions[i], error);
    }
    add_notes(&import);
    *counts = import.counts;
    counts->session_count = import.sessions;
    key_map_free(&import.new_ids);
    free_names_free(&import.names);
    free_names_free(&import.keys);
    free(import.shares);
    pairing_free(&pairing);
    return status == RUBIK_OK && file->notes.failed ? error_no_memory(error) : status;
}
