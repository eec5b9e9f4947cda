#include "base/path.h"

#include <stdio.h>
#include <string.h>

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

static bool is_absolute(const char *path) {
    return is_slash(path[0]) || (path[0] != '\0' && path[1] == ':' && is_slash(path[2]));
}

const char *path_name(const char *path) {
    size_t start = strlen(path);
    while (start > 0 && !is_slash(path[start - 1])) {
        start--;
    }
    return &path[start];
}

static bool join(char path[PATH_SIZE], const char *folder, size_t folder_length, const char *name,
                 Message *error) {
    const size_t kept = is_absolute(name) ? 0 : folder_length;
    const char *slash = kept == 0 || is_slash(folder[kept - 1]) ? "" : "/";
    if (snprintf(path, PATH_SIZE, "%.*s%s%s", (int)kept, folder, slash, name) >= PATH_SIZE) {
        MESSAGE_FORMAT(error, "%.60s...: the path is longer than %d bytes",
                       "%.60s...: パスが %d バイトを超えています", path, PATH_SIZE - 1);
        return false;
    }
    return true;
}

bool path_join(char path[PATH_SIZE], const char *folder, const char *name, Message *error) {
    return join(path, folder, strlen(folder), name, error);
}

bool path_beside(char path[PATH_SIZE], const char *file, const char *name, Message *error) {
    return join(path, file, (size_t)(path_name(file) - file), name, error);
}
