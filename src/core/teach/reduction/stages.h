/* The stages that make a 4x4 or a 5x5 into a 3x3. The tutor and the course share their cases. */
#ifndef CORE_TEACH_REDUCTION_STAGES_H
#define CORE_TEACH_REDUCTION_STAGES_H

#include "core/teach/course_case.h"

extern const course_case centre_cases_of_4x4[3], edge_cases_of_4x4[3];
extern const course_case flip_parity_cases[2], swap_parity_cases[3];
extern const teach_stage first_centres_of_4x4, last_centres_of_4x4, edges_of_4x4;
extern const teach_stage flip_parity_of_4x4, swap_parity_of_4x4;

extern const course_case centre_cases_of_5x5[4], edge_cases_of_5x5[2], edge_parity_cases[1];
extern const teach_stage first_centres_of_5x5, last_centres_of_5x5, edges_of_5x5;
extern const teach_stage edge_parity_of_5x5;

#endif
