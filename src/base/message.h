/* Text for people. Each form takes both languages at once, so neither can be forgotten. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include "base/base.h"

#include <stdbool.h>

typedef enum Language { ENGLISH, JAPANESE, LANGUAGE_COUNT } Language;

/* Fixed text, for tables: {{"Quit", "終了"}}. */
typedef struct Phrase {
    const char *in[LANGUAGE_COUNT];
} Phrase;

/* Fixed text, in place. As a format string, the compiler checks both wordings. */
#define SAY(language, english, japanese) ((language) == JAPANESE ? (japanese) : (english))

static const Phrase OUT_OF_MEMORY = {{"out of memory", "メモリが足りません"}};

enum { MESSAGE_SIZE = PATH_SIZE + 512 };

/* Composed text, usually an error. It keeps both languages, so L can switch it on screen. */
typedef struct Message {
    char in[LANGUAGE_COUNT][MESSAGE_SIZE];
} Message;

void message_set(Message *message, Phrase phrase);

/* Both wordings take the same arguments in the same order. */
#define MESSAGE_FORMAT(message, english, japanese, ...)                                            \
    (message_format_in(message, ENGLISH, english, __VA_ARGS__),                                    \
     message_format_in(message, JAPANESE, japanese, __VA_ARGS__))

void message_format_in(Message *message, Language language, const char *format, ...) PRINTF_LIKE(3);

/* Puts the place of an error, such as "tuning.ini:12: ", in front of its cause. */
void message_prefix(Message *message, const char *format, ...) PRINTF_LIKE(2);

/* Puts what failed in front of why. */
void message_introduce(Message *message, Phrase what);

static inline bool message_is_empty(const Message *message) {
    return message->in[ENGLISH][0] == '\0';
}

static inline void message_clear(Message *message) {
    message_set(message, (Phrase){{"", ""}});
}

#endif
