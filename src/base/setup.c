#include "base/setup.h"

#include <assert.h>
#include <string.h>

static size_t place_of(const Setup *setup, const char *name) {
    size_t place = 0;
    while (place < setup->given_count && strcmp(setup->given[place].option->name, name) != 0) {
        place++;
    }
    return place;
}

void setup_give(Setup *setup, OptionValue value) {
    const size_t place = place_of(setup, value.option->name);
    assert(place < MAX_OPTIONS);
    setup->given[place] = value;
    setup->given_count += place == setup->given_count;
}

uint64_t setup_number(const Setup *setup, const char *name, uint64_t otherwise) {
    const size_t place = place_of(setup, name);
    return place < setup->given_count ? setup->given[place].number : otherwise;
}

const char *setup_text(const Setup *setup, const char *name, const char *otherwise) {
    const size_t place = place_of(setup, name);
    return place < setup->given_count ? setup->given[place].text : otherwise;
}
