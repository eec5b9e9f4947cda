/* The types and functions that every exported sheet header carries. */
#ifndef FORMATS_SHEET_PRELUDE_H
#define FORMATS_SHEET_PRELUDE_H

#include "formats/growing.h"

void add_sheet_prelude(TextBuilder *out);

#endif
