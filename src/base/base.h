/* The few facts that every part of the program agrees on. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

enum {
    SCREEN_WIDTH = 640,
    SCREEN_HEIGHT = 480,
    FRAMES_PER_SECOND = 60,
    PATH_SIZE = 1024, /* bytes of UTF-8, with the terminator */
};

typedef enum Status {
    STATUS_OK = 0,
    STATUS_FAILED = 1,    /* the machine let us down, or a verdict differed */
    STATUS_BAD_INPUT = 2, /* an option, a case or a tuning file is wrong */
} Status;

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Lets the compiler check a call's format string against its arguments. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

#endif
