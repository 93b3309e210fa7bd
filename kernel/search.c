#include "search.h"

// How much of a fully live cube's value its owner can expect to realise. Short races are jumpy.
static float cube_efficiency(const Rules *rules, const Position *position) {
    if (!is_race(rules, position)) return rules->checkers < MAX_CHECKERS ? 0.6f : 0.68f;
    float efficiency = 0.55f + 0.00125f * (float)pips_of(&position->mine);
    return efficiency < 0.6f ? 0.6f : efficiency > 0.7f ? 0.7f : efficiency;
}

static Value value_to_roll(Evaluator *, const Stakes *, const Stakes *, const Successor *, int);

static Value value_undoubled(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                             const Successor *node, int plies) {
    const Position *position = &node->position;
    if (!plies) {
        float efficiency = mine->cubeless ? 0 : cube_efficiency(&evaluator->rules, position);
        return (Value){node->chances, estimate_equities(mine, node->chances, efficiency)};
    }
    Anchor anchor;
    anchor_successors(evaluator, position, &anchor);
    Value sum = {0};
    for (int die = 1; die <= 6; die++)
        for (int low = 1; low <= die; low++) {
            Successor next = quick_play(evaluator, &anchor, his, position, die, low);
            Value reply = value_to_roll(evaluator, his, mine, &next, plies - 1);
            add_chances(&sum.chances, inverted(reply.chances), chance_of_roll(die, low));
            add_opposite(&sum.equities, &reply.equities, chance_of_roll(die, low));
        }
    return sum;
}

static Value value_to_roll(Evaluator *evaluator, const Stakes *mine, const Stakes *his,
                           const Successor *node, int plies) {
    Chances end;
    if (is_over(&evaluator->rules, &node->position, &end))
        return (Value){end, estimate_equities(mine, end, 0)};
    if (mine->cubeless && is_bearoff(&node->position) && plies > 1) plies = 1;
    Value value = value_undoubled(evaluator, mine, his, node, plies);
    use_cube(mine, &value.equities);
    return value;
}

Value search(Evaluator *evaluator, const Stakes stakes[2], const Position *position, int plies) {
    Successor root = {*position, evaluate(evaluator, NULL, position)};
    Chances end;
    if (is_over(&evaluator->rules, position, &end))
        return (Value){end, estimate_equities(&stakes[0], end, 0)};
    return value_undoubled(evaluator, &stakes[0], &stakes[1], &root, plies);
}

// Close to a standard normal: the sum of four uniform numbers, scaled.
static float bell(uint64_t bits) {
    float sum = 0;
    for (int i = 0; i < 4; i++) sum += (float)(bits >> 16 * i & 0xffff) / 65535 - 0.5f;
    return sum * 1.7320508f;
}

// Errors shrink with what is at stake, or a game that is nearly decided would be played at random.
static void blur(Candidate *candidates, int count, const Effort *effort) {
    float best = candidates[0].equity, sum = 0;
    for (int i = 0; i < count; i++) {
        sum += candidates[i].equity;
        if (candidates[i].equity > best) best = candidates[i].equity;
    }
    float at_stake = (best - sum / (float)count) / 0.1f;
    float noise = effort->noise * (at_stake < 1 ? at_stake : 1);
    for (int i = 0; i < count; i++)
        candidates[i].error = noise * bell(hash_of(&candidates[i].result, effort->seed));
}

static void judge(Evaluator *evaluator, const Stakes stakes[2], const Anchor *anchor,
                  Candidate *candidate, int plies) {
    Successor next = {.position = flipped(&candidate->result)};
    if (!plies) next.chances = evaluate(evaluator, anchor, &next.position);
    Value his = value_to_roll(evaluator, &stakes[1], &stakes[0], &next, plies);
    candidate->chances = inverted(his.chances);
    candidate->equity = -his.equities.at[0][stakes[1].owner];
    candidate->plies = plies;
}

// Among plays of equal equity, as in a won or lost race, prefer the one that looks like progress.
static float appeal(const Candidate *candidate) {
    const Side *me = &candidate->result.mine;
    float progress = me->at[OFF] + (float)(BAR - highest(holding(me, 1))) / 8;
    return candidate->equity + candidate->error + 2e-6f * progress;
}

// Sorts the best `keep` to the front, and returns how many of them lie within the window.
static int shortlist(Candidate *candidates, int count, int keep, float window) {
    int kept = 0;
    for (; kept < count && kept < keep; kept++) {
        int best = kept;
        float most = appeal(&candidates[best]);
        for (int i = kept + 1; i < count; i++)
            if (candidates[i].equity + candidates[i].error > most - 1e-4f &&
                appeal(&candidates[i]) > most)
                most = appeal(&candidates[best = i]);
        if (kept && most < appeal(&candidates[0]) - window) break;
        Candidate chosen = candidates[best];
        candidates[best] = candidates[kept];
        candidates[kept] = chosen;
    }
    return kept;
}

int rank_plays(Evaluator *evaluator, const Stakes stakes[2], const Position *position, int die,
               int other_die, const Effort *effort, Candidate candidates[MAX_PLAYS]) {
    uint32_t evaluations_before = evaluator->evaluations;
    Anchor anchor;
    anchor_successors(evaluator, position, &anchor);
    list_plays(evaluator, position, die, other_die);
    int count = evaluator->plays.count, live = count;
    for (int i = 0; i < count; i++) {
        candidates[i] = (Candidate){.result = evaluator->plays.results[i]};
        judge(evaluator, stakes, &anchor, &candidates[i], 0);
    }
    if (effort->noise && !is_race(&evaluator->rules, position)) blur(candidates, count, effort);
    for (int plies = 1; plies <= effort->plies; plies++) {
        int kept = shortlist(candidates, live, effort->keep[plies - 1], effort->window[plies - 1]);
        // Two plays that two rolls cannot tell apart at all are as a rule in a decided game.
        if (kept == 1 || (plies > 2 && candidates[0].equity == candidates[1].equity)) return count;
        float led = candidates[0].equity, leads = -1e9f;
        for (live = 0; live < kept; live++) {
            uint32_t spent = evaluator->evaluations - evaluations_before;
            if (live > 1 && spent > effort->max_evaluations) break;
            judge(evaluator, stakes, &anchor, &candidates[live], plies);
            if (candidates[live].equity > leads) leads = candidates[live].equity;
        }
        // A play that goes no deeper keeps its gap to the best.
        for (int i = live; i < count; i++) candidates[i].equity += leads - led;
    }
    shortlist(candidates, live, 1, 0);
    return count;
}
