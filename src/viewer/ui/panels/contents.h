/* What the panels hold. */
#ifndef VIEWER_UI_PANELS_CONTENTS_H
#define VIEWER_UI_PANELS_CONTENTS_H

#include "viewer/ui/controls.h"

ui_content commands_draw;
ui_content settings_draw;
ui_content goals_draw;
ui_content sizes_draw;
ui_content menu_draw;
ui_content menu_draw_for_phone;

#endif
