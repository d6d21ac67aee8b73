/* What the commands do, and when they can. command.c lists them. */
#ifndef VIEWER_GAME_ACTIONS_H
#define VIEWER_GAME_ACTIONS_H

#include "viewer/game/command.h"

typedef void game_action(game_state *game, const game_command *command);
typedef bool game_condition(const game_state *game);

game_action act_turn, act_grab, act_settle, act_shuffle, act_reset, act_switch_size, act_practise;
game_action act_undo, act_redo, act_restore;
game_action act_hint, act_autosolve, act_replay, act_step_back, act_step_forward, act_go_to;
game_action act_take_shorter, act_keep_searching, act_way_back;
game_action act_copy_state, act_copy_moves, act_leaf, act_close_file;
game_action act_set, act_set_colour, act_next_choice, act_change_speed;
game_action act_toggle_overlay, act_toggle_panel, act_escape, act_dismiss;
game_action act_in_host, act_nothing;

game_condition can_undo, can_redo, can_restore, can_step_back, can_step_forward, can_replay;
game_condition can_go_to_end, can_keep_searching, can_copy_moves;
game_condition can_leaf_back, can_leaf_forward, can_close_file;
game_condition can_build_tables, can_cancel_tables;

#endif
