#include "viewer/game/places/my_cube/scanning.h"

#include "core/scan/grid.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/paint/paint.h"

const game_scanning *scanning_of(const game_view *view) {
    return view->states[PLACE_MY_CUBE];
}

int scanning_shown_side(const game_scanning *scanning) {
    return scanning->is_open ? scanning->opened : sides_first_in_doubt(&scanning->sides);
}

camera_aim scanning_aim(const game_scanning *scanning) {
    const cube_sides *sides = &scanning->sides;
    const int size = scanning->finder.frame.grid.size;
    const bool is_first = sides_count(sides, SIDE_MISSING) == FACE_COUNT;
    if (size == 0) {
        return AIM_NO_FACE;
    }
    if (!is_first && size != sides_size(sides)) {
        return AIM_OTHER_SIZE;
    }
    const int alike = sides_find_alike(sides, &scanning->finder.face);
    return alike == NO_SIDE                ? AIM_NEW_FACE
           : alike == scanning->just_taken ? AIM_JUST_TAKEN
                                           : AIM_SEEN_FACE;
}

static void note_change(game_scanning *scanning, game_jobs *jobs) {
    jobs_cancel(jobs, JOB_FIT);
    scanning->fit = FIT_DUE;
}

static void clear(game_scanning *scanning, game_jobs *jobs) {
    sides_clear(&scanning->sides);
    scanning->is_open = false;
    note_change(scanning, jobs);
}

/* ---- Sides coming in ---- */

static void take_frame(game_scanning *scanning, game_services *services) {
    cube_viewfinder *finder = &scanning->finder;
    const int index = sides_first(&scanning->sides, SIDE_MISSING);
    if (index != NO_SIDE && finder->frame.image.pixels != NULL) {
        sides_put(&scanning->sides, index, &finder->frame, finder->stamp);
        scanning->just_taken = index;
        note_change(scanning, &services->jobs);
    }
}

/* Once there are six, a photo can only replace one that is in doubt or that shows the same side. */
static int room_for(const cube_sides *sides, const cube_sighting *photo) {
    int index = sides_first(sides, SIDE_MISSING);
    index = index != NO_SIDE ? index : sides_first_in_doubt(sides);
    if (index == NO_SIDE && photo->grid.size != 0) {
        const scan_face face = grid_sample(&photo->image, &photo->grid);
        index = sides_find_alike(sides, &face);
    }
    return index;
}

static void take_photo(void *state, place_context *context, cube_sighting *photo) {
    game_scanning *scanning = state;
    game_services *services = context->services;
    const int index = room_for(&scanning->sides, photo);
    if (index == NO_SIDE) {
        notices_add(
            &services->notices, NOTICE_PLAIN,
            "%s was left out: six sides are in already. For another cube, start over in Scan.",
            photo->name.text);
        context->go_to = scanning->fit == FIT_SHOWN ? PLACE_PAINT : PLACE_MY_CUBE;
        return;
    }
    scanning->uses_photos = true;
    scanning->is_open = false;
    viewfinder_stop(&scanning->finder, &services->jobs);
    sides_put(&scanning->sides, index, photo, ++services->pictures);
    note_change(scanning, &services->jobs);
}

/* ---- Commands and keys ---- */

static void move_corner(cube_sides *sides, int index, int corner, int place) {
    const picture *image = &sides->of[index].seen.image;
    const int x = place / (CORNER_STEPS + 1);
    const int y = place % (CORNER_STEPS + 1);
    sides_move_corner(sides, index, corner,
                      (draw_point){(float)(x * image->width) / CORNER_STEPS,
                                   (float)(y * image->height) / CORNER_STEPS});
}

static void act_on_side(game_scanning *scanning, int index, int action, int value) {
    cube_sides *sides = &scanning->sides;
    scanning->is_open = action != SCANNING_CONFIRM && action != SCANNING_REMOVE;
    scanning->opened = index;
    if (action == SCANNING_CONFIRM) {
        sides_confirm(sides, index);
    } else if (action == SCANNING_REMOVE) {
        sides_remove(sides, index);
    } else if (action == SCANNING_SIZE && value >= 0 && value <= CUBE_MAX_SIZE - CUBE_MIN_SIZE) {
        sides_choose_size(sides, CUBE_MIN_SIZE + value);
    } else if (action >= SCANNING_CORNER && action < SCANNING_CORNER + GRID_CORNERS) {
        move_corner(sides, index, action - SCANNING_CORNER, value);
    }
}

static void act(game_scanning *scanning, place_context *context, int action, int value) {
    game_jobs *jobs = &context->services->jobs;
    switch (action) {
    case SCANNING_CAMERA:
        scanning->uses_photos = false;
        viewfinder_start(&scanning->finder, jobs);
        break;
    case SCANNING_PHOTOS:
        scanning->is_choosing = true;
        jobs_ask(jobs, (job_request){.kind = JOB_CHOOSE_FILES, .only_photos = true});
        break;
    case SCANNING_PAINT:
        notices_dismiss_topic(&context->services->notices, TOPIC_READING);
        context->go_to = PLACE_PAINT;
        context->then = (game_command){.id = COMMAND_IN_PLACE, .subject = PAINT_BY_HAND};
        break;
    case SCANNING_TAKE:
        take_frame(scanning, context->services);
        break;
    case SCANNING_OPEN:
        scanning->is_open =
            value >= 0 && value < FACE_COUNT && scanning->sides.of[value].state != SIDE_MISSING;
        scanning->opened = value;
        break;
    case SCANNING_CHECK:
        note_change(scanning, jobs);
        break;
    case SCANNING_CLEAR:
        clear(scanning, jobs);
        break;
    case SCANNING_RESUME:
        context->go_to = PLACE_FOLLOW;
        break;
    default:
        if (scanning_shown_side(scanning) != NO_SIDE) {
            act_on_side(scanning, scanning_shown_side(scanning), action, value);
            note_change(scanning, jobs);
        }
        break;
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_scanning *scanning = state;
    if (command->id == COMMAND_ESCAPE && context->view->panel == PANEL_NONE && scanning->is_open) {
        scanning->is_open = false;
        return true;
    }
    if (command->id == COMMAND_IN_PLACE) {
        act(scanning, context, command->subject, command->value);
    }
    return command->id == COMMAND_IN_PLACE;
}

static scanning_action usual_action(const game_scanning *scanning) {
    const int shown = scanning_shown_side(scanning);
    return shown == NO_SIDE                                   ? SCANNING_CHECK
           : scanning->sides.of[shown].state == SIDE_REPEATED ? SCANNING_REMOVE
                                                              : SCANNING_CONFIRM;
}

/* Whoever starts to type colours wants to paint. */
static bool take_key(void *state, place_context *context, const key_event *event) {
    game_scanning *scanning = state;
    if (event->released || event->repeated || event->modifiers != 0) {
        return false;
    }
    const bool adjusting = scanning_shown_side(scanning) != NO_SIDE;
    const int colour = paint_colour_typed(&context->view->palette.names, event);
    if (event->key == KEY_ENTER) {
        act(scanning, context, (int)usual_action(scanning), 0);
    } else if (event->key == KEY_SPACE && !adjusting) {
        act(scanning, context, SCANNING_TAKE, 0);
    } else if (event->key == 'f' || event->key == 'h') {
        act(scanning, context, event->key == 'f' ? SCANNING_PHOTOS : SCANNING_PAINT, 0);
    } else if (colour >= 0 && sides_count(&scanning->sides, SIDE_MISSING) == FACE_COUNT) {
        act(scanning, context, SCANNING_PAINT, 0);
        context->then.value = 1 + colour;
    } else {
        return false;
    }
    return true;
}

/* ---- The place ---- */

static void ask_for_fit(game_scanning *scanning, game_jobs *jobs) {
    job_request request = {.kind = JOB_FIT};
    for (int i = 0; i < FACE_COUNT; i++) {
        request.faces[i] = scanning->sides.of[i].face;
    }
    jobs_ask(jobs, request);
    scanning->fit = FIT_ASKED;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_scanning *scanning = state;
    cube_viewfinder *finder = &scanning->finder;
    game_jobs *jobs = &context->services->jobs;
    const bool adjusting = scanning_shown_side(scanning) != NO_SIDE;
    if (adjusting || scanning_aim(scanning) != AIM_NEW_FACE) {
        viewfinder_wait_again(finder);
    } else if (viewfinder_steadiness(finder) >= 1) {
        take_frame(scanning, context->services);
    }

    /* The camera is on only while it is needed. */
    const bool complete = sides_count(&scanning->sides, SIDE_READ) == FACE_COUNT;
    if (complete) {
        viewfinder_stop(finder, jobs);
    } else if (!scanning->uses_photos && finder->problem.text[0] == '\0') {
        viewfinder_start(finder, jobs);
    }

    if (complete && !adjusting && scanning->fit == FIT_DUE) {
        ask_for_fit(scanning, jobs);
    } else if (scanning->fit == FIT_CAME) {
        scanning->fit = FIT_SHOWN;
        context->go_to = PLACE_PAINT;
    }
    return TIME_NEVER;
}

static void receive(void *state, game_services *services, job_result *result) {
    game_scanning *scanning = state;
    viewfinder_receive(&scanning->finder, services, result);
    if (result->kind == JOB_FIT) {
        scanning->fit = result->status == RUBIK_OK ? FIT_CAME : FIT_SHOWN;
    } else if (result->kind == JOB_FOLLOW && scanning->fit == FIT_SHOWN) {
        clear(scanning, &services->jobs);
    } else if (result->kind == JOB_CHOOSE_FILES && scanning->is_choosing) {
        /* Like a photo's refusal, the chooser's trouble is of no use to whoever goes on by hand. */
        for (int i = 0; i < result->notice_count; i++) {
            const game_notice *notice = &result->notices[i];
            notices_add(&services->notices, notice->kind, "%s", notice->text)->topic =
                TOPIC_READING;
        }
        result->notice_count = 0;
    }
}

/* The pictures have done their work once their cube has gone to a lesson, too. */
static bool enter(void *state, place_context *context) {
    game_scanning *scanning = state;
    const game_paint *paint = paint_of(context->view);
    if (scanning->fit == FIT_SHOWN && (paint->accepted || paint->wants_rescan)) {
        clear(scanning, &context->services->jobs);
    }
    return true;
}

static void leave(void *state, place_context *context) {
    game_scanning *scanning = state;
    game_jobs *jobs = &context->services->jobs;
    viewfinder_stop(&scanning->finder, jobs);
    jobs_cancel(jobs, JOB_CHOOSE_FILES);
    scanning->is_choosing = false;
    if (scanning->fit == FIT_ASKED) {
        note_change(scanning, jobs);
    }
}

static void free_state(void *state) {
    game_scanning *scanning = state;
    sides_clear(&scanning->sides);
    sighting_free(&scanning->finder.frame);
}

/* My Cube opens where it was left. */
static place_id variant(const game_view *view) {
    const place_id last = view->left_at[TAB_MY_CUBE];
    if (last == PLACE_PAINT && paint_of(view)->accepted && view->tab != TAB_MY_CUBE) {
        return PLACE_MY_CUBE;
    }
    return last != PLACE_PLAY ? last : follow_is_under_way(view) ? PLACE_FOLLOW : PLACE_MY_CUBE;
}

static bool allows(const game_view *view, command_id command) {
    return command == COMMAND_PASTE || follow_allows(view, command);
}

static place_cube no_cube(const game_view *view) {
    (void)view;
    return (place_cube){.absent = "there is no cube until its six sides are in"};
}

/* The guesses that are shown are cube_colours. */
static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)look;
    const cube_scheme by_colour = scheme_western();
    *palette = palette_of(view->settings, &by_colour);
}

const game_place scanning_place = {.tab = TAB_MY_CUBE,
                                   .keeps_awake = true,
                                   .variant = variant,
                                   .state_size = sizeof(game_scanning),
                                   .free = free_state,
                                   .hides_cube = true,
                                   .enter = enter,
                                   .leave = leave,
                                   .command = take_command,
                                   .key = take_key,
                                   .photo = take_photo,
                                   .update = update,
                                   .receive = receive,
                                   .allows = allows,
                                   .other_cube = no_cube,
                                   .show = show};
