#include "viewer/game/places/my_cube/viewfinder.h"

#include "core/scan/grid.h"
#include "core/scan/likeness.h"

#define MOST_DRIFT 0.12F /* of the face's width. A hand is never quite still */

enum { MOST_GAP_MS = 250 }; /* for which the face may be lost, as it is in a blurred frame */

void viewfinder_start(cube_viewfinder *finder, game_jobs *jobs) {
    if (!finder->on) {
        *finder = (cube_viewfinder){.on = true};
        jobs_ask(jobs, (job_request){.kind = JOB_CAMERA});
    }
}

void viewfinder_stop(cube_viewfinder *finder, game_jobs *jobs) {
    if (finder->on) {
        jobs_cancel(jobs, JOB_CAMERA);
    }
    sighting_free(&finder->frame);
    *finder = (cube_viewfinder){.has_failed = finder->has_failed};
}

static float distance(draw_point a, draw_point b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

/* Which corner comes first may change as the face tilts, so each is matched with the nearest. */
static bool is_near(const scan_grid *grid, const scan_grid *anchor) {
    const float allowed = MOST_DRIFT * distance(anchor->corners[0], anchor->corners[1]);
    int near = 0;
    for (int i = 0; i < GRID_CORNERS; i++) {
        for (int j = 0; j < GRID_CORNERS; j++) {
            near += distance(grid->corners[i], anchor->corners[j]) <= allowed;
        }
    }
    return grid->size == anchor->size && near == GRID_CORNERS;
}

static void track(cube_viewfinder *finder, game_time now, bool was_in_sight) {
    const scan_grid *grid = &finder->frame.grid;
    finder->face = grid_sample(&finder->frame.image, grid);
    if ((!was_in_sight && now - finder->seen_at > MOST_GAP_MS) || !is_near(grid, &finder->anchor) ||
        !faces_alike(&finder->face, &finder->anchor_face)) {
        finder->anchor = *grid;
        finder->anchor_face = finder->face;
        finder->steady_since = now;
    }
    finder->seen_at = now;
}

void viewfinder_receive(cube_viewfinder *finder, game_services *services, job_result *result) {
    if (result->kind != JOB_CAMERA || !finder->on) {
        return;
    }
    const bool was_in_sight = finder->frame.grid.size != 0;
    sighting_free(&finder->frame);
    if (result->ended) {
        *finder = (cube_viewfinder){.has_failed = true,
                                    .problem = short_text_capital(result->error.message)};
        short_text_add(&finder->problem, ".");
        return;
    }
    finder->frame = result->sighting;
    finder->stamp = ++services->pictures;
    result->sighting = (cube_sighting){0};
    if (finder->frame.grid.size != 0) {
        track(finder, services->now, was_in_sight);
    }
}

float viewfinder_steadiness(const cube_viewfinder *finder) {
    return finder->frame.grid.size == 0
               ? 0
               : (float)fmin((finder->seen_at - finder->steady_since) / STEADY_MS, 1);
}

void viewfinder_wait_again(cube_viewfinder *finder) {
    finder->steady_since = finder->seen_at;
}
