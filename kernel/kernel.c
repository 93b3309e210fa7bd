// Setting up, and the questions about a single position.
#include "kernel.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

size_t tk_context_size(void) { return sizeof(Context); }

size_t tk_bearoff_size(void) { return sizeof(Bearoff); }

// Whether this CPU and its operating system can run the x86-64-v3 build.
size_t tk_has_avx2(void) {
#if defined(__x86_64__)
    unsigned a, b, c, d;
    const unsigned basic = bit_FMA | bit_MOVBE | bit_OSXSAVE | bit_AVX | bit_F16C;
    const unsigned extended = bit_BMI | bit_AVX2 | bit_BMI2;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basic) != basic) return 0;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & 6) != 6) return 0;
    return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & extended) == extended;
#else
    return 0;
#endif
}

void tk_build_bearoff(Bearoff *table) { build_bearoff(table); }

void tk_widen(Net *net) { widen(net); }

void tk_prepare(Context *context, const Net *net, const Bearoff *table) {
    Evaluator *evaluator = &context->evaluator;
    if (!evaluator->salt) count_escapes(&evaluator->escapes);
    evaluator->salt = mixed(evaluator->salt) | 1;
    evaluator->rules = context->rules;
    evaluator->net = net;
    evaluator->bearoff = table;
}

size_t tk_plays(Context *context, size_t die, size_t other_die, Position *results) {
    Plays *plays = &context->evaluator.plays;
    generate_plays(&context->rules, &context->position, (int)die, (int)other_die, plays);
    for (int i = 0; i < plays->count; i++) results[i] = plays->results[i];
    return (size_t)plays->count;
}

size_t tk_rank(Context *context, size_t die, size_t other_die, Candidate *candidates) {
    Stakes stakes[] = {context->stakes, opposite_stakes(&context->stakes)};
    return (size_t)rank_plays(&context->evaluator, stakes, &context->position, (int)die,
                              (int)other_die, &context->effort, candidates);
}

void tk_evaluate(Context *context, CubeValue *value) {
    Stakes stakes[] = {context->stakes, opposite_stakes(&context->stakes)};
    Value found = search(&context->evaluator, stakes, &context->position, context->effort.plies);
    *value = (CubeValue){found.chances, found.equities.at[0][stakes[0].owner],
                         found.equities.at[1][HIS]};
}

size_t tk_evaluations(const Context *context) { return context->evaluator.evaluations; }

void tk_encode(const Context *context, const Position *positions, size_t count, float *inputs) {
    static const Position empty;
    for (size_t n = 0; n < count; n++, inputs += INPUTS) {
        Changes changes;
        board_changes(&empty, &positions[n], &changes);
        for (int i = 0; i < BOARD_INPUTS; i++) inputs[i] = 0;
        for (int i = 0; i < changes.count; i++) inputs[changes.input[i]] += changes.amount[i];
        compute_inputs(&context->rules, &context->evaluator.escapes, &positions[n],
                       inputs + BOARD_INPUTS);
    }
}
