#include "plays.h"
#include "steps.h"

// Says whether the list lacks this result, and notes that it now has it.
static bool is_new_result(const Turn *turn, uint64_t key) {
    Plays *plays = turn->plays;
    size_t last_slot = (turn->is_double ? RESULT_SLOTS : RESULT_SLOTS_OF_TWO_DICE) - 1;
    size_t slot = key & last_slot;
    for (; plays->listed[slot].generation == plays->generation; slot = (slot + 1) & last_slot)
        if (plays->listed[slot].key == key) return false;
    plays->listed[slot].key = key;
    plays->listed[slot].generation = plays->generation;
    return true;
}

// Only the plays of the highest rank are legal: the most steps or, of single steps, the higher die.
static int rank_of(int steps, int last_die) { return steps == 1 ? last_die : FACES + steps; }

static int steps_of_rank(int rank) {
    if (rank > FACES) return rank - FACES;
    return rank ? 1 : 0;
}

// Lists the play unless one of a higher rank is known, and drops those of a lower rank.
static void list_play(Turn *turn, const PartialPlay *play, int rank) {
    Plays *plays = turn->plays;
    if (rank < turn->best_rank) return;
    if (turn->rules->start_quarter && (play->held & START_QUARTER) == START_QUARTER) return;
    if (rank > turn->best_rank) {
        turn->best_rank = rank;
        plays->count = 0;
        plays->generation++;
    }
    bool is_full = plays->count == (turn->is_double ? MAX_PLAYS : MAX_PLAYS_OF_TWO_DICE);
    if (is_full && plays->overflowed) return; // noting more results would fill the hash table
    bool cannot_repeat = turn->is_double && turn->in_order;
    if (!cannot_repeat && !is_new_result(turn, play->key)) return;
    if (is_full)
        plays->overflowed = true;
    else
        plays->results[plays->count++] = play->position;
}

static bool is_first_visit(Plays *plays, const PartialPlay *play) {
    uint64_t key = play->key + mixed(play->hitters);
    uint64_t *slot = &plays->visited[key % VISITED_SLOTS];
    bool is_first = *slot != key;
    *slot = key;
    return is_first;
}

// Tries each next step from the `allowed` points, and all that can follow it. `dice` ends with 0.
static void explore(Turn *turn, const PartialPlay *play, const int *dice, int steps_made,
                    Mask allowed) {
    int die = dice[steps_made];
    int steps = steps_made + 1;
    Mask sources = allowed & sources_for(turn->rules, &play->position.mine, play->held, turn->open,
                                         play->heads_left, die);
    for (; sources; sources = without_lowest(sources)) {
        int source = lowest(sources);
        PartialPlay after = *play;
        if (!step(turn, &after, source, die)) continue;
        bool has_die_left = dice[steps];
        if (has_die_left) {
            // The bar comes before the reserve, although its number is lower.
            if (turn->in_order)
                explore(turn, &after, dice, steps, source == BAR ? allowed : BELOW(source + 1));
            else if (!turn->is_double || is_first_visit(turn->plays, &after))
                explore(turn, &after, dice, steps, allowed);
        }
        list_play(turn, &after, rank_of(steps, die));
    }
}

// Whether no rule can make this roll's steps legal in one order and illegal rearmost first.
static bool steps_commute(const Turn *turn, Mask held, int die, int other_die) {
    const Rules *rules = turn->rules;
    if (rules->no_hit_and_run) return false;
    if (rules->runner && held & BIT(START) && !(held & BELOW(rules->runner))) return false;
    if (!turn->wall_zone) return true;
    Mask reached = held;
    for (int steps = turn->is_double ? STEPS_OF_A_DOUBLE : 2; steps; steps--)
        reached |= (reached >> die | reached >> other_die) & turn->open;
    return !has_six_in_a_row(across(rules, reached) & turn->wall_zone);
}

static bool shuts_him_in(const Rules *rules, const Position *position) {
    const Side *him = &position->his;
    Mask held = holding(him, 1);
    Mask open = POINTS & ~closed_to(rules, him, &position->mine);
    const int heads_left = 1;
    for (int die = 1; die <= FACES; die++)
        if (sources_for(rules, him, held, open, heads_left, die)) return false;
    return true;
}

// Drops the plays that leave him no step with any die, unless all of them do.
static void keep_unblocking(const Rules *rules, Plays *plays) {
    int kept = 0;
    for (int i = 0; i < plays->count; i++)
        if (!shuts_him_in(rules, &plays->results[i])) plays->results[kept++] = plays->results[i];
    if (kept) plays->count = kept;
}

void generate_plays(const Rules *rules, const Position *position, const Owed *owed, Plays *plays) {
    const int die = owed->die;
    const int other_die = owed->other_die;
    const Mask anywhere = ~(Mask)0;
    plays->count = 0;
    plays->generation++;

    Turn turn = turn_of(rules, position, owed, plays);
    PartialPlay start = before_any_step(&turn, position, die);
    turn.in_order = steps_commute(&turn, start.held, die, other_die);

    if (turn.is_double) {
        int dice[] = {die, die, die, die, 0};
        dice[owed->steps] = 0;
        explore(&turn, &start, dice, 0, anywhere);
    } else {
        explore(&turn, &start, (int[]){die, other_die, 0}, 0, anywhere);
        explore(&turn, &start, (int[]){other_die, die, 0}, 0, anywhere);
    }
    plays->dice_used = steps_of_rank(turn.best_rank);
    if (rules->unblock) keep_unblocking(rules, plays);
}
