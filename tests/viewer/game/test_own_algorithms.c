/* Typing and importing algorithms, and what the trainers store. */
#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/train.h"
#include "viewer/game/player.h"

#define BACK_SUNE "L U L' U L U2 L'"
#define GROUPED_SUNE "(L U L' U) L U2' L'"
#define SLOW_SUNE "F U F' U F U2 F'"

enum { ANTISUNE = 25, SUNE = 26, T_SHAPE = 44 };

static void act(player *you, int subject, int value) {
    player_do_with(you, COMMAND_IN_PLACE, subject, value);
}

static void look_at_sune(player *you) {
    player_do(you, COMMAND_OPEN_TRAIN);
    act(you, TRAIN_OPEN_TOPIC, TRAIN_OLL);
    act(you, TRAIN_OPEN_CASE, SUNE);
}

static void type_algorithm(player *you, const char *text) {
    act(you, TRAIN_TYPE_ALGORITHM, 0);
    player_type(you, text);
    player_press(you, KEY_ENTER, 0);
}

static const char *stored(const player *you, const char *label) {
    return dictionary_get(&you->view->stored[STORED_ALGORITHMS], label);
}

static short_text in_use(const player *you, int number) {
    return book_notation(you->view->stored, you->view->algorithms, case_at(CASES_OLL, number));
}

static void a_typed_algorithm_is_kept_only_if_it_solves_its_case(void) {
    player you;
    player_start(&you, 3);
    look_at_sune(&you);
    type_algorithm(&you, "R U2 R' U' R U' R'");
    CU_ASSERT_EQUAL(you.view->in, PLACE_OWN_ALGORITHM);
    ASSERT_CONTAINS(train_of(you.view)->editor.refusal.message, "solve OLL 26");
    ASSERT_TEXT(stored(&you, "OLL 27"), "");
    player_do(&you, COMMAND_ESCAPE);
    type_algorithm(&you, GROUPED_SUNE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_TRAIN);
    ASSERT_TEXT(stored(&you, "OLL 27"), GROUPED_SUNE);
    CU_ASSERT(move_equal(timeline_move(&you.view->timeline, 0), move_named(3, "L")));

    act(&you, TRAIN_USE_RANK, 0);
    ASSERT_TEXT(stored(&you, "OLL 27"), "");
    player_press(&you, 'z', MODIFIER_CTRL);
    ASSERT_TEXT(in_use(&you, SUNE).text, GROUPED_SUNE);
    act(&you, TRAIN_DRILL_CASE, 0);
    ASSERT_CONTAINS(train_of(you.view)->drill.answer_text.text, GROUPED_SUNE);
    player_end(&you);
}

static void a_sheet_is_checked_row_by_row_and_undone_at_once(void) {
    player you;
    player_start(&you, 3);
    look_at_sune(&you);
    type_algorithm(&you, BACK_SUNE);
    player_open_file(&you, "Case,Algorithm\n"
                           "Sune," SLOW_SUNE "\n"
                           "OLL 26," SLOW_SUNE "\n"
                           "T,R U K\n"
                           "H perm,M2 U M2 U2 M2 U M2\n"
                           "27," BACK_SUNE "\n");
    const sheet_report *report = &train_of(you.view)->book.report;
    CU_ASSERT_EQUAL(train_of(you.view)->page, PAGE_SHEET);
    CU_ASSERT_EQUAL(report->added, 1);
    CU_ASSERT_EQUAL(report->replaced, 1);
    ASSERT_TEXT(report->replaced_cases.text, "OLL 27");
    CU_ASSERT_EQUAL(report->sheet.alternatives, 1);
    REQUIRE(report->sheet.refused == 2);
    CU_ASSERT_EQUAL(report->sheet.refusals[0].line, 3);
    ASSERT_CONTAINS(report->sheet.refusals[0].message, "not OLL 26");
    CU_ASSERT_EQUAL(report->sheet.refusals[1].line, 4);
    ASSERT_TEXT(in_use(&you, SUNE).text, SLOW_SUNE);
    act(&you, TRAIN_UNDO, 0);
    ASSERT_TEXT(in_use(&you, SUNE).text, BACK_SUNE);
    ASSERT_TEXT(stored(&you, "PLL H"), "");
    CU_ASSERT_EQUAL(train_of(you.view)->page, PAGE_CASE);
    player_end(&you);
}

static void what_is_no_sheet_changes_nothing(void) {
    player you;
    player_start(&you, 3);
    look_at_sune(&you);
    type_algorithm(&you, BACK_SUNE);
    player_paste(&you, "Dear diary");
    CU_ASSERT_EQUAL(train_of(you.view)->book.report.sheet.refused, 1);
    player_press(&you, 'z', MODIFIER_CTRL);
    ASSERT_TEXT(in_use(&you, SUNE).text, BACK_SUNE);
    player_end(&you);
}

static void an_exported_sheet_brings_every_case_back(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_TRAIN);
    text_buffer sheet = {0};
    text_buffer_add_string(&sheet, "Case,Algorithm\n");
    for (int index = 0; index < CASE_COUNT; index++) {
        const case_algorithm algorithm = case_algorithm_of(case_of_index(index), 0);
        text_buffer_format(&sheet, "%s,%s\n", case_label_of(algorithm.solves).text,
                           notation_plain(algorithm.moves, (size_t)algorithm.count).text);
    }
    player_paste(&you, text_buffer_text(&sheet));
    CU_ASSERT_EQUAL(book_own_count(you.view->algorithms), CASE_COUNT);
    act(&you, TRAIN_EXPORT, 0);
    ASSERT_TEXT(text_buffer_text(&you.document), text_buffer_text(&sheet));
    text_buffer_free(&sheet);
    player_end(&you);
}

static void a_sheet_keeps_its_notation_through_an_export(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_TRAIN);
    player_open_file(&you, "Case,Alg,Alg2\n"
                           "H,(M2' U M2') U2 (M2' U M2'),M2'UM2'U2M2'UM2'\n"
                           "OLL 45,\"F [R, U] F'\",\n"
                           "OLL 7,rUR'URU2r',\n");
    act(&you, TRAIN_EXPORT, 0);
    ASSERT_TEXT(text_buffer_text(&you.document), "Case,Algorithm\n"
                                                 "OLL 7,r U R' U R U2 r'\n"
                                                 "OLL 45,\"F [R, U] F'\"\n"
                                                 "PLL H,(M2' U M2') U2 (M2' U M2')\n");
    player_paste(&you, text_buffer_text(&you.document));
    CU_ASSERT_EQUAL(train_of(you.view)->book.report.unchanged, 3);
    player_end(&you);
}

static short_text shown(const char *text, case_turns turns) {
    case_algorithm algorithm;
    REQUIRE(case_check_text(NULL, cursor_of(text), &algorithm, NULL) == RUBIK_OK);
    return notation_with_turns(notation_as_written(cursor_of(text), &algorithm).text, &algorithm,
                               turns);
}

static void turns_of_the_top_are_in_brackets_and_rotations_are_not_lost(void) {
    ASSERT_TEXT(shown("M2' U M2' U2 M2' U M2' // H", (case_turns){2, 3}).text,
                "(U2) M2' U M2' U2 M2' U M2' (U')");
    ASSERT_TEXT(shown("U (R U' R')", (case_turns){1, 0}).text, "(U2) (R U' R')");
    ASSERT_TEXT(shown("U (R U' R')", (case_turns){3, 0}).text, "(R U' R')");
    ASSERT_TEXT(shown("x (R' U R') D2 (R U' R') D2 R2", (case_turns){0, 1}).text,
                "x (R' U R') D2 (R U' R') D2 R2 x' (U)");
    ASSERT_TEXT(shown("(L' U' L)", (case_turns){0}).text, "y (L' U' L)");
    ASSERT_TEXT(shown("F /* sexy */ (R U R' U') F'", (case_turns){0}).text, "F R U R' U' F'");
}

static void start_with_samples(player *you, player_log *log) {
    *log = (player_log){.folder = sandbox_enter()};
    sandbox_put("rubik/learning/progress",
                sandbox_get(TEST_DATA "/learning/progress-1-train").text);
    sandbox_put("rubik/learning/algorithms", sandbox_get(TEST_DATA "/learning/algorithms-1").text);
    player_start_keeping(you, 3, log);
}

static void the_files_of_version_1_are_read(void) {
    player you;
    player_log log;
    start_with_samples(&you, &log);
    const game_view *view = you.view;
    const case_results sune = progress_results(view, TIMED_REAL, (train_case){TRAIN_OLL, SUNE});
    CU_ASSERT_EQUAL(sune.tries, 12);
    CU_ASSERT_EQUAL(results_usual_ms(&sune), 1800);
    CU_ASSERT_EQUAL(progress_results(view, TIMED_REAL, (train_case){TRAIN_OLL, T_SHAPE}).tries, 0);
    CU_ASSERT_EQUAL(progress_known_count(view, TRAIN_TWO_LOOK_OLL), 1);
    CU_ASSERT_EQUAL(progress_known_count(view, TRAIN_CROSS), 1);
    CU_ASSERT_EQUAL(progress_chosen(view, TRAIN_CROSS), case_bit(5));
    CU_ASSERT_EQUAL(progress_chosen(view, TRAIN_OLL), case_bit(SUNE) | case_bit(T_SHAPE));
    CU_ASSERT_EQUAL(case_bits_count(progress_chosen(view, TRAIN_TWO_LOOK_PLL)), 2);
    CU_ASSERT_EQUAL(progress_chosen(view, TRAIN_WHOLE_F2L), case_bit(1));
    CU_ASSERT_EQUAL(progress_known_count(view, TRAIN_WHOLE_F2L), 1);
    CU_ASSERT(progress_has_any_slot(view));
    CU_ASSERT_EQUAL(progress_topic(view), TRAIN_PLL);
    CU_ASSERT_EQUAL(progress_cube(view), TIMED_REAL);
    CU_ASSERT_EQUAL(progress_bottom(view), FACE_B);
    ASSERT_TEXT(in_use(&you, SUNE).text, BACK_SUNE);
    CU_ASSERT_FALSE(own_algorithms_has(view->algorithms, case_at(CASES_OLL, ANTISUNE)));
    ASSERT_CONTAINS(player_notice(&you), "OLL 26 is not used");
    player_end(&you);
    sandbox_leave(&log.folder);
}

static void saving_keeps_what_could_not_be_read(void) {
    player you;
    player_log log;
    start_with_samples(&you, &log);
    look_at_sune(&you);
    type_algorithm(&you, SLOW_SUNE);
    act(&you, TRAIN_SET_CUBE, TIMED_ON_SCREEN);
    act(&you, TRAIN_DRILL_CASE, 0);
    act(&you, DRILL_GIVE_UP, 0);
    player_wait(&you, 3000);
    const sandbox_text progress = sandbox_get("rubik/learning/progress");
    const sandbox_text algorithms = sandbox_get("rubik/learning/algorithms");
    ASSERT_CONTAINS(progress.text, "train screen oll 27 = tries 1 misses 1 best 0 recent miss\n");
    ASSERT_CONTAINS(progress.text, "train real oll 45 = many\n");
    ASSERT_CONTAINS(algorithms.text, "OLL 27 = " SLOW_SUNE "\n");
    ASSERT_CONTAINS(algorithms.text, "OLL 26 = R U R' U R U2 R'\n");
    player_end(&you);
    sandbox_leave(&log.folder);
}

static void faster_opens_at_the_topic_that_was_last_used(void) {
    player you;
    player_log log;
    start_with_samples(&you, &log);
    look_at_sune(&you);
    type_algorithm(&you, GROUPED_SUNE);
    player_wait(&you, 3000);
    player_end(&you);
    player_start_keeping(&you, 3, &log);
    player_do(&you, COMMAND_OPEN_LEARN);
    CU_ASSERT_EQUAL(you.view->in, PLACE_TRAIN);
    CU_ASSERT_EQUAL(train_of(you.view)->page, PAGE_TOPIC);
    CU_ASSERT_EQUAL(train_of(you.view)->topic, TRAIN_OLL);
    ASSERT_TEXT(in_use(&you, SUNE).text, GROUPED_SUNE);
    player_end(&you);
    sandbox_leave(&log.folder);
}

SUITE(TEST(a_sheet_keeps_its_notation_through_an_export),
      TEST(turns_of_the_top_are_in_brackets_and_rotations_are_not_lost),
      TEST(faster_opens_at_the_topic_that_was_last_used),
      TEST(a_typed_algorithm_is_kept_only_if_it_solves_its_case),
      TEST(a_sheet_is_checked_row_by_row_and_undone_at_once),
      TEST(what_is_no_sheet_changes_nothing), TEST(an_exported_sheet_brings_every_case_back),
      TEST(the_files_of_version_1_are_read), TEST(saving_keeps_what_could_not_be_read))
