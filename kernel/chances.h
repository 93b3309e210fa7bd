// The five chances that describe a position, and when a board settles them.
#pragma once

#include "position.h"

// Cumulative, as is customary: a gammon counts as a win too. A draw counts as half a win.
//
// Where checkers are counted, the three endings are wins of 1, 8 and 15 points. Any other win is a
// mix of the two beside it, so the five chances still give the expected points exactly.
enum { POINTS_OF_A_BAND = 7 };
enum { WIN, WIN_GAMMON, WIN_BACKGAMMON, LOSE_GAMMON, LOSE_BACKGAMMON, OUTCOMES };

typedef struct {
    float of[OUTCOMES];
} Chances;

static const Chances DRAW = {{[WIN] = 0.5f}};

// The other side's chances.
static inline Chances inverted(Chances chances) {
    return (Chances){{
        [WIN] = 1 - chances.of[WIN],
        [WIN_GAMMON] = chances.of[LOSE_GAMMON],
        [WIN_BACKGAMMON] = chances.of[LOSE_BACKGAMMON],
        [LOSE_GAMMON] = chances.of[WIN_GAMMON],
        [LOSE_BACKGAMMON] = chances.of[WIN_BACKGAMMON],
    }};
}

static inline float clamped(float value, float least, float most) {
    if (value < least) return least;
    return value > most ? most : value;
}

static inline void add_chances(Chances *sum, Chances more, float weight) {
    for (int i = 0; i < OUTCOMES; i++) sum->of[i] += weight * more.of[i];
}

// The chances moved by as much as lies between `from` and `to`, as far as they can go. A gammon or
// a backgammon that cannot happen stays impossible.
static inline Chances shifted(Chances chances, Chances from, Chances to) {
    float *of = chances.of;
    for (int i = 0; i < OUTCOMES; i++)
        if (i == WIN || of[i] > 0) of[i] += to.of[i] - from.of[i];
    of[WIN] = clamped(of[WIN], 0, 1);
    of[WIN_GAMMON] = clamped(of[WIN_GAMMON], 0, of[WIN]);
    of[WIN_BACKGAMMON] = clamped(of[WIN_BACKGAMMON], 0, of[WIN_GAMMON]);
    of[LOSE_GAMMON] = clamped(of[LOSE_GAMMON], 0, 1 - of[WIN]);
    of[LOSE_BACKGAMMON] = clamped(of[LOSE_BACKGAMMON], 0, of[LOSE_GAMMON]);
    return chances;
}

// A backgammon is always reported; the stakes say whether it counts for more than a gammon.
static inline Chances loss_of(const Rules *rules, const Side *loser) {
    if (rules->counts_checkers) {
        float bands = (float)(rules->checkers - loser->at[OFF] - 1) / POINTS_OF_A_BAND;
        return (Chances){
            {[LOSE_GAMMON] = clamped(bands, 0, 1), [LOSE_BACKGAMMON] = clamped(bands - 1, 0, 1)}};
    }
    bool gammon = !loser->at[OFF];
    bool trapped = holding(loser, 1) & (START_QUARTER | BIT(BAR));
    return (Chances){{[LOSE_GAMMON] = gammon, [LOSE_BACKGAMMON] = gammon && trapped}};
}

// Under the last-roll rule: the starter has borne off, and the side to roll may still draw.
static inline bool is_last_roll(const Rules *rules, const Position *position) {
    return rules->last_roll && position->his.started && position->his.at[OFF] == rules->checkers &&
           position->mine.at[OFF] != rules->checkers;
}

// Whether the game is over for the side that would roll next, and if so how it ended.
static inline bool is_over(const Rules *rules, const Position *position, Chances *end) {
    const Side *me = &position->mine;
    const Side *him = &position->his;
    const Chances mother_lost = {
        {[LOSE_GAMMON] = 1, [LOSE_BACKGAMMON] = (float)rules->counts_checkers}};
    bool i_am_off = me->at[OFF] == rules->checkers;
    bool he_is_off = him->at[OFF] == rules->checkers;
    if (i_am_off || he_is_off) {
        if (!i_am_off)
            *end = loss_of(rules, me);
        else if (!he_is_off)
            *end = inverted(loss_of(rules, him));
        else
            *end = DRAW;
        return !is_last_roll(rules, position);
    }
    bool mine_caught = me->pinned & BIT(START);
    bool his_caught = him->pinned & BIT(START);
    bool instant = rules->mother == MOTHER_INSTANT;
    if (rules->mother == MOTHER_NONE) return false;
    if (mine_caught && (instant || !him->at[START]))
        *end = mother_lost;
    else if (mine_caught && his_caught)
        *end = DRAW;
    else if (his_caught && (instant || !me->at[START]))
        *end = inverted(mother_lost);
    else
        return false;
    return true;
}
