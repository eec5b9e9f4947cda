#include "formats/encoding.h"

#include "base/utf8.h"
#include "formats/words.h"

#include <stdlib.h>
#include <string.h>

typedef struct Letter {
    uint32_t code;
    size_t size; /* 0 if the bytes make no letter */
} Letter;

static uint32_t byte_at(Bytes bytes, size_t index) {
    return index < bytes.size ? (uint8_t)bytes.data[index] : 0;
}

static uint32_t unit_at(const Decoded *decoded, size_t index) {
    const size_t high = decoded->encoding == ENCODING_UTF16_BIG ? 0 : 1;
    return byte_at(decoded->bytes, index + high) << 8 | byte_at(decoded->bytes, index + 1 - high);
}

static Letter read_utf16(const Decoded *decoded, size_t index) {
    const size_t left = decoded->bytes.size - index;
    const uint32_t first = unit_at(decoded, index);
    const uint32_t second = unit_at(decoded, index + 2);
    if (first < 0xD800 || first >= 0xE000) {
        return (Letter){first, left >= 2 ? 2 : 0};
    }
    const bool is_pair = left >= 4 && first < 0xDC00 && second >= 0xDC00 && second < 0xE000;
    return (Letter){0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF)), is_pair ? 4 : 0};
}

static Letter read_shift_jis(const Host *host, Bytes bytes, size_t index) {
    const uint32_t first = byte_at(bytes, index);
    if (first < 0x80) {
        return (Letter){first, 1};
    }
    const size_t size = first >= 0xA1 && first <= 0xDF ? 1 : 2; /* half-width kana take one */
    const uint32_t both = size == 1 ? first : first << 8 | byte_at(bytes, index + 1);
    const uint32_t code = index + size <= bytes.size ? host->from_shift_jis((uint16_t)both) : 0;
    return (Letter){code, code != 0 ? size : 0};
}

static Letter read_letter(const Host *host, const Decoded *decoded, size_t index) {
    if (decoded->encoding == ENCODING_UTF8) {
        const Utf8Char letter = utf8_read(&decoded->bytes.data[index]);
        return (Letter){letter.code, letter.is_valid ? letter.size : 0};
    }
    return decoded->encoding == ENCODING_SHIFT_JIS ? read_shift_jis(host, decoded->bytes, index)
                                                   : read_utf16(decoded, index);
}

static bool convert(const Host *host, Decoded *decoded, size_t *line, Message *error) {
    size_t length = 0;
    uint32_t previous = 0;
    *line = 1;
    for (size_t index = 0; index < decoded->bytes.size;) {
        const Letter letter = read_letter(host, decoded, index);
        if (letter.size == 0 || letter.code == 0) {
            const Phrase unknown = {
                {"the text is not valid UTF-8, UTF-16 or Shift_JIS; save it as UTF-8",
                 "文字コードを判別できません。UTF-8 で保存してください"}};
            message_set(error, letter.size == 0 ? unknown : NOT_TEXT);
            return false;
        }
        *line += letter.code == '\r' || (letter.code == '\n' && previous != '\r');
        length += utf8_write(letter.code, &decoded->text[length]);
        previous = letter.code;
        index += letter.size;
    }
    decoded->text[length] = '\0';
    return true;
}

bool decode_text(const Host *host, Bytes bytes, Decoded *decoded, size_t *line, Message *error) {
    const uint32_t mark = byte_at(bytes, 0) << 8 | byte_at(bytes, 1);
    *decoded = (Decoded){bytes, ENCODING_UTF8, malloc(3 * bytes.size + 1)};
    *line = 1;
    if (decoded->text == NULL) {
        message_set(error, OUT_OF_MEMORY);
        return false;
    }
    if (mark == 0xFFFE || mark == 0xFEFF) {
        decoded->encoding = mark == 0xFFFE ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    }
    if (convert(host, decoded, line, error)) {
        return true;
    }
    /* Shift_JIS has no mark. It is the guess only for what cannot be UTF-8. */
    if (decoded->encoding == ENCODING_UTF8 && mark != 0xEFBB) {
        const size_t line_as_utf8 = *line;
        decoded->encoding = ENCODING_SHIFT_JIS;
        if (convert(host, decoded, line, error)) {
            return true;
        }
        *line = *line > line_as_utf8 ? *line : line_as_utf8; /* the better guess got further */
    }
    free(decoded->text);
    decoded->text = NULL;
    return false;
}

static size_t offset_in_file(const Host *host, const Decoded *decoded, size_t offset_in_text) {
    size_t index = 0;
    for (size_t at = 0; at < offset_in_text; at += utf8_read(&decoded->text[at]).size) {
        index += read_letter(host, decoded, index).size;
    }
    return index;
}

static size_t write_unit(uint32_t unit, bool high_byte_first, char *out) {
    out[high_byte_first ? 0 : 1] = (char)(unit >> 8);
    out[high_byte_first ? 1 : 0] = (char)unit;
    return 2;
}

/* Returns the number of bytes written: 0 if the encoding lacks the letter. */
static size_t write_letter(const Host *host, Encoding encoding, uint32_t code, char *out) {
    if (encoding == ENCODING_UTF8) {
        return utf8_write(code, out);
    }
    if (encoding == ENCODING_SHIFT_JIS) {
        const uint16_t bytes = code < 0x80 ? (uint16_t)code : host->to_shift_jis(code);
        /* Some letters would come back as a look-alike, which is another file name. */
        if (code >= 0x80 && (bytes < 0x80 || host->from_shift_jis(bytes) != code)) {
            return 0;
        }
        out[0] = (char)bytes;
        return bytes > 0xFF ? write_unit(bytes, true, out) : 1;
    }
    const bool is_big = encoding == ENCODING_UTF16_BIG;
    if (code < 0x10000) {
        return write_unit(code, is_big, out);
    }
    return write_unit(0xD800 | (code - 0x10000) >> 10, is_big, out) +
           write_unit(0xDC00 | (code & 0x3FF), is_big, &out[2]);
}

bool splice_text(const Host *host, const Decoded *decoded, size_t start, size_t end,
                 const char *replacement, Bytes *result, Message *error) {
    const Bytes old = decoded->bytes;
    char *data = malloc(old.size + 2 * strlen(replacement) + 1);
    if (data == NULL) {
        message_set(error, OUT_OF_MEMORY);
        return false;
    }
    size_t size = offset_in_file(host, decoded, start);
    memcpy(data, old.data, size);
    for (const char *next = replacement; *next != '\0'; next += utf8_read(next).size) {
        const Utf8Char letter = utf8_read(next);
        const size_t written = write_letter(host, decoded->encoding, letter.code, &data[size]);
        if (written == 0 || !letter.is_valid) {
            MESSAGE_FORMAT(error, "the file's encoding has no '%.*s'; save the file as UTF-8",
                           "このファイルの文字コードには '%.*s' がありません。UTF-8 "
                           "で保存し直してください",
                           (int)letter.size, next);
            free(data);
            return false;
        }
        size += written;
    }
    const size_t rest = offset_in_file(host, decoded, end);
    memcpy(&data[size], &old.data[rest], old.size - rest + 1);
    *result = (Bytes){data, size + old.size - rest};
    return true;
}
