#ifndef PLATFORM_EVENTS_H
#define PLATFORM_EVENTS_H

#include "platform/window.h"
#include "ui/input.h"

/* Updates the input for the next step. It stops after one press or click; later ones stay in
 * SDL's queue. */
void events_read(Window *window, Input *input);

#endif
