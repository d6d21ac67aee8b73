/* The next move, how far home is, and how sure that is. */
#include "viewer/ui/panels/panels.h"

#include "core/text/move_words.h"

#include <ctype.h>
#include <stdio.h>

enum {
    RESTING_HEIGHT = 112 /* of its contents, so that the cards do not jump when a hint comes */
};

void move_row(ui_state *ui, ui_card *card, cube_move move) {
    const bool compact = ui->layout.compact;
    const draw_rect row = card_row(card, compact ? 40 : 50);
    const text_style large = bold(compact ? 28 : 42, ui->theme.text);
    const float end =
        canvas_text(ui, (draw_point){row.x, rect_middle(row).y}, large, text_move(move).text);
    draw_rect line = {fmaxf(end + (compact ? 8.0F : 14.0F), row.x + (compact ? 36.0F : 52.0F)),
                      row.y, 0, row.height / 2};
    line.width = rect_right(row) - line.x;
    move_phrase phrase = text_move_phrase(move);
    phrase.text[0] = (char)toupper((unsigned char)phrase.text[0]);
    canvas_label(ui, line, 0, regular(compact ? TEXT_SMALL : TEXT_LARGE, ui->theme.text),
                 phrase.text);

    int times = 0;
    const chord_name key = keymap_key_to_press(ui->keys, move, &times);
    const text_style quiet = regular(compact ? 12 : TEXT_BODY, ui->theme.muted);
    draw_point at = {line.x, line.y + line.height * 1.5F};
    if (times > 0) {
        at.x = canvas_text(ui, at, quiet, "press") + 6;
        at.x = keycap(ui, at, key.text, false) + 6;
        canvas_text(ui, at, quiet, times == 2 ? "twice" : "");
    }
}

static void count_row(ui_state *ui, ui_card *card, size_t length) {
    const ui_theme *theme = &ui->theme;
    const draw_rect row = card_row(card, 24);
    char text[48];
    snprintf(text, sizeof text, "%zu %s to go", length, length == 1 ? "move" : "moves");
    draw_point at = {row.x, rect_middle(row).y};
    at.x = canvas_text(ui, at, regular(ui->layout.compact ? TEXT_SMALL : TEXT_LARGE, theme->text),
                       text);
    at.x += ui->layout.compact ? 6 : 14;
    if (!advice_is_shortest(ui->game)) {
        pill(ui, at, "at most", theme->muted, theme->well);
        return;
    }
    const bool roomy = at.x + pill_width(ui, "proven shortest") <= rect_right(row);
    pill(ui, at, roomy ? "proven shortest" : "shortest", theme->good, theme->good_ground);
}

static void note_row(ui_state *ui, ui_card *card) {
    const game_state *game = ui->game;
    const cube_route *retrace = &game->history.now.retrace;
    const size_t bound = search_lower_bound(game);
    char text[96] = "";
    if (advice_method(game) == &method_retrace) {
        snprintf(text, sizeof text, "The way you came, backwards");
    } else if (!search_is_proven(game) && bound > 1) {
        snprintf(text, sizeof text, "No solution under %zu%s", bound,
                 !game->search.request.wanted ? ""
                 : ui->layout.compact         ? "; searching"
                                              : "; still searching…");
    } else if (retrace->known && route_length(retrace) > advice_length(game)) {
        snprintf(text, sizeof text, "Retracing your moves would take %zu", route_length(retrace));
    }
    if (text[0] != '\0' || !ui->layout.compact) {
        card->next.y += ui->layout.compact ? 0 : 6;
        canvas_label(ui, card_row(card, 20), 0, regular(TEXT_SMALL, ui->theme.muted), text);
    }
}

static void offers(ui_state *ui, ui_card *card) {
    const game_state *game = ui->game;
    if (advice_has_shorter(game)) {
        char label[48];
        snprintf(label, sizeof label, "Take a shorter plan: %zu", route_length(&game->search.best));
        button_spec spec = button_for(ui, COMMAND_TAKE_SHORTER, BUTTON_ON_CARD);
        spec.label = label;
        card_buttons(ui, card, &spec, 1);
    } else if (command_available(game, COMMAND_KEEP_SEARCHING)) {
        const button_spec spec = button_for(ui, COMMAND_KEEP_SEARCHING, BUTTON_ON_CARD);
        card_buttons(ui, card, &spec, 1);
    }
}

static void invitation(ui_state *ui, ui_card *card) {
    const game_state *game = ui->game;
    const bool solved = cube_is_solved(game_cube(game));
    const bool thinking = advice_is_asked_for(game) && !solved;
    const float size = ui->layout.compact ? TEXT_BODY : TEXT_LARGE;
    canvas_label(ui, card_row(card, 24), 0, regular(size, ui->theme.text),
                 solved     ? "The cube is solved"
                 : thinking ? "Looking for the way…"
                            : "Stuck?");
    if (thinking) {
        return;
    }
    const command_id next = solved ? COMMAND_SHUFFLE : COMMAND_HINT;
    const chord_name key = keymap_keys(ui->keys, next).names[0];
    const text_style quiet = regular(size - 2, ui->theme.muted);
    const draw_rect row = card_row(card, 28);
    draw_point at = {row.x, rect_middle(row).y};
    if (key.text[0] != '\0') {
        at.x = canvas_text(ui, at, quiet, "Press") + 6;
        at.x = keycap(ui, at, key.text, false) + 6;
        canvas_label(ui, (draw_rect){at.x, row.y, rect_right(row) - at.x, row.height}, 0, quiet,
                     solved ? "to shuffle it" : "for the next move");
    }
}

float hint_card(ui_state *ui, draw_rect area) {
    const game_state *game = ui->game;
    ui_card card = card_begin(ui, area, ui->layout.compact ? NULL : "HINT");
    const float top = card.next.y;
    if (advice_is_shown(game) && advice_count(game) > 0) {
        const bool mid_move = playback_is_mid_move(game);
        const cube_move move = mid_move ? game->animation.queue[0].move : advice_move(game, 0);
        move_row(ui, &card, move);
        card_space(ui, &card);
        count_row(ui, &card, advice_length(game) + (mid_move ? (size_t)move_length(move) : 0));
        note_row(ui, &card);
        offers(ui, &card);
    } else {
        invitation(ui, &card);
    }
    if (!ui->layout.compact) {
        card.next.y = fmaxf(card.next.y, top + RESTING_HEIGHT);
    }
    return card_end(ui, &card);
}
