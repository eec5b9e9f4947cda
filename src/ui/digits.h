/* Numbers for reading: short, but never rounded into telling a lie. */
#ifndef UI_DIGITS_H
#define UI_DIGITS_H

#include <stdbool.h>

typedef struct Digits {
    char text[40];
} Digits;

/* One decimal at most; two digits of what is less than 1, so only 0 reads as 0. */
Digits few_digits(double number);

/* "left < right", with as many digits as it takes to see whether that holds. */
typedef struct Inequality {
    Digits left, right;
    bool holds;
} Inequality;

/* `margin` is right - left. Its sign decides, since the two sides may be rounded already. */
Inequality inequality(double left, double right, double margin);

#endif
