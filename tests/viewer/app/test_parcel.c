/* A job that travels to a worker and back gives what it would have given at home. */
#include "support/suite.h"
#include "viewer/app/jobs/parcel.h"
#include "viewer/app/jobs/run.h"

#include <stdlib.h>
#include <string.h>

/* Each original is freed before its copy is made, so that a pointer left behind is caught. */
static job_request send_request(job_request request) {
    text_buffer parcel = {0};
    parcel_pack_request(&request, &parcel);
    job_request_free(&request);
    REQUIRE(!parcel.failed);
    REQUIRE(parcel_unpack_request(parcel.bytes, &request));
    text_buffer_free(&parcel);
    return request;
}

static job_result send_result(job_result result) {
    text_buffer parcel = {0};
    parcel_pack_result(&result, &parcel);
    job_result_free(&result);
    REQUIRE(!parcel.failed);
    REQUIRE(parcel_unpack_result(parcel.bytes, &result));
    text_buffer_free(&parcel);
    return result;
}

static job_result run_elsewhere(job_request request) {
    request = send_request(request);
    job_result result = {.kind = request.kind, .id = request.id};
    job_run(&request, NULL, &result);
    job_request_free(&request);
    return send_result(result);
}

static void cubes_come_back_with_their_moves_and_words(void) {
    job_result result = run_elsewhere((job_request){
        JOB_READ_CUBES, UINT64_C(1) << 40,
        .cubes = {
            .source = INPUT_PASTE, .text = strdup("R U // scramble\nU' // 十字\nR'"), .size = 2}});
    cube_list *list = &result.cubes;
    CU_ASSERT_EQUAL(result.id, UINT64_C(1) << 40);
    REQUIRE(list->count == 1);
    REQUIRE(list->moves.count == 4);
    CU_ASSERT_EQUAL(list->cubes[0].setup_count, 2);
    CU_ASSERT(move_equal(list->moves.moves[3], move_inverse(list->moves.moves[0])));
    REQUIRE(cube_list_add_label(list, "it can grow", 11, 3, 4));
    ASSERT_TEXT(cube_list_text(list, list->labels[0].text), "十字");
    ASSERT_TEXT(cube_list_text(list, list->labels[1].text), "it can grow");
    job_result_free(&result);
}

static void statistics_get_every_time(void) {
    enum { COUNT = 200 };
    times_result *results = calloc(COUNT, sizeof *results);
    REQUIRE(results != NULL);
    for (uint32_t i = 0; i < COUNT; i++) {
        results[i] = (times_result)(20000 - i);
    }
    const times_statistics expected = times_statistics_of(results, COUNT);
    job_result result =
        run_elsewhere((job_request){JOB_STATISTICS, .statistics = {results, COUNT, COUNT}});
    CU_ASSERT_EQUAL(result.statistics.best, expected.best);
    CU_ASSERT_EQUAL(result.statistics.mean, expected.mean);
    job_result_free(&result);
}

static picture counting_picture(void) {
    picture image = {3, 2, malloc(18)};
    REQUIRE(image.pixels != NULL);
    for (uint8_t i = 0; i < 18; i++) {
        image.pixels[i] = i;
    }
    return image;
}

static void pictures_go_both_ways(void) {
    job_request request = send_request((job_request){.picture.image = counting_picture()});
    job_result result = send_result((job_result){.sighting.image = counting_picture()});
    CU_ASSERT_EQUAL(picture_pixel(&request.picture.image, 2, 1)[2], 17);
    CU_ASSERT_EQUAL(picture_pixel(&result.sighting.image, 2, 1)[2], 17);
    CU_ASSERT_PTR_NULL(result.text.bytes);
    job_request_free(&request);
    job_result_free(&result);
}

SUITE(TEST(cubes_come_back_with_their_moves_and_words), TEST(statistics_get_every_time),
      TEST(pictures_go_both_ways))
