// What the nets see of a position. Changing any of it needs a new layout number and new weights.
#pragma once

#include "position.h"

enum {
    HEIGHTS = 6, // checkers above the sixth on a point share its row
    OFF_ROWS = BAR * HEIGHTS,
    PIN_ROWS = OFF_ROWS + MAX_CHECKERS,
    SIDE_ROWS = 192,
    BOARD_INPUTS = 2 * SIDE_ROWS,
    COMPUTED_INPUTS = 32,
    INPUTS = BOARD_INPUTS + COMPUTED_INPUTS,
    // Every checker leaves one row and enters another, and may be pinned or freed.
    MAX_CHANGES = 2 * 4 * MAX_CHECKERS + COMPUTED_INPUTS,
};

// Inputs that differ between two positions, and by how much.
typedef struct {
    int count;
    int input[MAX_CHANGES];
    float amount[MAX_CHANGES];
} Changes;

// For each pattern of closed points in the 12 ahead of a checker: the rolls that it can play.
typedef struct {
    uint8_t rolls[1 << 12];
} Escapes;

void count_escapes(Escapes *escapes);

// Starts `changes` with the board inputs. From an all-zero position, that is all of them.
void board_changes(const Position *from, const Position *to, Changes *changes);

void compute_inputs(const Rules *rules, const Escapes *escapes, const Position *position,
                    float inputs[COMPUTED_INPUTS]);

// Whether the two sides have passed each other for good.
bool is_race(const Rules *rules, const Position *position);
