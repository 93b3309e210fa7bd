// Move generation. It exists for speed alone and is tested against tavla.rules.
#pragma once

#include "owed.h"

// No roll has more plays than these, while a side has at most MAX_CHECKERS checkers:
// - Every step of a double is the same length, so a result is decided by how many steps each
//   checker takes. Four steps can be shared among 15 checkers in C(18, 4) ways.
// - With two different dice, it is decided by which die is played first and by the checker that
//   each die moves.
// A rule that allows more steps or more checkers can pass these limits, which sets `overflowed`.
enum { MAX_PLAYS = 3060, MAX_PLAYS_OF_TWO_DICE = 2 * MAX_CHECKERS * MAX_CHECKERS };

// The sizes of the hash tables. Two different dice use few slots, which stay in the CPU's cache.
enum { RESULT_SLOTS = 8192, RESULT_SLOTS_OF_TWO_DICE = 1024, VISITED_SLOTS = 4096 };

typedef struct {
    int count;
    int dice_used;               // by each of them
    Position results[MAX_PLAYS]; // still seen by the side that played
    bool overflowed;             // some list has left out a play; only tk_take_overflow clears it
    uint64_t generation;         // marks the slots below that belong to the present list
    struct {
        uint64_t key;
        uint64_t generation;
    } listed[RESULT_SLOTS];
    uint64_t visited[VISITED_SLOTS]; // may forget a partial play, which only costs time
} Plays;

// Lists every distinct legal result of the dice that are owed; none if none can be played.
void generate_plays(const Rules *rules, const Position *position, const Owed *owed, Plays *plays);
