// Setting up, and the questions about a single position.
#include "kernel.h"

#if defined(__x86_64__)
#include <cpuid.h>
#endif

// Whether this CPU and its operating system can run the x86-64-v3 build.
size_t tk_has_avx2(void) {
#if defined(__x86_64__)
    unsigned eax, ebx, ecx, edx;
    const unsigned basic = bit_FMA | bit_MOVBE | bit_OSXSAVE | bit_AVX | bit_F16C;
    const unsigned extended = bit_BMI | bit_AVX2 | bit_BMI2;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || (ecx & basic) != basic) return 0;
    __asm__("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    const unsigned saves_vectors = 6; // the system keeps the SSE and AVX registers across a switch
    if ((eax & saves_vectors) != saves_vectors) return 0;
    return __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) && (ebx & extended) == extended;
#else
    return 0;
#endif
}

void tk_build_bearoff(Bearoff *table) { build_bearoff(table); }

void tk_widen(Net *net) { widen(net); }

void tk_prepare(Context *context, const Net *net, const Bearoff *table) {
    Evaluator *evaluator = &context->evaluator;
    bool is_first_time = !evaluator->salt;
    if (is_first_time) count_escapes(&evaluator->escapes);
    evaluator->salt = mixed(evaluator->salt) | 1;
    evaluator->rules = context->rules;
    evaluator->net = net;
    evaluator->bearoff = table;
}

static Owed owed_with(const Context *context, size_t die, size_t other_die) {
    return (Owed){context->owed.due, context->owed.steps, (int)die, (int)other_die};
}

size_t tk_plays(Context *context, size_t die, size_t other_die, Position *results) {
    Plays *plays = &context->evaluator.plays;
    Owed owed = owed_with(context, die, other_die);
    generate_plays(&context->rules, &context->position, &owed, plays);
    for (int i = 0; i < plays->count; i++) results[i] = plays->results[i];
    return (size_t)plays->count;
}

size_t tk_rank(Context *context, size_t die, size_t other_die, Candidate *candidates) {
    Owed owed = owed_with(context, die, other_die);
    return (size_t)rank_plays(&context->evaluator, &context->stakes, &context->position, &owed,
                              &context->effort, candidates);
}

void tk_hand_over(Context *context, size_t die, size_t other_die, Handover *handover) {
    handover->owed = owed_with(context, die, other_die);
    handover->position = context->position;
    int used = dice_used(&context->evaluator, &context->position, &handover->owed);
    handover->changes_side = hand_over(&context->rules, &handover->position, &handover->owed, used);
}

void tk_evaluate(Context *context, CubeValue *value) {
    Value found =
        search(&context->evaluator, &context->stakes, &context->position, context->effort.plies);
    *value = (CubeValue){
        .chances = found.chances,
        .no_double = found.equities.at[PRESENT_CUBE][context->stakes.owner],
        .double_take = found.equities.at[DOUBLED_CUBE][HIS],
    };
}

void tk_trials(Context *context, const TrialSettings *settings, size_t first, size_t count,
               Trial *results) {
    Rollout rollout = {
        .evaluator = &context->evaluator,
        .candidates = context->candidates,
        .turns = &context->turns,
        .settings = settings,
        .effort = &context->effort,
        .stakes = &context->stakes,
        .position = &context->position,
    };
    context->evaluator.is_in_rollout = true;
    for (size_t i = 0; i < count; i++) results[i] = play_trial(&rollout, (uint32_t)(first + i));
    context->evaluator.is_in_rollout = false;
}

size_t tk_evaluations(const Context *context) { return context->evaluator.evaluations; }

size_t tk_take_overflow(Context *context) {
    Plays *plays = &context->evaluator.plays;
    bool overflowed = plays->overflowed;
    plays->overflowed = false;
    return overflowed;
}

void tk_encode(const Context *context, const Position *positions, size_t count, float *inputs) {
    static const Position empty;
    const Net *net = context->evaluator.net;
    for (size_t n = 0; n < count; n++, inputs += input_count(net)) {
        Changes changes;
        board_changes(&empty, &positions[n], &changes);
        for (int i = 0; i < BOARD_INPUTS; i++) inputs[i] = 0;
        for (int i = 0; i < changes.count; i++) inputs[changes.row[i]] += changes.amount[i];
        Inputs computed;
        compute_inputs(&context->rules, &context->evaluator.escapes, &positions[n], &computed);
        for (int i = 0; i < net->computed_count; i++)
            inputs[BOARD_INPUTS + i] = input_at(&computed, net->computed_offsets[i]);
    }
}
