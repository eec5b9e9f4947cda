/* The rows of the F1 list, for each kind of document. */
#ifndef SCENES_EDIT_KEYS_H
#define SCENES_EDIT_KEYS_H

#include "ui/scene.h"

KeyList tuning_keys(void);
KeyList sheet_keys(void);

#endif
