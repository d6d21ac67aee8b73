/* The words and the buttons of each page of Faster. A window has them in its panel, and a phone as
 * its body and its foot. */
#ifndef VIEWER_UI_PLACES_TRAIN_PAGES_H
#define VIEWER_UI_PLACES_TRAIN_PAGES_H

#include "viewer/ui/places/train/parts.h"

/* What CFOP is, and in which order to learn it. */
ui_content pages_overview;
/* The cross or the whole F2L: the size and the colour. */
ui_content pages_sizes;
/* In which slot the cases of F2L come. It is empty for any other topic. */
ui_content pages_slot;
/* The case that is being looked at: beside the chart, and on a page of its own. */
ui_content pages_case_summary;
ui_content pages_case;
/* What came of an imported sheet. */
ui_content pages_sheet;
/* Importing, exporting and undoing. */
ui_content pages_own_algorithms;

/* Screen or real cube, and the button that starts the drill. */
ui_content pages_drill_foot;
/* On a phone that lies on its side, a chart scrolls its head away, so Back is in that foot. */
bool pages_foot_goes_back(const ui_state *ui);
ui_content pages_case_foot;
ui_content pages_sheet_foot;

#endif
