#include "evaluator.h"

// The pruning net passes on from two to five plays. Past the first two, it drops any that is more
// than the window behind its favourite.
enum { PRUNING_KEEPS_LEAST = 2, PRUNING_KEEPS_MOST = 5 };
static const float PRUNING_WINDOW = 0.12f;

static void base_at(const Evaluator *evaluator, const Position *position, Base *base) {
    Inputs computed;
    compute_inputs(&evaluator->rules, &evaluator->escapes, position, &computed);
    set_base(evaluator->net, position, &computed, base);
}

void base_for_successors(const Evaluator *evaluator, const Position *position, Base *base) {
    Position turned = flipped(position);
    base_at(evaluator, &turned, base);
}

static float at_most(float value, float limit) { return value < limit ? value : limit; }

// Makes the net's outputs agree with each other and with the checkers already off.
static Chances consistent(Chances chances, const Position *position) {
    float *of = chances.of;
    of[WIN_GAMMON] = at_most(of[WIN_GAMMON], position->his.at[OFF] ? 0 : of[WIN]);
    of[LOSE_GAMMON] = at_most(of[LOSE_GAMMON], position->mine.at[OFF] ? 0 : 1 - of[WIN]);
    of[WIN_BACKGAMMON] = at_most(of[WIN_BACKGAMMON], of[WIN_GAMMON]);
    of[LOSE_BACKGAMMON] = at_most(of[LOSE_BACKGAMMON], of[LOSE_GAMMON]);
    return chances;
}

// The same where checkers are counted: a side cannot lose more points than it has checkers left.
static Chances consistent_in_points(const Rules *rules, Chances chances, const Position *position) {
    float *of = chances.of;
    Chances best = inverted(loss_of(rules, &position->his));
    Chances worst = loss_of(rules, &position->mine);
    of[WIN_GAMMON] = at_most(of[WIN_GAMMON], of[WIN] * best.of[WIN_GAMMON]);
    of[LOSE_GAMMON] = at_most(of[LOSE_GAMMON], (1 - of[WIN]) * worst.of[LOSE_GAMMON]);
    of[WIN_BACKGAMMON] = at_most(of[WIN_BACKGAMMON], of[WIN_GAMMON] * best.of[WIN_BACKGAMMON]);
    of[LOSE_BACKGAMMON] = at_most(of[LOSE_BACKGAMMON], of[LOSE_GAMMON] * worst.of[LOSE_BACKGAMMON]);
    return chances;
}

// Whether these dice, which end with 0, can take a first checker off with nothing in the way.
static bool can_bear_off(Side side, const int *dice) {
    int die = dice[0];
    int rear = highest(holding(&side, 1));
    if (!die) return false;
    if (rear <= HOME && (side.at[die] || rear < die)) return true;
    for (int source = rear; source > die && (source == rear || rear <= HOME); source--) {
        Side after = side;
        if (!after.at[source]) continue;
        after.at[source]--;
        after.at[source - die]++;
        if (can_bear_off(after, dice + 1)) return true;
    }
    return false;
}

// One roll is left: it may draw the game, or save the gammon.
static Chances last_roll_chances(const Evaluator *evaluator, const Position *position) {
    if (is_bearoff(&evaluator->rules, position))
        return bearoff_chances(evaluator->bearoff, &evaluator->rules, position);
    Chances chances = loss_of(&evaluator->rules, &position->mine);
    int saving_rolls = 0;
    for (int die = 1; die <= FACES; die++)
        for (int other_die = 1; other_die <= FACES; other_die++) {
            int again = die == other_die ? die : 0;
            if (can_bear_off(position->mine, (int[]){die, other_die, again, again, 0}) ||
                can_bear_off(position->mine, (int[]){other_die, die, 0}))
                saving_rolls++;
        }
    chances.of[LOSE_GAMMON] *= 1 - (float)saving_rolls / ROLLS;
    return chances;
}

// Whether any roll takes the mover's last checkers off. It matters where there is no table.
static bool is_sure_to_finish(const Rules *rules, const Position *position) {
    const int smallest_roll = 2 + 1;
    return position->mine.at[OFF] >= rules->checkers - 2 &&
           pips_of(&position->mine) <= smallest_roll && is_race(rules, position);
}

Chances evaluate(Evaluator *evaluator, const Base *base, const Position *position) {
    const Rules *rules = &evaluator->rules;
    Chances chances;
    if (is_over(rules, position, &chances)) return chances;
    if (is_last_roll(rules, position)) return last_roll_chances(evaluator, position);
    if (is_bearoff(&evaluator->rules, position))
        return bearoff_chances(evaluator->bearoff, rules, position);
    if (!rules->plain_bearoff && is_sure_to_finish(rules, position))
        return inverted(loss_of(rules, &position->his));
    uint64_t key = hash_of(position, evaluator->salt);
    // A value's last bits depend on the base that it was summed from. A rollout's cache tells bases
    // apart, so that no trial depends on what was played before it.
    if (evaluator->is_in_rollout) key = hash_of(base ? &base->position : position, key);
    size_t slot = key % CACHE_SLOTS;
    if (evaluator->cache[slot].key == key) return evaluator->cache[slot].chances;

    Base own_base;
    if (!base) {
        base_at(evaluator, position, &own_base);
        base = &own_base;
    }
    Inputs computed;
    compute_inputs(rules, &evaluator->escapes, position, &computed);
    chances = net_chances(evaluator->net, base, position, &computed);
    chances = rules->counts_checkers ? consistent_in_points(rules, chances, position)
                                     : consistent(chances, position);
    evaluator->evaluations++;
    evaluator->cache[slot].key = key;
    evaluator->cache[slot].chances = chances;
    return chances;
}

// How much of a fully live cube's value its owner can expect to realise. Short races are jumpy.
static float cube_efficiency(const Rules *rules, const Position *position) {
    const float with_contact = 0.68f;
    const float with_few_checkers = 0.6f;
    if (!is_race(rules, position))
        return rules->checkers < MAX_CHECKERS ? with_few_checkers : with_contact;
    const float gain_per_pip = 0.00125f;
    return clamped(0.55f + gain_per_pip * (float)pips_of(&position->mine), 0.6f, 0.7f);
}

Value estimated_value(const Rules *rules, const Stakes *stakes, const Successor *node) {
    float efficiency = stakes->cubeless ? 0 : cube_efficiency(rules, &node->position);
    return (Value){node->chances, estimate_equities(stakes, node->chances, efficiency)};
}

// Whether the first double will change what gammons are worth out of recognition: under the Jacoby
// rule, or when the leader is one point away.
static bool awaits_first_double(const Stakes *stakes) {
    const float *win = stakes->win[PRESENT_CUBE];
    if (stakes->owner != CENTRE) return false;
    if (stakes->for_points) return win[GAMMON] == win[SINGLE];
    return stakes->i_may_double[PRESENT_CUBE] != stakes->he_may_double[PRESENT_CUBE];
}

// The equity by which a play that leaves this position is chosen. As a rule the search leaves out
// the cube, which would cost it a tenth more time and change its values very little.
static float choosing_equity(const Evaluator *evaluator, const Stakes *stakes,
                             const Successor *node) {
    if (stakes->cubeless || !(evaluator->is_in_rollout || awaits_first_double(stakes)))
        return dead_equity(stakes, PRESENT_CUBE, node->chances);
    Value value = estimated_value(&evaluator->rules, stakes, node);
    use_cube(stakes, &value.equities);
    // Plays that all lead to a double and a pass are still told apart, since the same play also
    // gives the chances and the equity of a take.
    const float tie_weight = 0.01f;
    return value.equities.at[PRESENT_CUBE][stakes->owner] +
           tie_weight * dead_equity(stakes, DOUBLED_CUBE, node->chances);
}

void list_plays(Evaluator *evaluator, const Position *position, const Owed *owed) {
    Plays *plays = &evaluator->plays;
    generate_plays(&evaluator->rules, position, owed, plays);
    if (!plays->count) plays->results[plays->count++] = *position;
}

void prune_plays(Evaluator *evaluator, const Base *base) {
    Plays *plays = &evaluator->plays;
    if (plays->count <= PRUNING_KEEPS_LEAST) return;
    struct {
        float score; // the opponent's, so lower is better
        int index;
    } top[PRUNING_KEEPS_MOST + 1];
    int count = 0;
    for (int i = 0; i < plays->count; i++) {
        Position turned = flipped(&plays->results[i]);
        Chances end;
        float score = pruning_score(evaluator->net, base, &turned);
        // The pruning net knows no house rules, so a play that wins outright always stays.
        if (turned.mine.pinned && is_over(&evaluator->rules, &turned, &end) && !end.of[WIN])
            score = -1e9f;
        int place = count;
        for (; place && score < top[place - 1].score; place--) top[place] = top[place - 1];
        top[place].score = score;
        top[place].index = i;
        if (count < PRUNING_KEEPS_MOST) count++;
    }
    while (count > PRUNING_KEEPS_LEAST && top[count - 1].score > top[0].score + PRUNING_WINDOW)
        count--;
    Position kept[PRUNING_KEEPS_MOST];
    for (int i = 0; i < count; i++) kept[i] = plays->results[top[i].index];
    for (int i = 0; i < count; i++) plays->results[i] = kept[i];
    plays->count = count;
}

Successor quick_play(Evaluator *evaluator, const Base *base, const Stakes *his_stakes,
                     const Position *position, int die, int other_die) {
    const Plays *plays = &evaluator->plays;
    Owed roll = rolled(die, other_die);
    list_plays(evaluator, position, &roll);
    if (plays->count > PRUNING_KEEPS_LEAST && !is_bearoff(&evaluator->rules, position))
        prune_plays(evaluator, base);
    Successor best;
    float least = 0;
    for (int i = 0; i < plays->count; i++) {
        Successor next = {.position = flipped(&plays->results[i])};
        next.chances = evaluate(evaluator, base, &next.position);
        if (plays->count == 1) return next;
        float his_equity = choosing_equity(evaluator, his_stakes, &next);
        if (i == 0 || his_equity < least) {
            least = his_equity;
            best = next;
        }
    }
    return best;
}
