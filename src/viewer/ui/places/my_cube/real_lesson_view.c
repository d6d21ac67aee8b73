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

static bool has_finished_stage(const ui_state *ui) {
    return real_lesson_finished_stage(ui->view) != STAGE_NONE;
}

/* The step's lesson, or the one before it while that is being praised. */
static pictured_lesson lesson_shown(const ui_state *ui, const lesson_step *step) {
    const int stage = has_finished_stage(ui) ? real_lesson_finished_stage(ui->view) : step->stage;
    return (pictured_lesson){course_of(ui->view->cube->size), course_lesson_of_stage(stage),
                             tutor_colours(&ui->view->advice->tutor)};
}

static short_text title_of(const ui_state *ui, const pictured_lesson *shown, int lesson) {
    return lesson_pictures_words(ui, shown, shown->course->lessons[lesson].title);
}

static void draw_progress(ui_state *ui, ui_card *card, const lesson_step *step) {
    const pictured_lesson shown = lesson_shown(ui, step);
    const bool tells = !has_finished_stage(ui) && !real_lesson_is_trying(ui->view);
    const short_text stage =
        short_text_of("%d of %d: %s", shown.lesson, shown.course->lesson_count - 2,
                      title_of(ui, &shown, shown.lesson).text);
    move_card_progress(ui, card, stage.text,
                       tells ? advice_move(ui->view->advice, 0) : (cube_move){0},
                       (move_card_position){ui->view->timeline.made, ui->view->timeline.count});
}

static void draw_finished_stage(ui_state *ui, ui_card *card, const lesson_step *next) {
    const pictured_lesson shown = lesson_shown(ui, next);
    card_space(card);
    parts_title(ui, card, short_text_of("%s: done!", title_of(ui, &shown, shown.lesson).text).text);
    parts_sentence(ui, card, ui->theme.text,
                   short_text_of("Stop here, or go on to “%s”.",
                                 title_of(ui, &shown, course_lesson_of_stage(next->stage)).text)
                       .text);
    if (real_lesson_of(ui->view)->was_helped) {
        card_space(card);
        card_note(
            card,
            "With Let me try, each step that you make without help counts towards the lesson.");
    }
}

/* The piece, and the pictures to choose from or, with help, the one that fits. */
static void draw_try(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_tutor *tutor = &ui->view->advice->tutor;
    pictured_lesson shown = lesson_shown(ui, step);
    card_space(card);
    /* Not the step's goal, which may take several pictures. */
    short_text task = {"Which picture fits"};
    const bool is_pair = sticker_set_count(step->marks.piece) > 1;
    for (int i = 0; i < step->colour_count; i++) {
        short_text_add(&task, "%s%s", i == 0 ? " the outlined " : "-",
                       ui->palette.names.of[step->colours[i]]);
    }
    short_text_add(&task, "%s? Make its moves, once.",
                   step->colour_count == 0   ? ""
                   : step->colour_count == 1 ? (is_pair ? " pieces" : " piece")
                   : step->colour_count == 3 ? " corner"
                                             : " edge");
    course_step pictured;
    const bool has_picture = tutor_picture(tutor, step, &pictured);
    if (has_picture && pictured.found->is_underneath) { /* and its outline is out of sight */
        short_text_add(&task, " The piece is underneath.");
    }
    parts_sentence(ui, card, ui->theme.text, task.text);
    card_note(card, "Start as on the screen, with no more set-up. Then choose “I did it”.");
    card_space(card);
    if (real_lesson_of(ui->view)->help == HELP_CASE && has_picture) {
        shown = (pictured_lesson){shown.course, pictured.lesson, pictured.start};
        lesson_pictures_case(ui, card, &shown, pictured.found, PICTURE_SIZE, true);
        return;
    }
    for (int i = 0; i < pictured_written(&shown)->case_count; i++, card->next.y += 4) {
        lesson_pictures_case(ui, card, &shown, &pictured_written(&shown)->cases[i], 56, true);
    }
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
    if (has_finished_stage(ui) || real_lesson_is_trying(ui->view)) {
        (has_finished_stage(ui) ? draw_finished_stage : draw_try)(ui, &card, step);
        return card.next.y;
    }
    const bool prepares = real_lesson_prepares_try(ui->view);
    move_card_words(ui, &card, move, advice_move_sentence(advice, step, (cube_move){0}).text);
    if (prepares) {
        card_note(&card, "Follow this set-up first. Then it is your turn.");
    }
    card_space(&card);
    help_step_moves(ui, &card, step);
    if (ui->view->cube->size == 2 || (!ui->layout.phone && move_kind_of(move) != MOVE_ROTATION)) {
        move_card_hold(ui, &card);
    }
    move_card_comparison(ui, &card, move);
    if (!has_room_for_pictures(ui) && !prepares) {
        help_step_pictures(ui, &card, step);
    }
    return card.next.y;
}

static button_spec course_button(void) {
    return parts_button("Back to the lessons", "", REAL_LESSON_COURSE, 0);
}

static button_spec screen_button(void) {
    return parts_button("On screen only", "", REAL_LESSON_PUT_DOWN, 0);
}

static float draw_footer(ui_state *ui, draw_rect area) {
    const game_real_lesson *real = real_lesson_of(ui->view);
    const bool solved = cube_is_solved(ui->view->cube);
    const button_spec lesser[] = {
        solved ? parts_button("Scan it again", "", REAL_LESSON_SCAN, 0)
               : parts_button("My cube looks different", "", REAL_LESSON_DIFFERENT, 0),
        solved || has_finished_stage(ui)
            ? parts_button("Lessons", "", REAL_LESSON_COURSE, 0)
            : parts_button(real->is_trying ? "Guide me" : "Let me try", "", REAL_LESSON_TRY, 0)};
    ui_card card = card_without_edges(&ui->canvas, area);
    if (has_finished_stage(ui)) {
        move_card_button_pair(ui, &card, parts_button("Back", "←", REAL_LESSON_BACK, 0),
                              parts_button("Go on", "→", REAL_LESSON_NEXT, 0));
    } else if (real_lesson_is_trying(ui->view)) {
        move_card_button_pair(
            ui, &card,
            parts_button(real->help == HELP_NONE ? "Help" : "More help", "", REAL_LESSON_HELP, 0),
            parts_button("I did it", "→", REAL_LESSON_NEXT, 0));
    } else {
        move_card_buttons(ui, &card, REAL_LESSON_BACK, REAL_LESSON_NEXT);
    }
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
        if (ui->view->cube->size > 2) {
            move_card_hold(ui, &card);
        }
    }
    return card.next.y;
}

static float phone_more(ui_state *ui, draw_rect area) {
    const button_spec specs[] = {course_button(), screen_button()};
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, specs, COUNT_OF(specs));
    return card.next.y + FINGER_GAP;
}

static void draw_pictures(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_tutor *tutor = &ui->view->advice->tutor;
    pictured_lesson shown = lesson_shown(ui, step);
    card_paragraph(card, style_bold(18, ui->theme.text), title_of(ui, &shown, shown.lesson).text);
    card_space(card);
    lesson_pictures_goal(ui, card, &shown, PICTURE_SIZE);
    course_step pictured;
    if (!has_finished_stage(ui) && !real_lesson_is_trying(ui->view) &&
        !real_lesson_prepares_try(ui->view) && tutor_picture(tutor, step, &pictured)) {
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
    button_spec specs[] = {course_button(), screen_button()};
    const float height = widget_button_height(&ui->canvas);
    draw_rect button = {rect.x, rect_bottom(rect) - height, 0, height};
    for (size_t i = 0; i < COUNT_OF(specs); i++, button.x += button.width + FINGER_GAP) {
        specs[i].look = BUTTON_PLAIN;
        button.width = widget_button_width(&ui->canvas, &specs[i]);
        widget_button(&ui->canvas, button, &specs[i]);
    }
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
