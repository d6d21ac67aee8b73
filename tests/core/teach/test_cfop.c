#include "core/cube/orientation.h"
#include "core/solver/solver.h"
#include "core/teach/cfop/cross.h"
#include "core/teach/cfop/patterns.h"
#include "core/teach/lesson_words.h"
#include "core/text/move_words.h"
#include "core/text/problem_reader.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <string.h>

enum { CROSS, F2L, OLL, PLL };

static const teach_method *cfop(void) {
    return method_at(RUBIK_METHOD_CFOP - 1);
}

static const teach_method *two_look(void) {
    return method_at(RUBIK_METHOD_TWO_LOOK - 1);
}

static cube_state random_cube(random_source *random) {
    const cube_pieces pieces = pieces_random(3, random);
    return cube_held(pieces_to_state(&pieces, 3), (int)random_below(random, ORIENTATION_COUNT));
}

static cube_lesson lesson_for(const teach_method *method, const own_algorithms *own,
                              cube_state cube) {
    cube_lesson lesson;
    REQUIRE(lesson_plan_with(method, own, &cube, FACE_U, LESSON_ANY_BOTTOM, &lesson));
    cube_apply_all(&cube, lesson.moves, (size_t)lesson.move_count);
    REQUIRE(cube_is_solved(&cube));
    return lesson;
}

static short_text moves_of(const cube_lesson *lesson, int first) {
    short_text text;
    text_moves(&lesson->moves[first], (size_t)(lesson->move_count - first), text.text,
               sizeof text.text);
    return text;
}

static int open_slots(const cube_state *cube) {
    const cube_pieces pieces = pieces_of(cube);
    return __builtin_popcount(pieces_open_slots(&pieces));
}

static void check_steps(const cube_lesson *lesson, cube_state cube) {
    const colour_names names = scheme_names(scheme_western());
    for (int i = 0; i < lesson->step_count; i++) {
        const lesson_step *step = &lesson->steps[i];
        CU_ASSERT_EQUAL(lesson_stages_finished(lesson->method, &cube, lesson->bottom), step->stage);
        const short_text words = lesson_step_sentence(lesson, step, &names);
        CU_ASSERT_PTR_NULL(strpbrk(words.text, "{}"));
        CU_ASSERT_PTR_NULL(strstr(words.text, " ."));
        const int open = open_slots(&cube);
        cube_apply_all(&cube, &lesson->moves[step->first], (size_t)(step->end - step->first));
        if (step->stage == F2L && step->found != NULL) {
            CU_ASSERT(open_slots(&cube) <= open - (step->known != NULL));
        }
    }
}

static void random_cubes_are_solved_stage_by_stage(void) {
    enum { CUBES = 150 };
    random_source random = {1};
    size_t turns = 0;
    for (int round = 0; round < CUBES; round++) {
        const cube_state cube = random_cube(&random);
        const cube_lesson lesson = lesson_for(cfop(), NULL, cube);
        check_steps(&lesson, cube);
        turns += moves_length(lesson.moves, (size_t)lesson.move_count);
    }
    CU_ASSERT(turns <= (size_t)62 * CUBES);
}

static void two_looks_need_only_their_own_cases(void) {
    random_source random = {2};
    for (int round = 0; round < 60; round++) {
        const cube_state cube = random_cube(&random);
        const cube_lesson lesson = lesson_for(two_look(), NULL, cube);
        check_steps(&lesson, cube);
        int looks = 0;
        for (const lesson_step *step = lesson.steps; step < lesson.steps + lesson.step_count;
             step++) {
            looks += step->stage >= OLL;
            if (step->stage >= OLL && step->known != NULL) {
                CU_ASSERT(step->known->two_look);
            }
        }
        CU_ASSERT(looks <= 4);
    }
}

static bool count_cross(void *context, const cube_move *moves, int count) {
    (void)moves;
    (void)count;
    ++*(int *)context;
    return true;
}

static bool count_plan(void *context, const goal_plan *plan) {
    return count_cross(context, plan->moves, plan->count);
}

static void the_crosses_are_those_of_the_general_solver(void) {
    rubik_solver *solver = NULL;
    REQUIRE(solver_create(&(rubik_solver_options){0}, &solver, NULL) == RUBIK_OK);
    cube_problem problem;
    const rubik_solve_options options = {.goal = "cross"};
    REQUIRE(problem_read(&options, 3, scheme_western(), &problem, NULL) == RUBIK_OK);
    random_source random = {3};
    for (int round = 0; round < 40; round++) {
        /* The first is one of the few that take 8 turns. */
        const cube_state cube =
            round == 0 ? cube_after(cube_fresh(3), "B2 D' F2 L' D2 F L' R") : random_cube(&random);
        int ours = 0;
        int theirs = 0;
        goal_plan plan;
        const goal_request request = {.each = count_plan, .effort = {1, .context = &theirs}};
        REQUIRE(solver_reach(solver, &cube, &problem, &request, &plan, NULL) == RUBIK_OK);
        CU_ASSERT_EQUAL(cross_search(&cube, count_cross, &ours), plan.length);
        CU_ASSERT_EQUAL(ours, theirs);
    }
    solver_destroy(solver);
}

static void planning_again_gives_the_rest(void) {
    random_source random = {4};
    for (int round = 0; round < 25; round++) {
        const cube_state start = random_cube(&random);
        const cube_lesson lesson = lesson_for(round % 2 == 0 ? cfop() : two_look(), NULL, start);
        for (int i = 0; i < 2 * lesson.step_count; i++) {
            const lesson_step *step = &lesson.steps[i / 2];
            const int made = i % 2 == 0 || step->stage == F2L ? step->first : step->set_up_end;
            cube_state cube = start;
            cube_apply_all(&cube, lesson.moves, (size_t)made);
            cube_lesson rest;
            REQUIRE(lesson_plan(lesson.method, &cube, FACE_U, lesson.bottom, &rest));
            ASSERT_TEXT(moves_of(&rest, 0).text, moves_of(&lesson, made).text);
        }
    }
}

static void a_case_is_one_step_in_any_colours(void) {
    random_source random = {5};
    for (int index = 0; index < F2L_CASE_COUNT + OLL_CASE_COUNT + PLL_CASE_COUNT; index++) {
        const cfop_case *known = case_of_index(index);
        cube_state cube = case_random_cube(known, &random);
        const cube_state colours = cube_held(cube_fresh(3), index % ORIENTATION_COUNT);
        for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
            cube.stickers[sticker] = colours.stickers[centre_sticker(cube.stickers[sticker])];
        }
        const cube_lesson lesson = lesson_for(cfop(), NULL, cube);
        CU_ASSERT_PTR_EQUAL(lesson.steps[0].known, known);
        CU_ASSERT(lesson.step_count <= CASES_PLL + 1 - (int)known->set);
        check_steps(&lesson, cube);
    }
}

static void work_that_is_done_is_kept(void) {
    static const char *const rows[][2] = {
        {"U2", "U2"}, {"R U R' D", "D' R U' R'"}, {"L' U' L", "L' U L"}, {"R' U R", "y F' U' F"}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        const cube_state cube = cube_after(cube_fresh(3), rows[i][0]);
        cube_lesson lesson;
        REQUIRE(lesson_plan(cfop(), &cube, FACE_U, FACE_D, &lesson));
        ASSERT_TEXT(moves_of(&lesson, 0).text, rows[i][1]);
    }
    const cube_lesson mended =
        lesson_for(cfop(), NULL, cube_after(cube_fresh(3), "F U R U' R' F' R U' R' D"));
    ASSERT_TEXT(moves_of(&mended, 0).text, "D' R U R' F R U R' U' F'");
}

static void marks_follow_the_pair_home(void) {
    random_source random = {6};
    for (int round = 0; round < 20; round++) {
        const cube_lesson lesson = lesson_for(cfop(), NULL, random_cube(&random));
        for (const lesson_step *step = lesson.steps; step->stage <= F2L; step++) {
            if (step->found == NULL || (step->stage == F2L && step->known == NULL)) {
                continue;
            }
            const lesson_marks marks = lesson_marks_at(&lesson, step->end - 1);
            const cube_move last = lesson.moves[step->end - 1];
            const sticker_set home = stickers_moved(marks.home, move_split(last).rotation);
            CU_ASSERT_EQUAL(sticker_set_count(marks.piece), step->stage == CROSS ? 8 : 5);
            ASSERT_STICKERS(stickers_moved(marks.piece, last), home);
        }
    }
}

static void the_words_say_how_to_hold_the_case(void) {
    const colour_names names = scheme_names(scheme_western());
    cube_lesson lesson =
        lesson_for(cfop(), NULL, cube_after(cube_fresh(3), "R U2 R' U' R U' R' U"));
    ASSERT_CONTAINS(lesson_step_sentence(&lesson, lesson.steps, &names).text,
                    "OLL 27, Sune: four edges and one corner have white on top. Turn the top until "
                    "you have the white corner at the front left.");
    lesson =
        lesson_for(cfop(), NULL, cube_after(cube_fresh(3), "R U R' U' R' F R2 U' R' U' R U R' F'"));
    ASSERT_CONTAINS(lesson_step_sentence(&lesson, lesson.steps, &names).text,
                    "You already have the headlights at the left.");
    ASSERT_TEXT(lesson.steps[0].algorithm->name, "T perm");
}

static void own_algorithms_replace_the_defaults(void) {
    static own_algorithms own;
    static const char *const rows[] = {"y' R' U2 R U R' U R", "x R' U R' D2 R U' R' D2 R2",
                                       "y L' U' L", "d R' U' R U2 R' U R",
                                       "U2 M2 U' M2 U2 M2 U' M2 U"};
    random_source random = {7};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        case_algorithm algorithm;
        REQUIRE(case_check_text(NULL, cursor_of(rows[i]), &algorithm, NULL) == RUBIK_OK);
        own_algorithms_put(&own, &algorithm);
        const cube_lesson lesson = lesson_for(cfop(), &own, case_diagram_of(&algorithm).cube);
        ASSERT_CONTAINS(moves_of(&lesson, 0).text, i == 3   ? "Dw R' U' R U2 R' U R"
                                                   : i == 4 ? "M2 U' M2 U2 M2 U' M2"
                                                            : rows[i]);
    }
    for (int round = 0; round < 40; round++) {
        const cube_state cube = random_cube(&random);
        const cube_lesson lesson = lesson_for(cfop(), &own, cube);
        check_steps(&lesson, cube);
    }
}

SUITE(TEST(random_cubes_are_solved_stage_by_stage), TEST(two_looks_need_only_their_own_cases),
      TEST(the_crosses_are_those_of_the_general_solver), TEST(planning_again_gives_the_rest),
      TEST(a_case_is_one_step_in_any_colours), TEST(work_that_is_done_is_kept),
      TEST(marks_follow_the_pair_home), TEST(the_words_say_how_to_hold_the_case),
      TEST(own_algorithms_replace_the_defaults))
