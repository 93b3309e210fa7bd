// What the nets see of a position: the board itself, and inputs that are computed from it.
#pragma once

#include "position.h"

// Every net sees the board in the same way, with a row of weights for each checker.
// A change to these rows needs a new LAYOUT in tavla/engine/weights.py, and all nets trained again.
enum {
    HEIGHTS = 6, // checkers above the sixth on a point share its row
    OFF_ROWS = BAR * HEIGHTS,
    PIN_ROWS = OFF_ROWS + MAX_CHECKERS,
    RESERVE_ROWS = PIN_ROWS, // no game has both pins and a reserve
    SIDE_ROWS = 192,
    BOARD_INPUTS = 2 * SIDE_ROWS,
    MAX_COMPUTED_INPUTS = 116, // the most that one net may see
    // Every checker leaves one row and enters another, and may be pinned or freed.
    MAX_CHANGES = 2 * 4 * MAX_CHECKERS + MAX_COMPUTED_INPUTS,
};

// All that the kernel can compute about one side, each scaled to lie roughly between 0 and 1.
// tavla/engine/inputs.py says which of them each family's net sees, by these names, so a new field
// changes no net. Never change what a field means: add one with a new name.
typedef struct {
    // In the games of hitting and of pinning; otherwise 0.
    float shots;        // rolls that hit or pin
    float shot_damage;  // what those cost the opponent
    float double_shots; // rolls that reach two blots

    // In the games of hitting.
    float entry_failure; // the chance that a checker stays on the bar
    float best_anchor;   // how far forward the best anchor is

    // In the games of pinning.
    float mother_shots; // rolls that pin a checker on the opponent's start point
    float deepest_pin;  // how far from home this side's rearmost pinned checker is

    // In the games where one checker closes a point.
    float head_blocked;       // closed ways off the head, times the checkers still there
    float empty_in_reach;     // empty points that one die can reach
    float empty_for_spares;   // the same, without giving up a point
    float closed_ahead;       // closed points ahead of the rearmost checker
    float prime_ahead_of_all; // the longest run of closed points ahead of the foremost checker
    float head_held;          // 1 while the runner rule keeps all other checkers on the head

    // In the games with a ladder.
    float group[FACES]; // for each face from 1 to 6, how much of four such dice can be played
    float plain_rolls;  // rolls that are left before doubles climb

    // In every game.
    float rear_containment;  // rolls that the rearmost checker cannot play
    float prime_ahead;       // the longest run of closed points ahead of that checker
    float worst_containment; // rolls that a checker could not play from the worst point far back
    float hindrance;         // rolls that cannot be played, summed over the checkers outside home
    float steps;             // steps that the checkers outside home can make
    float dead_dice;         // faces that none of them can play
    float home_points;
    float rear; // the rearmost checker's point
    float blots;
    float pips;
} SideInputs;

typedef struct {
    SideInputs mine;
    SideInputs his;
    float race;      // 1 once the sides have passed each other
    float race_lead; // the lead in pips, against the race's length
    // These two are no inputs. They pick the stack of later layers; see net.h.
    int32_t my_pips;
    int32_t his_pips;
} Inputs;

// The input that lies so many bytes into `inputs`.
static inline float input_at(const Inputs *inputs, int offset) {
    return *(const float *)((const char *)inputs + offset);
}

// The rows of a net's first layer whose inputs differ between two positions, and by how much.
typedef struct {
    int count;
    int row[MAX_CHANGES];
    float amount[MAX_CHANGES];
} Changes;

enum { REACH = 2 * FACES }; // the furthest that two dice take a checker

// For each pattern of closed points within a checker's reach: the rolls that it can play.
typedef struct {
    uint8_t rolls[1 << REACH];
} Escapes;

void count_escapes(Escapes *escapes);

// Starts `changes` with the board inputs. From an all-zero position, that is all of them.
void board_changes(const Position *from, const Position *to, Changes *changes);

void compute_inputs(const Rules *rules, const Escapes *escapes, const Position *position,
                    Inputs *inputs);

// Whether the two sides have passed each other for good.
bool is_race(const Rules *rules, const Position *position);
