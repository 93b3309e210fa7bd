// Duels: whole cubeless games between two nets, on seeded dice.
#include "games.h"

// Far beyond any real game. A position in which nobody can ever move must not hang the caller.
enum { MAX_TURNS = 5000 };

uint32_t random_below(uint64_t *state, uint32_t limit) {
    ++*state;
    uint64_t fraction = mixed(*state) >> 32; // of 2^32
    return (uint32_t)(fraction * limit >> 32);
}

Owed next_roll(uint64_t *state, bool no_double) {
    for (;;) {
        int die = 1 + (int)random_below(state, FACES);
        int other_die = 1 + (int)random_below(state, FACES);
        if (no_double && die == other_die) continue;
        return die > other_die ? rolled(die, other_die) : rolled(other_die, die);
    }
}

int rank_roll(Context *context, const Position *position, const Owed *owed, uint64_t seed) {
    Effort effort = context->effort;
    effort.seed = (uint32_t)seed;
    return rank_plays(&context->evaluator, &context->stakes, position, owed, &effort,
                      context->candidates);
}

bool is_settled(const Rules *rules, const Position *position) {
    Chances end;
    return is_over(rules, position, &end) || is_bearoff(rules, position);
}

void look_one_roll_ahead(Context *mover, Evaluator *judge, const Position *position,
                         Outlook *outlook) {
    Evaluator *evaluator = &mover->evaluator;
    Base base;
    base_for_successors(evaluator, position, &base);
    outlook->mean = (Chances){0};
    for (int high = 1; high <= FACES; high++)
        for (int low = 1; low <= high; low++) {
            // Cubeless money stakes are the same for both sides.
            Successor after =
                quick_turn(evaluator, &base, &mover->stakes, &mover->stakes, position, high, low);
            if (judge != evaluator) after.chances = evaluate(judge, NULL, &after.position);
            outlook->after[high][low] = movers_chances(&after);
            add_chances(&outlook->mean, movers_chances(&after), chance_of_roll(high, low));
        }
}

// The double whose best play is worth the most to the player.
static Owed name_double(Context *player, const Position *position, uint64_t seed) {
    Owed best = named(1);
    float most = -1e9f;
    for (int die = 1; die <= FACES; die++) {
        Owed owed = named(die);
        rank_roll(player, position, &owed, seed);
        float equity = player->candidates[0].equity + player->candidates[0].error;
        if (equity > most) {
            most = equity;
            best = owed;
        }
    }
    return best;
}

void tk_game(Context *first, Context *second, size_t seed, Chances *end) {
    Position position = first->position;
    uint64_t dice = mixed(seed);
    const Rules *rules = &first->rules;
    Owed owed = rolled(0, 0);
    bool is_seconds_turn = false;
    for (int turn = 0; !is_over(rules, &position, end); turn++) {
        if (turn == MAX_TURNS) {
            *end = DRAW;
            return;
        }
        Context *player = is_seconds_turn ? second : first;
        if (is_to_roll(&owed)) owed = next_roll(&dice, turn == 0 && rules->opening_roll_plays);
        if (owed.due == DUE_NAMING) owed = name_double(player, &position, mixed(~dice));
        int used = has_long_turns(rules) ? dice_used(&player->evaluator, &position, &owed) : 0;
        rank_roll(player, &position, &owed, mixed(~dice));
        position = player->candidates[0].result;
        if (hand_over(rules, &position, &owed, used)) is_seconds_turn = !is_seconds_turn;
    }
    if (is_seconds_turn) *end = inverted(*end);
}

void tk_luck(Context *judge, size_t die, size_t other_die, float *luck) {
    Outlook outlook;
    look_one_roll_ahead(judge, &judge->evaluator, &judge->position, &outlook);
    Chances after_roll =
        die > other_die ? outlook.after[die][other_die] : outlook.after[other_die][die];
    *luck = dead_equity(&judge->stakes, PRESENT_CUBE, after_roll) -
            dead_equity(&judge->stakes, PRESENT_CUBE, outlook.mean);
}
