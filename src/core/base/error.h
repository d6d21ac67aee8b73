/* Filling in a rubik_error. Every layer reports bad input this way. */
#ifndef CORE_BASE_ERROR_H
#define CORE_BASE_ERROR_H

#include <rubik/rubik.h>

/* To MinGW's GCC, plain printf means Microsoft's old one, which has no %zu. Clang knows only it. */
#ifdef __clang__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#endif

#define NO_MEMORY_TEXT "not enough memory"

/* Each function returns the status, so that a refusal is one statement. `error` may be NULL. */
rubik_status error_set_at(rubik_error *error, rubik_status status, uint32_t line, uint32_t column,
                          const char *format, ...) PRINTF_LIKE(5, 6);

/* For a fault that has no place in a text. */
#define error_set(error, status, ...) error_set_at(error, status, 0, 0, __VA_ARGS__)

rubik_status error_no_memory(rubik_error *error);

#endif
