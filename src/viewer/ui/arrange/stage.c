#include "viewer/ui/arrange/stage.h"

#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/spoken.h"

#define ROOM_ABOVE_CUBE 0.07F /* of the stage's height, which notices can have for nothing */

draw_rect stage_under_notices(ui_state *ui, const place_view *place, draw_rect stage, float spare) {
    const bool is_full =
        place->fills_stage || ui->view->advice->teaching; /* of a rotation's arrow */
    spare += is_full ? 0 : ROOM_ABOVE_CUBE * stage.height;
    const float covered =
        fminf(fmaxf(control_measure(ui, notices_draw, stage.width) - spare, 0), stage.height / 2);
    return rect_row(stage, stage.y + covered, stage.height - covered);
}

void stage_draw(ui_state *ui, const place_view *place, draw_rect stage) {
    ui->canvas.section = SECTION_STAGE;
    const draw_rect cube = ui->layout.stage =
        place->stage != NULL ? place->stage(ui, stage) : stage;
    const bool has_room = cube.width > 0 && cube.height > 0;
    ui->shows_scene =
        has_room && (place->is_never_flat || ui_setting(ui, SETTING_VIEW) != VIEW_FLAT);
    if (ui->shows_scene) {
        /* The picture of the game's own cube may be behind its moves. */
        const cube_state *told = ui->view->place->show != NULL ? &ui->look.cube : ui->view->cube;
        canvas_describe_as(&ui->canvas, cube, ROLE_IMAGE,
                           spoken_cube(&ui->palette.names, told, false).text);
    } else if (has_room) {
        const float margin = 0.04F * fminf(cube.width, cube.height);
        net_draw(ui, rect_inset(cube, margin), &ui->look, net_cutout_options(ui));
    }
    if (has_room) {
        depths_draw(ui, cube);
    }
    notices_draw_confetti(ui, cube.width > 0 ? cube : stage);
}
