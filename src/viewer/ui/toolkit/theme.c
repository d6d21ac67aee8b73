#include "viewer/ui/toolkit/theme.h"

draw_colour colour_of(uint32_t rgb) {
    return (draw_colour){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
}

draw_colour colour_faded(draw_colour colour, float opacity) {
    colour.alpha = (uint8_t)((float)colour.alpha * opacity);
    return colour;
}

draw_colour colour_readable_on(draw_colour fill) {
    const int brightness = (3 * fill.red + 6 * fill.green + fill.blue) / 10;
    return colour_of(brightness > 120 ? 0x14151a : 0xffffff);
}

ui_theme theme_of(bool dark) {
#define EITHER(in_dark, in_light) colour_of(dark ? (in_dark) : (in_light))
    return (ui_theme){
        .background = EITHER(0x15161b, 0xe4e6ec),
        .glow = EITHER(0x282b38, 0xfafbfd),
        .card = EITHER(0x1d1e27, 0xf9fafc),
        .inset = EITHER(0x15161b, 0xe6e8ee),
        .line = EITHER(0x3a3d4c, 0xc3c7d3),
        .scrim = colour_faded(EITHER(0x08090c, 0x3c4050), dark ? 0.7F : 0.45F),
        .button = EITHER(0x262833, 0xffffff),
        .hovered = EITHER(0x333644, 0xe9edf9),
        .pressed = EITHER(0x1b1c24, 0xd3d9ec),
        .chosen = EITHER(0x363a4b, 0xffffff),
        .text = EITHER(0xe9eaf0, 0x1b1d26),
        .muted = EITHER(0x9b9fb0, 0x585d70),
        .faint = EITHER(0x6b6f81, 0x9296a6),
        .accent = EITHER(0x3e6df2, 0x2f5fe8),
        .accent_hovered = EITHER(0x557ff5, 0x4673f0),
        .accent_pressed = EITHER(0x2f58cc, 0x234bc0),
        .on_accent = colour_of(0xffffff),
        .accent_text = EITHER(0x86a6ff, 0x234bc0),
        .good = EITHER(0x5ce0b0, 0x08704f),
        .good_fill = EITHER(0x173a31, 0xd3f2e6),
        .bad = EITHER(0xff9d94, 0xb3261e),
        .bad_fill = EITHER(0x42222a, 0xfce1de),
        .blank = EITHER(0x444756, 0xb4b8c5),
    };
#undef EITHER
}
