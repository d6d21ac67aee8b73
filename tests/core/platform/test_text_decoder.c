/* Bytes that arrive in pieces are tested with the lines that they make, in test_line_reader.c. */
#include "core/platform/file_writer.h"
#include "core/platform/sandbox.h"
#include "core/platform/text_decoder.h"
#include "support/suite.h"

#include <errno.h>
#include <string.h>

static void expect_text(const char *bytes, size_t length, const char *expected) {
    REQUIRE(file_writer_replace("file", bytes, length) == 0);
    text_buffer content;
    REQUIRE(text_decode_file("file", length, &content) == 0);
    ASSERT_TEXT(content.bytes, expected);
    CU_ASSERT_EQUAL(content.length, strlen(expected));
    text_buffer_free(&content);
}

#define EXPECT_TEXT(bytes, expected) expect_text(bytes, sizeof(bytes) - 1, expected)

static void a_whole_file_is_decoded(void) {
    const sandbox_text folder = sandbox_enter();
    EXPECT_TEXT("", "");
    EXPECT_TEXT("\xEF\xBB\xBFR’\r\n", "R’\r\n");
    EXPECT_TEXT("R’\nU\x92\nL’", "R’\nU’\nL’");
    EXPECT_TEXT("\xFF\xFER\0\x19\x20\n\0", "R’\n");
    sandbox_leave(&folder);
}

static void a_failure_leaves_no_text(void) {
    const sandbox_text folder = sandbox_enter();
    text_buffer content;
    CU_ASSERT_EQUAL(text_decode_file("file", 4, &content), ENOENT);
    sandbox_put("file", "12345");
    CU_ASSERT_EQUAL(text_decode_file("file", 4, &content), EFBIG);
    CU_ASSERT_PTR_NULL(content.bytes);
    sandbox_leave(&folder);
}

SUITE(TEST(a_whole_file_is_decoded), TEST(a_failure_leaves_no_text))
