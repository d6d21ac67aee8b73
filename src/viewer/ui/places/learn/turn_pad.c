#include "viewer/ui/places/learn/turn_pad.h"

#include "core/teach/beginner_moves.h"
#include "core/text/move_words.h"
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/ui/panels/lesson_pictures.h"
#include "viewer/ui/spoken.h"

enum { MOST_BUTTON_WIDTH = 66, WHOLE_CUBE = CUBE_MAX_SIZE };

/* What there can be a pair of buttons for, in their order: a face, and how many layers. */
static const struct {
    cube_face face;
    int depth;
} pairs[] = {{FACE_R, 1},          {FACE_U, 1}, {FACE_F, 1},          {FACE_L, 1},
             {FACE_B, 1},          {FACE_D, 1}, {FACE_U, WHOLE_CUBE}, {FACE_R, WHOLE_CUBE},
             {FACE_F, WHOLE_CUBE}, {FACE_R, 2}, {FACE_L, 2},          {FACE_U, 2}};

static cube_move move_of_pair(int size, size_t pair, int turns) {
    const int depth = pairs[pair].depth < size ? pairs[pair].depth : size;
    return move_layers(size, pairs[pair].face, 0, depth - 1, turns);
}

/* The bit for the first pair that turns these layers. */
static unsigned pair_of(cube_move move) {
    for (size_t pair = 0; pair < COUNT_OF(pairs); pair++) {
        if (move_same_layers(move, move_of_pair(move.size, pair, 1))) {
            return 1U << pair;
        }
    }
    return 0;
}

static unsigned pairs_for(const char *notation, int size) {
    const beginner_plan moves = beginner_moves_of(TURNS(notation), size);
    unsigned needed = 0;
    for (int i = 0; i < moves.length; i++) {
        needed |= pair_of(moves.moves[i]);
    }
    return needed;
}

/* Only those that the lesson uses, and one that tilts the cube back if it has been tilted. A larger
 * cube's solve uses too many to show at once, so there they change with the stage. */
static unsigned pairs_needed(const course_exercise *exercise) {
    static const char *const for_setting_up[REDUCE_SWAP_PARITY + 1] = {
        [REDUCE_NOTHING] = "R U F y",
        [REDUCE_FIRST_CENTRES] = "U F D y x z",
        [REDUCE_LAST_CENTRES] = "U F D y x z",
        [REDUCE_EDGES] = "D B y x z",
        [REDUCE_EDGE_PARITY] = "y x z",
        [REDUCE_FLIP_PARITY] = "y",
        [REDUCE_SWAP_PARITY] = "y"};
    const cube_course *course = exercise->course;
    const course_lesson_kind kind = course->lessons[exercise->lesson].kind;
    if (kind == COURSE_TURNS) {
        return pairs_for("R U F", course->size) |
               pairs_for(exercise->step.found->moves->notation, course->size);
    }
    const teach_reduction reduces = course_reduces(course, exercise->step.lesson);
    unsigned needed = pairs_for(for_setting_up[reduces], course->size);
    for (int lesson = 1; lesson < course->lesson_count; lesson++) {
        const course_lesson *written = &course->lessons[lesson];
        const bool is_used = lesson == exercise->lesson || lesson == exercise->step.lesson ||
                             (kind == COURSE_ALONE && reduces == REDUCE_NOTHING &&
                              course_reduces(course, lesson) == REDUCE_NOTHING);
        for (int i = 0; is_used && i < written->case_count; i++) {
            needed |= pairs_for(written->cases[i].moves->notation, course->size);
        }
    }
    const cube_move next = exercise_next(exercise).move;
    return needed | (next.turns != 0 ? pair_of(next) : 0);
}

static void draw_button(ui_state *ui, draw_rect rect, cube_move move, bool has_key) {
    const ui_theme *theme = &ui->theme;
    const bool is_rotation = move_kind_of(move) == MOVE_ROTATION;
    const short_text label = spoken_move(move);
    const bool is_on = command_available(ui->view, COMMAND_TURN);
    const control_state state = canvas_control(
        &ui->canvas, rect,
        (ui_element){.label = label.text, .disabled = !is_on, .action = control_turn_action(move)});
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS,
               state == CONTROL_PRESSED   ? theme->pressed
               : state == CONTROL_HOVERED ? theme->hovered
                                          : theme->button);
    const cube_move arrow = ui->look.arrow;
    if (arrow.turns != 0 && move_same_layers(arrow, move) &&
        (arrow.turns == 2 ? move_amount(move) == 1 : arrow.turns == move.turns)) {
        canvas_outline(&ui->canvas, rect, BUTTON_RADIUS, 2, theme->text);
    }
    const float below = has_key ? 38 : 17;
    const float size = fminf(rect.height - below - 5, rect.width - 12);
    const draw_rect icon = rect_centred(rect_row(rect, rect.y + 5, size), size, size);
    lesson_pictures_turn(ui, icon, move, !is_on);
    canvas_label(
        &ui->canvas, rect_row(rect, rect_bottom(rect) - below, 17), 0.5F,
        style_bold(is_rotation ? TEXT_HEADING : TEXT_SMALL, is_on ? theme->text : theme->faint),
        short_text_of("%s%s", text_move(move).text, is_rotation ? " all" : "").text);
    int times = 0;
    const chord_name key = keymap_key_to_press(ui->keys, move, &times);
    const int digit = keymap_digit_to_press(ui->keys, move);
    if (has_key && times > 0) {
        canvas_label(&ui->canvas, rect_row(rect_inset(rect, 3), rect_bottom(rect) - 21, 16), 0.5F,
                     style_regular(TEXT_HEADING, theme->muted),
                     (digit > 0 ? short_text_of("%d, %s", digit, key.text)
                                : short_text_of("key %s", key.text))
                         .text);
    }
}

float turn_pad_draw(ui_state *ui, draw_rect area) {
    const unsigned needed = pairs_needed(&exercise_of(ui->view)->now);
    const int count = 2 * __builtin_popcount(needed);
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
    for (size_t i = 0; i < 2 * COUNT_OF(pairs); i++) {
        if ((needed >> i / 2 & 1) != 0) {
            const int row = drawn / columns;
            const draw_rect rect = {left + pitch * (float)(drawn++ % columns),
                                    area.y + (height + gap) * (float)row, pitch - gap, height};
            draw_button(ui, rect, move_of_pair(ui->view->cube->size, i / 2, i % 2 == 0 ? 1 : 3),
                        has_keys);
        }
    }
    return area.y + (height + gap) * (float)rows - gap;
}
