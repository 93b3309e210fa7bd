#include "search.h"

#include "decided_races.h"

// The value if the side to roll does not double now: the mean over its rolls, each played best.
static Value value_undoubled(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                             const Successor *node, int plies) {
    const Position *position = &node->position;
    // With no cube and no search the one-sided table will do, which keeps whole games fast.
    if (is_last_rolls(&evaluator->rules, position) && (plies || !mine->cubeless))
        return last_rolls_value(&evaluator->last_rolls, evaluator->bearoff, mine, position);
    if (!plies) return estimated_value(&evaluator->rules, mine, node);
    Base base;
    base_for_successors(evaluator, position, &base);
    Value sum = {0};
    for (int die = 1; die <= FACES; die++)
        for (int low = 1; low <= die; low++) {
            Successor next = quick_turn(evaluator, &base, mine, his, position, die, low);
            Value reply = value_after_turn(evaluator, mine, his, &next, plies - 1);
            add_chances(&sum.chances, inverted(reply.chances), chance_of_roll(die, low));
            add_opposite(&sum.equities, &reply.equities, chance_of_roll(die, low));
        }
    return sum;
}

Value value_to_roll(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                    const Successor *node, int plies) {
    Chances end;
    if (is_over(&evaluator->rules, &node->position, &end))
        return (Value){end, estimate_equities(mine, end, 0)};
    if (mine->cubeless && is_bearoff(&evaluator->rules, &node->position) && plies > 1) plies = 1;
    Value value = value_undoubled(evaluator, mine, his, node, plies);
    use_cube(mine, &value.equities);
    return value;
}

Value value_after_turn(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                       const Successor *next, int plies) {
    if (!next->rolls_again) return value_to_roll(evaluator, his, mine, next, plies);
    Value own = value_to_roll(evaluator, mine, his, next, plies);
    Value opposite = {.chances = inverted(own.chances)};
    add_opposite(&opposite.equities, &own.equities, 1);
    return opposite;
}

Value search(Evaluator *evaluator, const Stakes *stakes, const Position *position, int plies) {
    Successor root = {.position = *position, .chances = evaluate(evaluator, NULL, position)};
    Chances end;
    if (is_over(&evaluator->rules, position, &end))
        return (Value){end, estimate_equities(stakes, end, 0)};
    Stakes his_stakes = opposite_stakes(stakes);
    return value_undoubled(evaluator, stakes, &his_stakes, &root, plies);
}

// Close to a standard normal: the sum of four uniform numbers, scaled.
static float near_normal(uint64_t bits) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += (float)(bits >> 16 * i & 0xffff) / 65535 - 0.5f;
    const float root_of_three = 1.7320508f;
    return sum * root_of_three;
}

// Errors shrink with what is at stake, or a game that is nearly decided would be played at random.
static void add_noise(Candidate *candidates, int count, const Effort *effort) {
    float best = candidates[0].equity;
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += candidates[i].equity;
        if (candidates[i].equity > best) best = candidates[i].equity;
    }
    const float full_stake =
        0.1f; // from this gap between the best play and the mean, noise is full
    float at_stake = (best - sum / (float)count) / full_stake;
    float noise = effort->noise * (at_stake < 1 ? at_stake : 1);
    for (int i = 0; i < count; i++)
        candidates[i].error = noise * near_normal(hash_of(&candidates[i].result, effort->seed));
}

static void set_value(Candidate *candidate, const Stakes *his_stakes, const Value *his, int plies) {
    candidate->chances = inverted(his->chances);
    candidate->equity = -his->equities.at[PRESENT_CUBE][his_stakes->owner];
    candidate->plies = plies;
}

// Judges every play with no search. An exact value and an estimate err differently and cannot be
// compared, so plays get exact values only if all of them can.
static void judge_all(Evaluator *evaluator, const Stakes *stakes, const Stakes *his_stakes,
                      const Position *position, Candidate *candidates, int count) {
    const Rules *rules = &evaluator->rules;
    Base base;
    base_for_successors(evaluator, position, &base);
    bool all_are_exact = true;
    for (int i = 0; i < count && all_are_exact; i++)
        all_are_exact = is_last_rolls(rules, &candidates[i].result);
    for (int i = 0; i < count; i++) {
        Successor next = {.position = flipped(&candidates[i].result)};
        next.chances = evaluate(evaluator, &base, &next.position);
        bool has_won = next.position.his.at[OFF] == rules->checkers;
        Value his;
        if (!all_are_exact && !has_won && is_last_rolls(rules, &next.position)) {
            his = estimated_value(rules, his_stakes, &next);
            use_cube(his_stakes, &his.equities);
        } else {
            his = value_to_roll(evaluator, his_stakes, stakes, &next, 0);
        }
        set_value(&candidates[i], his_stakes, &his, 0);
    }
}

// Judges a play of so many of the dice that were owed, by a search from the end of its turn.
static void judge(Evaluator *evaluator, const Stakes *stakes, const Stakes *his_stakes,
                  const Owed *owed, int used, Candidate *candidate, int plies) {
    Successor next = {.position = flipped(&candidate->result)};
    if (has_long_turns(&evaluator->rules))
        next = follow_play(evaluator, stakes, &candidate->result, *owed, used);
    Value his = value_after_turn(evaluator, stakes, his_stakes, &next, plies);
    set_value(candidate, his_stakes, &his, plies);
}

// These add so little to a play's equity that they only break ties: never more than the limit.
static const float CHANCES_WEIGHT = 5e-4f;
static const float PROGRESS_WEIGHT = 2e-6f;
static const float TIE_LIMIT = 1e-3f;

// Plays have equal equity when all lead to a double and a pass. The opponent may fail to double, so
// prefer the one that wins most. In a won or lost game, prefer the one that looks like progress.
static float preference(const Candidate *candidate) {
    const Side *me = &candidate->result.mine;
    float progress = me->at[OFF] + (float)(BAR - highest(holding(me, 1))) / 8;
    return candidate->equity + candidate->error + CHANCES_WEIGHT * candidate->chances.of[WIN] +
           PROGRESS_WEIGHT * progress;
}

// Sorts the best `keep` to the front, and returns how many of them lie within the window.
static int shortlist(Candidate *candidates, int count, int keep, float window) {
    int kept = 0;
    for (; kept < count && kept < keep; kept++) {
        int best = kept;
        float most = preference(&candidates[best]);
        for (int i = kept + 1; i < count; i++) {
            bool is_close = candidates[i].equity + candidates[i].error > most - TIE_LIMIT;
            if (is_close && preference(&candidates[i]) > most) {
                best = i;
                most = preference(&candidates[i]);
            }
        }
        if (kept && most < preference(&candidates[0]) - window) break;
        Candidate chosen = candidates[best];
        candidates[best] = candidates[kept];
        candidates[kept] = chosen;
    }
    return kept;
}

// How many plays are followed to the end of a long turn, by the bare net and before a search.
// A group's best play often looks poor until the later groups are played, so a ladder needs many.
static int most_to_follow(const Rules *rules, const Effort *effort) {
    if (rules->ladder) return effort->plies ? 320 : 96;
    return effort->plies ? 96 : 12;
}

// Judges every play as if its turn ended there, and the best of them by where the turn does end.
static void judge_long_turns(Evaluator *evaluator, const Stakes *stakes, const Stakes *his_stakes,
                             const Position *position, const Owed *owed, int most_followed,
                             Candidate *candidates) {
    int count = evaluator->plays.count;
    int used = evaluator->plays.dice_used;
    Base base;
    base_for_successors(evaluator, position, &base);
    for (int i = 0; i < count; i++) {
        Successor end = cut_short(evaluator, &base, &candidates[i].result, *owed, used);
        Value his = value_after_turn(evaluator, stakes, his_stakes, &end, 0);
        set_value(&candidates[i], his_stakes, &his, 0);
    }
    if (!is_more_owed(&evaluator->rules, position, *owed, used)) return;

    const float any_gap = 1e9f;
    int followed = shortlist(candidates, count, most_followed, any_gap);
    float share = 1 / (float)followed;
    Chances mean_before = {0};
    Chances mean_after = {0};
    for (int i = 0; i < followed; i++) {
        add_chances(&mean_before, candidates[i].chances, share);
        judge(evaluator, stakes, his_stakes, owed, used, &candidates[i], 0);
        add_chances(&mean_after, candidates[i].chances, share);
    }
    // The other plays are taken to gain as much from the rest of the turn as those did on average.
    // That is a guess, so it must not put one of them first.
    shortlist(candidates, followed, 1, 0);
    float most = candidates[0].equity - 2 * TIE_LIMIT;
    for (int i = followed; i < count; i++) {
        candidates[i].chances = shifted(candidates[i].chances, mean_before, mean_after);
        float equity = dead_equity(stakes, PRESENT_CUBE, candidates[i].chances);
        candidates[i].equity = equity < most ? equity : most;
    }
}

int rank_plays(Evaluator *evaluator, const Stakes *stakes, const Position *position,
               const Owed *owed, const Effort *effort, Candidate candidates[MAX_PLAYS]) {
    uint32_t evaluations_before = evaluator->evaluations;
    Stakes his_stakes = opposite_stakes(stakes);

    // 1. Judge every play by the net alone.
    list_plays(evaluator, position, owed);
    int count = evaluator->plays.count;
    int used = evaluator->plays.dice_used;
    for (int i = 0; i < count; i++)
        candidates[i] = (Candidate){.result = evaluator->plays.results[i]};
    if (has_long_turns(&evaluator->rules))
        judge_long_turns(evaluator, stakes, &his_stakes, position, owed,
                         most_to_follow(&evaluator->rules, effort), candidates);
    else
        judge_all(evaluator, stakes, &his_stakes, position, candidates, count);

    // 2. Add a weaker level's errors.
    if (effort->noise && !is_race(&evaluator->rules, position))
        add_noise(candidates, count, effort);

    // 3. Judge the best plays again, one roll deeper each time. `live` plays have gone the deepest.
    int live = count;
    for (int plies = 1; plies <= effort->plies; plies++) {
        int kept = shortlist(candidates, live, effort->keep[plies - 1], effort->window[plies - 1]);
        // Two plays that two rolls cannot tell apart at all are as a rule in a decided game.
        if (kept == 1 || (plies > 2 && candidates[0].equity == candidates[1].equity)) break;
        Candidate best_before = candidates[0];
        const Candidate *best_now = &candidates[0];
        for (live = 0; live < kept; live++) {
            uint32_t spent = evaluator->evaluations - evaluations_before;
            if (live > 1 && spent > effort->max_evaluations) break;
            judge(evaluator, stakes, &his_stakes, owed, used, &candidates[live], plies);
            if (candidates[live].equity > best_now->equity) best_now = &candidates[live];
        }
        // A play that goes no deeper keeps its gap to the best, in equity and in every chance.
        for (int i = live; i < count; i++) {
            Candidate *dropped = &candidates[i];
            dropped->equity += best_now->equity - best_before.equity;
            dropped->chances = shifted(dropped->chances, best_before.chances, best_now->chances);
        }
    }

    // 4. Put the chosen play first.
    shortlist(candidates, live, 1, 0);
    prefer_natural_play(evaluator, position, candidates, count);
    return count;
}
