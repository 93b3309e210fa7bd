// The flat interface, the same natively and in wasm. tavla.engine.kernel is its only caller.
//
// The kernel allocates nothing and keeps no state of its own. The caller hands it zeroed,
// 64-byte-aligned blocks, and positions and dice that the referee has accepted.
// Every argument is as wide as a pointer, so that one calling convention serves all.
#pragma once

#include "trials.h"

#if defined(_WIN32)
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// One thread's working memory. The caller writes the fields down to `owed`.
typedef struct {
    Rules rules;
    Stakes stakes; // of the side to roll in `position`
    Effort effort;
    Position position;
    Owed owed; // by the side to act in `position`; each call supplies the dice
    Evaluator evaluator;
    TurnCache turns;
    Candidate candidates[MAX_PLAYS];
} Context;

typedef struct {
    Chances chances;
    float no_double;
    float double_take;
} CubeValue;

// A position from self-play, with what the two nets should learn from it.
typedef struct {
    Position position;
    Chances estimate; // by the net
    Chances target;   // one roll ahead
    Position sibling; // where a close play would have led instead, or else `position` again
    Chances sibling_estimate;
    Chances sibling_target;
    float gap;         // the equity of the side to roll in `rival`, less that in `favoured`
    Position favoured; // after the best play of the roll that followed
    Position rival;    // after another
    int32_t side;      // which of the game's two sides is to roll in `position`: 0 or 1
} Sample;

// Who acts after a play, and what he owes.
typedef struct {
    int32_t changes_side;
    Owed owed;
    Position position;
} Handover;

// A size, an offset or a constant of this build, under its name in C. See description.c.
typedef struct {
    char name[44];
    uint32_t value;
} Fact;

// Python checks these against its own idea of the structs before it calls anything else.
EXPORT size_t tk_fact_count(void);
EXPORT const Fact *tk_facts(void);

EXPORT size_t tk_has_avx2(void);
EXPORT void tk_build_bearoff(Bearoff *table);
EXPORT void tk_widen(Net *net);

// Call again whenever the rules or the net's weights have changed.
EXPORT void tk_prepare(Context *context, const Net *net, const Bearoff *table);

// Each of these reads `context->position`, and those that write a list return its length.
EXPORT size_t tk_plays(Context *context, size_t die, size_t other_die, Position *results);
EXPORT size_t tk_rank(Context *context, size_t die, size_t other_die, Candidate *candidates);
EXPORT void tk_hand_over(Context *context, size_t die, size_t other_die, Handover *handover);
EXPORT void tk_evaluate(Context *context, CubeValue *value);
EXPORT size_t tk_evaluations(const Context *context);

// Whether a roll has had more plays than a list holds, since this was last asked. If so, the
// answers of the calls in between are wrong.
EXPORT size_t tk_take_overflow(Context *context);

// One game from `first->position`, cubeless; `end` is seen by the side that rolls first.
EXPORT void tk_game(Context *first, Context *second, size_t seed, Chances *end);

// What this roll gains over the average roll in `judge->position`, in cubeless money equity.
EXPORT void tk_luck(Context *judge, size_t die, size_t other_die, float *luck);

// Plays `count` trials of a rollout, from the one numbered `first`.
EXPORT void tk_trials(Context *context, const TrialSettings *settings, size_t first, size_t count,
                      Trial *results);

// One training game, in which the learner starts with `wild_plays` random plays. The opponent
// plays the other side; in self-play it is the learner's own context.
EXPORT size_t tk_selfplay(Context *context, Context *opponent, size_t seed, size_t wild_plays,
                          Sample *samples, size_t capacity);

// Writes the inputs of the context's net: input_count(net) floats for each position.
EXPORT void tk_encode(const Context *context, const Position *positions, size_t count,
                      float *inputs);
