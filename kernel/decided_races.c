#include "decided_races.h"

static const float NEARLY_NEVER = 0.002f;    // a chance
static const float NEXT_TO_NOTHING = 0.002f; // an equity

static bool is_in_doubt(float chance) { return chance > NEARLY_NEVER && chance < 1 - NEARLY_NEVER; }

// A side that is all home plays for a gammon as it plays to win, so only then may one be in doubt.
static bool is_decided(Chances chances, bool is_home) {
    if (is_in_doubt(chances.of[WIN]) || is_in_doubt(chances.of[LOSE_GAMMON]) ||
        is_in_doubt(chances.of[LOSE_BACKGAMMON]))
        return false;
    return is_home || !is_in_doubt(chances.of[WIN_GAMMON]);
}

static bool is_all_home(const Side *side) { return !(holding(side, 1) & ~HOME_BOARD); }

// A person takes checkers off, or else brings them home, and wastes as little as he can.
static float progress_of(const Bearoff *table, const Side *side) {
    const float per_checker_off = 10000;
    const float per_crossover = 100;
    float progress = per_checker_off * side->at[OFF];
    if (is_all_home(side)) return progress - mean_rolls_of(table, side);
    for (int point = HOME + 1; point <= BAR; point++) {
        int crossovers = (point - 1) / HOME;
        progress -= side->at[point] * (per_crossover * (float)crossovers + (float)(point - HOME));
    }
    return progress;
}

void prefer_natural_play(const Evaluator *evaluator, const Position *position,
                         Candidate *candidates, int count) {
    // The bear-off table has no errors to see past.
    if (is_bearoff(&evaluator->rules, position) || !is_race(&evaluator->rules, position)) return;
    if (!is_decided(candidates[0].chances, is_all_home(&position->mine))) return;
    int natural = 0;
    float most = progress_of(evaluator->bearoff, &candidates[0].result.mine);
    for (int i = 1; i < count; i++) {
        if (candidates[i].equity < candidates[0].equity - NEXT_TO_NOTHING) continue;
        float progress = progress_of(evaluator->bearoff, &candidates[i].result.mine);
        if (progress > most) {
            natural = i;
            most = progress;
        }
    }
    Candidate chosen = candidates[natural];
    // The two cannot be told apart, so the natural play takes over the other's judgement.
    chosen.equity = candidates[0].equity;
    chosen.chances = candidates[0].chances;
    chosen.plies = candidates[0].plies;
    candidates[natural] = candidates[0];
    candidates[0] = chosen;
}
