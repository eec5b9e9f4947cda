/* Whole files, with errors that name the file and the cause. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include "base/host.h"

/* Describes errno. Always returns false. */
bool file_error(const char *path, Message *error);

bool file_is_readable(const char *path, Message *error);
bool file_read(const char *path, size_t max_size, Bytes *bytes, Message *error);
bool file_write(const char *path, Bytes bytes, Message *error);
bool file_replace(const char *path, Bytes bytes, Message *error);

#endif
