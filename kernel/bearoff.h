// The one-sided bear-off table: how many rolls each home board needs to come off.
#pragma once

#include "chances.h"

enum { HOME_BOARDS = 54264, MOST_ROLLS = 32 }; // C(21, 6) ways to have up to 15 checkers home

enum { NO_BOARD = -1 };

// The boards of so few pips have a short number too, with 0 for the empty one.
enum { SHORT_PIPS = 12, SHORT_BOARDS = 227, SET_WORDS = (SHORT_BOARDS + 63) / 64 };

// A bit for each short board.
typedef struct {
    uint64_t words[SET_WORDS];
} BoardSet;

// Removes a board from the set and returns it, or NO_BOARD if the set is empty.
static inline int take_board(BoardSet *set) {
    for (int i = 0; i < SET_WORDS; i++) {
        uint64_t word = set->words[i];
        if (!word) continue;
        set->words[i] = word & (word - 1);
        return 64 * i + __builtin_ctzll(word);
    }
    return NO_BOARD;
}

typedef struct {
    float rolls[HOME_BOARDS][MOST_ROLLS]; // the chance of needing exactly so many
    float mean[HOME_BOARDS];              // rolls, on average
    uint16_t best[HOME_BOARDS][FACES][3]; // the board after the best 1, 2 or 3 steps of a die
    int32_t choose[MAX_CHECKERS + HOME + 1][HOME + 1]; // binomial coefficients

    int32_t short_count;
    uint8_t short_number[HOME_BOARDS];
    BoardSet short_steps[SHORT_BOARDS][FACES];          // where a step of each die can lead
    BoardSet short_plays[SHORT_BOARDS][DISTINCT_ROLLS]; // and each whole roll
} Bearoff;

// Fills zeroed memory, playing every roll for the fewest rolls on average.
void build_bearoff(Bearoff *table);

// Whether both sides are bearing off with no gammon left, so that the table has the answer.
// It never has in a game with other doubles than the usual, or in which checkers are counted.
bool is_bearoff(const Rules *rules, const Position *position);

// The short number of a side that is all home with at most SHORT_PIPS.
int short_board_of(const Bearoff *table, const Side *side);

// How many rolls a side that is all home needs, on average.
float mean_rolls_of(const Bearoff *table, const Side *side);

Chances bearoff_chances(const Bearoff *table, const Rules *rules, const Position *position);
