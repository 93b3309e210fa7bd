#include "cube.h"

static const int OTHER[OWNERS] = {CENTRE, HIS, MINE};

// A point on the graph of equity against the chance of winning.
typedef struct {
    float chance, equity;
} Corner;

Stakes opposite_stakes(const Stakes *stakes) {
    Stakes his = {.owner = OTHER[stakes->owner], .cubeless = stakes->cubeless};
    for (int level = 0; level < LEVELS; level++) {
        for (int value = 0; value < 3; value++) {
            his.win[level][value] = -stakes->lose[level][value];
            his.lose[level][value] = -stakes->win[level][value];
        }
        his.i_may_double[level] = stakes->he_may_double[level];
        his.he_may_double[level] = stakes->i_may_double[level];
    }
    return his;
}

static float equity_between(Corner a, Corner b, float chance) {
    float span = b.chance - a.chance;
    return span > 1e-6f ? a.equity + (b.equity - a.equity) * (chance - a.chance) / span : b.equity;
}

// Where the line from a to b reaches `equity`.
static Corner crossing(Corner a, Corner b, float equity) {
    float rise = b.equity - a.equity, part = rise > 1e-6f ? (equity - a.equity) / rise : 1;
    part = part < 0 ? 0 : part > 1 ? 1 : part;
    return (Corner){a.chance + part * (b.chance - a.chance), equity};
}

static float live_equity(Corner lost, Corner pass, Corner cash, Corner won, float chance) {
    if (chance < pass.chance) return equity_between(lost, pass, chance);
    if (chance > cash.chance) return equity_between(cash, won, chance);
    return equity_between(pass, cash, chance);
}

static float average(const float values[3], float gammons, float backgammons) {
    return values[0] + gammons * (values[1] - values[0]) + backgammons * (values[2] - values[1]);
}

Equities estimate_equities(const Stakes *stakes, Chances c, float efficiency) {
    Equities equities = {0};
    if (stakes->cubeless) {
        equities.at[0][CENTRE] = dead_equity(stakes, 0, c);
        return equities;
    }
    float p = c.of[WIN], per_win = p > 1e-6f ? 1 / p : 0,
          per_loss = p < 0.999999f ? 1 / (1 - p) : 0;
    // Each level's pass and cash points follow from the corners of the level above it.
    Corner lost = {0, 0}, pass = {0, 0}, cash = {1, 0}, won = {1, 0};
    for (int level = LEVELS - 1; level >= 0; level--) {
        Corner my_cash = crossing(pass, won, stakes->win[level][0]);
        Corner his_cash = crossing(lost, cash, stakes->lose[level][0]);
        won.equity =
            average(stakes->win[level], c.of[WIN_GAMMON] * per_win, c.of[WIN_BACKGAMMON] * per_win);
        lost.equity = average(stakes->lose[level], c.of[LOSE_GAMMON] * per_loss,
                              c.of[LOSE_BACKGAMMON] * per_loss);
        cash = stakes->i_may_double[level] ? my_cash : won;
        pass = stakes->he_may_double[level] ? his_cash : lost;
        if (level >= FOLLOWED_LEVELS) continue;
        float dead = (1 - efficiency) * dead_equity(stakes, level, c), *at = equities.at[level];
        at[CENTRE] = dead + efficiency * live_equity(lost, pass, cash, won, p);
        at[MINE] = dead + efficiency * live_equity(lost, lost, cash, won, p);
        at[HIS] = dead + efficiency * live_equity(lost, pass, won, won, p);
    }
    return equities;
}

void use_cube(const Stakes *stakes, Equities *equities) {
    for (int level = 0; level + 1 < FOLLOWED_LEVELS; level++) {
        if (!stakes->i_may_double[level]) continue;
        float taken = equities->at[level + 1][HIS], passed = stakes->win[level][0];
        float doubled = taken < passed ? taken : passed, *at = equities->at[level];
        if (doubled > at[CENTRE]) at[CENTRE] = doubled;
        if (doubled > at[MINE]) at[MINE] = doubled;
    }
}

void add_opposite(Equities *sum, const Equities *his, float weight) {
    for (int level = 0; level < FOLLOWED_LEVELS; level++)
        for (int owner = 0; owner < OWNERS; owner++)
            sum->at[level][owner] -= weight * his->at[level][OTHER[owner]];
}
