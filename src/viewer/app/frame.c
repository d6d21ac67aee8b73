/* From the game to the screen: the overlay and the scene, and whether they differ from the last. */
#include "viewer/app/app.h"

#include <string.h>

static scene_colour in_scene(draw_colour colour) {
    return (scene_colour){colour.red, colour.green, colour.blue};
}

cube_scene frame_scene(const app_state *app, draw_rect area) {
    const ui_state *ui = &app->ui;
    cube_scene scene = {.look = ui->look,
                        .camera = app->hand.camera,
                        .area = {area.x, area.y, area.width, area.height},
                        .accent = in_scene(ui->theme.accent),
                        .symbols = ui->palette.symbols,
                        .hidden_faces = game_setting(app->game, SETTING_HIDDEN_FACES) != 0,
                        .front_mark = ui->shows_front_mark};
    for (int value = 0; value < FACE_COUNT; value++) {
        scene.palette[value] = in_scene(colour_of(ui->palette.rgb[value]));
        scene.symbol[value] = ui->palette.scheme.colour[value];
    }
    scene.palette[STICKER_BLANK] = in_scene(theme_dark().blank);
    if (gesture_preview(&app->hand, &scene.look)) {
        scene.look.arrow.turns = 0;
        scene.look.home = (sticker_set){0};
    }
    return scene;
}

render_frame frame_compose(app_state *app, window_size size) {
    ui_state *ui = &app->ui;
    app->hand.reduced_motion = game_setting(app->game, SETTING_REDUCED_MOTION) != 0;
    ui_build(ui, (float)size.width, (float)size.height, size.pixel_ratio);
    app->scene = frame_scene(app, ui_stage(ui));
    return (render_frame){.width = size.width,
                          .height = size.height,
                          .background = ui->theme.background,
                          .glow = ui->theme.glow,
                          .scene = ui->shows_scene ? &app->scene : NULL,
                          .overlay = &ui->canvas.list};
}

/* Copies `now` over `before`, and says whether that changed it. Padding that differs costs no more
 * than a frame drawn in vain. */
static bool renew(void *before, const void *now, size_t size) {
    const bool differs = memcmp(before, now, size) != 0;
    if (differs) {
        memcpy(before, now, size);
    }
    return differs;
}

static bool has_changed(app_state *app, const render_frame *frame) {
    draw_list *before = &app->drawn.list;
    const draw_list *now = frame->overlay;
    bool changed = !app->drawn.valid;
    changed |= renew(&app->drawn.frame, frame, sizeof *frame);
    changed |= frame->scene != NULL && renew(&app->drawn.scene, frame->scene, sizeof(cube_scene));
    changed |= renew(&before->count, &now->count, sizeof now->count);
    changed |= renew(before->commands, now->commands, now->count * sizeof(draw_command));
    changed |= renew(before->text, now->text, now->text_length);
    app->drawn.valid = true;
    return changed;
}

bool frame_present(app_state *app) {
    const window_size size = window_measure(&app->window);
    if (!window_is_visible(&app->window) || size.width <= 0 || size.height <= 0) {
        return false;
    }
    const render_frame frame = frame_compose(app, size);
    window_show_hand(&app->window, ui_points_at_control(&app->ui));
    if (!has_changed(app, &frame)) {
        return false;
    }
    renderer_draw(app->painter, &frame);
    SDL_GL_SwapWindow(app->window.handle);
    return true;
}
