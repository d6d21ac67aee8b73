#include "viewer/ui/places/learn/lesson_list.h"

#include "viewer/game/places/learn/learn.h"
#include "viewer/ui/places/learn/learn_column.h"
#include "viewer/ui/places/my_cube/parts.h"

static const dictionary *stored_of(const ui_state *ui) {
    return &ui->view->stored[STORED_PROGRESS];
}

pictured_lesson lesson_list_current(const ui_state *ui) {
    return (pictured_lesson){learn_course(ui->view), learn_lesson(ui->view),
                             learn_colours(ui->view)};
}

short_text lesson_list_tally(const ui_state *ui, int lesson) {
    const cube_course *course = learn_course(ui->view);
    const course_lesson *written = &course->lessons[lesson];
    if (written->kind == COURSE_ALONE) {
        const int solves = task_progress_of(stored_of(ui), course, (course_task){lesson, 0}).passed;
        return short_text_of("%d %s solved without help", solves, solves == 1 ? "cube" : "cubes");
    }
    if (course_borrowed_lesson(course, lesson) != 0) {
        return short_text_of("It is taught in the 3×3's course");
    }
    const lesson_tally tally = task_progress_tally(stored_of(ui), course, lesson);
    short_text text =
        short_text_of("%d of %d %s without help", tally.passed, course_task_count(written),
                      written->kind == COURSE_TURNS ? "made" : "solved");
    if (tally.owed > 0) {
        short_text_add(&text, ", %d to try again", tally.owed);
    }
    return text;
}

float lesson_list_switch(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    learn_column_switch(ui, &card, false);
    return card.next.y;
}

/* The share of the tasks that are passed, in all the lessons that a row stands for. */
static float share_done(const ui_state *ui, const cube_course *course, int listed) {
    int passed = 0;
    int count = 0;
    for (int lesson = listed; lesson < course->lesson_count; lesson++) {
        if (course_listed_lesson(course, lesson) == listed) {
            passed += task_progress_tally(stored_of(ui), course, lesson).passed;
            count += course_task_count(&course->lessons[lesson]);
        }
    }
    return count > 0 ? (float)passed / (float)count : 0;
}

float lesson_list_rows(ui_state *ui, draw_rect area) {
    const game_view *view = ui->view;
    const pictured_lesson shown = lesson_list_current(ui);
    const bool is_on_own_cube =
        view->in == PLACE_LEARN && learn_of(view)->page == LEARN_PAGE_OWN_CUBE;
    ui_card card = card_without_edges(&ui->canvas, area);
    for (int lesson = 0; lesson < shown.course->lesson_count;
         lesson = course_lesson_beside(shown.course, lesson, 1)) {
        const short_text title =
            lesson_pictures_words(ui, &shown, course_listed_title(shown.course, lesson));
        const short_text tally = lesson_list_tally(ui, lesson);
        learn_column_row(
            ui, &card,
            &(learn_column_item){.title = title.text,
                                 .spoken = tally.text,
                                 .done = share_done(ui, shown.course, lesson),
                                 .is_chosen =
                                     lesson == course_listed_lesson(shown.course, shown.lesson) &&
                                     !is_on_own_cube,
                                 .action = place_action(LEARN_OPEN_LESSON, lesson)});
    }
    course_task first;
    const int owed =
        task_progress_next_owed(stored_of(ui), shown.course, (course_task){0, TASK_NONE}, &first);
    if (owed > 0) {
        const short_text label =
            short_text_of("Try %d missed %s again", owed, owed == 1 ? "case" : "cases");
        const button_spec review = parts_button(label.text, "", LEARN_REVIEW, 0);
        card_buttons(&card, &review, 1);
    }
    if (learn_has_own_cube(view) && !is_on_own_cube) {
        const button_spec own =
            parts_button("Back to my cube", "", LEARN_OPEN_PAGE, LEARN_PAGE_OWN_CUBE);
        card_buttons(&card, &own, 1);
    }
    return card.next.y;
}

float lesson_list_foot(ui_state *ui, draw_rect area) {
    button_spec specs[] = {control_button(ui, COMMAND_SWITCH_SIZE, BUTTON_ON_CARD),
                           control_size_button(ui, BUTTON_ON_CARD)};
    const button_spec sheet = parts_button("Save the summary sheet", "", LEARN_SAVE_SHEET, 0);
    specs[0].label = learn_course(ui->view)->size == 3 ? "Learn the 2×2" : "Learn the 3×3";
    if (ui->view->in == PLACE_EXERCISE) { /* where its key would be taken for the turn y */
        specs[0].action.value = place_other_size(learn_course(ui->view)->size);
    }
    specs[0].key[0] = '\0';
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, specs, 2);
    card_buttons(&card, &sheet, 1);
    return card.next.y;
}

void lesson_list_draw(ui_state *ui, draw_rect rect) {
    learn_column_draw(ui, rect, false, lesson_list_rows, lesson_list_foot);
}

void lesson_list_title(ui_state *ui, ui_card *card, const pictured_lesson *shown, ui_action back,
                       const char *back_label) {
    const bool is_tight = ui->layout.compact || ui->layout.menu.width == 0;
    draw_rect row = card_row(card, ui->layout.phone ? FINGER_SIZE : 32);
    if (back_label != NULL) {
        const button_spec button = {.action = back, .label = back_label, .look = BUTTON_ON_CARD};
        widget_button_at_right(&ui->canvas, &row, &button, 6);
    }
    const short_text title =
        lesson_pictures_words(ui, shown, course_listed_title(shown->course, shown->lesson));
    const text_style large = style_bold(is_tight ? 19 : 24, ui->theme.text);
    const text_style small = style_bold(TEXT_BODY, ui->theme.text);
    canvas_describe_as(&ui->canvas, row, ROLE_HEADING, title.text);
    if (canvas_width(&ui->canvas, large, title.text) * 0.85F <= row.width) {
        canvas_label(&ui->canvas, row, 0, large, title.text);
    } else {
        const float height = canvas_paragraph_height(&ui->canvas, row.width, small, title.text);
        canvas_paragraph(&ui->canvas, rect_centred(row, row.width, height), small, title.text);
    }
    card->next.y += ui->layout.phone ? 0 : 8;
}
