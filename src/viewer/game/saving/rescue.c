#include "viewer/game/saving/rescue.h"

#include "core/text/move_words.h"
#include "records/times/time_list.h"

/* It frees the text. */
static void print(text_buffer *text, const game_host *host) {
    host->warn(host->context,
               text->failed ? "Something was not saved, and there is not enough memory to print it."
                            : text_buffer_text(text));
    text_buffer_free(text);
}

void rescue_settings(const settings_edit *unsaved, const game_host *host) {
    text_buffer text = {0};
    text_buffer_add_string(&text, "These settings were not saved:");
    settings_edit_write(unsaved, &text);
    print(&text, host);
}

void rescue_dictionary(stored_id id, const dictionary *all, const game_host *host) {
    text_buffer text = {0};
    text_buffer_format(&text, "These lines of your %s were not saved:",
                       id == STORED_PROGRESS ? "progress" : "algorithms");
    for (size_t i = 0; i < all->count; i++) {
        const dictionary_entry *entry = &all->entries[i];
        if (entry->changed_at != 0) {
            text_buffer_format(&text,
                               entry->value[0] != '\0' ? "\n%s = %s" : "\n# %s%s was removed",
                               entry->key, entry->value);
        }
    }
    print(&text, host);
}

/* No line is a cube alone, so that all that is printed can be imported as one list of times. */
void rescue_game(const game_history *history, const game_host *host) {
    text_buffer text = {0};
    text_buffer_format(&text, "The game was not saved. To go on, paste its state: %s",
                       cube_to_letters(&history->now.cube).text);
    if (history_moves_made(history) > 0) {
        text_buffer_format(&text, "\nIt came from %s by these moves:",
                           cube_to_letters(&history_setup(history)->cube).text);
    }
    for (size_t i = 0; i < history_moves_made(history); i++) {
        text_buffer_format(&text, " %s", text_move(history_move(history, i)).text);
    }
    print(&text, host);
}

/* ---- Times ---- */

/* The first or the last of the changes to a solve, or NULL. */
static const times_change *change_to(const times_changes *changes, uint64_t id, bool last) {
    for (size_t i = 0; i < changes->count; i++) {
        const times_change *change = &changes->items[last ? changes->count - 1 - i : i];
        if (change->solve.id == id) {
            return change;
        }
    }
    return NULL;
}

static void print_session(const times_session *session, const times_changes *unsaved,
                          const game_host *host) {
    text_buffer text = {0};
    size_t count = 0;
    for (size_t i = 0; i < session->count; i++) {
        const times_change *first = change_to(unsaved, session->solves[i].id, false);
        if (first != NULL && count == 0) {
            text_buffer_format(
                &text,
                "These times of the session \"%s\" were not saved. Put them in a file, "
                "and give it to rubik-cli times --import with that name as --session:",
                safe_text_of(session->name).text);
        }
        if (first != NULL) {
            /* A list has no place for moves but the comment. An older solve's are on the disk. */
            const solve_record *solve = &session->solves[i];
            time_list_add(&text, ++count, solve, first->kind == TIMES_ADD ? solve->moves : "");
        }
    }
    if (count > 0) {
        print(&text, host);
    }
}

/* One that never reached the disk needs no deleting there. */
static bool deletes_a_saved_solve(const times_changes *unsaved, const times_change *change) {
    return change->kind == TIMES_DELETE && change == change_to(unsaved, change->solve.id, true) &&
           change_to(unsaved, change->solve.id, false)->kind != TIMES_ADD;
}

void rescue_times(const times_database *database, const times_changes *unsaved,
                  const game_host *host) {
    for (size_t i = 0; i < unsaved->count; i++) {
        const solve_record *solve = &unsaved->items[i].solve;
        if (deletes_a_saved_solve(unsaved, &unsaved->items[i])) {
            host->warn(
                host->context,
                short_text_of("The deletion of the time %s was not saved, so it will be back.",
                              times_solve_text(solve).text)
                    .text);
        }
    }
    for (size_t i = 0; unsaved->count > 0 && i < times_session_count(database); i++) {
        print_session(times_session_at(database, i), unsaved, host);
    }
}
