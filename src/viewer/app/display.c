#include "viewer/app/display.h"

#include "viewer/scene/view.h"

#include <string.h>

enum { CUBE_PICTURE_SIZE = 1200, NET_PICTURE_WIDTH = 1600, NET_PICTURE_HEIGHT = 1220 };

rubik_status display_open(app_display *display, render_host host, const game_view *view,
                          const keymap *keys, rubik_error *error) {
    renderer_destroy(display->renderer);
    display->renderer = NULL;
    display->drawn.valid = false;
    const rubik_status status = renderer_create(host, &display->renderer, error);
    if (status == RUBIK_OK) {
        ui_prepare(&display->ui, view, keys, renderer_measurer(display->renderer));
    }
    return status;
}

static cube_scene scene_of(const ui_state *ui, const gesture *drag, draw_rect area) {
    cube_scene scene = {.look = ui->look,
                        .camera = drag->camera,
                        .area = area,
                        .accent = ui->theme.accent,
                        .symbols = ui->palette.symbols,
                        .hidden_faces = ui->view->settings->value[SETTING_HIDDEN_FACES] != 0,
                        .front_mark = ui->shows_front_mark};
    for (int value = 0; value < FACE_COUNT; value++) {
        scene.palette[value] = colour_of(ui->palette.rgb[value]);
        scene.symbol[value] = ui->palette.scheme.colour[value];
    }
    scene.palette[STICKER_BLANK] = theme_of(true).blank;
    if (gesture_preview(drag, &scene.look)) {
        scene.look.arrow.turns = 0;
        scene.look.home = (sticker_set){0};
    }
    return scene;
}

static render_frame compose(app_display *display, const gesture *drag) {
    const app_surface size = display->size;
    ui_state *ui = &display->ui;
    ui_build(ui, (ui_surface){(float)size.width, (float)size.height, size.scale, size.is_touch});
    display->scene = scene_of(ui, drag, ui_stage(ui));
    return (render_frame){.width = size.width,
                          .height = size.height,
                          .background = ui->theme.background,
                          .glow = ui->theme.glow,
                          .scene = ui->shows_scene ? &display->scene : NULL,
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

bool display_draw(app_display *display, const gesture *drag) {
    const render_frame frame = compose(display, drag);
    draw_list *before = &display->drawn.list;
    const draw_list *now = frame.overlay;
    bool changed = !display->drawn.valid;
    changed |= renew(&display->drawn.frame, &frame, sizeof frame);
    changed |= frame.scene != NULL && renew(&display->drawn.scene, frame.scene, sizeof(cube_scene));
    changed |= renew(&before->count, &now->count, sizeof now->count);
    changed |= renew(before->commands, now->commands, now->count * sizeof(draw_command));
    changed |= renew(before->text, now->text, now->text_length);
    display->drawn.valid = true;
    if (changed) {
        renderer_draw(display->renderer, &frame);
    }
    return changed;
}

/* The cube alone, or in the flat view its cutout. */
static render_frame bare_frame(app_display *display, cube_scene *scene) {
    ui_state *ui = &display->ui;
    const draw_rect all = {0, 0, (float)display->size.width, (float)display->size.height};
    render_frame frame = {
        .width = display->size.width, .height = display->size.height, .is_bare = true};
    if (ui_setting(ui, SETTING_VIEW) == VIEW_FLAT) {
        ui_build_net_picture(ui, all.width, all.height,
                             ui_setting(ui, SETTING_CUTOUT) == CUTOUT_FRONT);
        frame.overlay = &ui->canvas.list;
    } else {
        scene->look = (cube_look){.cube = *ui->view->cube};
        scene->front_mark = scene->hidden_faces = false;
        scene->area = view_area_to_fill(scene, rect_inset(all, fminf(all.width, all.height) / 25));
        frame.scene = scene;
    }
    return frame;
}

rubik_status display_capture(app_display *display, const gesture *drag, picture_subject subject,
                             picture *image, uint8_t **alpha, rubik_error *error) {
    ui_state *ui = &display->ui;
    render_frame frame = compose(display, drag);
    cube_scene scene = scene_of(ui, drag, (draw_rect){0, 0, CUBE_PICTURE_SIZE, CUBE_PICTURE_SIZE});
    if (subject == PICTURE_CUBE) {
        scene.look = (cube_look){.cube = *ui->view->cube};
        scene.front_mark = false;
        scene.camera.zoom = 1;
        frame = (render_frame){CUBE_PICTURE_SIZE,
                               CUBE_PICTURE_SIZE,
                               frame.background,
                               frame.glow,
                               &scene,
                               NULL,
                               false};
    } else if (subject == PICTURE_NET) {
        ui_build_net_picture(ui, NET_PICTURE_WIDTH, NET_PICTURE_HEIGHT, false);
        frame = (render_frame){NET_PICTURE_WIDTH,
                               NET_PICTURE_HEIGHT,
                               frame.background,
                               frame.background,
                               NULL,
                               frame.overlay,
                               false};
    } else if (subject == PICTURE_BARE) {
        frame = bare_frame(display, &scene);
    }
    const rubik_status status = renderer_capture_with_alpha(display->renderer, &frame, image,
                                                            frame.is_bare ? alpha : NULL, error);
    compose(display, drag); /* so that clicks find the buttons again */
    display->drawn.valid = false;
    return status;
}
