/* A lesson on a real cube: each move as Follow shows it, with the tutor's reason. */
#include "core/base/array.h"
#include "viewer/game/places/my_cube/real_lesson.h"
#include "viewer/ui/panels/lesson_pictures.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/my_cube/move_card.h"

enum { WORDS_HEIGHT = 150 }; /* on a phone */

enum { PICTURE_SIZE = 72, PICTURES_WIDTH = 290, MIN_WIDTH_FOR_PICTURES = 1140 };

static bool has_room_for_pictures(const ui_state *ui) {
    return !ui->layout.phone && !ui->layout.tall &&
           ui->layout.window.width >= MIN_WIDTH_FOR_PICTURES;
}

static void draw_progress(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_advice *advice = ui->view->advice;
    const int size = ui->view->cube->size;
    const short_text stage =
        short_text_of("%s%d of %d: %s", ui->layout.phone ? "" : "Stage ", step->stage + 1,
                      method_stage_count(advice->method, size),
                      method_stage_name(advice->method, size, step->stage));
    move_card_progress(ui, card, stage.text, advice_move(advice, 0),
                       (move_card_position){ui->view->timeline.made, ui->view->timeline.count});
}

static float draw_body(ui_state *ui, draw_rect area) {
    const game_advice *advice = ui->view->advice;
    const lesson_step *step = tutor_step(&advice->tutor);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (step == NULL || !advice_has_move(advice)) {
        parts_title(ui, &card, "You solved it!");
        parts_sentence(ui, &card, ui->theme.text,
                       "Mix it up and go again, or practise on the screen.");
        return card.next.y;
    }
    const cube_move move = advice_move(advice, 0);
    if (!ui->layout.phone) {
        draw_progress(ui, &card, step);
    }
    move_card_words(ui, &card, move, advice_move_sentence(advice, step, (cube_move){0}).text);
    card_space(&card);
    help_step_moves(ui, &card, step);
    if (ui->view->cube->size == 2 || (!ui->layout.phone && move_kind_of(move) != MOVE_ROTATION)) {
        move_card_hold(ui, &card);
    }
    move_card_comparison(ui, &card, move);
    if (!has_room_for_pictures(ui)) {
        help_step_pictures(ui, &card, step);
    }
    return card.next.y;
}

static float draw_footer(ui_state *ui, draw_rect area) {
    const bool solved = cube_is_solved(ui->view->cube);
    const button_spec lesser[] = {
        solved ? parts_button("Scan it again", "", REAL_LESSON_SCAN, 0)
               : parts_button("My cube looks different", "", REAL_LESSON_DIFFERENT, 0),
        parts_button(ui->layout.phone ? "On screen" : "On screen only", "", REAL_LESSON_PUT_DOWN,
                     0)};
    ui_card card = card_without_edges(&ui->canvas, area);
    move_card_buttons(ui, &card, REAL_LESSON_BACK, REAL_LESSON_NEXT);
    card_buttons(&card, lesser, COUNT_OF(lesser));
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_NONE, draw_body, draw_footer);
}

static float phone_head(ui_state *ui, draw_rect area) {
    const game_advice *advice = ui->view->advice;
    const lesson_step *step = tutor_step(&advice->tutor);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (step != NULL && advice_has_move(advice)) {
        draw_progress(ui, &card, step);
        if (ui->view->cube->size == 3) {
            move_card_hold(ui, &card);
        }
    }
    return card.next.y;
}

static button_spec course_button(void) {
    return parts_button("Back to the lessons", "", REAL_LESSON_COURSE, 0);
}

static float phone_more(ui_state *ui, draw_rect area) {
    const button_spec spec = course_button();
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, &spec, 1);
    return card.next.y + FINGER_GAP;
}

static void draw_pictures(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_tutor *tutor = &ui->view->advice->tutor;
    pictured_lesson shown = {course_of(ui->view->cube->size), course_lesson_of_stage(step->stage),
                             tutor_colours(tutor)};
    card_paragraph(card, style_bold(18, ui->theme.text),
                   lesson_pictures_words(ui, &shown, pictured_written(&shown)->title).text);
    card_space(card);
    lesson_pictures_goal(ui, card, &shown, PICTURE_SIZE);
    course_step pictured;
    if (tutor_picture(tutor, step, &pictured)) {
        shown = (pictured_lesson){shown.course, pictured.lesson, pictured.start};
        card_space(card);
        lesson_pictures_case(ui, card, &shown, pictured.found, PICTURE_SIZE, false);
    }
}

/* Where there is room, the pictures are beside the cube, and need no scrolling to. */
static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    if (ui->layout.phone) {
        return rect;
    }
    button_spec back = course_button();
    back.look = BUTTON_PLAIN;
    const float height = widget_button_height(&ui->canvas);
    widget_button(&ui->canvas,
                  (draw_rect){rect.x, rect_bottom(rect) - height,
                              widget_button_width(&ui->canvas, &back), height},
                  &back);
    const lesson_step *step = tutor_step(&ui->view->advice->tutor);
    if (step == NULL || !has_room_for_pictures(ui)) {
        return rect_row(rect, rect.y, rect.height - height);
    }
    ui_card card = card_begin(&ui->canvas, rect_column(rect, rect.x, PICTURES_WIDTH), NULL);
    draw_pictures(ui, &card, step);
    card_end(&card);
    return rect_column(rect, rect.x + PICTURES_WIDTH, rect.width - PICTURES_WIDTH);
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.head = phone_head,
                        .body = draw_body,
                        .foot = draw_footer,
                        .more = phone_more,
                        .least_stage = MOVE_CARD_LEAST_STAGE,
                        .least_body = WORDS_HEIGHT,
                        .page = (int)ui->view->timeline.made};
}

const place_view real_lesson_view = {.panel = draw_panel,
                                     .phone = plan_phone,
                                     .stage = draw_stage,
                                     .is_never_flat = true,
                                     .layout = {.wide_side = true, .bar = BAR_NEVER}};
