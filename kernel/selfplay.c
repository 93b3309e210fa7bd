// Self-play: games that yield samples for the two nets to learn from.
#include "games.h"

// Picks two plays for the pruning net to tell apart: the best, and the better of two at random.
static void note_rivals(const Candidate *candidates, int count, uint64_t *random, Sample *sample) {
    const Candidate *best = candidates;
    const Candidate *rival = &candidates[random_below(random, (uint32_t)count)];
    const Candidate *other = &candidates[random_below(random, (uint32_t)count)];
    for (int i = 1; i < count; i++)
        if (candidates[i].equity > best->equity) best = &candidates[i];
    if (rival == best || (other != best && other->equity > rival->equity)) rival = other;
    sample->favoured = flipped(&best->result);
    sample->rival = flipped(&rival->result);
    sample->gap = best->equity - rival->equity;
}

// A play that comes close to the chosen one, or else the chosen one.
static int pick_sibling(const Context *mover, int count, int chosen, uint64_t *random) {
    const float spread = 0.05f; // a play this far behind the next best can still be picked
    const uint32_t steps = 1000;
    int sibling = chosen;
    float most = -1e9f;
    for (int i = 0; i < count; i++) {
        const Candidate *candidate = &mover->candidates[i];
        float bonus = spread * (float)random_below(random, steps) / (float)steps;
        if (i == chosen || candidate->equity + bonus <= most) continue;
        Position turned = flipped(&candidate->result);
        if (is_settled(&mover->rules, &turned)) continue;
        most = candidate->equity + bonus;
        sibling = i;
    }
    return sibling;
}

static Successor after_candidate(Context *mover, const Position *position, const Owed *roll,
                                 int index) {
    return end_of_turn(&mover->evaluator, &mover->stakes, position, roll,
                       &mover->candidates[index].result);
}

// Notes what the learner makes of the sample's two positions, bare and one roll ahead.
static void note_targets(Context *learner, Context *mover, Sample *sample) {
    Evaluator *judge = &learner->evaluator;
    Outlook outlook;
    sample->estimate = evaluate(judge, NULL, &sample->position);
    look_one_roll_ahead(mover, judge, &sample->position, &outlook);
    sample->target = outlook.mean;

    sample->sibling_estimate = evaluate(judge, NULL, &sample->sibling);
    bool has_sibling = hash_of(&sample->sibling, 0) != hash_of(&sample->position, 0);
    if (has_sibling) look_one_roll_ahead(mover, judge, &sample->sibling, &outlook);
    sample->sibling_target = outlook.mean;
}

size_t tk_selfplay(Context *context, Context *opponent, size_t seed, size_t wild_plays,
                   Sample *samples, size_t capacity) {
    Position position = context->position;
    Position sibling = position;
    uint64_t random = mixed(seed);
    size_t own_side = random_below(&random, 2);
    size_t side = 0;
    size_t turn = 0;
    for (; turn < capacity && !is_settled(&context->rules, &position); turn++) {
        bool is_own_turn = side == own_side;
        Context *mover = is_own_turn ? context : opponent;
        Owed roll = next_roll(&random, false);
        samples[turn].position = position;
        samples[turn].sibling = sibling;
        samples[turn].side = (int32_t)side;
        note_targets(context, mover, &samples[turn]);
        int count = rank_roll(context, &position, &roll, mixed(~random));
        note_rivals(context->candidates, count, &random, &samples[turn]);
        if (mover != context) rank_roll(mover, &position, &roll, 0);
        bool is_wild = is_own_turn && turn / 2 < wild_plays;
        uint32_t chosen = is_wild ? random_below(&random, (uint32_t)count) : 0;
        int close = pick_sibling(mover, count, (int)chosen, &random);
        Successor next = after_candidate(mover, &position, &roll, (int)chosen);
        Successor other = after_candidate(mover, &position, &roll, close);
        Chances end;
        bool are_alike = other.rolls_again == next.rolls_again &&
                         !is_over(&context->rules, &other.position, &end);
        position = next.position;
        sibling = are_alike ? other.position : position;
        if (!next.rolls_again) side = 1 - side;
    }
    return turn;
}
