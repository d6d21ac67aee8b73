/* The cards that help with a solve: the hint, and the step and stages of a lesson. */
#include "core/text/move_words.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/spoken.h"

enum {
    MIN_HINT_HEIGHT = 130, /* so that the cards do not jump when a hint comes */
    STAGES_WIDTH = 188,
    NOTATION_WIDTH = 30,
    STAGE_HEIGHT = 28,
    STAGES_BESIDE_PICTURES = 7,
    MIN_CUBE_WIDTH = 440,
    STEP_HEIGHT = 280, /* fits most steps, so that the cutout above does not keep changing size */
    MIN_SIDE_FOR_MOVES = 300,
    MIN_PHONE_FOR_MOVES = 540,
    MIN_SIDE_FOR_CUTOUT = 470,
    MIN_SIDE_FOR_BIG_CUTOUT = 780, /* a big cube's steps have more moves and more words */
    MIN_SIDE_FOR_PICTURES = 500,
    MIN_SIDE_FOR_STEP_HEIGHT = 600
};

/* Returns the x of its right edge. */
static float large_keycap(ui_state *ui, draw_rect row, const char *key) {
    const text_style style = style_bold(ui->layout.compact ? 17 : 22, ui->theme.text);
    const float width = fmaxf(ceilf(canvas_width(&ui->canvas, style, key)) + 14, row.height);
    const draw_rect cap = rect_column(row, row.x, width);
    const draw_rect top = {cap.x + 1, cap.y + 1, cap.width - 2, cap.height - 5};
    canvas_box(&ui->canvas, cap, BUTTON_RADIUS, ui->theme.faint);
    canvas_box(&ui->canvas, top, BUTTON_RADIUS - 1, ui->theme.button);
    canvas_label(&ui->canvas, top, 0.5F, style, key);
    return rect_right(cap);
}

/* A move in words, and its key. The key is what is large, since a large y' gets pressed. */
static void move_row(ui_state *ui, ui_card *card, cube_move move) {
    const bool compact = ui->layout.compact;
    const short_text phrase = short_text_capital(text_move_phrase(move).text);
    const draw_rect top = card_row(card, compact && !ui->layout.phone ? 18 : 26);
    canvas_describe_as(&ui->canvas, top, ROLE_STATUS,
                       short_text_of("Next, %s", spoken_move(move).text).text);
    if (ui->layout.phone) { /* there is no key, so its notation stands beside it */
        const text_style style = style_bold(compact ? TEXT_LARGE : 18, ui->theme.text);
        const float notation =
            fmaxf(canvas_width(&ui->canvas, style, text_move(move).text) + 6, NOTATION_WIDTH);
        const draw_rect words = rect_column(top, top.x, top.width - notation);
        if (move.size >= BIG_CUBE_SIZE &&
            canvas_width(&ui->canvas, style, phrase.text) > words.width) {
            card->next.y = fmaxf(card->next.y, canvas_paragraph(&ui->canvas, words,
                                                                style_bold(TEXT_BODY, style.colour),
                                                                phrase.text));
        } else {
            canvas_label(&ui->canvas, words, 0, style, phrase.text);
        }
        canvas_label(&ui->canvas, top, 1, style_bold(style.size, ui->theme.accent_text),
                     text_move(move).text);
        return;
    }
    canvas_label(&ui->canvas, top, 0, style_bold(compact ? TEXT_BODY : 18, ui->theme.text),
                 phrase.text);
    card->next.y += compact ? 2 : 6;

    int times = 0;
    const chord_name key = keymap_key_to_press(ui->keys, move, &times);
    const text_style muted = style_regular(compact ? 12 : TEXT_BODY, ui->theme.muted);
    const draw_rect row = card_row(card, compact ? 28 : 38);
    draw_point at = {row.x, rect_middle(row).y};
    if (times > 0) {
        at.x = canvas_text(&ui->canvas, at, muted, "press") + 8;
        const int digit = control_digit_to_press(ui, ui->keys, move);
        if (digit == 0) {
            at.x = large_keycap(ui, rect_column(row, at.x, 0), key.text) + 8;
            at.x = canvas_text(&ui->canvas, at, muted, times == 2 ? "twice" : "");
        }
        /* A digit holds for one key, and "twice" would be taken for the last key alone. */
        for (int i = 0; digit > 0 && i < times; i++) {
            at.x = large_keycap(ui, rect_column(row, at.x, 0), short_text_of("%d", digit).text) + 3;
            at.x = large_keycap(ui, rect_column(row, at.x, 0), key.text) + 10;
        }
    }
    const float taken = at.x;
    const move_name name = text_move(move);
    at.x = rect_right(row) - canvas_width(&ui->canvas, muted, name.text);
    canvas_text(&ui->canvas, at, muted, name.text);
    at.x -= canvas_width(&ui->canvas, muted, "written") + 5;
    if (at.x >= taken + 4) {
        canvas_text(&ui->canvas, at, muted, "written");
    }
}

/* ---- The hint ---- */

static void count_row(ui_state *ui, ui_card *card, size_t length) {
    ui_canvas *canvas = &ui->canvas;
    const ui_theme *theme = &ui->theme;
    const draw_rect row = card_row(card, 24);
    const short_text text = short_text_of("%zu %s to go", length, length == 1 ? "move" : "moves");
    canvas_describe_as(canvas, row, ROLE_TEXT, text.text);
    draw_point at = {row.x, rect_middle(row).y};
    at.x = canvas_text(canvas, at,
                       style_regular(ui->layout.compact ? TEXT_SMALL : TEXT_LARGE, theme->text),
                       text.text);
    at.x += ui->layout.compact ? 6 : 14;
    if (!advice_is_shortest(ui->view->advice)) {
        widget_pill(canvas, at, "at most", theme->muted, theme->inset);
        return;
    }
    const bool roomy = at.x + widget_pill_width(canvas, "proven shortest") <= rect_right(row);
    widget_pill(canvas, at, roomy ? "proven shortest" : "shortest", theme->good, theme->good_fill);
}

static void note_row(ui_state *ui, ui_card *card) {
    const game_advice *advice = ui->view->advice;
    const cube_route *retrace = &advice->retrace;
    const size_t bound = search_lower_bound(&advice->search);
    short_text text = {""};
    if (advice->choice == METHOD_RETRACE) {
        text = short_text_of("Every move undone, the last first");
    } else if (search_is_far(&advice->search) && advice->search.running) {
        text = short_text_of("Looking for a shorter way…");
    } else if (!search_is_far(&advice->search) && !search_is_proven(&advice->search) && bound > 1) {
        text = short_text_of("No solution under %zu%s", bound,
                             !advice->search.running ? ""
                             : ui->layout.compact    ? "; searching"
                                                     : "; still searching…");
    } else if (!goal_choice_is_whole(&advice->search.goal)) {
        text = short_text_of("To %s",
                             goal_choice_name(&advice->search.goal, &advice->palette.names).text);
    } else if (retrace->known && route_length(retrace) > advice_length(advice)) {
        text = short_text_of("Retracing your moves would take %zu", route_length(retrace));
    }
    if (text.text[0] != '\0' || !ui->layout.compact) {
        card->next.y += ui->layout.compact ? 0 : 6;
        widget_text(&ui->canvas, card_row(card, 20), 0, style_regular(TEXT_SMALL, ui->theme.muted),
                    text.text);
    }
}

static void offers(ui_state *ui, ui_card *card) {
    const game_advice *advice = ui->view->advice;
    if (advice_has_shorter(advice)) {
        const short_text label =
            short_text_of("Take a shorter plan: %zu", route_length(&advice->search.best));
        control_card_button(ui, card, COMMAND_TAKE_SHORTER, label.text);
    } else if (command_available(ui->view, COMMAND_KEEP_SEARCHING)) {
        control_card_button(ui, card, COMMAND_KEEP_SEARCHING, NULL);
    }
}

static void idle_prompt(ui_state *ui, ui_card *card) {
    const game_view *view = ui->view;
    const bool done = advice_is_done(view->advice);
    const bool solved = done && cube_is_solved(view->cube);
    const bool thinking = advice_is_asked_for(view->advice) && !done;
    const float size = ui->layout.compact ? TEXT_BODY : TEXT_LARGE;
    widget_text(&ui->canvas, card_row(card, 24), 0, style_regular(size, ui->theme.text),
                solved     ? "The cube is solved"
                : done     ? "The goal is reached"
                : thinking ? "Looking for the way…"
                           : "Stuck?");
    if (thinking || ui->layout.phone) {
        return;
    }
    const command_id next = done ? COMMAND_SHUFFLE : COMMAND_HINT;
    const chord_name key = keymap_keys(ui->keys, next).names[0];
    const text_style muted = style_regular(size - 2, ui->theme.muted);
    const draw_rect row = card_row(card, 28);
    draw_point at = {row.x, rect_middle(row).y};
    if (key.text[0] != '\0') {
        at.x = canvas_text(&ui->canvas, at, muted, "Press") + 6;
        at.x = widget_keycap(&ui->canvas, at, key.text, false) + 6;
        canvas_label(&ui->canvas, rect_column(row, at.x, rect_right(row) - at.x), 0, muted,
                     done ? "to shuffle it" : "for the next move");
    }
    if (solved && view->in == PLACE_PLAY) {
        control_card_button(ui, card, COMMAND_OPEN_MY_CUBE, "Solve my real cube");
    } else if (done && !solved) {
        control_card_button(ui, card, COMMAND_CLEAR_GOAL, "Go on to the whole cube");
    }
}

float help_hint_card(ui_state *ui, draw_rect area) {
    const game_view *view = ui->view;
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "HINT");
    const float top = card.next.y;
    if (advice_has_move(view->advice)) {
        const bool mid_move = view->turning.turns != 0;
        const cube_move move = mid_move ? view->turning : advice_move(view->advice, 0);
        move_row(ui, &card, move);
        if (!ui->layout.phone) {
            card_space(&card);
        }
        count_row(ui, &card,
                  advice_length(view->advice) + (mid_move ? (size_t)move_length(move) : 0));
        note_row(ui, &card);
        offers(ui, &card);
    } else {
        idle_prompt(ui, &card);
    }
    if (!ui->layout.compact && !ui->layout.phone) {
        card.next.y = fmaxf(card.next.y, top + MIN_HINT_HEIGHT);
    }
    return card_end(&card);
}

/* ---- The lesson ---- */

static const lesson_step *shown_step(const game_view *view) {
    const game_tutor *tutor = &view->advice->tutor;
    return tutor_step(tutor) != NULL
               ? lesson_step_at(&tutor->lesson, tutor_moves_seen(tutor, view->turning))
               : NULL;
}

/* `ahead` is 0 for the current stage, and negative for one that is done. */
static void stage_item(ui_state *ui, draw_rect rect, int stage, int ahead) {
    const ui_theme *theme = &ui->theme;
    const short_text name = short_text_capital(
        method_stage_name(ui->view->advice->method, ui->view->cube->size, stage));
    const short_text label = short_text_of("Open the lesson: %s%s", name.text,
                                           ahead < 0    ? " (done)"
                                           : ahead == 0 ? " (current)"
                                                        : "");
    const bool active =
        canvas_button(&ui->canvas, rect, action_with(COMMAND_PRACTISE, 0, stage), label.text);
    if (active) {
        canvas_box(&ui->canvas, rect_column(rect, rect.x - 4, rect.width + 2), 6, theme->hovered);
    }
    const draw_rect mark = {rect.x, rect_middle(rect).y - 8, 16, 16};
    if (ahead < 0) {
        canvas_box(&ui->canvas, mark, 8, theme->good_fill);
        widget_icon(&ui->canvas, rect_middle(mark), ICON_TICK, theme->good);
    } else {
        canvas_outline(&ui->canvas, mark, 8, ahead == 0 ? 5 : 1,
                       ahead == 0 ? theme->accent : theme->line);
    }
    rect.x += 22;
    rect.width -= 26;
    canvas_label(&ui->canvas, rect, 0,
                 ahead == 0 ? style_bold(TEXT_SMALL, theme->text)
                            : style_regular(TEXT_SMALL, theme->muted),
                 name.text);
}

/* A long list of stages leaves them to the step's card. */
static bool has_pictures_under_stages(const ui_state *ui) {
    const int more =
        method_stage_count(ui->view->advice->method, ui->view->cube->size) - STAGES_BESIDE_PICTURES;
    const bool is_long = ui->view->cube->size >= BIG_CUBE_SIZE && more > 0;
    return ui->shows_stages &&
           ui->layout.side.height >=
               (float)(MIN_SIDE_FOR_PICTURES + (is_long ? more * STAGE_HEIGHT : 0));
}

static float stages_card(ui_state *ui, draw_rect area) {
    const int count = method_stage_count(ui->view->advice->method, ui->view->cube->size);
    const lesson_step *step = shown_step(ui->view);
    const int current = step != NULL ? step->stage : count;
    const int columns = ui->shows_stages ? 1 : 2;
    const int rows = (count + columns - 1) / columns;
    const float height = ui->layout.phone   ? FINGER_SIZE
                         : ui->shows_stages ? (float)STAGE_HEIGHT
                                            : 22.0F;
    ui_card card = card_begin(&ui->canvas, area, "STAGES");
    const draw_rect list = card_row(&card, height * (float)rows);
    const float width = list.width / (float)columns;
    for (int number = 0; number < count; number++) {
        const int column = number / rows;
        const draw_rect rect = {list.x + (float)column * width,
                                list.y + height * (float)(number % rows), width, height};
        stage_item(ui, rect, number, number - current);
    }
    card_space(&card);
    card_paragraph(&card, style_regular(12, ui->theme.muted),
                   short_text_of("%s a stage to practise it in Learn. This cube stays as it is.",
                                 ui_capital_verb(ui))
                       .text);
    if (has_pictures_under_stages(ui)) {
        help_step_pictures(ui, &card, step);
    }
    return card_end(&card);
}

draw_rect help_draw_stages(ui_state *ui, draw_rect stage) {
    ui->shows_stages = ui->view->advice->teaching && ui->view->in != PLACE_LEARN &&
                       stage.width >= STAGES_WIDTH + MIN_CUBE_WIDTH && !ui->layout.compact;
    if (ui->shows_stages) {
        stages_card(ui, (draw_rect){stage.x, stage.y, STAGES_WIDTH, 0});
        stage.x += STAGES_WIDTH + ui->layout.gap;
        stage.width -= STAGES_WIDTH + ui->layout.gap;
    }
    return stage;
}

static void explain_mistake(ui_state *ui, ui_card *card) {
    const game_advice *advice = ui->view->advice;
    const draw_colour colour =
        advice->tutor.mistake == MISTAKE_ROTATED ? ui->theme.text : ui->theme.bad;
    card_paragraph(card, style_regular(TEXT_BODY, colour),
                   advice_sentence(advice, tutor_step(&advice->tutor)).text);
    if (advice_is_shown(advice)) {
        card_space(card);
        move_row(ui, card, advice_move(advice, 0));
    }
    const button_spec back = control_button(ui, COMMAND_WAY_BACK, BUTTON_PRIMARY);
    card_buttons(card, &back, 1);
}

/* Nobody is born knowing the letters. */
static void explain_letter(ui_state *ui, ui_card *card, cube_move move) {
    static const char *const amounts[4] = {"", ", clockwise as you look at it",
                                           ", and 2 means twice", ", and ' means anticlockwise"};
    const move_name name = text_move(move);
    const bool is_rotation = move_kind_of(move) == MOVE_ROTATION;
    if (move.size >= BIG_CUBE_SIZE && move_kind_of(move) == MOVE_WIDE) {
        card_paragraph(
            card, style_regular(12, ui->theme.muted),
            short_text_of("w means wide: %d layers turn together.", move_depths_of(move).last + 1)
                .text);
    } else if (ui->view->advice->method == course_method() && move_kind_of(move) != MOVE_SLICE) {
        card_paragraph(
            card, style_regular(12, ui->theme.muted),
            is_rotation
                ? short_text_of("%c turns the whole cube, and is not counted.", name.text[0]).text
                : short_text_of("%c is the %s face%s.", name.text[0],
                                face_name(move_leading_face(move)), amounts[move_amount(move)])
                      .text);
    }
}

static void explain_step(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_advice *advice = ui->view->advice;
    /* The move comes first, so that it stays in one place and in sight however long the words. */
    if (advice_shows_lesson_moves(advice)) {
        const int seen = tutor_moves_seen(&advice->tutor, ui->view->turning);
        const cube_move move =
            seen < advice->tutor.made ? advice->tutor.lesson.moves[seen] : advice_move(advice, 0);
        move_row(ui, card, move);
        explain_letter(ui, card, move);
        card_space(card);
        /* In a low window the words need the room, and the timeline has the same moves. */
        if (ui->layout.side.height >=
            (float)(ui->layout.phone ? MIN_PHONE_FOR_MOVES : MIN_SIDE_FOR_MOVES)) {
            help_step_moves(ui, card, step);
            card_space(card);
        }
    }
    card_text(card, advice_move_sentence(advice, step, ui->view->turning).text);
    if (!advice_shows_lesson_moves(advice)) {
        control_card_button(ui, card, COMMAND_HINT, "Show the moves");
    }
    if (!has_pictures_under_stages(ui)) {
        help_step_pictures(ui, card, step);
    }
}

static float step_card(ui_state *ui, draw_rect area) {
    const lesson_step *step = shown_step(ui->view);
    ui_card card = card_begin(&ui->canvas, area, NULL);
    const float top = card.next.y;
    if (step == NULL) {
        card_text(&card, "The cube is solved. Shuffle it, and the tutor takes you through it.");
        if (!ui->layout.phone) { /* whose own Shuffle is right under it */
            control_card_button(ui, &card, COMMAND_SHUFFLE, NULL);
        }
    } else if (tutor_has_way_back(&ui->view->advice->tutor)) {
        explain_mistake(ui, &card);
    } else {
        explain_step(ui, &card, step);
    }
    if (ui->shows_stages && ui->layout.side.height >= MIN_SIDE_FOR_STEP_HEIGHT) {
        card.next.y = fmaxf(card.next.y, top + STEP_HEIGHT);
    }
    return card_end(&card);
}

float help_lesson_cards(ui_state *ui, draw_rect area) {
    const float bottom = step_card(ui, area);
    area.y = bottom + ui->layout.gap;
    /* Learn has its list of lessons instead. */
    return ui->shows_stages || ui->view->in == PLACE_LEARN ? bottom : stages_card(ui, area);
}

bool help_leaves_room_for_cutout(const ui_state *ui) {
    if (ui->layout.phone) {
        return !ui->view->advice->teaching;
    }
    const int least =
        ui->view->cube->size < BIG_CUBE_SIZE ? MIN_SIDE_FOR_CUTOUT : MIN_SIDE_FOR_BIG_CUTOUT;
    return ui->layout.tall || !ui->view->advice->teaching || ui->layout.side.height >= (float)least;
}
