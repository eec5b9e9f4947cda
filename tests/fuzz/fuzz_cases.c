/* Any text is refused with a message, or gives a case that can be written and read back, and on
 * which the library and the oracle agree. */
#include "fuzz.h"

#include "support/oracle.h"
#include "support/random_cases.h"

static void check_case(const Case *pair) {
    char text[CASE_TEXT_SIZE];
    Case again;
    Message error;
    format_case(pair, text);
    insist(parse_case(slice_of(text), &again, &error));
    insist(figure_equals(&pair->figures[0], &again.figures[0]));
    insist(figure_equals(&pair->figures[1], &again.figures[1]));

    const HitShape a = figure_shape(&pair->figures[0]);
    const HitShape b = figure_shape(&pair->figures[1]);
    Oracle *oracle = oracle_new();
    const Truth truth = oracle_judge(oracle, a, pair->moves[0], b, pair->moves[1]);
    oracle_free(oracle);
    const HitSweep sweep = sweep_case(pair);
    insist(sweep.hit == (truth == TRUTH_HIT));
    insist(sweep.time >= 0 && sweep.time <= 1);
    insist(fabs(vec_length(vec_from(hit_contact(a, b).normal)) - 1) < 1e-6);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = terminated_copy(data, size);
    Case pair;
    Message error;
    message_clear(&error);
    if (parse_case(case_in_line(slice_of(text)), &pair, &error)) {
        check_case(&pair);
    } else {
        insist(!message_is_empty(&error));
    }
    free(text);
    return 0;
}
