/* Learn: the list of lessons, a lesson's page, or the tutor on the person's own cube. */
#include "core/teach/beginner_moves.h"
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/game/places/learn/learn.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/learn/lesson_list.h"
#include "viewer/ui/places/my_cube/parts.h"

extern const place_view play_view;

enum { MIN_HEIGHT_FOR_WHOLE_PAGE = 620 };

static const game_learn *learn_in(const ui_state *ui) {
    return learn_of(ui->view);
}

static bool is_low(const ui_state *ui) {
    return ui->layout.side.height < MIN_HEIGHT_FOR_WHOLE_PAGE;
}

/* ---- A lesson's page ---- */

static void draw_title(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    lesson_list_title(ui, card, shown, place_action(LEARN_OPEN_PAGE, LEARN_PAGE_LIST),
                      ui->layout.menu.width > 0 ? NULL : "Lessons");
}

static void draw_goal(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    const draw_rect box =
        lesson_pictures_goal(ui, card, shown, is_low(ui) || ui->layout.compact ? 52 : 56);
    if (learn_in(ui)->picked == PICKED_GOAL) {
        canvas_outline(&ui->canvas, box, BUTTON_RADIUS, 2, ui->theme.accent);
    } else if (canvas_button(&ui->canvas, box, place_action(LEARN_PICK_CASE, TASK_NONE),
                             "Show the goal")) {
        canvas_outline(&ui->canvas, box, BUTTON_RADIUS, 2, ui->theme.line);
    }
}

static void draw_pieces(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    const game_learn *learn = learn_in(ui);
    const cube_course *course = shown->course;
    for (int kind = 0; kind < course->piece_kind_count; kind++) {
        const course_case *written = &course->piece_kinds[kind];
        const draw_rect box = lesson_pictures_case(ui, card, shown, written, 46, false);
        const bool is_picked = learn->picked == PICKED_PIECE && learn->picked_number == kind;
        if (canvas_button(&ui->canvas, box, place_action(LEARN_PICK_PIECE, is_picked ? -1 : kind),
                          short_text_of("Show the %s", written->key).text) ||
            is_picked) {
            canvas_outline(&ui->canvas, box, BUTTON_RADIUS, 2,
                           is_picked ? ui->theme.accent : ui->theme.line);
        }
        card->next.y += kind + 1 < course->piece_kind_count ? FINGER_GAP : 0;
    }
}

/* The rule and the moves of the picture that is chosen. */
static void draw_case(ui_state *ui, ui_card *card, const pictured_lesson *shown,
                      const course_case *chosen, bool is_outlined) {
    const beginner_plan moves = beginner_moves_of(chosen->moves, shown->course->size);
    card_space(card);
    const short_text named = short_text_of("%s: %s", chosen->title, chosen->rule);
    card_text(card, lesson_pictures_words(ui, shown, is_outlined ? chosen->rule : named.text).text);
    if (chosen->moves->name != NULL) {
        lesson_pictures_heading(ui, card, short_text_of("The %s", chosen->moves->name).text);
    } else {
        card->next.y += 4;
    }
    lesson_pictures_moves(ui, card, moves.moves, moves.length, -1, chosen->moves);
    if (chosen->moves->name != NULL) {
        card->next.y += 2;
        card_note(card, lesson_pictures_words(ui, shown, pictured_written(shown)->tip).text);
    }
}

static void draw_cases(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    const game_learn *learn = learn_in(ui);
    const course_lesson *written = pictured_written(shown);
    const bool is_picked =
        learn->picked == PICKED_CASE && learn->picked_number < written->case_count;
    /* The page should open on its algorithm, and lining the top up has none. */
    const int told =
        is_picked ? learn->picked_number : written->cases[0].moves->notation[0] == '\0';
    /* What is outlined is what the large cube shows, and at first that is a stage's goal. */
    const bool is_outlined =
        is_picked || (written->kind == COURSE_TURNS && learn->picked == PICKED_GOAL);
    case_grid grid = {.cases = written->cases,
                      .count = written->case_count,
                      .chosen = is_outlined ? told : -1,
                      .action = place_action(LEARN_PICK_CASE, 0)};
    for (int i = 0; i < grid.count; i++) {
        const task_record record = task_progress_of(&ui->view->stored[STORED_PROGRESS],
                                                    shown->course, (course_task){shown->lesson, i});
        grid.learnt |= (unsigned)task_progress_is_learnt(record) << i;
        grid.owed |= (unsigned)(record.owed > 0) << i;
    }
    lesson_pictures_heading(ui, card, lesson_pictures_words(ui, shown, written->look).text);
    lesson_pictures_grid(ui, card, shown, &grid);
    if (grid.owed != 0) {
        card->next.y += 4;
        card_paragraph(card, style_regular(12, ui->theme.bad),
                       "A red ! marks one to try again: it needed help, or went wrong.");
    }
    draw_case(ui, card, shown, &written->cases[told], is_outlined);
}

/* For a solve alone: the way through the lessons, at a glance. */
static void draw_route(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    lesson_pictures_heading(ui, card, "The way");
    for (int lesson = 1; lesson < shown->lesson; lesson++) {
        const course_lesson *written = &shown->course->lessons[lesson];
        const short_text line =
            short_text_of("%d. %s, with the %s", lesson, written->title, written->algorithm->name);
        card_text(card, lesson_pictures_words(ui, shown, line.text).text);
    }
}

/* The stages that a larger cube shares with the 3x3, and its own that come among them. */
static void draw_borrowed(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    const cube_course *course = shown->course;
    card_text(card, "With its centres built and its edges paired, the cube is a 3×3: each centre "
                    "and each edge acts as one piece, as long as you turn only the outer layers. "
                    "These lessons finish it.");
    for (int lesson = course_listed_lesson(course, shown->lesson);
         lesson < course->lesson_count - 1; lesson++) {
        const int borrowed = course_borrowed_lesson(course, lesson);
        const int size = borrowed != 0 ? 3 : course->size;
        const short_text label = lesson_pictures_words(
            ui, shown, short_text_of("%s (%d×%d)", course->lessons[lesson].title, size, size).text);
        const button_spec open =
            parts_button(label.text, "", borrowed != 0 ? LEARN_OPEN_BORROWED : LEARN_OPEN_LESSON,
                         borrowed != 0 ? borrowed : lesson);
        card_buttons(card, &open, 1);
    }
}

static void draw_hold(ui_state *ui, ui_card *card, const pictured_lesson *shown) {
    lesson_pictures_heading(ui, card, "How to hold it");
    card_text(card, lesson_pictures_words(ui, shown, pictured_written(shown)->hold).text);
}

static float draw_lesson(ui_state *ui, draw_rect area) {
    const pictured_lesson shown = lesson_list_current(ui);
    const course_lesson *written = pictured_written(&shown);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (!ui->layout.phone) {
        draw_title(ui, &card, &shown);
    }
    if (course_borrowed_lesson(shown.course, shown.lesson) != 0) {
        draw_borrowed(ui, &card, &shown);
        return card.next.y + 4;
    }
    (written->kind == COURSE_TURNS ? draw_pieces : draw_goal)(ui, &card, &shown);
    /* Where not all is in sight at once, the pictures and their moves should be. */
    const bool holds_last = is_low(ui) && written->kind == COURSE_STAGE;
    if (!holds_last) {
        draw_hold(ui, &card, &shown);
    }
    (written->kind == COURSE_ALONE ? draw_route : draw_cases)(ui, &card, &shown);
    if (holds_last) {
        draw_hold(ui, &card, &shown);
    }
    return card.next.y + 4;
}

static float draw_lesson_foot(ui_state *ui, draw_rect area) {
    const int lesson = learn_lesson(ui->view);
    const bool resumes = learn_course(ui->view)->lessons[lesson].kind == COURSE_ALONE &&
                         exercise_has_solve_waiting(ui->view);
    const button_spec real = parts_button("On my cube", "", LEARN_OPEN_PAGE, LEARN_PAGE_REAL_CUBE);
    button_spec main[] = {
        parts_button("Show me", "", LEARN_SHOW, 0),
        parts_button(resumes ? "Go on solving" : "Now you try", "", LEARN_TRY, 0)};
    if (course_borrowed_lesson(learn_course(ui->view), lesson) != 0) {
        main[0] = parts_button("Next lesson", "", LEARN_OPEN_LESSON,
                               course_lesson_beside(learn_course(ui->view), lesson, 1));
        main[1].label = "Learn it on the 3×3";
    }
    main[1].look = BUTTON_PRIMARY;
    ui_card card = card_without_edges(&ui->canvas, area);
    card_space(&card);
    draw_rect row = card_row(&card, widget_button_height(&ui->canvas));
    widget_button_at_right(&ui->canvas, &row, &real, 6);
    const text_style muted = style_regular(ui->layout.compact ? 12 : TEXT_SMALL, ui->theme.muted);
    const short_text tally = lesson_list_tally(ui, lesson);
    const float height = canvas_paragraph_height(&ui->canvas, row.width, muted, tally.text);
    widget_paragraph(&ui->canvas, rect_centred(row, row.width, height), muted, tally.text);
    card_buttons_of_height(&card, main, 2,
                           ui->layout.phone ? control_main_height(ui)
                           : is_low(ui)     ? 36
                                            : LARGE_BUTTON_HEIGHT);
    return card.next.y;
}

/* ---- Bringing a real cube in ---- */

static void offer(ui_state *ui, ui_card *card, button_spec button, const char *about) {
    card_space(card);
    card_buttons_of_height(card, &button, 1,
                           ui->layout.compact && !ui->layout.phone ? 32 : FINGER_SIZE);
    card->next.y += 4;
    card_note(card, about);
}

static float draw_real_cube(ui_state *ui, draw_rect area) {
    const pictured_lesson shown = lesson_list_current(ui);
    const bool is_first = pictured_written(&shown)->kind == COURSE_TURNS;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (!ui->layout.phone) {
        draw_title(ui, &card, &shown);
    }
    card_text(&card, "Do this lesson with a real cube in your hands. Follow each turn by an arrow "
                     "and plain words, or try each step yourself first.");
    if (learn_has_real_cube(ui->view)) {
        offer(ui, &card,
              parts_button("Go on with my cube", "", LEARN_OPEN_PAGE, LEARN_PAGE_OWN_CUBE),
              "It waits at the move that you reached.");
    }
    if (follow_is_under_way(ui->view)) {
        offer(ui, &card, parts_button("Use the one in My Cube", "", LEARN_REAL_CUBE, REAL_FOLLOWED),
              "As it is after the moves that you made there.");
    }
    offer(ui, &card, parts_button("My cube is mixed up", "", LEARN_REAL_CUBE, REAL_SCANNED),
          "Photograph its sides, or paint them in. What is solved is kept, and any earlier "
          "lessons that it needs come first.");
    offer(ui, &card, parts_button("My cube is solved", "", LEARN_REAL_CUBE, REAL_TO_MIX),
          is_first ? "Make each of the turns on it."
                   : "Follow a few turns that mix it up for just this lesson.");
    return card.next.y;
}

static float draw_real_cube_foot(ui_state *ui, draw_rect area) {
    const button_spec back =
        parts_button("Back to the lesson", "", LEARN_OPEN_PAGE, LEARN_PAGE_LESSON);
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, &back, 1);
    return card.next.y;
}

/* ---- The pages ---- */

static void draw_panel(ui_state *ui, draw_rect rect) {
    const learn_page page = learn_in(ui)->page;
    if (page == LEARN_PAGE_LIST && ui->layout.menu.width == 0) {
        lesson_list_draw(ui, rect);
    } else if (page == LEARN_PAGE_REAL_CUBE) {
        parts_panel(ui, rect, STEP_NONE, draw_real_cube, draw_real_cube_foot);
    } else {
        parts_panel(ui, rect, STEP_NONE, draw_lesson, draw_lesson_foot);
    }
}

static float phone_title(ui_state *ui, draw_rect area) {
    const pictured_lesson shown = lesson_list_current(ui);
    ui_card card = card_without_edges(&ui->canvas, area);
    draw_title(ui, &card, &shown);
    return card.next.y;
}

/* The pictures are what a page is for, so upright the large cube gets only what they leave. */
static phone_plan plan_phone(const ui_state *ui) {
    const learn_page page = learn_in(ui)->page;
    if (page == LEARN_PAGE_LIST) {
        return (phone_plan){.head = lesson_list_switch,
                            .body = lesson_list_rows,
                            .foot = lesson_list_foot,
                            .stage = STAGE_ABSENT,
                            .page = -1};
    }
    return (phone_plan){
        .head = phone_title,
        .body = page == LEARN_PAGE_REAL_CUBE ? draw_real_cube : draw_lesson,
        .foot = page == LEARN_PAGE_REAL_CUBE ? draw_real_cube_foot : draw_lesson_foot,
        .stage = ui->layout.tall && ui->layout.compact ? STAGE_ABSENT : STAGE_YIELDS,
        .least_body = ui->layout.content.height / 2,
        .page = learn_lesson(ui->view) + COURSE_MOST_LESSONS * (int)page};
}

/* ---- The person's own cube, which is as in Play ---- */

static float own_cube_buttons(ui_state *ui, draw_rect area) {
    button_spec specs[] = {parts_button("Try it alone", "", LEARN_TRY_OWN_CUBE, 0),
                           parts_button("Lessons", "", LEARN_OPEN_PAGE, LEARN_PAGE_LIST)};
    specs[0].disabled = !learn_has_own_cube(ui->view);
    specs[0].look = specs[1].look = BUTTON_PLAIN;
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, specs, ui->layout.menu.width > 0 ? 1 : 2);
    return card.next.y;
}

static float own_cube_cards(ui_state *ui, draw_rect area) {
    return own_cube_buttons(ui, rect_row(area, play_view.cards(ui, area), 0));
}

static float own_cube_body(ui_state *ui, draw_rect area) {
    return own_cube_buttons(ui, rect_row(area, play_view.phone(ui).body(ui, area), 0));
}

static phone_plan own_cube_phone(const ui_state *ui) {
    phone_plan plan = play_view.phone(ui);
    plan.body = own_cube_body;
    return plan;
}

static draw_rect own_cube_stage(ui_state *ui, draw_rect rect) {
    return play_view.stage(ui, rect);
}

static bool own_cube_fit_cards(ui_state *ui, float width, float room) {
    return play_view.fit_cards(ui, width, room - control_measure(ui, own_cube_buttons, width));
}

static const place_view own_cube_view = {.fit_cards = own_cube_fit_cards,
                                         .shows_cutout = help_leaves_room_for_cutout,
                                         .cards = own_cube_cards,
                                         .menu = lesson_list_draw,
                                         .phone = own_cube_phone,
                                         .stage = own_cube_stage,
                                         .has_cube_buttons = true,
                                         .layout = {.has_menu = true}};

static const place_view *variant(const game_view *view) {
    return learn_of(view)->page == LEARN_PAGE_OWN_CUBE ? &own_cube_view : NULL;
}

const place_view learn_view = {.variant = variant,
                               .panel = draw_panel,
                               .menu = lesson_list_draw,
                               .phone = plan_phone,
                               .layout = {.wide_side = true, .bar = BAR_NEVER, .has_menu = true}};
