/* What F1 shows: the scene's keys, then those that all scenes share. */
#ifndef APP_KEY_LIST_H
#define APP_KEY_LIST_H

#include "app/app.h"

/* The key that was pressed, or that of the list's button that was clicked. */
Key key_list_key(const App *app, const Input *input);

void key_list_draw(const App *app, DrawList *list);

#endif
