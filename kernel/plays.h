// Move generation. It exists for speed alone and is tested against tavla.rules.
#pragma once

#include "position.h"

// A double shares four steps among at most 15 checkers, in C(18, 4) ways.
enum { MAX_PLAYS = 3060, RESULT_SLOTS = 8192, STAGE_SLOTS = 4096 };

typedef struct {
    int count;
    Position results[MAX_PLAYS]; // still seen by the side that played
    uint64_t generation;         // marks the entries below that belong to the present list
    struct {
        uint64_t key, generation;
    } listed[RESULT_SLOTS];
    uint64_t visited[STAGE_SLOTS]; // may forget a stage, which only costs time
} Plays;

// Lists every distinct legal result of the roll; none when the turn passes.
void generate_plays(const Rules *rules, const Position *position, int die, int other_die,
                    Plays *plays);
