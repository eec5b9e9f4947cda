#include "ui/digits.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 9 }; /* they tell any two floats apart */

static Digits with_extra_digits(double number, int extra) {
    const double size = fabs(number);
    int count = 2;
    for (int power = 10; size >= power && size < 1e7; power *= 10) {
        count++;
    }
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.*g",
             count + extra < MOST_DIGITS ? count + extra : MOST_DIGITS, number + 0.0);
    return digits;
}

Digits few_digits(double number) {
    return with_extra_digits(number, 0);
}

Inequality inequality(double left, double right, double margin) {
    Inequality shown = {few_digits(right), few_digits(right), margin > 0};
    if (margin == 0) {
        return shown;
    }
    for (int extra = 0; extra < MOST_DIGITS; extra++) {
        const Inequality longer = {with_extra_digits(left, extra), with_extra_digits(right, extra),
                                   shown.holds};
        const double seen = strtod(longer.right.text, NULL) - strtod(longer.left.text, NULL);
        if (shown.holds ? seen > 0 : seen < 0) {
            return longer;
        }
    }
    /* Too close for digits, so the difference is spelt out, as in "5 - 1e-30 < 5". */
    snprintf(shown.left.text, sizeof shown.left.text, "%.16s %c %.16s", few_digits(right).text,
             shown.holds ? '-' : '+', few_digits(fabs(margin)).text);
    return shown;
}
