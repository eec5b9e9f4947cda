/* Paths as text. Both kinds of slash separate folders. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/message.h"

/* What follows the last slash. */
const char *path_name(const char *path);

/* An absolute `name` ignores the folder. False if the result would be too long. */
bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Message *error);

/* The same, in the folder that holds `file`. */
bool path_beside(char path[PATH_SIZE], const char *file, const char *name, Message *error);

#endif
