// Turns of more than one play: a ladder, the dice that it passes on, and what a 1-2 earns.
//
// A ladder has far too many boards to list. So each group is chosen by what its board would be
// worth if the turn ended there, and only the end of the whole turn is reported. These games have
// no cube. All `stakes` are those of the side that acts first.
#pragma once

#include "evaluator.h"

// Plays all that either side owes, until somebody is to roll or the game is over.
// The base is for the position's successors, and may be NULL.
Successor play_owed(Evaluator *evaluator, const Base *base, const Stakes *stakes,
                    const Position *position, Owed owed);

// The same after a play of `owed` that used so many dice and led to `result`.
Successor follow_play(Evaluator *evaluator, const Stakes *stakes, const Position *result, Owed owed,
                      int used);

// The end of the turn if all that is still owed after such a play were dropped.
Successor cut_short(Evaluator *evaluator, const Base *base, const Position *result, Owed owed,
                    int used);

// Whether anything is still owed after such a play.
bool is_more_owed(const Rules *rules, const Position *position, Owed owed, int used);

// How many dice each legal play of `owed` uses.
int dice_used(Evaluator *evaluator, const Position *position, const Owed *owed);

// Plays a roll quickly, and all that follows from it, in any game.
static inline Successor quick_turn(Evaluator *evaluator, const Base *base, const Stakes *stakes,
                                   const Stakes *his_stakes, const Position *position, int die,
                                   int other_die) {
    if (has_long_turns(&evaluator->rules))
        return play_owed(evaluator, base, stakes, position, rolled(die, other_die));
    return quick_play(evaluator, base, his_stakes, position, die, other_die);
}

// Where the turn ends, in any game, after a play of `owed` from `position` to `result`.
// Its chances are set only in a game with long turns.
static inline Successor end_of_turn(Evaluator *evaluator, const Stakes *stakes,
                                    const Position *position, const Owed *owed,
                                    const Position *result) {
    if (!has_long_turns(&evaluator->rules)) return (Successor){.position = flipped(result)};
    return follow_play(evaluator, stakes, result, *owed, dice_used(evaluator, position, owed));
}
