// Who owns the turn: what is owed after a play, and by whom. tavla/rules/owed.py is its twin.
#pragma once

#include "position.h"

// Where the dice of the side to act come from.
enum { DUE_ROLL, DUE_PASSED, DUE_NAMING, DUE_NAMED };

// What the side to act owes. With no dice he rolls, or names a double if that is due.
// The rolls that each side has left before its doubles climb are kept in its `Side`.
typedef struct {
    int32_t due;   // a DUE_ value
    int32_t steps; // that a double gives; fewer than four only in the first passed group
    int32_t die;
    int32_t other_die;
} Owed;

static inline Owed rolled(int die, int other_die) {
    return (Owed){DUE_ROLL, STEPS_OF_A_DOUBLE, die, other_die};
}

static inline Owed named(int die) { return (Owed){DUE_NAMED, STEPS_OF_A_DOUBLE, die, die}; }

static inline bool is_to_roll(const Owed *owed) { return owed->due == DUE_ROLL && !owed->die; }

static inline int dice_count(const Owed *owed) {
    return owed->die == owed->other_die ? owed->steps : 2;
}

// Whether one roll can lead to more than one play.
static inline bool has_long_turns(const Rules *rules) { return rules->ladder || rules->one_two; }

static inline bool is_ladder(const Rules *rules, const Side *me, const Owed *owed) {
    return rules->ladder && owed->die == owed->other_die &&
           (owed->due == DUE_PASSED || !me->plain_rolls);
}

static inline bool is_one_two(const Rules *rules, const Owed *owed) {
    return rules->one_two && owed->die + owed->other_die == 1 + 2;
}

// Takes the board after a play that used so many of the dice, and what was owed before it.
// Changes both for whoever acts next, and says whether that is the other side.
static inline bool hand_over(const Rules *rules, Position *position, Owed *owed, int used) {
    const Owed played = *owed;
    int unused = dice_count(&played) - used;
    bool changes_side = true;
    *owed = rolled(0, 0);
    if (is_ladder(rules, &position->mine, &played)) {
        if (!unused && played.die < FACES) {
            *owed = (Owed){played.due, STEPS_OF_A_DOUBLE, played.die + 1, played.die + 1};
            changes_side = false;
        } else if (played.due == DUE_PASSED) {
            changes_side = false; // passed dice never pass back, and he still has his own roll
        } else if (unused) {
            *owed = (Owed){DUE_PASSED, unused, played.die, played.die};
        }
    } else if (!unused && played.due == DUE_NAMED) {
        changes_side = false;
    } else if (!unused && is_one_two(rules, &played)) {
        owed->due = DUE_NAMING;
        changes_side = false;
    } else if (rules->ladder && position->mine.plain_rolls) {
        position->mine.plain_rolls--;
    }
    if (changes_side) *position = flipped(position);
    return changes_side;
}
