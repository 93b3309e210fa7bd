// The trials of a rollout: games with the cube, on seeded dice, with each roll's luck taken out.
#pragma once

#include "search.h"

// How trials are played. An Effort says how the plays are chosen.
typedef struct {
    uint32_t seed;
    int32_t turns;            // after so many turns, the net's judgement is the result
    int32_t cube_plies;       // rolls to look ahead for a cube decision
    int32_t may_double_first; // 0 if the side to roll has already made its cube decision
} TrialSettings;

// A trial's result, for the side that rolls first and in the units of the stakes that it began
// with.
typedef struct {
    float equity;
    Chances chances;
    int32_t first_roll; // which of the distinct rolls it was
} Trial;

// What a position or a roll is worth to the side whose turn it is.
typedef struct {
    float equity;
    Chances chances;
} Worth;

// All that a trial works out about one turn.
typedef struct {
    uint64_t key;
    Value mean;                    // over all rolls, each played by the bare net
    Worth after[DISTINCT_ROLLS];   // each of those rolls
    Position next[DISTINCT_ROLLS]; // where each leads, seen by the side that rolls next
    Mask rolls_again;              // the rolls after which that is the same side
    Mask searched;                 // the rolls whose `next` has since been chosen by the search
    int32_t cube_action;
} TrialTurn;

// Trials share their first two turns, and those are remembered.
enum { SHARED_TURNS = 2, TURN_SLOTS = 256 };

typedef struct {
    TrialTurn slots[TURN_SLOTS];
} TurnCache;

// Everything that the trials from one position need.
typedef struct {
    Evaluator *evaluator;
    Candidate *candidates; // room for MAX_PLAYS
    TurnCache *turns;
    const TrialSettings *settings;
    const Effort *effort;
    const Stakes *stakes;
    const Position *position;
} Rollout;

// Plays one trial. With the evaluator `is_in_rollout`, no earlier call can change its result.
Trial play_trial(const Rollout *rollout, uint32_t number);
