#include "viewer/game/places/learn/learn_actions.h"

#include "core/teach/summary_sheet.h"
#include "viewer/game/documents.h"

void learn_save_sheet(place_context *context, const cube_course *course) {
    text_buffer html = {0};
    summary_sheet_write(&html, course, palette_of(context->view->settings, NULL).scheme);
    static const char *const names[COURSE_MAX_SIZE + 1] = {
        [2] = "summary-2x2", "summary-3x3", "summary-4x4", "summary-5x5"};
    documents_save(context->services,
                   (document_kind){names[course->size], "html", "text/html",
                                   "Open it in a browser to print it."},
                   &html);
}
