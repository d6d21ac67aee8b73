/* The whole course on one page, to print. */
#ifndef CORE_TEACH_SUMMARY_SHEET_H
#define CORE_TEACH_SUMMARY_SHEET_H

#include "core/teach/course.h"

/* Adds an HTML document that needs no other file. It fits one sheet of A4 or of Letter. */
void summary_sheet_write(text_buffer *html, const cube_course *course, cube_scheme scheme);

#endif
