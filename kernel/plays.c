#include "plays.h"

// What stays the same through one turn.
typedef struct {
    const Rules *rules;
    Plays *plays;
    Mask open;      // points on which the mover may land
    Mask wall_zone; // in the opponent's numbering: where six in a row would wall him in
    bool in_order;  // steps commute, so trying them rearmost first finds every play
    bool is_double;
    int best_rank; // of the plays listed so far; see rank_of
} Turn;

// The board after some of the turn's steps.
typedef struct {
    Position position;
    uint64_t key;   // the same for two partial plays with the same position
    Mask held;      // points on which the mover has a checker
    Mask hitters;   // checkers under the hit-and-run ban
    int heads_left; // checkers that may still leave the head
} PartialPlay;

// Hash keys for a checker on each point, then for a hit there. The macros spell out mixed().
#define STIR(x, shift, factor) (((x) ^ (x) >> shift) * factor)
#define KEY(n)                                                                                     \
    STIR(STIR((n + 1) * 0x9e3779b97f4a7c15, 30, 0xbf58476d1ce4e5b9), 27, 0x94d049bb133111eb)
#define KEYS4(n) KEY(n), KEY(n + 1), KEY(n + 2), KEY(n + 3)
#define KEYS16(n) KEYS4(n), KEYS4(n + 4), KEYS4(n + 8), KEYS4(n + 12)
enum { HIT_KEYS = 32 };
static const uint64_t KEYS[] = {KEYS16(0), KEYS16(16), KEYS16(32), KEYS16(48)};

static bool has_six_in_a_row(Mask mask) {
    Mask pairs = mask & mask >> 1;
    return pairs & pairs >> 2 & pairs >> 4;
}

// The points from which a checker can move by `die`, the hit-and-run ban and walls aside.
static Mask sources_for(const Rules *rules, const Side *me, Mask held, Mask open, int heads_left,
                        int die) {
    Mask free = held & BIT(BAR) ? BIT(BAR) : held & ~me->pinned;
    if ((rules->head && !heads_left) || runner_holds_head(rules, held)) free &= ~BIT(START);
    Mask sources = free & open << die;
    // The reserve enters where the bar does.
    if (free & BIT(RESERVE)) sources = (sources & POINTS) | (open << (die + 1) & BIT(RESERVE));
    bool may_bear_off = !me->pinned && !(held & ~HOME_BOARD);
    if (may_bear_off) sources |= held & BIT(highest(held) < die ? highest(held) : die);
    return sources;
}

// Makes one step, and says whether it was legal.
static bool step(const Turn *turn, PartialPlay *play, int source, int die) {
    const Rules *rules = turn->rules;
    Side *me = &play->position.mine;
    Side *him = &play->position.his;
    int target = source > die ? source - die : OFF;
    if (source == RESERVE) target = BAR - die;
    bool banned = play->hitters & BIT(source);
    if (banned && (target == OFF || me->at[target])) return false;

    // 1. Lift the checker. The last one to leave a point frees any checker pinned there.
    me->at[source]--;
    if (!me->at[source]) {
        play->held &= ~BIT(source);
        if (him->pinned) him->pinned &= ~BIT(point_across(rules, source));
    }

    // 2. Put it down, hitting or pinning a lone checker.
    bool hits = false;
    if (target != OFF) {
        int his_point = point_across(rules, target);
        hits = him->at[his_point] && !me->at[target];
        if (hits && rules->contact == CONTACT_PIN) {
            him->pinned |= BIT(his_point);
        } else if (hits) {
            him->at[his_point] = 0;
            him->at[BAR]++;
            play->key += KEYS[HIT_KEYS + target];
        }
        play->held |= BIT(target);
    }
    me->at[target]++;
    play->key += KEYS[target] - KEYS[source];

    // 3. Note what the variant's rules need to know for the next steps.
    if (rules->head && source == START) play->heads_left--;
    if (rules->no_hit_and_run) {
        play->hitters &= ~(BIT(source) | BIT(target));
        if (banned || (hits && target <= HOME)) play->hitters |= BIT(target);
    }
    return !turn->wall_zone || !has_six_in_a_row(across(rules, play->held) & turn->wall_zone);
}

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

// One checker may leave the head, or two on a first roll whose double one checker cannot finish.
static int heads_allowed(const Turn *turn, const Side *me, int die) {
    if (!turn->is_double || me->at[START] != turn->rules->checkers) return 1;
    if (turn->rules->listed_head_exception) return die == 3 || die == 4 || die == 6 ? 2 : 1;
    for (int point = START - die; point >= START - STEPS_OF_A_DOUBLE * die; point -= die)
        if (!(turn->open & BIT(point))) return 2;
    return 1;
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
    const Side *me = &position->mine;
    const Side *him = &position->his;
    const Mask anywhere = ~(Mask)0;
    plays->count = 0;
    plays->generation++;

    Turn turn = {.rules = rules, .plays = plays, .is_double = die == other_die};
    turn.open = POINTS & ~closed_to(rules, me, him);
    if (rules->six_block && !him->at[OFF]) turn.wall_zone = BELOW(lowest(holding(him, 1)));
    PartialPlay start = {
        .position = *position,
        .key = mixed(plays->generation),
        .held = holding(me, 1),
        .heads_left = rules->head ? heads_allowed(&turn, me, die) : 0,
    };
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
