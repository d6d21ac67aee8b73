#include "viewer/ui/places/learn/turn_pad.h"

#include "core/teach/beginner_moves.h"
#include "core/text/move_words.h"
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/ui/panels/lesson_pictures.h"
#include "viewer/ui/spoken.h"

enum { MOST_BUTTON_WIDTH = 66, WHOLE_CUBE = FACE_COUNT, MOST_PAIRS = FACE_COUNT + AXIS_COUNT };

/* As the subject of COMMAND_TURN: a face, or WHOLE_CUBE more for a rotation about it. */
static int subject_of(cube_move move) {
    return (int)move_leading_face(move) + (move_kind_of(move) == MOVE_ROTATION ? WHOLE_CUBE : 0);
}

static unsigned subjects_in(const course_case *written, int size) {
    const cube_plan moves = beginner_moves_of(written->moves, size);
    unsigned subjects = 0;
    for (int i = 0; i < moves.length; i++) {
        subjects |= 1U << subject_of(moves.moves[i]);
    }
    return subjects;
}

/* Only those that the lesson uses, and one that tilts the cube back if it has been tilted. */
static unsigned subjects_needed(const course_exercise *exercise) {
    const cube_course *course = exercise->course;
    const course_lesson_kind kind = course->lessons[exercise->lesson].kind;
    unsigned subjects = 1U << FACE_R | 1U << FACE_U | 1U << FACE_F;
    if (kind == COURSE_TURNS) {
        return subjects | subjects_in(exercise->step.found, course->size);
    }
    for (int lesson = 1; lesson < course->lesson_count; lesson++) {
        const course_lesson *written = &course->lessons[lesson];
        for (int i = 0; i < written->case_count; i++) {
            const bool is_used = kind == COURSE_ALONE || lesson == exercise->lesson ||
                                 lesson == exercise->step.lesson;
            subjects |= is_used ? subjects_in(&written->cases[i], course->size) : 0;
        }
    }
    const cube_move next = exercise_next(exercise).move;
    return subjects | 1U << (WHOLE_CUBE + FACE_U) | (next.turns != 0 ? 1U << subject_of(next) : 0);
}

static void draw_button(ui_state *ui, draw_rect rect, int subject, int turns, bool has_key) {
    const ui_theme *theme = &ui->theme;
    const cube_move move = (subject < WHOLE_CUBE ? move_face : move_rotation)(
        ui->view->cube->size, (cube_face)(subject % FACE_COUNT), turns);
    const short_text label = spoken_move(move);
    const bool is_on = command_available(ui->view, COMMAND_TURN);
    const control_state state =
        canvas_control(&ui->canvas, rect,
                       (ui_element){.label = label.text,
                                    .disabled = !is_on,
                                    .action = action_with(COMMAND_TURN, subject, turns)});
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS,
               state == CONTROL_PRESSED   ? theme->pressed
               : state == CONTROL_HOVERED ? theme->hovered
                                          : theme->button);
    const cube_move arrow = ui->look.arrow;
    if (arrow.turns != 0 && move_same_layers(arrow, move) &&
        (arrow.turns == 2 ? turns == 1 : arrow.turns == move.turns)) {
        canvas_outline(&ui->canvas, rect, BUTTON_RADIUS, 2, theme->text);
    }
    const float below = has_key ? 38 : 17;
    const float size = fminf(rect.height - below - 5, rect.width - 12);
    const draw_rect icon = rect_centred(rect_row(rect, rect.y + 5, size), size, size);
    lesson_pictures_turn(ui, icon, move, !is_on);
    canvas_label(
        &ui->canvas, rect_row(rect, rect_bottom(rect) - below, 17), 0.5F,
        style_bold(subject < WHOLE_CUBE ? TEXT_SMALL : TEXT_HEADING,
                   is_on ? theme->text : theme->faint),
        short_text_of("%s%s", text_move(move).text, subject < WHOLE_CUBE ? "" : " all").text);
    const key_names keys = keymap_move_keys(ui->keys, move);
    if (has_key && keys.count > 0) {
        canvas_label(&ui->canvas, rect_row(rect_inset(rect, 3), rect_bottom(rect) - 21, 16), 0.5F,
                     style_regular(TEXT_HEADING, theme->muted),
                     short_text_of("key %s", keys.names[0].text).text);
    }
}

float turn_pad_draw(ui_state *ui, draw_rect area) {
    static const int order[MOST_PAIRS] = {FACE_R,
                                          FACE_U,
                                          FACE_F,
                                          FACE_L,
                                          FACE_B,
                                          FACE_D,
                                          WHOLE_CUBE + FACE_U,
                                          WHOLE_CUBE + FACE_R,
                                          WHOLE_CUBE + FACE_F};
    const unsigned subjects = subjects_needed(&exercise_of(ui->view)->now);
    const int count = 2 * __builtin_popcount(subjects);
    const bool has_keys = !ui->layout.phone && !ui->layout.compact;
    const float gap = ui->layout.phone ? 2 : 4;
    const float least = ui->layout.phone ? FINGER_SIZE : has_keys ? 40.0F : 32.0F;
    const int most_pairs = (int)fmaxf((area.width + gap) / (least + gap) / 2, 1);
    const int rows = (count / 2 + most_pairs - 1) / most_pairs;
    const int columns = 2 * ((count / 2 + rows - 1) / rows);
    const float pitch = fminf((area.width + gap) / (float)columns,
                              ui->layout.phone ? area.width : MOST_BUTTON_WIDTH + gap);
    const float height = has_keys                               ? 76.0F
                         : ui->layout.phone && !ui->layout.tall ? FINGER_SIZE
                                                                : 50.0F;
    const float left = area.x + (area.width + gap - pitch * (float)columns) / 2;
    int drawn = 0;
    for (int i = 0; i < 2 * MOST_PAIRS; i++) {
        if ((subjects >> order[i / 2] & 1) != 0) {
            const int row = drawn / columns;
            const draw_rect rect = {left + pitch * (float)(drawn++ % columns),
                                    area.y + (height + gap) * (float)row, pitch - gap, height};
            draw_button(ui, rect, order[i / 2], i % 2 == 0 ? 1 : 3, has_keys);
        }
    }
    return area.y + (height + gap) * (float)rows - gap;
}
