#include "plays.h"

// What stays the same through one turn.
typedef struct {
    const Rules *rules;
    Plays *plays;
    Mask open;      // points on which the mover may land
    Mask wall_zone; // in his numbering: where six in a row would wall him in
    bool in_order;  // steps commute, so trying them rearmost first finds every play
    bool is_double;
    int best_rank; // of the plays listed: more steps first, then the higher die
} Turn;

// A moment within the turn.
typedef struct {
    Position position;
    uint64_t key; // the same for two stages with the same position
    Mask held;
    Mask hitters; // checkers under the hit-and-run ban
    int heads;    // checkers that may still leave the head
} Stage;

// Hash keys for a checker on each point, then for a hit there. The macros spell out mixed().
#define STIR(x, shift, factor) (((x) ^ (x) >> shift) * factor)
#define KEY(n)                                                                                     \
    STIR(STIR((n + 1) * 0x9e3779b97f4a7c15, 30, 0xbf58476d1ce4e5b9), 27, 0x94d049bb133111eb)
#define KEYS4(n) KEY(n), KEY(n + 1), KEY(n + 2), KEY(n + 3)
#define KEYS16(n) KEYS4(n), KEYS4(n + 4), KEYS4(n + 8), KEYS4(n + 12)
enum { HIT_KEYS = 32 };
static const uint64_t KEYS[] = {KEYS16(0), KEYS16(16), KEYS16(32), KEYS16(48)};

static bool has_six_in_a_row(Mask mask) {
    mask &= mask >> 1;
    return mask & mask >> 2 & mask >> 4;
}

static bool runner_holds_head(const Rules *rules, Mask held) {
    return rules->runner && held & (BIT(START) - 1) && !(held & (BIT(12) - 1));
}

// The points from which a checker can move by `die`, the hit-and-run ban and walls aside.
static Mask sources_for(const Rules *rules, const Side *me, Mask held, Mask open, int heads,
                        int die) {
    Mask free = held & BIT(BAR) ? BIT(BAR) : held & ~me->pinned;
    if ((rules->head && !heads) || runner_holds_head(rules, held)) free &= ~BIT(START);
    Mask sources = free & open << die;
    if (!me->pinned && !(held & ~HOME_BOARD))
        sources |= held & BIT(highest(held) < die ? highest(held) : die);
    return sources;
}

// Makes one step, and says whether it was legal.
static bool step(const Turn *turn, Stage *stage, int source, int die) {
    const Rules *rules = turn->rules;
    Side *me = &stage->position.mine, *him = &stage->position.his;
    int target = source > die ? source - die : OFF;
    bool banned = stage->hitters & BIT(source), hits = false;
    if (banned && (target == OFF || me->at[target])) return false;
    if (!--me->at[source]) {
        stage->held &= ~BIT(source);
        if (him->pinned) him->pinned &= ~BIT(point_across(rules, source));
    }
    if (target != OFF) {
        int his_point = point_across(rules, target);
        hits = him->at[his_point] && !me->at[target];
        if (hits && rules->contact == CONTACT_PIN) {
            him->pinned |= BIT(his_point);
        } else if (hits) {
            him->at[his_point] = 0;
            him->at[BAR]++;
            stage->key += KEYS[HIT_KEYS + target];
        }
        stage->held |= BIT(target);
    }
    me->at[target]++;
    stage->key += KEYS[target] - KEYS[source];
    stage->heads -= rules->head && source == START;
    if (rules->no_hit_and_run) {
        stage->hitters &= ~(BIT(source) | BIT(target));
        if (banned || (hits && target <= HOME)) stage->hitters |= BIT(target);
    }
    return !turn->wall_zone || !has_six_in_a_row(across(rules, stage->held) & turn->wall_zone);
}

static bool is_new_result(const Turn *turn, uint64_t key) {
    Plays *plays = turn->plays;
    // Two different dice give at most 2 * 15 * 15 results; fewer slots stay in the CPU's cache.
    size_t last = turn->is_double ? RESULT_SLOTS - 1 : 1023, slot = key & last;
    for (; plays->listed[slot].generation == plays->generation; slot = (slot + 1) & last)
        if (plays->listed[slot].key == key) return false;
    plays->listed[slot].key = key;
    plays->listed[slot].generation = plays->generation;
    return true;
}

static void offer(Turn *turn, const Stage *stage, int rank) {
    Plays *plays = turn->plays;
    if (rank < turn->best_rank) return;
    if (turn->rules->start_quarter && (stage->held & START_QUARTER) == START_QUARTER) return;
    if (rank > turn->best_rank) {
        turn->best_rank = rank;
        plays->count = 0;
        plays->generation++;
    }
    bool cannot_repeat = turn->is_double && turn->in_order;
    if (plays->count < MAX_PLAYS && (cannot_repeat || is_new_result(turn, stage->key)))
        plays->results[plays->count++] = stage->position;
}

static bool is_new_stage(Plays *plays, const Stage *stage) {
    uint64_t key = stage->key + mixed(stage->hitters), *slot = &plays->visited[key % STAGE_SLOTS];
    bool is_new = *slot != key;
    *slot = key;
    return is_new;
}

static void explore(Turn *turn, const Stage *stage, const int *dice, int made, Mask allowed) {
    int die = dice[made];
    Mask sources = allowed & sources_for(turn->rules, &stage->position.mine, stage->held,
                                         turn->open, stage->heads, die);
    for (; sources; sources &= sources - 1) {
        int source = lowest(sources);
        Stage after = *stage;
        if (!step(turn, &after, source, die)) continue;
        if (dice[made + 1]) {
            if (turn->in_order)
                explore(turn, &after, dice, made + 1, BIT(source + 1) - 1);
            else if (!turn->is_double || is_new_stage(turn->plays, &after))
                explore(turn, &after, dice, made + 1, allowed);
        }
        offer(turn, &after, made ? 8 * made : die);
    }
}

static int heads_allowed(const Turn *turn, const Side *me, int die) {
    if (!turn->is_double || me->at[START] != turn->rules->checkers) return 1;
    for (int point = START - die; point >= START - 4 * die; point -= die)
        if (!(turn->open & BIT(point))) return 2;
    return 1;
}

static bool steps_commute(const Turn *turn, Mask held, int die, int other_die) {
    const Rules *rules = turn->rules;
    if (rules->no_hit_and_run) return false;
    if (rules->runner && held & BIT(START) && !(held & (BIT(12) - 1))) return false;
    if (!turn->wall_zone) return true;
    Mask reached = held;
    for (int steps = turn->is_double ? 4 : 2; steps; steps--)
        reached |= (reached >> die | reached >> other_die) & turn->open;
    return !has_six_in_a_row(across(rules, reached) & turn->wall_zone);
}

static bool shuts_him_in(const Rules *rules, const Position *position) {
    const Side *him = &position->his;
    Mask held = holding(him, 1), open = POINTS & ~closed_to(rules, him, &position->mine);
    for (int die = 1; die <= 6; die++)
        if (sources_for(rules, him, held, open, 1, die)) return false;
    return true;
}

// Drops the plays that leave him no step with any die, unless all of them do.
static void keep_unblocking(const Rules *rules, Plays *plays) {
    int kept = 0;
    for (int i = 0; i < plays->count; i++)
        if (!shuts_him_in(rules, &plays->results[i])) plays->results[kept++] = plays->results[i];
    if (kept) plays->count = kept;
}

void generate_plays(const Rules *rules, const Position *position, int die, int other_die,
                    Plays *plays) {
    const Side *me = &position->mine, *him = &position->his;
    Turn turn = {.rules = rules, .plays = plays, .is_double = die == other_die};
    turn.open = POINTS & ~closed_to(rules, me, him);
    if (rules->six_block && !him->at[OFF]) turn.wall_zone = BIT(lowest(holding(him, 1))) - 1;
    Stage start = {*position, mixed(++plays->generation), holding(me, 1), 0, 0};
    start.heads = rules->head ? heads_allowed(&turn, me, die) : 0;
    turn.in_order = steps_commute(&turn, start.held, die, other_die);
    plays->count = 0;
    if (turn.is_double) {
        explore(&turn, &start, (int[]){die, die, die, die, 0}, 0, ~(Mask)0);
    } else {
        explore(&turn, &start, (int[]){die, other_die, 0}, 0, ~(Mask)0);
        explore(&turn, &start, (int[]){other_die, die, 0}, 0, ~(Mask)0);
    }
    if (rules->unblock) keep_unblocking(rules, plays);
}
