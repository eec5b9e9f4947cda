/* A sheet's sprites by name and by id, for work that looks up each sprite of another sheet. */
#ifndef FORMATS_SHEET_INDEX_H
#define FORMATS_SHEET_INDEX_H

#include "formats/name_table.h"
#include "formats/sheet.h"

typedef struct SheetIndex {
    const Sheet *sheet;
    NameTable table;
} SheetIndex;

/* Free its table afterwards, even if this fails. */
bool sheet_index(SheetIndex *index, const Sheet *sheet, Message *error);

/* NULL if there is none. */
Sprite *sprite_named(const SheetIndex *index, const Name *name);
Sprite *sprite_with_id(const SheetIndex *index, uint32_t id);

#endif
