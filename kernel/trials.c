#include "trials.h"

enum { UNDECIDED, NO_DOUBLE, DOUBLE_TAKE, DOUBLE_BEAVER, DOUBLE_PASS };

// A cube decision is searched more than one roll ahead only if it is as close as this.
static const float CLOSE_CUBE = 0.12f;

// A trial under way.
typedef struct {
    Position position;
    Stakes stakes; // of the side to roll, scaled to the cube as it now stands
    int turn;
    bool is_seconds_turn; // the side to roll is not the one that rolled first
    double
        scale; // what 1 at these stakes is worth in the result; negative on the second side's turn
    double equity;
    Chances chances;
} Game;

// One of the 36 throws. It depends on no position, so that all candidates meet the same dice.
static int throw_at(uint32_t seed, uint32_t trial, int turn) {
    uint64_t rollout_key = mixed(seed);
    // Any 36 trials in a row begin with each throw once. The stride shares no factor with 36.
    const uint64_t stride = 11;
    if (turn == 0) return (int)((rollout_key % ROLLS + stride * trial) % ROLLS);
    return (int)(mixed(mixed(rollout_key + trial) + (uint64_t)turn) % ROLLS);
}

static void note_next(TrialTurn *turn, int roll, const Successor *next) {
    turn->next[roll] = next->position;
    turn->rolls_again &= ~BIT(roll);
    if (next->rolls_again) turn->rolls_again |= BIT(roll);
}

static void look_ahead(Evaluator *evaluator, const Game *game, TrialTurn *turn) {
    Stakes his_stakes = opposite_stakes(&game->stakes);
    Base base;
    base_for_successors(evaluator, &game->position, &base);
    turn->mean = (Value){0};
    turn->searched = 0;
    turn->rolls_again = 0;
    turn->cube_action = UNDECIDED;
    for (int high = 1; high <= FACES; high++)
        for (int low = 1; low <= high; low++) {
            Successor next = quick_turn(evaluator, &base, &game->stakes, &his_stakes,
                                        &game->position, high, low);
            Value his = value_after_turn(evaluator, &game->stakes, &his_stakes, &next, 0);
            int roll = roll_number(high, low);
            note_next(turn, roll, &next);
            turn->after[roll].equity = -his.equities.at[PRESENT_CUBE][his_stakes.owner];
            turn->after[roll].chances = inverted(his.chances);
            add_chances(&turn->mean.chances, inverted(his.chances), chance_of_roll(high, low));
            add_opposite(&turn->mean.equities, &his.equities, chance_of_roll(high, low));
        }
}

static uint64_t stirred_with(uint64_t key, const void *data, size_t size) {
    for (size_t start = 0; start < size; start += sizeof(uint32_t)) {
        uint32_t word;
        __builtin_memcpy(&word, (const char *)data + start, sizeof word);
        key = mixed(key ^ word);
    }
    return key;
}

// The present turn, looked at one roll ahead: in the cache if trials share it, and else in `own`.
static TrialTurn *present_turn(const Rollout *rollout, const Game *game, TrialTurn *own) {
    if (game->turn >= SHARED_TURNS) {
        look_ahead(rollout->evaluator, game, own);
        return own;
    }
    uint64_t key = hash_of(&game->position, rollout->evaluator->salt);
    key = stirred_with(key, &game->stakes, sizeof game->stakes);
    key = stirred_with(key, rollout->effort, sizeof *rollout->effort);
    key = mixed(key + (uint64_t)rollout->settings->cube_plies);
    TrialTurn *turn = &rollout->turns->slots[key % TURN_SLOTS];
    if (turn->key != key) look_ahead(rollout->evaluator, game, turn);
    turn->key = key;
    return turn;
}

static bool is_close(float a, float b) { return a - b < CLOSE_CUBE && b - a < CLOSE_CUBE; }

static bool is_close_cube(const Stakes *stakes, const Equities *equities) {
    float undoubled = equities->at[PRESENT_CUBE][stakes->owner];
    float taken = equities->at[DOUBLED_CUBE][HIS];
    float doubled = after_double(stakes, PRESENT_CUBE, taken);
    return is_close(undoubled, doubled) || (doubled > undoubled && is_close(taken, 1));
}

// In a bear-off the estimate of the cube is at its worst, and a search needs no net. It may go
// deepest in the turns that trials share.
static int cube_plies_for(const Rollout *rollout, const Game *game) {
    int plies = rollout->settings->cube_plies;
    if (!is_bearoff(&rollout->evaluator->rules, &game->position)) return plies;
    int least = game->turn < SHARED_TURNS ? 3 : 2;
    return plies > least ? plies : least;
}

static int choose_cube_action(const Rollout *rollout, const Game *game, const TrialTurn *turn) {
    const Stakes *stakes = &game->stakes;
    int plies = cube_plies_for(rollout, game);
    Equities equities = turn->mean.equities;
    if (plies == 0 || (plies > 1 && is_close_cube(stakes, &equities)))
        equities = search(rollout->evaluator, stakes, &game->position, plies).equities;
    float undoubled = equities.at[PRESENT_CUBE][stakes->owner];
    float taken = equities.at[DOUBLED_CUBE][HIS];
    const float rounding = 1e-6f; // a double that costs nothing is made
    if (after_double(stakes, PRESENT_CUBE, taken) < undoubled - rounding) return NO_DOUBLE;
    if (taken > 1) return DOUBLE_PASS;
    return stakes->beavers && taken < 0 ? DOUBLE_BEAVER : DOUBLE_TAKE;
}

static int cube_action(const Rollout *rollout, const Game *game, TrialTurn *turn) {
    bool has_access = game->stakes.i_may_double[PRESENT_CUBE] && game->stakes.owner != HIS;
    bool has_decided = game->turn == 0 && !rollout->settings->may_double_first;
    if (!has_access || has_decided) return NO_DOUBLE;
    if (turn->cube_action == UNDECIDED) turn->cube_action = choose_cube_action(rollout, game, turn);
    return turn->cube_action;
}

// Doubles the cube and gives it to the side that is not to roll.
static void turn_cube(Game *game) {
    float win = game->stakes.win[DOUBLED_CUBE][SINGLE];
    float loss = game->stakes.lose[DOUBLED_CUBE][SINGLE];
    game->equity += game->scale * (win + loss) / 2;
    game->scale *= (win - loss) / 2;
    game->stakes = stakes_after_take(&game->stakes);
}

// Adds to the result something that is seen by the side to roll, or with a sign of -1 takes it out.
static void count(Game *game, Worth worth, float sign) {
    game->equity += sign * game->scale * worth.equity;
    add_chances(&game->chances, game->is_seconds_turn ? inverted(worth.chances) : worth.chances,
                sign);
}

static Position play_roll(const Rollout *rollout, const Game *game, TrialTurn *turn, int high,
                          int low) {
    int roll = roll_number(high, low);
    if (rollout->effort->plies && !(turn->searched & BIT(roll))) {
        Owed owed = rolled(high, low);
        rank_plays(rollout->evaluator, &game->stakes, &game->position, &owed, rollout->effort,
                   rollout->candidates);
        Successor next = end_of_turn(rollout->evaluator, &game->stakes, &game->position, &owed,
                                     &rollout->candidates[0].result);
        note_next(turn, roll, &next);
        turn->searched |= BIT(roll);
    }
    return turn->next[roll];
}

// Whether playing on could tell no more than a judgement of the position.
static bool is_known(const Rules *rules, const Game *game) {
    Chances end;
    return is_over(rules, &game->position, &end) || is_last_rolls(rules, &game->position);
}

// Ends the trial with the judgement of the position that it has reached.
static void count_position(const Rollout *rollout, Game *game) {
    const Rules *rules = &rollout->evaluator->rules;
    int plies = is_last_rolls(rules, &game->position) ? 1 : 0; // any search there is exact
    Value value = search(rollout->evaluator, &game->stakes, &game->position, plies);
    Chances end;
    bool has_decided = game->turn == 0 && !rollout->settings->may_double_first;
    if (!has_decided && !is_over(rules, &game->position, &end))
        use_cube(&game->stakes, &value.equities);
    count(game, (Worth){value.equities.at[PRESENT_CUBE][game->stakes.owner], value.chances}, 1);
}

// Plays one turn, and says whether the game goes on.
static bool play_turn(const Rollout *rollout, Game *game, int high, int low) {
    TrialTurn own;
    TrialTurn *turn = present_turn(rollout, game, &own);

    // 1. The cube. A pass leaves the chances as the net judges them.
    int action = cube_action(rollout, game, turn);
    if (action == DOUBLE_PASS) {
        count(game, (Worth){1, turn->mean.chances}, 1);
        return false;
    }
    if (action != NO_DOUBLE) {
        turn_cube(game);
        if (action == DOUBLE_BEAVER) turn_cube(game);
        turn = present_turn(rollout, game, &own);
    }

    // 2. Luck is what the roll gains over the average. Its mean is zero, so it can be taken out.
    float mean_equity = turn->mean.equities.at[PRESENT_CUBE][game->stakes.owner];
    count(game, (Worth){mean_equity, turn->mean.chances}, 1);
    count(game, turn->after[roll_number(high, low)], -1);

    // 3. The play.
    game->position = play_roll(rollout, game, turn, high, low);
    game->turn++;
    if (turn->rolls_again & BIT(roll_number(high, low))) return true;
    game->stakes = opposite_stakes(&game->stakes);
    game->scale = -game->scale;
    game->is_seconds_turn = !game->is_seconds_turn;
    return true;
}

typedef struct {
    int high;
    int low;
} Dice;

static Dice dice_at(uint32_t seed, uint32_t trial, int turn) {
    int throw = throw_at(seed, trial, turn);
    int die = 1 + throw / FACES;
    int other_die = 1 + throw % FACES;
    return die > other_die ? (Dice){die, other_die} : (Dice){other_die, die};
}

Trial play_trial(const Rollout *rollout, uint32_t number) {
    const TrialSettings *settings = rollout->settings;
    Game game = {.position = *rollout->position, .stakes = *rollout->stakes, .scale = 1};
    for (;;) {
        if (game.turn == settings->turns || is_known(&rollout->evaluator->rules, &game)) {
            count_position(rollout, &game);
            break;
        }
        Dice dice = dice_at(settings->seed, number, game.turn);
        if (!play_turn(rollout, &game, dice.high, dice.low)) break;
    }
    Dice first = dice_at(settings->seed, number, 0);
    return (Trial){(float)game.equity, game.chances, roll_number(first.high, first.low)};
}
