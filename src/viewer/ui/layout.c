#include "viewer/ui/layout.h"

/* The least room that the layout is made for, and the most before it is enlarged. */
enum { MIN_WIDTH = 480, MIN_HEIGHT = 360, ROOMY_WIDTH = 1500, ROOMY_HEIGHT = 860 };
enum { SIDE_WIDTH = 324, WIDE_SIDE_WIDTH = 400, CUTOUT_HEIGHT = 302, MIN_CUTOUT_HEIGHT = 92 };

enum { MIN_HEIGHT_FOR_ANY_BAR = 740, MENU_WIDTH = 252, MIN_WIDTH_FOR_MENU = 1040 };
enum { MIN_PHONE_WIDTH = 320, MIN_PHONE_HEIGHT = 280, TABLET_SIZE = 600 };
enum { MIN_WIDTH_FOR_SIDE = 520, MIN_HEIGHT_FOR_TAB_ROW = 500, TAB_HEIGHT = 48, RAIL_WIDTH = 66 };
enum { MIN_PHONE_SIDE = 276, MAX_PHONE_SIDE = 400 };

static float scale_for(ui_surface surface, float zoom) {
    const float width = surface.width;
    const float height = surface.height;
    const float fits_phone = fminf(width / MIN_PHONE_WIDTH, height / MIN_PHONE_HEIGHT);
    if (surface.is_touch) { /* a finger's targets are not made smaller than they were meant */
        return fminf(fmaxf(zoom, 1) * surface.pixel_ratio, fits_phone);
    }
    /* X11 does not say that a screen is dense, but a window with so many pixels is on one. */
    const float roomy = floorf(4 * fminf(width / ROOMY_WIDTH, height / ROOMY_HEIGHT)) / 4;
    const float fits_desktop = fminf(width / MIN_WIDTH, height / MIN_HEIGHT);
    return fminf(zoom * fmaxf(roomy, surface.pixel_ratio),
                 fmaxf(fits_desktop, fminf(surface.pixel_ratio, fits_phone)));
}

/* The half unit allows for rounding in a window that is scaled to fit. */
static bool is_narrow(draw_rect window) {
    return window.width + 0.5F < MIN_WIDTH || window.height + 0.5F < MIN_HEIGHT ||
           (window.width < MIN_WIDTH_FOR_SIDE && window.height > window.width);
}

/* The tabs are along the bottom, or down the left edge where height is scarce. */
static ui_layout layout_phone(ui_layout layout, bool overlay_hidden) {
    const draw_rect window = layout.window;
    layout.compact = fminf(window.width, window.height) < TABLET_SIZE;
    layout.tall = window.width < MIN_WIDTH_FOR_SIDE || window.height > window.width;
    layout.gap = layout.compact ? 6 : 12;
    layout.padding = layout.compact ? 10 : 18;
    draw_rect rest = window;
    if (!overlay_hidden && !layout.tall && window.height < MIN_HEIGHT_FOR_TAB_ROW) {
        layout.tabs = rect_column(window, 0, RAIL_WIDTH);
        rest = rect_column(window, RAIL_WIDTH, window.width - RAIL_WIDTH);
    } else if (!overlay_hidden) {
        layout.tabs = rect_row(window, window.height - TAB_HEIGHT, TAB_HEIGHT);
        rest.height -= TAB_HEIGHT;
    }
    const float margin = window.width < 360 || window.height < 360 ? 8.0F
                         : layout.compact                          ? 12.0F
                                                                   : 16.0F;
    layout.stage = layout.side = layout.content = rect_inset(rest, margin);
    if (!layout.tall && !overlay_hidden) {
        layout.side.width =
            floorf(fminf(fmaxf(0.46F * layout.content.width, MIN_PHONE_SIDE), MAX_PHONE_SIDE));
        layout.side.x = rect_right(layout.content) - layout.side.width;
        layout.stage.width -= layout.side.width + margin;
    }
    return layout;
}

ui_layout layout_window(ui_surface surface, float zoom, bool overlay_hidden, layout_wishes wishes) {
    surface.width = fmaxf(surface.width, 1);
    surface.height = fmaxf(surface.height, 1);
    ui_layout layout = {.scale = scale_for(surface, zoom), .touch = surface.is_touch};
    layout.window = (draw_rect){0, 0, surface.width / layout.scale, surface.height / layout.scale};
    layout.phone = surface.is_touch || is_narrow(layout.window);
    if (layout.phone) {
        return layout_phone(layout, overlay_hidden);
    }
    layout.compact =
        layout.window.width < (wishes.large_stage ? 900.0F : 760.0F) || layout.window.height < 560;
    layout.tall = layout.window.height > 1.1F * layout.window.width;
    layout.gap = layout.compact ? 6 : 12;
    layout.padding = layout.compact ? 10 : 18;

    const float margin = layout.compact ? 8 : 16;
    const draw_rect all = layout.content = rect_inset(layout.window, margin);
    const bool roomy = !layout.compact && layout.window.height >= MIN_HEIGHT_FOR_ANY_BAR;
    const bool has_bar = wishes.bar == BAR_ALWAYS || (wishes.bar == BAR_IF_ROOMY && roomy);
    const float bar_height = !has_bar ? 0.0F : layout.compact ? 46.0F : 76.0F;
    layout.toolbar = rect_row(all, all.y, layout.compact ? 30 : 38);
    layout.bar = rect_row(all, rect_bottom(all) - bar_height, bar_height);

    const float top = rect_bottom(layout.toolbar) + fmaxf(layout.gap, margin - 2);
    const draw_rect middle = rect_row(all, top, layout.bar.y - (has_bar ? layout.gap : 0) - top);
    layout.stage = layout.side = middle;
    if (layout.tall) {
        layout.side.height = wishes.wide_side
                                 ? fminf(middle.height * 0.52F, layout.compact ? 360 : 600)
                                 : fminf(middle.height * 0.42F, 340);
        layout.side.y = rect_bottom(middle) - layout.side.height;
        layout.stage.height -= layout.side.height + layout.gap;
    } else {
        layout.side.width =
            wishes.wide_side ? fminf(middle.width * 0.52F, layout.compact ? 320 : WIDE_SIDE_WIDTH)
                             : fminf(middle.width * 0.47F, layout.compact ? 270 : SIDE_WIDTH);
        layout.side.x = rect_right(middle) - layout.side.width;
        layout.stage.width -= layout.side.width + layout.gap;
    }
    if (wishes.has_menu && !layout.tall && layout.window.width >= MIN_WIDTH_FOR_MENU) {
        layout.menu = rect_column(middle, middle.x, MENU_WIDTH);
        layout.stage.x += MENU_WIDTH + layout.gap;
        layout.stage.width -= MENU_WIDTH + layout.gap;
    }
    if (overlay_hidden) {
        layout.stage = all;
    }
    return layout;
}

float layout_cards_width(const ui_layout *layout, bool has_cutout) {
    const float width = layout->side.width;
    return layout->tall && has_cutout ? fminf(width * 0.56F, 420) : width;
}

side_layout layout_side(const ui_layout *layout, bool has_cutout, float cards_height) {
    const draw_rect side = layout->side;
    side_layout parts = {.cutout = side, .cards = side};
    if (!has_cutout) {
        parts.cutout = (draw_rect){0};
    } else if (layout->tall) {
        parts.cards.width = layout_cards_width(layout, true);
        parts.cards.x = rect_right(side) - parts.cards.width;
        parts.cutout.width -= parts.cards.width + layout->gap;
    } else {
        const float most = CUTOUT_HEIGHT * side.width / SIDE_WIDTH;
        const float left = side.height - cards_height - layout->gap;
        parts.cutout.height = fminf(fmaxf(left, MIN_CUTOUT_HEIGHT), most);
        parts.cards.y += parts.cutout.height + layout->gap;
        parts.cards.height -= parts.cutout.height + layout->gap;
    }
    return parts;
}
