// One thread's means of judging positions without looking ahead, and of choosing a play so.
#pragma once

#include "last_rolls.h"
#include "net.h"
#include "plays.h"

enum { CACHE_SLOTS = 1 << 12 };

typedef struct {
    Rules rules;
    const Net *net;         // shared between threads, and only read
    const Bearoff *bearoff; // the same
    uint64_t salt;          // changed to empty the cache
    uint32_t evaluations;   // by the main net; wraps round
    bool is_in_rollout;
    Escapes escapes;
    Plays plays;
    struct {
        uint64_t key;
        Chances chances;
    } cache[CACHE_SLOTS];
    LastRolls last_rolls;
} Evaluator;

// The position after a turn, seen by the side that rolls next, with that side's chances.
typedef struct {
    Position position;
    Chances chances;
    bool rolls_again; // that side is the one whose turn it was
} Successor;

static inline Chances movers_chances(const Successor *next) {
    return next->rolls_again ? next->chances : inverted(next->chances);
}

// Prepares for evaluating the positions that the side to roll can reach.
void base_for_successors(const Evaluator *evaluator, const Position *position, Base *base);

// The chances of the side to roll, from the rules, the table, the cache or the net.
// The base only makes it quicker, and may be NULL.
Chances evaluate(Evaluator *evaluator, const Base *base, const Position *position);

// Janowski's estimate from a position's chances, if the side to roll does not double now.
Value estimated_value(const Rules *rules, const Stakes *stakes, const Successor *node);

// Lists the plays in `evaluator->plays`; a blocked turn has one, which changes nothing.
void list_plays(Evaluator *evaluator, const Position *position, const Owed *owed);

// Leaves only the most promising plays in that list. The base is for the position's successors.
void prune_plays(Evaluator *evaluator, const Base *base);

// The best of the plays that the pruning net lets through, in a game whose turns are one play each.
// `his_stakes` are the opponent's.
Successor quick_play(Evaluator *evaluator, const Base *base, const Stakes *his_stakes,
                     const Position *position, int die, int other_die);

static inline float chance_of_roll(int die, int other_die) {
    return die == other_die ? 1.0f / ROLLS : 2.0f / ROLLS;
}
