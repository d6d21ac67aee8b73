/* A step of the tutor's at a glance: its moves, its goal and its case. */
#include "core/text/move_words.h"
#include "viewer/ui/panels/lesson_pictures.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/spoken.h"

/* Letters alone, for a method whose people read them, and whose moves have no pictures. */
static void step_letters(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_tutor *tutor = &ui->view->advice->tutor;
    const ui_theme *theme = &ui->theme;
    const int seen = tutor_moves_seen(tutor, ui->view->turning);
    const float width = ui->layout.compact ? 27 : 31;
    const bool named = step->algorithm != NULL;
    draw_rect chip = {card->next.x, card->next.y, width, width - 3};
    short_text words = short_text_of("%s:", named ? step->algorithm->name : "The step");
    for (int i = step->first; i < step->end; i++, chip.x += width) {
        const bool starts_run = named && i == step->set_up_end;
        const float wanted = width * (float)(starts_run ? step->end - i : 1);
        chip.x += starts_run && i > step->first ? 8 : 0;
        if (chip.x > card->next.x + 8 && chip.x + wanted > rect_right(card->next) + 1) {
            chip = (draw_rect){card->next.x, rect_bottom(chip) + 2, width, chip.height};
        }
        if (named && i >= step->set_up_end) {
            canvas_box(&ui->canvas, rect_inset(chip, 1), 6, theme->inset);
        }
        if (i == seen) {
            canvas_box(&ui->canvas, chip, 6, theme->accent);
        }
        const draw_colour colour = i == seen  ? theme->on_accent
                                   : i < seen ? theme->faint
                                              : theme->text;
        canvas_label(&ui->canvas, chip, 0.5F, style_bold(TEXT_BODY, colour),
                     text_algorithm_move(tutor->lesson.moves[i]).text);
        short_text_add(&words, "%s %s", i > step->first ? "," : "",
                       spoken_notation(tutor->lesson.moves[i]).text);
    }
    canvas_describe_as(&ui->canvas,
                       rect_row(card->next, card->next.y, rect_bottom(chip) - card->next.y),
                       ROLE_TEXT, words.text);
    card->next.y = rect_bottom(chip);
    const text_style muted = style_regular(12, theme->muted);
    const char *name = named ? step->algorithm->name : "";
    if (chip.x + 8 + canvas_width(&ui->canvas, muted, name) <= rect_right(card->next)) {
        canvas_text(&ui->canvas, (draw_point){chip.x + 8, rect_middle(chip).y}, muted, name);
    }
}

void help_step_moves(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_tutor *tutor = &ui->view->advice->tutor;
    if (tutor->lesson.method != course_method()) {
        step_letters(ui, card, step);
        return;
    }
    const int seen = tutor_moves_seen(tutor, ui->view->turning);
    const bool is_set_up = seen >= step->set_up_end;
    const int first = is_set_up ? step->set_up_end : step->first;
    const char *name = is_set_up && step->algorithm != NULL ? step->algorithm->name : NULL;
    card->next.y -= 6;
    lesson_pictures_heading(ui, card,
                            name != NULL ? short_text_of("The %s", name).text
                            : is_set_up  ? "The moves"
                                         : "Getting it into place");
    lesson_pictures_moves(ui, card, &tutor->lesson.moves[first],
                          (is_set_up ? step->end : step->set_up_end) - first, seen - first,
                          is_set_up ? step->algorithm : NULL);
}

void help_step_pictures(ui_state *ui, ui_card *card, const lesson_step *step) {
    const game_advice *advice = ui->view->advice;
    if (step == NULL || advice->method != course_method()) {
        return;
    }
    const cube_course *course = course_of(ui->view->cube->size);
    const held_cube colours = tutor_colours(&advice->tutor);
    course_picture drawn =
        course_goal_picture(course, course_lesson_of_stage(step->stage), &colours);
    card_space(card);
    draw_rect cell = rect_column(card->next, card->next.x, card->next.width / 2);
    card->next.y = lesson_pictures_thumbnail(ui, cell, &drawn, "The goal");
    course_step pictured;
    if (advice_shows_lesson_moves(advice) && tutor_picture(&advice->tutor, step, &pictured)) {
        const short_text title = course_words(pictured.found->title, &colours, &ui->palette.names);
        drawn = course_case_thumbnail(course, pictured.lesson, pictured.found, &pictured.start);
        cell.x += cell.width;
        card->next.y = fmaxf(card->next.y, lesson_pictures_thumbnail(ui, cell, &drawn, title.text));
    }
}
