/* Follow: one move in large words, how to hold the cube, and a face to compare with. */
#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/ui/places/my_cube/move_card.h"

enum { WIDE_MOVE_PITCH = 58 };

static void draw_progress(ui_state *ui, ui_card *card, cube_move move) {
    const game_timeline *timeline = &ui->view->timeline;
    const short_text count = short_text_of("Move %zu of %zu", timeline->made + 1, timeline->count);
    move_card_progress(ui, card, count.text, move,
                       (move_card_position){timeline->made, timeline->count});
}

/* A phone has the progress and the centres above the cube. */
static void explain_move(ui_state *ui, ui_card *card, cube_move move) {
    if (!ui->layout.phone) {
        draw_progress(ui, card, move);
    }
    move_card_words(ui, card, move, NULL);
    if (!ui->layout.phone || ui->view->cube->size == 2) {
        move_card_hold(ui, card);
    }
    move_card_comparison(ui, card, move);
}

static void celebrate(ui_state *ui, ui_card *card) {
    const bool was_solved = ui->view->board->history.record.line.count == 1;
    card_paragraph(card, style_bold(ui->layout.compact ? 22 : 34, ui->theme.good),
                   was_solved ? "It is solved already!" : "You solved it!");
    card_space(card);
    parts_sentence(
        ui, card, ui->theme.text,
        follow_can_teach(ui->view->cube->size)
            ? "Would you like to do it by yourself next time? The tutor explains each step, "
              "on your own cube."
            : "Would you like to do it by yourself next time? Learn has the method for the 4x4 and "
              "5x5, and larger cubes go the same way.");
}

static void explain_search(ui_state *ui, ui_card *card) {
    const game_follow *follow = follow_of(ui->view);
    parts_title(ui, card, follow->failed ? "No moves were found" : "Working out your moves…");
    if (!follow->failed) {
        widget_progress_bar(&ui->canvas, card_row(card, 5), follow_search_progress(ui->view));
        card_space(card);
        card_note(
            card,
            follow->best.length > 0
                ? short_text_of("Found %d moves. Looking for fewer.", follow->best.length).text
                : "This takes a few seconds.");
    }
    move_card_hold(ui, card);
}

static float draw_body(ui_state *ui, draw_rect area) {
    const cube_move move = follow_move(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (move.turns != 0) {
        explain_move(ui, &card, move);
    } else if (follow_of(ui->view)->is_mixing) {
        parts_title(ui, &card, "First, mix it up");
        parts_sentence(
            ui, &card, ui->theme.text,
            ui->view->cube->size < BIG_CUBE_SIZE
                ? "Make twenty turns or so, of all sides. Then you will show it again."
                : "Make forty turns or so, of all sides. Turn two layers together in about half of "
                  "them, to mix the centres too. Then you will show it again.");
    } else if (!follow_is_under_way(ui->view)) {
        celebrate(ui, &card);
    } else {
        explain_search(ui, &card);
    }
    return card.next.y;
}

/* ---- The buttons ---- */

static button_spec new_cube_button(void) {
    return parts_button("New cube", "", FOLLOW_SCAN, 0);
}

static button_spec read_aloud_button(const ui_state *ui) {
    const bool speaks = ui_setting(ui, SETTING_READ_ALOUD) != 0;
    return parts_button(speaks ? "Stop reading" : "Read aloud", "", FOLLOW_READ_ALOUD, 0);
}

static void offer_lessons(ui_state *ui, ui_card *card) {
    button_spec specs[] = {parts_button("Teach me on my cube", "", FOLLOW_MIX, 1),
                           parts_button("Teach me on the screen", "", FOLLOW_TEACH, 0)};
    if (ui->layout.phone) {
        specs[0].look = BUTTON_PRIMARY;
        specs[1].spoken = specs[1].label;
        specs[1].label = "On the screen";
        card_buttons(card, specs, COUNT_OF(specs));
    } else {
        parts_large_button(ui, card, specs[0]);
        card_buttons(card, &specs[1], 1);
    }
}

/* Nothing that leaves Follow lies where Next was, as a click too many is likely. */
static float draw_footer(ui_state *ui, draw_rect area) {
    const bool solved = !follow_is_under_way(ui->view);
    const bool has_moves = ui->view->timeline.count > 0;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (follow_of(ui->view)->is_mixing) {
        const button_spec not_now = parts_button("Not now", "", FOLLOW_MIX, 0);
        parts_large_button(ui, &card, parts_button("It is mixed up", "", FOLLOW_SCAN, 1));
        card_buttons(&card, &not_now, 1);
        return card.next.y;
    }
    if (solved && follow_can_teach(ui->view->cube->size)) {
        offer_lessons(ui, &card);
    }
    if (!solved || has_moves) {
        move_card_buttons(ui, &card, FOLLOW_BACK, FOLLOW_NEXT);
    }
    button_spec lesser[] = {parts_button("My cube looks different", "", FOLLOW_DIFFERENT, 0),
                            solved ? new_cube_button() : read_aloud_button(ui)};
    lesser[0].disabled = !has_moves && !solved;
    card_buttons(&card, lesser, ui->layout.phone ? 2 : 1);
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_FOLLOW, draw_body, draw_footer);
}

/* ---- Round the cube ---- */

static bool has_news(const ui_state *ui) {
    return follow_of(ui->view)->news.text[0] != '\0';
}

static float draw_news(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, NULL);
    parts_sentence(ui, &card, ui->theme.good, follow_of(ui->view)->news.text);
    if (follow_is_under_way(ui->view)) { /* it has just been turned about, to be looked at */
        card_paragraph(&card,
                       style_bold(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, ui->theme.text),
                       words_for_holding(ui->view->cube, &ui->palette.names).text);
    }
    return card_end(&card);
}

/* A phone's foot is full until the end, so it takes a corner that the cube leaves free. */
static void offer_new_cube(ui_state *ui, draw_rect stage) {
    button_spec spec = new_cube_button();
    const float width = widget_button_width(&ui->canvas, &spec);
    spec.look = BUTTON_PLAIN;
    if (follow_is_under_way(ui->view) && stage.height >= 3 * FINGER_SIZE &&
        stage.width >= 3 * width) {
        widget_button(&ui->canvas,
                      (draw_rect){rect_right(stage) - width, rect_bottom(stage) - FINGER_SIZE,
                                  width, FINGER_SIZE},
                      &spec);
    }
}

/* What a slip was goes above the cube, and the lesser buttons under it. */
static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    if (ui->layout.phone) {
        offer_new_cube(ui, rect);
        return rect;
    }
    if (has_news(ui)) {
        const float bottom = draw_news(ui, rect);
        rect = rect_row(rect, bottom, rect_bottom(rect) - bottom);
    }
    button_spec buttons[] = {new_cube_button(), read_aloud_button(ui)};
    rect.height -= widget_button_height(&ui->canvas);
    draw_rect row = rect_row(rect, rect_bottom(rect), widget_button_height(&ui->canvas));
    buttons[0].look = buttons[1].look = BUTTON_PLAIN;
    widget_button_at_right(&ui->canvas, &row, &buttons[1], 0);
    row.width = widget_button_width(&ui->canvas, &buttons[0]);
    widget_button(&ui->canvas, row, &buttons[0]);
    return rect;
}

/* All the moves, for whoever can read them. A big cube's are too many, so they come a page at a
 * time. */
static void draw_bar(ui_state *ui, draw_rect rect) {
    const game_timeline *timeline = &ui->view->timeline;
    const draw_rect row = rect_inset(rect, 14);
    const bool is_big = ui->view->cube->size >= BIG_CUBE_SIZE;
    const size_t page = is_big ? (size_t)fmaxf(row.width / WIDE_MOVE_PITCH, 1) : timeline->count;
    const size_t now = timeline->made - (timeline->made > 0 && timeline->made == timeline->count);
    const size_t first = is_big ? now / page * page : 0;
    const float pitch = fminf(row.width / fmaxf((float)page, 1), is_big ? WIDE_MOVE_PITCH : 52);
    if (follow_of(ui->view)->is_mixing) {
        return;
    }
    card_background(&ui->canvas, rect);
    for (size_t i = first; i < timeline->count && i < first + page; i++) {
        const draw_rect chip = rect_centred(
            rect_column(row, row.x + (float)(i - first) * pitch, pitch), pitch - 4, 36);
        if (i == timeline->made) {
            canvas_box(&ui->canvas, chip, BUTTON_RADIUS, ui->theme.accent);
        }
        const draw_colour colour = i == timeline->made  ? ui->theme.on_accent
                                   : i < timeline->made ? ui->theme.faint
                                                        : ui->theme.text;
        canvas_label(&ui->canvas, chip, 0.5F, style_regular(TEXT_LARGE, colour),
                     text_move(timeline_move(timeline, i)).text);
    }
}

/* ---- On a phone ---- */

enum {
    WORDS_HEIGHT = 72,
    WORDS_AND_FACES_HEIGHT = 160,
    BIG_FACES_EXTRA = 50,
    MIN_HEIGHT_FOR_FACES = 600
};

/* The news says how to hold the cube, so it stands in for the centres. */
static float phone_head(ui_state *ui, draw_rect area) {
    const cube_move move = follow_move(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (has_news(ui)) {
        return draw_news(ui, area);
    }
    if (move.turns != 0) {
        draw_progress(ui, &card, move);
    }
    if (move.turns != 0 && ui->view->cube->size > 2) {
        move_card_hold(ui, &card);
    }
    return card.next.y;
}

static float phone_more(ui_state *ui, draw_rect area) {
    const button_spec spec = new_cube_button();
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, &spec, 1);
    return card.next.y + FINGER_GAP;
}

static phone_plan plan_phone(const ui_state *ui) {
    const bool has_move = follow_move(ui->view).turns != 0;
    /* The faces to compare are then a scroll away. A 2x2 is held by them, so it always has them. */
    const bool is_brief = has_move && ui->view->cube->size > 2 &&
                          (has_news(ui) || ui->layout.content.height < MIN_HEIGHT_FOR_FACES);
    return (phone_plan){
        .head = phone_head,
        .body = draw_body,
        .foot = draw_footer,
        .more = phone_more,
        .least_stage = MOVE_CARD_LEAST_STAGE,
        .least_body = is_brief
                          ? WORDS_HEIGHT
                          : WORDS_AND_FACES_HEIGHT +
                                (ui->view->cube->size >= BIG_CUBE_SIZE ? BIG_FACES_EXTRA : 0.0F),
        .is_steady = is_brief && ui->layout.compact,
        .page = (int)ui->view->timeline.made};
}

const place_view follow_view = {.panel = draw_panel,
                                .phone = plan_phone,
                                .bar = draw_bar,
                                .stage = draw_stage,
                                .is_never_flat = true,
                                .fills_stage = true,
                                .layout = {.wide_side = true, .bar = BAR_IF_ROOMY}};
