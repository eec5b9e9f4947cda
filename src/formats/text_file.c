#include "formats/text_file.h"

#include "formats/growing.h"

#include <stdlib.h>
#include <string.h>

bool text_file_read(const Host *host, const char *path, size_t max_size, Decoded *file,
                    Message *error) {
    Bytes bytes;
    size_t line = 0;
    *file = (Decoded){0};
    if (!host->read_file(path, max_size, &bytes, error)) {
        return false;
    }
    if (!decode_text(host, bytes, file, &line, error)) {
        message_prefix(error, "%s:%zu: ", path, line);
        free(bytes.data);
        *file = (Decoded){0};
        return false;
    }
    return true;
}

static bool continues_letter(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

bool text_file_changed(const Host *host, const Decoded *file, const char *text, Bytes *result,
                       Message *error) {
    size_t start = 0;
    while (text[start] != '\0' && text[start] == file->text[start]) {
        start++;
    }
    while (continues_letter(text[start])) {
        start--;
    }
    size_t old_end = strlen(file->text);
    size_t end = strlen(text);
    while (end > start && old_end > start && text[end - 1] == file->text[old_end - 1]) {
        end--;
        old_end--;
    }
    while (continues_letter(text[end])) {
        end++;
        old_end++;
    }
    TextBuilder builder = {0};
    Bytes middle = {0};
    text_add_slice(&builder, (Slice){&text[start], &text[end]});
    const bool ok = text_finish(&builder, &middle, error) &&
                    splice_text(host, file, start, old_end, middle.data, result, error);
    free(middle.data);
    return ok;
}

void text_file_free(Decoded *file) {
    free(file->bytes.data);
    free(file->text);
    *file = (Decoded){0};
}
