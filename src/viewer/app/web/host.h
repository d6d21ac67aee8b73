/* What the page's C asks of its JavaScript, which has the browser's side of each. None of these
 * calls C back before it returns. core.mjs has their types. */
#ifndef VIEWER_APP_WEB_HOST_H
#define VIEWER_APP_WEB_HOST_H

#include "viewer/app/app.h"

#include <emscripten/emscripten.h>

/* A function that JavaScript calls. It has no caller in C, and so needs no other prototype. */
#define HOST_CALLS(declaration)                                                                    \
    declaration;                                                                                   \
    EMSCRIPTEN_KEEPALIVE declaration

/* ---- In the page ---- */

/* `place` says where it runs. `bytes` is its parcel, `file` the path that it reads or "", and one
 * that `yields` may be stopped for another and then run again. Ids fit a double. */
void host_start_job(const char *place, job_kind kind, double id, const text_buffer *parcel,
                    const char *file, bool yields);
void host_cancel_job(job_kind kind);
/* The job is run by page_run_stored, and ended by page_end_stored. It finds only the files in and
 * below `folder`, and with NULL none. */
void host_start_stored(void *job, const char *folder);

/* `field` is NULL unless text is being edited. */
void host_end_frame(const app_frame_result *frame, const text_field *field);
void host_add_element(const char *role, const ui_element *element);

void host_toggle_full_screen(void);
void host_copy(const char *text);
void host_say(const char *text);
void host_download(const char *name, const char *type, const text_buffer *content);

glyph_metrics host_measure_glyph(draw_font font, uint32_t character);
void host_paint_glyph(draw_font font, uint32_t character, float size, draw_point pen,
                      glyph_bitmap bitmap);

/* ---- In a worker ---- */

bool host_is_wanted(void);
void host_report(const text_buffer *parcel, bool is_last);

/* The photo or the camera's frame that came with the job. Its width is 0 if none did. */
picture host_picture_size(void);
void host_copy_picture(picture *image);

#endif
