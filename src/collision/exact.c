#include "exact.h"

#include <string.h>

static Exact blank_number(int32_t sign, int32_t lowest, int32_t count) {
    assert(count <= EXACT_MAX_DIGITS);
    const Exact number = {sign, lowest, count, {0}};
    return number;
}

static void trim(Exact *number) {
    while (number->count > 0 && number->digits[number->count - 1] == 0) {
        number->count--;
    }
    if (number->count == 0) {
        number->sign = 0;
    }
}

Exact hitlab_exact(float finite_value) {
    assert(is_finite(finite_value));
    uint32_t bits = 0;
    memcpy(&bits, &finite_value, sizeof bits);
    const uint32_t exponent = (bits >> 23) & 0xFF;
    const uint64_t mantissa = (bits & 0x7FFFFF) | (exponent > 0 ? 0x800000U : 0);
    /* The value is mantissa * 2^(exponent - 150). Five digits down, that power is never negative.
     */
    const uint32_t power = (exponent > 0 ? exponent : 1) + 5 * 32 - 150;
    const uint64_t shifted = mantissa << (power % 32);
    Exact number = blank_number(bits >> 31 ? -1 : 1, (int32_t)(power / 32) - 5, 2);
    number.digits[0] = (uint32_t)shifted;
    number.digits[1] = (uint32_t)(shifted >> 32);
    trim(&number);
    return number;
}

static int64_t digit_at(const Exact *number, int32_t place) {
    const int32_t index = place - number->lowest;
    return index >= 0 && index < number->count ? number->digits[index] : 0;
}

/* The first digit that differs, from the top, tells which is larger in size. */
static bool is_smaller_in_size(const Exact *a, const Exact *b, int32_t lowest, int32_t end) {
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
    const Exact *large = is_smaller_in_size(&a, &b, lowest, end) ? &b : &a;
    const Exact *small = large == &a ? &b : &a;
    const int64_t direction = a.sign == b.sign ? 1 : -1;

    Exact sum = blank_number(large->sign, lowest, end - lowest);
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
    Exact result = blank_number(a.sign * b.sign, a.lowest + b.lowest, a.count + b.count);
    for (int32_t i = 0; i < a.count; i++) {
        uint64_t carry = 0;
        for (int32_t j = 0; j < b.count; j++) {
            carry += (uint64_t)a.digits[i] * b.digits[j] + result.digits[i + j];
            result.digits[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        result.digits[i + b.count] = (uint32_t)carry;
    }
    trim(&result);
    return result;
}
