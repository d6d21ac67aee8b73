#include "support/suite.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int suite_run(const char *name, const suite_test *tests, size_t count) {
    if (CU_initialize_registry() != CUE_SUCCESS) {
        return EXIT_FAILURE;
    }
    CU_pSuite suite = CU_add_suite(name, NULL, NULL);
    bool passed = suite != NULL;
    for (size_t i = 0; passed && i < count; i++) {
        passed = CU_add_test(suite, tests[i].name, tests[i].run) != NULL;
    }
    CU_basic_set_mode(CU_BRM_VERBOSE);
    passed = passed && CU_basic_run_tests() == CUE_SUCCESS && CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

void suite_stop(const char *condition, const char *file, unsigned line) {
    CU_assertImplementation(CU_FALSE, line, condition, file, "", CU_TRUE);
    abort();
}

static void report(bool holds, const char *actual, const char *relation, const char *expected,
                   const char *file, unsigned line) {
    char message[2048];
    snprintf(message, sizeof message, "\"%s\" %s \"%s\"", actual, relation, expected);
    CU_assertImplementation(holds, line, message, file, "", CU_FALSE);
}

void suite_check_text(const char *actual, const char *expected, const char *file, unsigned line) {
    report(strcmp(actual, expected) == 0, actual, "should be", expected, file, line);
}

void suite_check_part(const char *actual, const char *part, const char *file, unsigned line) {
    report(strstr(actual, part) != NULL, actual, "should contain", part, file, line);
}
