// Expectiminimax over the 21 rolls, with the cube, and move filters at the root.
#pragma once

#include "long_turns.h"

enum { MAX_PLIES = 3 };

// How hard to look. Plies count rolls ahead: 0 is the net alone.
typedef struct {
    int32_t plies;
    int32_t keep[MAX_PLIES];  // how many plays go on from each depth to the next
    float window[MAX_PLIES];  // and how far behind the best they may be
    uint32_t max_evaluations; // past this, no further play is searched deeper
    float noise;              // the standard deviation of the error in choosing
    uint32_t seed;
} Effort;

typedef struct {
    Position result; // seen by the side that played, as are the chances and the equity
    Chances chances;
    float equity;
    float error; // the noise, which is added to the equity when choosing
    int32_t plies;
} Candidate;

// The value of a position before the roll, if the side to roll does not double now. `stakes` are
// that side's.
Value search(Evaluator *evaluator, const Stakes *stakes, const Position *position, int plies);

// The same if the side to roll doubles wherever that gains. With no plies, `node` must hold the
// position's chances.
Value value_to_roll(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                    const Successor *node, int plies);

// The same for the end of my turn, and seen by my opponent even if it is I who roll again.
Value value_after_turn(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                       const Successor *next, int plies);

// Judges every play of the dice that are owed, by where the whole turn ends. It puts the chosen one
// first, and returns how many there are.
int rank_plays(Evaluator *evaluator, const Stakes *stakes, const Position *position,
               const Owed *owed, const Effort *effort, Candidate candidates[MAX_PLAYS]);
