#include "exact.h"

#include <string.h>

static void trim(Exact *number) {
    while (number->count > 0 && number->digits[number->count - 1] == 0) {
        number->count--;
    }
    if (number->count == 0) {
        number->sign = 0;
    }
}

Exact hitlab_exact(float finite_value) {
    uint32_t bits = 0;
    memcpy(&bits, &finite_value, sizeof bits);
    const uint32_t exponent = (bits >> 23) & 0xFF;
    const uint64_t mantissa = (bits & 0x7FFFFF) | (exponent > 0 ? 0x800000U : 0);
    /* The value is mantissa * 2^(exponent - 150). Five digits down, that power is never negative.
     */
    const uint32_t power = (exponent > 0 ? exponent : 1) + 5 * 32 - 150;
    const uint64_t shifted = mantissa << (power % 32);
    Exact number = {.sign = bits >> 31 ? -1 : 1,
                    .lowest = (int32_t)(power / 32) - 5,
                    .count = 2,
                    .digits = {(uint32_t)shifted, (uint32_t)(shifted >> 32)}};
    trim(&number);
    return number;
}

static int64_t digit_at(const Exact *number, int32_t place) {
    const int32_t index = place - number->lowest;
    return index >= 0 && index < number->count ? number->digits[index] : 0;
}

/* The first digit that differs, from the top, tells which is larger in size. */
static bool is_smaller(const Exact *a, const Exact *b, int32_t lowest, int32_t end) {
    int32_t place = end - 1;
    while (place > lowest && digit_at(a, place) == digit_at(b, place)) {
        place--;
    }
    return digit_at(a, place) < digit_at(b, place);
}

Exact hitlab_exact_add(Exact a, Exact b) {
    if (a.sign == 0 || b.sign == 0) {
        return a.sign == 0 ? b : a;
    }
    const int32_t lowest = a.lowest < b.lowest ? a.lowest : b.lowest;
    const int32_t a_end = a.lowest + a.count;
    const int32_t b_end = b.lowest + b.count;
    const int32_t end = (a_end > b_end ? a_end : b_end) + 1;
    const Exact *large = is_smaller(&a, &b, lowest, end) ? &b : &a;
    const Exact *small = large == &a ? &b : &a;
    const int64_t direction = a.sign == b.sign ? 1 : -1;

    Exact sum = {.sign = large->sign, .lowest = lowest, .count = end - lowest};
    int64_t carry = 0;
    for (int32_t place = lowest; place < end; place++) {
        const int64_t total = digit_at(large, place) + direction * digit_at(small, place) + carry;
        sum.digits[place - lowest] = (uint32_t)total;
        carry = total < 0 ? -1 : total >> 32;
    }
    trim(&sum);
    return sum;
}

Exact hitlab_exact_subtract(Exact a, Exact b) {
    b.sign = -b.sign;
    return hitlab_exact_add(a, b);
}

Exact hitlab_exact_multiply(Exact a, Exact b) {
    Exact product = {
        .sign = a.sign * b.sign, .lowest = a.lowest + b.lowest, .count = a.count + b.count};
    for (int32_t i = 0; i < a.count; i++) {
        uint64_t carry = 0;
        for (int32_t j = 0; j < b.count; j++) {
            carry += (uint64_t)a.digits[i] * b.digits[j] + product.digits[i + j];
            product.digits[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        product.digits[i + b.count] = (uint32_t)carry;
    }
    trim(&product);
    return product;
}
