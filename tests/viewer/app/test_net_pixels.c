/* The overlay through the real renderer: the net's pixels are the model's colours. */
#include "viewer/render/offscreen.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/screen.h"

enum { WIDTH = 640, HEIGHT = 480 };

static void every_sticker_has_the_models_colour(void) {
    offscreen target = offscreen_open(WIDTH, HEIGHT);
    for (int round = 0; round < 4; round++) {
        const int size = 2 + round % 2;
        screen *view = screen_open(size, WIDTH, HEIGHT);
        player_set(&view->you, SETTING_COLOURS, round < 2 ? COLOURS_WESTERN : COLOURS_JAPANESE);
        player_turn(&view->you, "R U F' y D2 L B' x");
        ui_build_net_picture(&view->ui, WIDTH, HEIGHT, false);
        target.frame.overlay = &view->ui.canvas.list;
        offscreen_capture(&target);

        const draw_rect area = rect_inset((draw_rect){0, 0, WIDTH, HEIGHT}, HEIGHT / 20.0F);
        const net_geometry net = net_fit(area, 1, size, false);
        const cube_scheme scheme = round < 2 ? scheme_western() : scheme_japanese();
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            const draw_point middle = rect_middle(net_sticker_rect(&net, sticker));
            const uint8_t *pixel = offscreen_pixel(&target, middle.x, middle.y);
            const int value = view->you.view->cube->stickers[sticker];
            CU_ASSERT_EQUAL((rgb_colour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]),
                            swatch_at(scheme.colour[value]).rgb);
        }
        screen_close(view);
    }
    offscreen_close(&target);
}

SUITE(TEST(every_sticker_has_the_models_colour))
