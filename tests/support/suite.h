/* Runs one file's CUnit tests. A test file ends with SUITE(TEST(one), TEST(another)). */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <CUnit/Basic.h>
#include <stddef.h>

typedef struct {
    const char *name;
    void (*run)(void);
} suite_test;

int suite_run(const char *name, const suite_test *tests, size_t count);

/* Like CU_ASSERT_FATAL, but the compiler and clang-tidy can see that it does not go on. */
#define REQUIRE(condition) ((condition) ? (void)0 : suite_stop(#condition, __FILE__, __LINE__))
_Noreturn void suite_stop(const char *condition, const char *file, unsigned line);

/* These print both texts when they fail. */
#define ASSERT_TEXT(actual, expected) suite_check_text((actual), (expected), __FILE__, __LINE__)
#define ASSERT_CONTAINS(actual, part) suite_check_part((actual), (part), __FILE__, __LINE__)
void suite_check_text(const char *actual, const char *expected, const char *file, unsigned line);
void suite_check_part(const char *actual, const char *part, const char *file, unsigned line);

#define TEST(function) ((suite_test){#function, function})
#define SUITE(...)                                                                                 \
    int main(void) {                                                                               \
        const suite_test tests[] = {__VA_ARGS__};                                                  \
        return suite_run(__FILE__, tests, sizeof tests / sizeof tests[0]);                         \
    }

#endif
