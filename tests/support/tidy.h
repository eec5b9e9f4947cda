/* In either language, no text may be cut off, run into other text, or need a letter that the font
 * lacks. */
#ifndef SUPPORT_TIDY_H
#define SUPPORT_TIDY_H

#include "support/rig.h"

void assert_tidy(Rig *rig);
void assert_tidy_after_each(Rig *rig, const char *keys);

#endif
