#include "core/base/safe_text.h"
#include "support/suite.h"

static void safe_text_has_no_controls(void) {
    ASSERT_TEXT(safe_text_of("caf\xC3\xA9 caf\xE9\t1\n2").text, "café caf� 1 2");
    ASSERT_TEXT(safe_text_of("\x1b[2J\x7f\xC2\x9B\x9D").text, "<U+001B>[2J<U+007F><U+009B>�");
    const char reversal[] = {'a', '\xE2', '\x80', '\xAE', '\0'};
    ASSERT_TEXT(safe_text_of(reversal).text, "a<U+202E>");
    ASSERT_TEXT(safe_text_of("\xC0\xAF \xED\xA0\xA1").text, "� �");
    char cut[8];
    safe_text_write("1234567", 7, cut, sizeof cut);
    ASSERT_TEXT(cut, "1234567");
    safe_text_write("123é5678", 9, cut, sizeof cut);
    ASSERT_TEXT(cut, "123...");
}

SUITE(TEST(safe_text_has_no_controls))
