#include "viewer/app/web/host.h"

#include <emscripten/em_asm.h>

/* clang-format takes JavaScript for C, and ISO C has no `$` in names. */
// clang-format off
#pragma clang diagnostic ignored "-Wdollar-in-identifier-extension"
#pragma clang diagnostic ignored "-Wgnu-zero-variadic-macro-arguments"

void host_start_job(const char *place, job_kind kind, double id, const text_buffer *parcel,
                    const char *file, bool yields) {
    EM_ASM({
        Module.host.startJob(UTF8ToString($0), {
            kind: $1, id: $2, parcel: HEAPU8.slice($3, $3 + $4), path: UTF8ToString($5),
            yields: !!$6});
    }, place, kind, id, parcel->bytes, parcel->length, file, yields);
}

void host_cancel_job(job_kind kind) {
    EM_ASM({ Module.host.cancelJob($0); }, kind);
}

void host_start_stored(void *job, const char *folder) {
    EM_ASM({ Module.host.startStored($0, $1 ? UTF8ToString($1) : null); }, job, folder);
}

void host_end_frame(const app_frame_result *frame, const text_field *field) {
    static const char *const keyboards[] = {
        [KEYBOARD_MOVES] = "moves", [KEYBOARD_PROSE] = "prose", [KEYBOARD_NUMBERS] = "numbers"};
    const draw_colour colour = frame->background;
    const short_text background = short_text_of("#%02x%02x%02x", colour.red, colour.green, colour.blue);
    EM_ASM({
        Module.host.endFrame({
            drew: !!$0, pointsAtControl: !!$1, keepsAwake: !!$2, next: $3,
            background: UTF8ToString($4), canGoBack: !!$8, hasPanel: !!$9,
            place: UTF8ToString($10), keyboard: UTF8ToString($11),
            field: $5 ? {text: UTF8ToString($5), anchor: $6, caret: $7} : null});
    }, frame->drew, frame->points_at_control, frame->keeps_awake, frame->next, background.text,
       field != NULL ? field->text : NULL, field != NULL ? field->anchor : 0,
       field != NULL ? field->caret : 0, frame->can_go_back, frame->has_panel, frame->place,
       keyboards[field != NULL ? field->keyboard : KEYBOARD_MOVES]);
}

void host_add_element(const char *role, const ui_element *element) {
    EM_ASM({
        Module.host.addElement({
            role: UTF8ToString($0), key: $1 >>> 0, label: UTF8ToString($2), text: UTF8ToString($3),
            disabled: !!$4, chosen: !!$5, value: $6, steps: $7,
            rect: Array.from(HEAPF32.subarray($8 / 4, $8 / 4 + 4))});
    }, role, element->key, element->label, element->text, element->disabled, element->chosen,
       element->value, element->steps, &element->rect);
}

void host_toggle_full_screen(void) {
    EM_ASM({ Module.host.toggleFullScreen(); });
}

void host_copy(const char *text) {
    EM_ASM({ Module.host.copy(UTF8ToString($0)); }, text);
}

void host_say(const char *text) {
    EM_ASM({ Module.host.say(UTF8ToString($0)); }, text);
}

void host_download(const char *name, const char *type, const text_buffer *content) {
    EM_ASM({
        Module.host.download(
            new File([HEAPU8.slice($2, $2 + $3)], UTF8ToString($0), {type: UTF8ToString($1)}));
    }, name, type, content->bytes, content->length);
}

glyph_metrics host_measure_glyph(draw_font font, uint32_t character) {
    glyph_metrics metrics = {0};
    EM_ASM({ HEAPF32.set(Module.host.measureGlyph(!!$0, $1), $2 / 4); },
           font == FONT_BOLD, character, &metrics);
    return metrics;
}

void host_paint_glyph(draw_font font, uint32_t character, float size, draw_point pen,
                      glyph_bitmap bitmap) {
    EM_ASM({
        Module.host.paintGlyph(!!$0, $1, $2, {
            x: $3, y: $4, width: $5, height: $6, stride: $7, texels: HEAPU8.subarray($8)});
    }, font == FONT_BOLD, character, size, pen.x, pen.y, bitmap.width, bitmap.height,
       bitmap.stride, bitmap.texels);
}

bool host_is_wanted(void) {
    return EM_ASM_INT({ return Module.host.isWanted(); }) != 0;
}

void host_report(const text_buffer *parcel, bool is_last) {
    EM_ASM({ Module.host.report(HEAPU8.slice($0, $0 + $1), !!$2); },
           parcel->bytes, parcel->length, is_last);
}

picture host_picture_size(void) {
    return (picture){.width = EM_ASM_INT({ return Module.host.pictureSize()[0]; }),
                     .height = EM_ASM_INT({ return Module.host.pictureSize()[1]; })};
}

void host_copy_picture(picture *image) {
    EM_ASM({ Module.host.copyPicture(HEAPU8.subarray($0)); }, image->pixels);
}
// clang-format on
