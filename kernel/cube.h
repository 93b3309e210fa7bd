// From chances to equity, with the cube and the score. tavla.engine.stakes supplies the stakes.
#pragma once

#include "chances.h"

// A level counts doublings from the present cube. The search follows the first few.
enum { LEVELS = 6, FOLLOWED_LEVELS = 4 };
enum { CENTRE, MINE, HIS, OWNERS };

typedef struct {
    float win[LEVELS][3], lose[LEVELS][3]; // the equity after a single, a gammon, a backgammon
    int32_t i_may_double[LEVELS], he_may_double[LEVELS]; // given access; never at the last level
    int32_t owner;
    int32_t cubeless;
} Stakes;

// The equity of the side to roll, wherever the cube may stand.
typedef struct {
    float at[FOLLOWED_LEVELS][OWNERS];
} Equities;

Stakes opposite_stakes(const Stakes *stakes);

// The equity if nobody could double again.
static inline float dead_equity(const Stakes *stakes, int level, Chances c) {
    const float *win = stakes->win[level], *lose = stakes->lose[level];
    return lose[0] + c.of[WIN] * (win[0] - lose[0]) + c.of[WIN_GAMMON] * (win[1] - win[0]) +
           c.of[WIN_BACKGAMMON] * (win[2] - win[1]) + c.of[LOSE_GAMMON] * (lose[1] - lose[0]) +
           c.of[LOSE_BACKGAMMON] * (lose[2] - lose[1]);
}

// Janowski's blend of the dead cube and the fully live one, before any double this turn.
// An efficiency of 0 gives the dead equities, as for a finished game.
Equities estimate_equities(const Stakes *stakes, Chances chances, float efficiency);

// Lets the side to roll double wherever that gains.
void use_cube(const Stakes *stakes, Equities *equities);

// Adds the opponent's equities, seen from this side.
void add_opposite(Equities *sum, const Equities *his, float weight);
