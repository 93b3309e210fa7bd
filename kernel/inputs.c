// The divisors in this file only scale each input to about 1. The nets were trained with them.
#include "inputs.h"

enum {
    HIS_BAR_POINT = 18,
    FAR_BACK = 15,       // `worst_containment` looks at the points from this one to the bar
    ROLL_AHEAD_PIPS = 4, // what being on roll is worth in a race
};

// One side's situation, all in its own numbering.
typedef struct {
    const Side *side;
    Mask held;      // points with a checker
    Mask made;      // points with two or more
    Mask free;      // points with a checker that is not pinned
    Mask closed;    // points on which it may not land
    Mask his_blots; // lone opposing checkers that it could hit or pin
    int rear;       // the point of its rearmost checker
} SideView;

static void add_change(Changes *changes, int row, float amount) {
    changes->row[changes->count] = row;
    changes->amount[changes->count] = amount;
    changes->count++;
}

// The row of the checker that has `height` others under it.
static int row_of(int point, int height) {
    if (point == OFF) return OFF_ROWS + height;
    if (point == RESERVE) return RESERVE_ROWS + height;
    return (point - 1) * HEIGHTS + (height < HEIGHTS ? height : HEIGHTS - 1);
}

static Mask points_that_differ(const Side *from, const Side *to) {
    uint64_t last = (word_of(from, LAST_WORD) ^ word_of(to, LAST_WORD)) & LAST_WORD_POINTS;
    Mask points = bytes_from(last, 1) << 8 * LAST_WORD;
    for (int i = 0; i < LAST_WORD; i++)
        points |= bytes_from(word_of(from, i) ^ word_of(to, i), 1) << 8 * i;
    return points;
}

static void side_changes(const Side *from, const Side *to, int first_row, Changes *changes) {
    for (Mask points = points_that_differ(from, to); points; points = without_lowest(points)) {
        int point = lowest(points);
        int had = from->at[point];
        int has = to->at[point];
        int height = had < has ? had : has;
        int top = had + has - height;
        do add_change(changes, first_row + row_of(point, height), had < has ? 1 : -1);
        while (++height < top);
    }
    for (Mask points = from->pinned ^ to->pinned; points; points = without_lowest(points)) {
        int point = lowest(points);
        add_change(changes, first_row + PIN_ROWS + point, to->pinned & BIT(point) ? 1 : -1);
    }
}

void board_changes(const Position *from, const Position *to, Changes *changes) {
    changes->count = 0;
    side_changes(&from->mine, &to->mine, 0, changes);
    side_changes(&from->his, &to->his, SIDE_ROWS, changes);
}

// In a pattern, bit REACH - n stands for the point n pips ahead of the checker.
void count_escapes(Escapes *escapes) {
    for (Mask closed = 0; closed < BIT(REACH); closed++) {
        int rolls = 0;
        for (int die = 1; die <= FACES; die++)
            for (int other_die = 1; other_die <= FACES; other_die++) {
                bool can_start = ~closed & (BIT(REACH - die) | BIT(REACH - other_die));
                bool can_finish = ~closed & BIT(REACH - die - other_die);
                if (can_start && can_finish) rolls++;
            }
        escapes->rolls[closed] = (uint8_t)rolls;
    }
}

static int escapes_from(const Escapes *escapes, const SideView *view, int point) {
    return escapes->rolls[(uint64_t)view->closed << REACH >> point & BELOW(REACH)];
}

static int longest_run(Mask mask) {
    int length = 0;
    for (; mask; mask &= mask >> 1) length++;
    return length;
}

// Sums over the 36 rolls.
typedef struct {
    int rolls;
    int double_rolls; // those that reach two blots
    int damage;
    int mother_rolls; // those that reach the opponent's start point
} Shots;

// A hit costs more the further its checker had come; a pin costs more the less far.
static inline int damage_of(Mask hit, bool pins) {
    if (!pins) return highest(hit);
    return hit ? BAR - lowest(hit) : 0;
}

static inline void add_shot(Shots *shots, Mask hit, int ways, bool pins) {
    shots->rolls += hit ? ways : 0;
    shots->double_rolls += without_lowest(hit) ? ways : 0;
    shots->damage += ways * damage_of(hit, pins);
    shots->mother_rolls += hit & BIT(1) ? ways : 0;
}

// Counts the rolls that reach one of the opponent's blots.
static Shots count_shots(const SideView *view, bool pins) {
    Shots shots = {0};
    if (!(view->his_blots & BELOW(view->rear))) return shots;
    int on_bar = view->side->at[BAR];
    Mask open = POINTS & ~view->closed;
    Mask on_board = view->free & POINTS;
    Mask landings[FACES + 1];     // where each die lands, if it is played first
    Mask next_sources[FACES + 1]; // and from where the other die can then reach anything new
    for (int die = 1; die <= FACES; die++) {
        landings[die] = (on_bar ? BIT(BAR) : view->free) >> die & open;
        bool stays_on_bar = on_bar > 1 || (on_bar && !landings[die]);
        next_sources[die] = stays_on_bar ? 0 : landings[die] | (on_bar ? on_board : 0);

        Mask by_double = landings[die];
        for (int steps = on_bar ? on_bar : 1; by_double && steps < STEPS_OF_A_DOUBLE; steps++)
            by_double |= (by_double | on_board) >> die & open;
        add_shot(&shots, by_double & view->his_blots, 1, pins);

        for (int low = 1; low < die; low++) {
            Mask reached =
                landings[die] | landings[low] | next_sources[die] >> low | next_sources[low] >> die;
            add_shot(&shots, reached & view->his_blots, 2, pins);
        }
    }
    return shots;
}

static float squared(float x) { return x * x; }

static void shot_inputs(const SideView *view, bool pins, SideInputs *inputs) {
    Shots shots = count_shots(view, pins);
    inputs->shots = (float)shots.rolls / ROLLS;
    inputs->shot_damage = (float)shots.damage / (ROLLS * 12);
    inputs->double_shots = (float)shots.double_rolls / ROLLS;
    if (pins) {
        inputs->mother_shots = (float)shots.mother_rolls / 18;
        inputs->deepest_pin = squared((float)highest(view->side->pinned) / START);
    } else {
        int on_bar = view->side->at[BAR];
        float both_shut = squared((float)count_of(view->closed & START_QUARTER) / FACES);
        Mask anchors = view->made & (START_QUARTER | BIT(HIS_BAR_POINT));
        inputs->entry_failure = on_bar > 1 ? both_shut * (2 - both_shut) : on_bar * both_shut;
        inputs->best_anchor = (float)(BAR + 1 - lowest(anchors)) / 8;
    }
}

// Where one checker closes a point, the fight is for ways off the head and for empty points.
static void blocking_inputs(const SideView *view, SideInputs *inputs) {
    Mask empty = POINTS & ~view->closed & ~view->held;
    Mask in_reach = 0;
    Mask in_reach_of_spares = 0;
    for (int die = 1; die <= FACES; die++) {
        in_reach |= view->held >> die;
        in_reach_of_spares |= view->made >> die;
    }
    float share_on_head = (float)view->side->at[START] / MAX_CHECKERS;
    int closed_ways = count_of(view->closed >> (START - FACES) & BELOW(FACES));
    inputs->head_blocked = share_on_head * (float)closed_ways / 3;
    inputs->empty_in_reach = (float)count_of(in_reach & empty) / 12;
    inputs->empty_for_spares = (float)count_of(in_reach_of_spares & empty) / 12;
    inputs->closed_ahead = (float)count_of(view->closed & BELOW(view->rear)) / 12;
    inputs->prime_ahead_of_all = (float)longest_run(view->closed & BELOW(lowest(view->held))) / 6;
}

// A side cannot block itself, so each checker's steps of one die add up. Once all of them can come
// home, whatever is left bears off.
static int steps_of_group(const SideView *view, int die) {
    int steps = 0;
    bool all_come_home = true;
    for (Mask points = view->held; points && steps < STEPS_OF_A_DOUBLE;
         points = without_lowest(points)) {
        int source = lowest(points);
        int point = source;
        for (; point > die && !(view->closed & BIT(point - die)); point -= die)
            steps += view->side->at[source];
        if (point > die) all_come_home = false;
    }
    return all_come_home || steps > STEPS_OF_A_DOUBLE ? STEPS_OF_A_DOUBLE : steps;
}

static void ladder_inputs(const SideView *view, SideInputs *inputs) {
    for (int die = 1; die <= FACES; die++)
        inputs->group[die - 1] = (float)steps_of_group(view, die) / STEPS_OF_A_DOUBLE;
    inputs->plain_rolls = (float)view->side->plain_rolls / 3;
}

// How freely the side moves: now, and if it were sent back.
static void mobility_inputs(const Escapes *escapes, const SideView *view, SideInputs *inputs) {
    int fewest_escapes = ROLLS;
    for (int point = FAR_BACK; point <= BAR; point++) {
        int rolls = escapes_from(escapes, view, point);
        fewest_escapes = rolls < fewest_escapes ? rolls : fewest_escapes;
    }
    int hindered = 0;
    for (Mask points = view->held & ~HOME_BOARD; points; points = without_lowest(points)) {
        int point = lowest(points);
        int escapes_here = escapes_from(escapes, view, point < BAR ? point : BAR);
        hindered += view->side->at[point] * (ROLLS - escapes_here);
    }
    int steps = 0;
    int dead_dice = 0;
    for (int die = 1; die <= FACES; die++) {
        Mask targets = (view->free & ~HOME_BOARD) >> die & ~view->closed;
        steps += count_of(targets);
        if (!targets) dead_dice++;
    }
    inputs->rear_containment = 1 - (float)escapes_from(escapes, view, view->rear) / ROLLS;
    inputs->prime_ahead = squared((float)longest_run(view->closed & BELOW(view->rear)) / 6);
    inputs->worst_containment = 1 - (float)fewest_escapes / ROLLS;
    inputs->hindrance = (float)hindered / 144;
    inputs->steps = (float)steps / 24;
    inputs->dead_dice = (float)dead_dice / FACES;
}

static SideView view_of(const Rules *rules, const Side *me, const Side *him) {
    SideView view = {
        .side = me,
        .held = holding(me, 1),
        .made = holding(me, 2),
        .closed = closed_to(rules, me, him),
    };
    view.free = view.held & ~me->pinned;
    view.his_blots = across(rules, holding(him, 1) & ~him->pinned) & ~view.closed;
    view.rear = highest(view.held);
    if (me->at[RESERVE]) { // it enters where the bar does
        view.free = (view.free & ~BIT(RESERVE)) | BIT(BAR);
        view.rear = BAR;
    }
    return view;
}

static void side_inputs(const Rules *rules, const Escapes *escapes, const SideView *view,
                        float pips, SideInputs *inputs) {
    if (rules->contact == CONTACT_BLOCK)
        blocking_inputs(view, inputs);
    else
        shot_inputs(view, rules->contact == CONTACT_PIN, inputs);
    if (rules->runner) inputs->head_held = runner_holds_head(rules, view->held) ? 1 : 0;
    if (rules->ladder) ladder_inputs(view, inputs);
    mobility_inputs(escapes, view, inputs);
    inputs->home_points = squared((float)count_of(view->made & HOME_BOARD) / HOME);
    inputs->rear = (float)view->rear / START;
    inputs->blots = (float)count_of(view->held & ~view->made) / 6;
    inputs->pips = __builtin_sqrtf(pips) / 12;
}

static bool have_passed(const Rules *rules, int my_rear, int his_rear) {
    if (rules->parallel) return my_rear <= HALF_BOARD && his_rear <= HALF_BOARD;
    return my_rear + his_rear < BAR;
}

bool is_race(const Rules *rules, const Position *position) {
    return have_passed(rules, highest(holding(&position->mine, 1)),
                       highest(holding(&position->his, 1)));
}

void compute_inputs(const Rules *rules, const Escapes *escapes, const Position *position,
                    Inputs *inputs) {
    SideView mine = view_of(rules, &position->mine, &position->his);
    SideView his = view_of(rules, &position->his, &position->mine);
    *inputs = (Inputs){.my_pips = pips_of(&position->mine), .his_pips = pips_of(&position->his)};
    float my_pips = (float)inputs->my_pips;
    float his_pips = (float)inputs->his_pips;
    side_inputs(rules, escapes, &mine, my_pips, &inputs->mine);
    side_inputs(rules, escapes, &his, his_pips, &inputs->his);
    inputs->race = have_passed(rules, mine.rear, his.rear) ? 1 : 0;
    inputs->race_lead =
        (his_pips - my_pips + ROLL_AHEAD_PIPS) / __builtin_sqrtf(my_pips + his_pips + 1) / 3;
}
