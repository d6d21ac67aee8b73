/* Show me and Now you try: the task, the help that has been asked for, and the turns as buttons. */
#include "core/text/move_words.h"
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/game/places/learn/exercise_words.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/ui/places/learn/lesson_list.h"
#include "viewer/ui/places/learn/other_side.h"
#include "viewer/ui/places/learn/turn_pad.h"
#include "viewer/ui/places/my_cube/parts.h"

#include <string.h>

enum { MIN_HEIGHT_FOR_PAD = 560, MIN_HEIGHT_FOR_RULES = 660, MIN_STAGE_FOR_INSET = 200 };

static const game_exercise *exercise_in(const ui_state *ui) {
    return exercise_of(ui->view);
}

static pictured_lesson lesson_pictured(const course_exercise *exercise, int lesson) {
    return (pictured_lesson){exercise->course, lesson, exercise->step.start};
}

static const course_lesson *lesson_in(const ui_state *ui) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    return &exercise->course->lessons[exercise->lesson];
}

static bool has_pad(const ui_state *ui) {
    return exercise_in(ui)->mode != MODE_SHOW;
}

/* A low phone that is upright has no room for it under the cube, so it scrolls with the words. */
static bool is_pad_among_words(const ui_state *ui) {
    return ui->layout.phone && ui->layout.tall && ui->layout.content.height < MIN_HEIGHT_FOR_PAD;
}

/* A slip of the finger must not cost a solve, so a new cube is then away from the main buttons. */
static bool is_mid_solve(const ui_state *ui) {
    return lesson_in(ui)->kind == COURSE_ALONE && has_pad(ui) && !exercise_in(ui)->shown.is_done &&
           ui->view->timeline.made > 0;
}

/* ---- The words ---- */

static float draw_title(ui_state *ui, draw_rect area) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    const pictured_lesson shown = lesson_pictured(exercise, exercise->lesson);
    ui_card card = card_without_edges(&ui->canvas, area);
    lesson_list_title(ui, &card, &shown, place_action(LEARN_OPEN_LESSON, exercise->lesson),
                      "Lesson");
    return card.next.y;
}

/* It is read out when it changes. */
static void status(ui_state *ui, ui_card *card, text_style style, const char *text) {
    const float top = card->next.y;
    card->next.y = canvas_paragraph(&ui->canvas, card->next, style, text);
    canvas_describe_as(&ui->canvas, rect_row(card->next, top, card->next.y - top), ROLE_STATUS,
                       text);
}

static void draw_remark(ui_state *ui, ui_card *card) {
    const game_exercise *exercise = exercise_in(ui);
    if (exercise->remark.text[0] == '\0') {
        return;
    }
    const short_text text =
        exercise_is_astray(ui->view)
            ? short_text_of("%s Take your move back, or go on if you know another way.",
                            exercise->remark.text)
            : short_text_of("Taken back: %s", exercise->remark.text);
    status(ui, card, style_bold(TEXT_BODY, ui->theme.bad), text.text);
    card_space(card);
}

static void draw_moves(ui_state *ui, ui_card *card) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    const course_step *step = &exercise->step;
    const char *name = step->found->moves->name;
    const bool is_under_way = exercise_next(exercise).phase >= PHASE_MOVES;
    if (name != NULL) {
        lesson_pictures_heading(ui, card, short_text_of("The %s", name).text);
    } else {
        card_space(card);
    }
    const draw_rect marked =
        lesson_pictures_moves(ui, card, step->moves.moves, step->moves.length,
                              is_under_way ? exercise->made : -1, step->found->moves);
    /* Once the move has been given away, a tap on it makes it. */
    if (marked.width > 0 &&
        (exercise_in(ui)->help == HELP_MOVE || lesson_in(ui)->kind == COURSE_TURNS)) {
        draw_rect reach = rect_centred(marked, fmaxf(marked.width, FINGER_SIZE), marked.height);
        reach.x = fminf(fmaxf(reach.x, card->next.x), rect_right(card->next) - reach.width);
        const bool is_active = canvas_button(&ui->canvas, reach, place_action(EXERCISE_STEP, 0),
                                             "Make the marked move");
        canvas_box(&ui->canvas, marked, 6,
                   colour_faded(ui->theme.accent, is_active ? 0.25F : 0.12F));
    }
}

/* The letter of a turn is seldom its key. */
static short_text with_key(const ui_state *ui, short_text text) {
    const short_text key = keymap_phrase(ui->keys, exercise_next(&exercise_in(ui)->shown).move);
    if (has_pad(ui) && !ui->layout.phone && key.text[0] != '\0') {
        short_text_add(&text, " (key %s)", key.text);
    }
    return text;
}

/* The move in plain words and as it is written, and then what it is for. */
static void draw_next_move(ui_state *ui, ui_card *card) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    const cube_move move = exercise_next(exercise).move;
    const float size = ui->layout.compact ? TEXT_LARGE : 19;
    const float top = card->next.y;
    const short_text text =
        short_text_of("%s: %s", text_move(move).text,
                      words_for_turn(&exercise->held.cube, move, &ui->palette.names).turn.text);
    status(ui, card, style_bold(size, ui->theme.text), with_key(ui, text).text);
    card->next.y += 2;
    card_text(card, exercise_move_words(exercise, &ui->palette.names).text);
    if (!ui->layout.compact) { /* so that the pictures under it stay put from move to move */
        card->next.y = fmaxf(card->next.y, top + 96);
    }
}

/* With no help, the letters alone are given: reading them is the exercise. */
static void draw_script(ui_state *ui, ui_card *card) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    if (exercise_in(ui)->help == HELP_MOVE) {
        draw_next_move(ui, card);
    } else {
        const short_text next =
            short_text_of("Make %s%s", text_move(exercise->step.moves.moves[exercise->made]).text,
                          exercise->part_made != 0 ? ": once more" : "");
        status(ui, card, style_bold(ui->layout.compact ? 19 : 24, ui->theme.text),
               with_key(ui, next).text);
        card_text(card, exercise_task_words(exercise, &ui->palette.names).text);
    }
    draw_moves(ui, card);
}

/* Until the case is given away, all the lesson's pictures are there to choose from. */
static void draw_open_book(ui_state *ui, ui_card *card) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    pictured_lesson shown = lesson_pictured(exercise, exercise->step.lesson);
    shown.colours = lesson_list_current(ui).colours;
    const course_lesson *written = pictured_written(&shown);
    if (lesson_in(ui)->kind == COURSE_ALONE && exercise_in(ui)->help == HELP_NONE) {
        const int stages = exercise->course->lesson_count - 2;
        lesson_pictures_heading(
            ui, card,
            short_text_of("%d of %d: %s", shown.lesson, stages,
                          lesson_pictures_words(ui, &shown, written->title).text)
                .text);
        lesson_pictures_goal(ui, card, &shown, 56);
        return;
    }
    const course_case *guess = exercise_in(ui)->guess;
    const bool has_rules = !ui->layout.phone && ui->layout.side.height >= MIN_HEIGHT_FOR_RULES;
    const case_grid grid = {.cases = written->cases,
                            .count = written->case_count,
                            .chosen = guess != NULL ? (int)(guess - written->cases) : -1,
                            .action = place_action(EXERCISE_GUESS, 0),
                            .shows_moves = true};
    lesson_pictures_heading(ui, card, "Which picture is it?");
    (has_rules ? lesson_pictures_list : lesson_pictures_grid)(ui, card, &shown, &grid);
    card_space(card);
    short_text note =
        short_text_of("%s", guess != NULL && !has_rules ? guess->rule : written->hold);
    if (strstr(note.text, written->algorithm->name) != NULL) {
        short_text_add(&note, " The %s is %s.", written->algorithm->name,
                       written->algorithm->notation);
    }
    card_note(card, lesson_pictures_words(ui, &shown, note.text).text);
}

static void draw_answer(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    const game_exercise *exercise = exercise_in(ui);
    const bool fits = exercise_has_case(&exercise->shown, exercise->guess);
    const short_text title = lesson_pictures_words(ui, shown, exercise->guess->title);
    status(ui, card,
           style_bold(ui->layout.compact ? TEXT_BODY : TEXT_LARGE,
                      fits ? ui->theme.good : ui->theme.bad),
           short_text_of(fits ? "Yes, you have “%s”." : "No, it is not “%s”.", title.text).text);
}

static short_text task_text(const ui_state *ui) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    const bool is_between_steps = exercise->steps_made > 0 && !exercise_is_mid_step(exercise) &&
                                  lesson_in(ui)->kind != COURSE_ALONE &&
                                  exercise_in(ui)->remark.text[0] == '\0';
    return short_text_of("%s%s",
                         is_between_steps                       ? "Good! Now look again. "
                         : exercise_in(ui)->mode == MODE_REVIEW ? "You missed this one before. "
                                                                : "",
                         exercise_task_words(exercise, &ui->palette.names).text);
}

static void draw_help(ui_state *ui, ui_card *card) {
    const course_exercise *exercise = &exercise_in(ui)->shown;
    const help_degree help = exercise_marking_of(ui->view).help;
    const pictured_lesson shown = lesson_pictured(exercise, exercise->step.lesson);
    const short_text piece = exercise_piece_words(exercise, &ui->palette.names);
    short_text marks = exercise_marks_words(exercise, &ui->look);
    /* A picture of the reduction does not say how to get to it: the hold, and fetching a wing. */
    const teach_reduction reduces = course_reduces(exercise->course, shown.lesson);
    const exercise_phase phase = exercise_next(exercise).phase;
    if (help == HELP_CASE && reduces != REDUCE_NOTHING &&
        (phase == PHASE_HOLD || (phase == PHASE_TOP && reduces == REDUCE_EDGES))) {
        short_text_add(&marks, " %s", exercise_move_words(exercise, &ui->palette.names).text);
    }
    if (help == HELP_MOVE) {
        card_note(card, piece.text);
        card->next.y += 2;
        draw_next_move(ui, card);
    } else if (exercise_in(ui)->guess != NULL && help < HELP_CASE && exercise->made < 2) {
        draw_answer(ui, card, &shown);
    } else {
        status(ui, card, style_regular(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, ui->theme.text),
               help == HELP_NONE ? task_text(ui).text
                                 : short_text_of("%s %s", piece.text, marks.text).text);
    }
    /* Whoever is well into the moves has found the picture, and needs to keep their place. */
    const bool is_well_in = exercise->made >= 2 && lesson_in(ui)->kind != COURSE_ALONE;
    if (help < HELP_CASE && !is_well_in) {
        draw_open_book(ui, card);
        return;
    }
    card_space(card);
    lesson_pictures_case(ui, card, &shown, exercise->step.found, ui->layout.compact ? 64 : 92,
                         false);
    draw_moves(ui, card);
}

/* The count, and what follows from it. */
static short_text outcome_text(const ui_state *ui, const pictured_lesson *shown, bool is_clean) {
    const game_exercise *exercise = exercise_in(ui);
    const exercise_sequel sequel = exercise_sequel_of(ui->view);
    const task_record record = task_progress_of(&ui->view->stored[STORED_PROGRESS], shown->course,
                                                exercise_task(exercise));
    short_text text = {""};
    if (exercise_is_one_piece(&exercise->shown)) {
        short_text_add(&text, "The task was one piece, and it is home. ");
    }
    short_text_add(&text, "%s.%s", lesson_list_tally(ui, shown->lesson).text,
                   !is_clean ? " What was hard will come back, until you can do it by yourself."
                   : record.owed > 0 ? " This one went wrong before, so it comes back once more."
                                     : "");
    if (sequel.kind == SEQUEL_LESSON) {
        short_text_add(
            &text, " Next is “%s”.",
            lesson_pictures_words(ui, shown, course_listed_title(shown->course, sequel.task.lesson))
                .text);
    }
    return text;
}

static void draw_outcome(ui_state *ui, ui_card *card) {
    const game_exercise *exercise = exercise_in(ui);
    const pictured_lesson shown = lesson_pictured(&exercise->shown, exercise->shown.lesson);
    const bool is_alone = lesson_in(ui)->kind == COURSE_ALONE;
    const bool is_clean = !exercise->was_helped && !exercise->was_wrong;
    const char *praise = exercise->mode == MODE_SHOW      ? "That is all there is to it."
                         : is_alone && is_clean           ? "You solved it, all on your own!"
                         : is_alone                       ? "You solved it!"
                         : !is_clean                      ? "That's it."
                         : exercise_ends_lesson(ui->view) ? "Right! Lesson complete."
                                                          : "Right, and with no help!";
    status(ui, card, style_bold(ui->layout.compact ? 19 : 24, ui->theme.good), praise);
    card_space(card);
    card_text(card, exercise->mode == MODE_SHOW
                        ? "Step back to see any move again, or try it yourself."
                        : outcome_text(ui, &shown, is_clean).text);
    if (lesson_in(ui)->kind == COURSE_STAGE && !exercise_is_one_piece(&exercise->shown)) {
        card_space(card);
        lesson_pictures_goal(ui, card, &shown, 56);
    }
}

static float draw_body(ui_state *ui, draw_rect area) {
    const bool is_done = exercise_in(ui)->shown.is_done;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (!ui->layout.phone) {
        card.next.y = draw_title(ui, area);
    }
    draw_remark(ui, &card);
    if (has_pad(ui) && is_pad_among_words(ui) && !is_done) {
        card.next.y = turn_pad_draw(ui, card.next) + FINGER_GAP;
    }
    (is_done                               ? draw_outcome
     : lesson_in(ui)->kind == COURSE_TURNS ? draw_script
                                           : draw_help)(ui, &card);
    if (is_mid_solve(ui)) {
        button_spec anew = control_button(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD);
        anew.label = "Give up, and take a new cube";
        card_buttons(&card, &anew, 1);
    }
    return card.next.y + 4;
}

/* ---- The buttons ---- */

static button_spec go_on_button(const ui_state *ui) {
    const exercise_sequel sequel = exercise_sequel_of(ui->view);
    const bool was_shown = exercise_in(ui)->mode == MODE_SHOW;
    const char *label = sequel.kind == SEQUEL_SHOW     ? "Show the next"
                        : sequel.kind == SEQUEL_LESSON ? "Next lesson"
                        : sequel.kind == SEQUEL_REVIEW ? "Try a missed one"
                        : was_shown                    ? "Now you try"
                                                       : "Next one";
    return parts_button(label, "Enter", EXERCISE_GO_ON, 0);
}

static button_spec help_button(const ui_state *ui) {
    static const char *const labels[] = {"Which piece?", "Which picture?", "Which move?",
                                         "Follow the arrow"};
    const help_degree help = exercise_in(ui)->help;
    button_spec spec = control_button(ui, COMMAND_HINT, BUTTON_PRIMARY);
    spec.label = labels[lesson_in(ui)->kind == COURSE_TURNS && help < HELP_CASE ? HELP_CASE : help];
    return spec;
}

static void draw_steppers(ui_state *ui, ui_card *card) {
    const game_exercise *exercise = exercise_in(ui);
    button_spec specs[] = {
        control_button(ui, COMMAND_STEP_BACK, BUTTON_ON_CARD),
        parts_button(exercise->is_playing ? "Pause" : "Play on", "", EXERCISE_PLAY, 0),
        parts_button("Next move", "", EXERCISE_STEP, 0)};
    specs[0].label = "Back";
    specs[0].key[0] = '\0';
    specs[1].disabled = specs[2].disabled = exercise->now.is_done;
    /* A bar fills until the next move, so that the time to read does not look like a fault. */
    const draw_rect bar = card_row(card, 4);
    if (exercise->due != TIME_NEVER) {
        const float left = fmaxf((float)((exercise->due - ui->view->now) / exercise->wait), 0);
        canvas_box(&ui->canvas, bar, 2, ui->theme.line);
        canvas_box(&ui->canvas, rect_column(bar, bar.x, fmaxf(bar.width * (1 - left), 4)), 2,
                   ui->theme.accent);
    }
    card_buttons(card, specs, 3);
}

static float draw_foot(ui_state *ui, draw_rect area) {
    const game_exercise *exercise = exercise_in(ui);
    const bool is_done = exercise->shown.is_done;
    ui_card card = card_without_edges(&ui->canvas, area);
    button_spec specs[] = {control_button(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD), help_button(ui)};
    specs[0].label = is_done ? "Again" : "New cube";
    if (exercise->mode == MODE_SHOW) {
        draw_steppers(ui, &card);
        specs[1] = parts_button("Now you try", "Enter", EXERCISE_TRY, 0);
    } else if (exercise_is_astray(ui->view)) {
        specs[1] = parts_button("Take it back", "", EXERCISE_TAKE_BACK, 0);
    }
    if (is_done && exercise->mode == MODE_SHOW &&
        exercise_sequel_of(ui->view).kind == SEQUEL_SHOW) {
        specs[0] = parts_button("Try it", "", EXERCISE_TRY, 0);
    }
    course_task owed;
    if (is_done && exercise_sequel_of(ui->view).kind == SEQUEL_LESSON &&
        task_progress_next_owed(&ui->view->stored[STORED_PROGRESS], exercise->now.course,
                                exercise_task(exercise), &owed) > 0) {
        specs[0] = parts_button("Try a missed one", "", LEARN_REVIEW, 0);
    }
    if (is_mid_solve(ui)) {
        specs[0] = control_button(ui, COMMAND_UNDO, BUTTON_ON_CARD);
    }
    specs[1] = is_done ? go_on_button(ui) : specs[1];
    specs[1].look = BUTTON_PRIMARY;
    specs[0].key[0] = '\0';
    if (ui->layout.compact) {
        specs[1].key[0] = '\0';
    }
    card_buttons_of_height(&card, specs, 2,
                           ui->layout.compact && !ui->layout.phone ? 34 : FINGER_SIZE + 2);
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_NONE, draw_body, draw_foot);
}

/* ---- Round the cube ---- */

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    if (ui->view->overlay_hidden) {
        return rect;
    }
    if (has_pad(ui) && !is_pad_among_words(ui)) {
        rect.height -= control_measure(ui, turn_pad_draw, rect.width);
        turn_pad_draw(ui, rect_row(rect, rect_bottom(rect), 0));
        rect.height = fmaxf(rect.height - ui->layout.gap, 0);
    }
    if (lesson_in(ui)->kind != COURSE_TURNS && rect.width >= MIN_STAGE_FOR_INSET &&
        ui_setting(ui, SETTING_VIEW) != VIEW_FLAT) {
        rect = other_side_draw(ui, rect);
    }
    return rect;
}

static phone_plan plan_phone(const ui_state *ui) {
    const game_exercise *exercise = exercise_in(ui);
    return (phone_plan){.head = draw_title,
                        .body = draw_body,
                        .foot = draw_foot,
                        .least_stage = has_pad(ui) && !is_pad_among_words(ui) ? 290 : 130,
                        .least_body = 0.36F * ui->layout.content.height,
                        .is_steady = true,
                        .page = exercise->shown.steps_made * 8 + (int)exercise->help * 2 +
                                (exercise->remark.text[0] != '\0')};
}

const place_view exercise_view = {
    .panel = draw_panel,
    .menu = lesson_list_draw,
    .phone = plan_phone,
    .stage = draw_stage,
    .fills_stage = true,
    .layout = {.wide_side = true, .bar = BAR_NEVER, .has_menu = true}};
