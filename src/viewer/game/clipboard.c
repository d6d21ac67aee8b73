#include "viewer/game/clipboard.h"

#include "core/text/move_words.h"
#include "core/text/read/link.h"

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
static void add_timeline(text_buffer *text, const game_timeline *timeline, size_t count,
                         bool labelled) {
    for (size_t i = 0; i < count; i++) {
        const pooled_text label = timeline_label(timeline, i);
        add_move(text, timeline_move(timeline, i));
        if (labelled && label != (i + 1 < count ? timeline_label(timeline, i + 1) : 0)) {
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
    add_timeline(text, timeline, timeline->count, is_reconstruction);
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

/* ---- Links ---- */

enum { LONGEST_LINK = 4000 }; /* which every web server takes */

/* A cube that brought its own colours keeps them. */
static cube_letters letters_of(const cube_state *cube, const game_setup *setup) {
    cube_letters letters = cube_to_letters(cube);
    for (int i = 0; setup->has_scheme && i < sticker_count(cube->size); i++) {
        letters.text[i] = COLOUR_INITIALS[setup->scheme.colour[cube->stickers[i]]];
    }
    return letters;
}

/* It frees the value. */
static void add_parameter(text_buffer *link, const char *name, text_buffer *value) {
    if (value->length > 0) {
        text_buffer_add_string(link, name);
        link_encode(value->bytes, link);
    }
    link->failed |= value->failed;
    text_buffer_free(value);
}

/* The moves are those that have been made, so that the link opens at the cube that is shown. */
static void add_game(text_buffer *link, const game_timeline *timeline) {
    const game_setup *setup = history_setup(timeline->history);
    cube_state scrambled = cube_fresh(setup->cube.size);
    cube_apply_all(&scrambled, setup->scramble.moves, setup->scramble.count);
    const bool is_state = setup->has_scheme || !cube_equal(&setup->cube, &scrambled) ||
                          setup->scramble.count + timeline->made == 0;
    text_buffer text = {0};
    if (is_state) {
        text_buffer_add_string(&text, letters_of(&setup->cube, setup).text);
        add_parameter(link, "?cube=", &text);
    } else if (setup->scramble.count > 0) {
        add_moves(&text, setup->scramble.moves, setup->scramble.count);
        text_buffer_add_string(&text, " // scramble\n");
    }
    add_timeline(&text, timeline, timeline->made, !is_state);
    add_parameter(link, is_state ? "&moves=" : "?cube=", &text);
    if (!is_state && setup->cube.size != 3) {
        text_buffer_format(link, "&size=%d", setup->cube.size);
    }
}

void clipboard_copy_link(const game_view *view, game_services *services) {
    const place_cube shown = shown_cube(view);
    if (shown.absent != NULL || shown.note != NULL) {
        refuse(services, shown.absent != NULL ? shown.absent : "this is not a whole cube yet");
        return;
    }
    const bool is_games = view->place->other_cube == NULL;
    text_buffer link = {0};
    text_buffer_add_string(&link, services->host.address);
    /* Whoever is sent a real cube wants to be walked from where it is now. */
    const bool is_real = view->tab == TAB_MY_CUBE;
    bool has_moves = is_games && !is_real;
    if (has_moves) {
        add_game(&link, &view->timeline);
        has_moves = link.length <= LONGEST_LINK;
    }
    if (!has_moves) {
        const game_setup *setup = history_setup(view->timeline.history);
        text_buffer_clear(&link);
        text_buffer_format(&link, "%s?cube=%s%s", services->host.address,
                           (is_games ? letters_of(view->cube, setup) : shown.state).text,
                           is_real ? "&place=my-cube" : "");
    }
    if (link.failed) {
        notices_add_no_memory(&services->notices);
    } else if (services_copy(services, link.bytes)) {
        notices_add(&services->notices, NOTICE_PLAIN, "Copied a link to this cube%s.",
                    has_moves              ? " and its moves"
                    : is_games && !is_real ? ", without its moves: they are too many"
                                           : "");
    }
    text_buffer_free(&link);
}
