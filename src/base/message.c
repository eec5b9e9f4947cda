#include "base/message.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Messages quote users' text, whose control codes and stray bytes must not reach a terminal. */
static void make_printable(char *text) {
    while (*text != '\0') {
        const Utf8Char next = utf8_read(text);
        const bool is_control = next.code < ' ' || (next.code >= 0x7F && next.code < 0xA0);
        if (!next.is_valid || is_control) {
            memset(text, next.code == '\t' ? ' ' : '?', next.size);
        }
        text += next.size;
    }
}

void message_format_in(Message *message, Language language, const char *format, ...) {
    char text[MESSAGE_SIZE]; /* apart from the message, which may be one of the arguments */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    make_printable(text);
    memcpy(message->in[language], text, strlen(text) + 1);
}

void message_set(Message *message, Phrase phrase) {
    for (Language language = ENGLISH; language < LANGUAGE_COUNT; language++) {
        message_format_in(message, language, "%s", phrase.in[language]);
    }
}

void message_prefix(Message *message, const char *format, ...) {
    char prefix[PATH_SIZE + 64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix, sizeof prefix, format, arguments);
    va_end(arguments);
    for (Language language = ENGLISH; language < LANGUAGE_COUNT; language++) {
        message_format_in(message, language, "%s%s", prefix, message->in[language]);
    }
}

void message_introduce(Message *message, Phrase what) {
    for (Language language = ENGLISH; language < LANGUAGE_COUNT; language++) {
        message_format_in(message, language, "%s: %s", what.in[language], message->in[language]);
    }
}
