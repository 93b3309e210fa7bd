#include "evaluator.h"

// The pruning net passes on this many plays at most, and none this far behind its favourite.
enum { PRUNING_KEEPS = 5 };
static const float PRUNING_WINDOW = 0.12f;

static void anchor_at(const Evaluator *evaluator, const Position *position, Anchor *anchor) {
    float computed[COMPUTED_INPUTS];
    compute_inputs(&evaluator->rules, &evaluator->escapes, position, computed);
    drop_anchor(evaluator->net, position, computed, anchor);
}

void anchor_successors(const Evaluator *evaluator, const Position *position, Anchor *anchor) {
    Position turned = flipped(position);
    anchor_at(evaluator, &turned, anchor);
}

static float at_most(float value, float limit) { return value < limit ? value : limit; }

// Makes the net's outputs agree with each other and with the checkers already off.
static Chances consistent(Chances c, const Position *position) {
    c.of[WIN_GAMMON] = at_most(c.of[WIN_GAMMON], position->his.at[OFF] ? 0 : c.of[WIN]);
    c.of[LOSE_GAMMON] = at_most(c.of[LOSE_GAMMON], position->mine.at[OFF] ? 0 : 1 - c.of[WIN]);
    c.of[WIN_BACKGAMMON] = at_most(c.of[WIN_BACKGAMMON], c.of[WIN_GAMMON]);
    c.of[LOSE_BACKGAMMON] = at_most(c.of[LOSE_BACKGAMMON], c.of[LOSE_GAMMON]);
    return c;
}

// Whether the steps from `dice[0]` on can take a first checker off, with nothing in the way.
static bool can_bear_off(Side side, const int *dice) {
    int die = dice[0], rear = highest(holding(&side, 1));
    if (!die) return false;
    if (rear <= HOME && (side.at[die] || rear < die)) return true;
    for (int source = rear; source > die && (source == rear || rear <= HOME); source--) {
        Side after = side;
        if (!after.at[source]--) continue;
        after.at[source - die]++;
        if (can_bear_off(after, dice + 1)) return true;
    }
    return false;
}

// One roll is left: it may draw the game, or save the gammon.
static Chances last_roll_chances(const Evaluator *evaluator, const Position *position) {
    if (is_bearoff(position))
        return bearoff_chances(evaluator->bearoff, &evaluator->rules, position);
    Chances chances = loss_of(&position->mine);
    int saving = 0;
    for (int a = 1; a <= 6; a++)
        for (int b = 1; b <= 6; b++) {
            int more = a == b ? a : 0;
            saving += can_bear_off(position->mine, (int[]){a, b, more, more, 0}) ||
                      can_bear_off(position->mine, (int[]){b, a, 0});
        }
    chances.of[LOSE_GAMMON] *= 1 - (float)saving / 36;
    return chances;
}

Chances evaluate(Evaluator *evaluator, const Anchor *anchor, const Position *position) {
    const Rules *rules = &evaluator->rules;
    Chances chances;
    if (is_over(rules, position, &chances)) return chances;
    if (is_last_roll(rules, position)) return last_roll_chances(evaluator, position);
    if (is_bearoff(position)) return bearoff_chances(evaluator->bearoff, rules, position);
    uint64_t key = hash_of(position, evaluator->salt);
    size_t slot = key % CACHE_SLOTS;
    if (evaluator->cache[slot].key == key) return evaluator->cache[slot].chances;

    Anchor own;
    if (!anchor) anchor_at(evaluator, position, &own);
    float computed[COMPUTED_INPUTS];
    compute_inputs(rules, &evaluator->escapes, position, computed);
    chances = net_chances(evaluator->net, anchor ? anchor : &own, position, computed);
    evaluator->evaluations++;
    evaluator->cache[slot].key = key;
    return evaluator->cache[slot].chances = consistent(chances, position);
}

void list_plays(Evaluator *evaluator, const Position *position, int die, int other_die) {
    Plays *plays = &evaluator->plays;
    generate_plays(&evaluator->rules, position, die, other_die, plays);
    if (!plays->count) plays->results[plays->count++] = *position;
}

// Leaves the most promising plays in the list, best first.
static void prune(Evaluator *evaluator, const Anchor *anchor) {
    Plays *plays = &evaluator->plays;
    struct {
        float score;
        int index;
    } top[PRUNING_KEEPS + 1];
    int count = 0;
    for (int i = 0; i < plays->count; i++) {
        Position turned = flipped(&plays->results[i]);
        Chances end;
        float score = pruning_score(evaluator->net, anchor, &turned);
        // The pruning net knows no house rules, so a play that wins outright always stays.
        if (turned.mine.pinned && is_over(&evaluator->rules, &turned, &end) && !end.of[WIN])
            score = -1e9f;
        int place = count;
        for (; place && score < top[place - 1].score; place--) top[place] = top[place - 1];
        top[place].score = score, top[place].index = i;
        count += count < PRUNING_KEEPS;
    }
    while (count > 2 && top[count - 1].score > top[0].score + PRUNING_WINDOW) count--;
    Position kept[PRUNING_KEEPS];
    for (int i = 0; i < count; i++) kept[i] = plays->results[top[i].index];
    for (int i = 0; i < count; i++) plays->results[i] = kept[i];
    plays->count = count;
}

Successor quick_play(Evaluator *evaluator, const Anchor *anchor, const Stakes *his_stakes,
                     const Position *position, int die, int other_die) {
    const Plays *plays = &evaluator->plays;
    list_plays(evaluator, position, die, other_die);
    if (plays->count > 2 && !is_bearoff(position)) prune(evaluator, anchor);
    Successor best;
    float least = 0;
    for (int i = 0; i < plays->count; i++) {
        Position turned = flipped(&plays->results[i]);
        Chances chances = evaluate(evaluator, anchor, &turned);
        float his_equity = dead_equity(his_stakes, 0, chances);
        if (!i || his_equity < least) least = his_equity, best = (Successor){turned, chances};
    }
    return best;
}
