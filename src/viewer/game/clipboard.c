#include "viewer/game/clipboard.h"

#include "core/text/move_words.h"

static place_cube shown_cube(const game_view *view) {
    return view->place->other_cube != NULL ? view->place->other_cube(view)
                                           : (place_cube){.state = cube_to_letters(view->cube)};
}

static void refuse(game_services *services, const char *why) {
    notices_add(&services->notices, NOTICE_PLAIN, "Nothing was copied: %s.", why);
}

void clipboard_copy_state(const game_view *view, game_services *services) {
    const place_cube cube = shown_cube(view);
    if (cube.absent != NULL) {
        refuse(services, cube.absent);
    } else if (services_copy(services, cube.state.text) && cube.note != NULL) {
        notices_add(&services->notices, NOTICE_PLAIN, "%s", cube.note);
    }
}

/* ---- Moves ---- */

static void add_move(text_buffer *text, cube_move move) {
    const bool starts_line = text->length == 0 || text->bytes[text->length - 1] == '\n';
    text_buffer_format(text, "%s%s", starts_line ? "" : " ", text_move(move).text);
}

static void add_moves(text_buffer *text, const cube_move *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        add_move(text, moves[i]);
    }
}

/* With `labelled`, each label ends its moves' line as a comment. */
static void add_timeline(text_buffer *text, const game_timeline *timeline, bool labelled) {
    for (size_t i = 0; i < timeline->count; i++) {
        const pooled_text label = timeline_label(timeline, i);
        add_move(text, timeline_move(timeline, i));
        if (labelled && label != timeline_label(timeline, i + 1)) {
            text_buffer_format(text, "%s%s\n", label != 0 ? " // " : "",
                               history_text(timeline->history, label));
        }
    }
}

/* Returns what they are called. With no move on the timeline yet, the moves that a person can mean
 * are the scramble's. A cube that was loaded with its scramble goes out as it came in. */
static const char *add_games_moves(text_buffer *text, const game_timeline *timeline) {
    const game_setup *setup = history_setup(timeline->history);
    const bool is_reconstruction = setup->kind == SETUP_LOADED && setup->scramble.count > 0;
    if (timeline->count == 0 || is_reconstruction) {
        add_moves(text, setup->scramble.moves, setup->scramble.count);
    }
    if (timeline->count == 0) {
        return "scramble";
    }
    text_buffer_add_string(text, is_reconstruction ? " // scramble\n" : "");
    add_timeline(text, timeline, is_reconstruction);
    return is_reconstruction ? "scramble and the moves" : "moves";
}

void clipboard_copy_moves(const game_view *view, game_services *services) {
    const place_cube other = shown_cube(view);
    text_buffer text = {0};
    const char *name = "moves";
    if (view->place->other_cube != NULL) {
        add_moves(&text, other.moves.moves, (size_t)other.moves.length);
    } else {
        name = add_games_moves(&text, &view->timeline);
    }
    if (text.failed) {
        notices_add_no_memory(&services->notices);
    } else if (text.length == 0) {
        refuse(services,
               other.absent != NULL ? other.absent : "the cube that is shown has no moves");
    } else if (services_copy(services, text.bytes)) {
        notices_add(&services->notices, NOTICE_PLAIN, "Copied the %s.", name);
    }
    text_buffer_free(&text);
}
