/* The cases that the name beside an algorithm may stand for. */
#ifndef CORE_TEACH_CFOP_CASE_NAMES_H
#define CORE_TEACH_CFOP_CASE_NAMES_H

#include "core/base/cursor.h"
#include "core/teach/cfop/case_table.h"

/* Whether the name may mean this case. */
bool case_has_name(const cfop_case *known, text_cursor name);

/* The case that a name means: "OLL 27", "Sune", "T-Perm", "Ua", "F2L #05". NULL if it means none.
 * `likely`, which may be NULL, settles a doubt: "27" is a pair or an OLL, and "H" an OLL or a PLL.
 */
const cfop_case *case_named(text_cursor name, const cfop_case *likely);

#endif
