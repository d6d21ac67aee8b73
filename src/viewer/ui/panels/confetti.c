/* One burst of confetti in the cube's colours. It is a function of the time alone. */
#include "viewer/ui/panels/panels.h"

enum { PIECES = 72 };

static float random_part(random_source *random) {
    return (float)random_below(random, 1000) / 1000;
}

void confetti_draw(ui_state *ui, draw_rect stage) {
    const game_time age = (ui->game->now - ui->game->celebrated_at) / CELEBRATION_MS;
    if (age <= 0 || age >= 1) {
        return;
    }
    const float time = (float)age;
    const float reach = fminf(stage.width, stage.height);
    const float flown = 1 - powf(1 - time, 4);
    const float opacity = fminf(fminf(time * 12, 1), (1 - time) * 3);
    const draw_point middle = rect_middle(stage);
    random_source random = {1};
    for (int i = 0; i < PIECES; i++) {
        const float angle = 6.2831853F * ((float)i + random_part(&random)) / PIECES;
        const float distance = reach * (0.3F + (0.1F + 0.28F * random_part(&random)) * flown);
        const float spin = angle + time * 14 * (random_part(&random) - 0.5F);
        const draw_point at = {middle.x + distance * cosf(angle),
                               middle.y + distance * sinf(angle) * 0.8F +
                                   reach * 0.2F * time * time};
        const draw_point half = {reach * 0.007F * cosf(spin), reach * 0.007F * sinf(spin)};
        canvas_line(ui, (draw_point){at.x - half.x, at.y - half.y},
                    (draw_point){at.x + half.x, at.y + half.y}, reach * 0.009F,
                    colour_faded(colour_of(ui->palette.rgb[i % FACE_COUNT]), opacity));
    }
}
