// What duels and self-play share: seeded dice, and one turn of a cubeless game.
#pragma once

#include "kernel.h"

uint32_t random_below(uint64_t *state, uint32_t limit);
Owed next_roll(uint64_t *state, bool no_double);

// Judges the plays into `context->candidates`, and returns how many there are.
int rank_roll(Context *context, const Position *position, const Owed *owed, uint64_t seed);

// Whether the game is over, or the bear-off table has its result.
bool is_settled(const Rules *rules, const Position *position);

// The mover's chances after each roll, as `judge` sees them, and their mean.
typedef struct {
    Chances after[FACES + 1][FACES + 1]; // by the higher die and then the lower
    Chances mean;
} Outlook;

void look_one_roll_ahead(Context *mover, Evaluator *judge, const Position *position,
                         Outlook *outlook);
