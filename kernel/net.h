// The two nets of a weights file: the main one, and the small one that prunes for it.
#pragma once

#include "chances.h"
#include "inputs.h"

enum { MAX_WIDTH = 512, HIDDEN = 32, PADDED_OUTCOMES = 8, PRUNING_WIDTH = 64 };

// Each layer is a matrix with a row for each input and a last row of biases. In order:
// INPUTS x width, width/2 x HIDDEN, HIDDEN x HIDDEN, HIDDEN x PADDED_OUTCOMES, and for
// pruning BOARD_INPUTS x PRUNING_WIDTH and PRUNING_WIDTH x 1.
typedef struct {
    int32_t width; // a multiple of 64, up to MAX_WIDTH
    int32_t count; // of the floats, a multiple of 16; the same numbers follow in half precision
    int32_t unused[14];
    float weights[];
} Net;

// Fills in the floats from the halves.
void widen(Net *net);

// A position's first-layer sums. Positions near it are evaluated from these and the difference.
typedef struct {
    Position position;
    float computed[COMPUTED_INPUTS];
    float sums[MAX_WIDTH];
    float pruning_sums[PRUNING_WIDTH];
} Anchor;

void drop_anchor(const Net *net, const Position *position, const float computed[COMPUTED_INPUTS],
                 Anchor *anchor);

// The chances of the side to roll.
Chances net_chances(const Net *net, const Anchor *anchor, const Position *position,
                    const float computed[COMPUTED_INPUTS]);

// Roughly the equity of the side to roll, up to a constant for all plays of one roll.
float pruning_score(const Net *net, const Anchor *anchor, const Position *position);
