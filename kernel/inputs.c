#include "inputs.h"

enum { SIDE_INPUTS = COMPUTED_INPUTS / 2 - 1 };

// One side's situation, all in its own numbering.
typedef struct {
    const Side *side;
    Mask held, made;
    Mask free;   // checkers that are not pinned
    Mask closed; // points on which it may not land
    Mask prey;   // lone opposing checkers that it could hit or pin
    int rear;
} View;

static void note(Changes *changes, int input, float amount) {
    changes->input[changes->count] = input;
    changes->amount[changes->count++] = amount;
}

static int row_of(int point, int height) {
    if (point == OFF) return OFF_ROWS + height;
    return (point - 1) * HEIGHTS + (height < HEIGHTS ? height : HEIGHTS - 1);
}

static void side_changes(const Side *from, const Side *to, int first_row, Changes *changes) {
    Mask differ = bytes_from((word_of(from, 3) ^ word_of(to, 3)) & 0xffff, 1) << 24;
    for (int i = 0; i < 3; i++) differ |= bytes_from(word_of(from, i) ^ word_of(to, i), 1) << 8 * i;
    for (; differ; differ &= differ - 1) {
        int point = lowest(differ), had = from->at[point], has = to->at[point];
        int height = had < has ? had : has, top = had + has - height;
        do note(changes, first_row + row_of(point, height), had < has ? 1 : -1);
        while (++height < top);
    }
    for (differ = from->pinned ^ to->pinned; differ; differ &= differ - 1) {
        int point = lowest(differ);
        note(changes, first_row + PIN_ROWS + point, to->pinned & BIT(point) ? 1 : -1);
    }
}

void board_changes(const Position *from, const Position *to, Changes *changes) {
    changes->count = 0;
    side_changes(&from->mine, &to->mine, 0, changes);
    side_changes(&from->his, &to->his, SIDE_ROWS, changes);
}

void count_escapes(Escapes *escapes) {
    for (Mask closed = 0; closed < BIT(12); closed++) {
        int rolls = 0;
        for (int a = 1; a <= 6; a++)
            for (int b = 1; b <= 6; b++)
                rolls += !(closed & BIT(12 - a - b)) && ~closed & (BIT(12 - a) | BIT(12 - b));
        escapes->rolls[closed] = (uint8_t)rolls;
    }
}

static int escapes_from(const Escapes *escapes, const View *view, int point) {
    return escapes->rolls[(uint64_t)view->closed << 12 >> point & 0xfff];
}

static int longest_run(Mask mask) {
    int length = 0;
    for (; mask; mask &= mask >> 1) length++;
    return length;
}

typedef struct {
    int rolls, twice, damage, on_ace;
} Shots;

static inline void add_shot(Shots *shots, Mask hit, int ways, bool pins) {
    shots->rolls += hit ? ways : 0;
    shots->twice += hit & (hit - 1) ? ways : 0;
    shots->damage += ways * (!pins ? highest(hit) : hit ? BAR - lowest(hit) : 0);
    shots->on_ace += hit & BIT(1) ? ways : 0;
}

// Counts the rolls that reach prey. A hit costs more the further its checker had come; a pin
// costs more the less far.
static Shots count_shots(const View *view, bool pins) {
    Shots shots = {0};
    if (!(view->prey & (BIT(view->rear) - 1))) return shots;
    int on_bar = view->side->at[BAR];
    Mask open = POINTS & ~view->closed, first[7], then[7];
    for (int die = 1; die <= 6; die++) {
        Mask reached = first[die] = (on_bar ? BIT(BAR) : view->free) >> die & open;
        Mask others = view->free & POINTS;
        then[die] = on_bar > 1 || (on_bar && !reached) ? 0 : reached | (on_bar ? others : 0);
        for (int steps = on_bar ? on_bar : 1; reached && steps < 4; steps++)
            reached |= (reached | others) >> die & open;
        add_shot(&shots, reached & view->prey, 1, pins);
        for (int low = 1; low < die; low++) {
            reached = first[die] | first[low] | then[die] >> low | then[low] >> die;
            add_shot(&shots, reached & view->prey, 2, pins);
        }
    }
    return shots;
}

static float squared(float x) { return x * x; }

static void hitting_inputs(const View *view, bool pins, float *inputs) {
    Shots shots = count_shots(view, pins);
    Mask anchors = view->made & (START_QUARTER | BIT(18)), pinned = view->side->pinned;
    inputs[0] = (float)shots.rolls / 36;
    inputs[1] = (float)shots.damage / (36 * 12);
    inputs[2] = (float)shots.twice / 36;
    if (pins) {
        inputs[3] = (float)shots.on_ace / 18;
        inputs[4] = squared((float)highest(pinned) / START);
    } else {
        float shut = squared((float)count_of(view->closed & START_QUARTER) / 6);
        inputs[3] = view->side->at[BAR] > 1 ? shut * (2 - shut) : view->side->at[BAR] * shut;
        inputs[4] = (float)(BAR + 1 - lowest(anchors)) / 8;
    }
}

// Where one checker closes a point, the fight is for ways off the head and for empty points.
static void blocking_inputs(const View *view, float *inputs) {
    Mask open = POINTS & ~view->closed, near = 0, spare_near = 0;
    for (int die = 1; die <= 6; die++) {
        near |= view->held >> die;
        spare_near |= view->made >> die;
    }
    float head = (float)view->side->at[START] / MAX_CHECKERS;
    inputs[0] = head * (float)count_of(view->closed >> (START - 6) & 0x3f) / 3;
    inputs[1] = (float)count_of(near & open & ~view->held) / 12;
    inputs[2] = (float)count_of(spare_near & open & ~view->held) / 12;
    inputs[3] = (float)count_of(view->closed & (BIT(view->rear) - 1)) / 12;
    inputs[4] = (float)longest_run(view->closed & (BIT(lowest(view->held)) - 1)) / 6;
}

// How freely the side moves: now, and if it were sent back.
static void mobility_inputs(const Escapes *escapes, const View *view, float *inputs) {
    int fewest = 36, hindered = 0, steps = 0, dead_dice = 0;
    for (int point = 15; point <= BAR; point++) {
        int rolls = escapes_from(escapes, view, point);
        fewest = rolls < fewest ? rolls : fewest;
    }
    for (Mask left = view->held & ~HOME_BOARD; left; left &= left - 1) {
        int point = lowest(left);
        hindered += view->side->at[point] * (36 - escapes_from(escapes, view, point));
    }
    for (int die = 1; die <= 6; die++) {
        Mask targets = (view->free & ~HOME_BOARD) >> die & ~view->closed;
        steps += count_of(targets);
        dead_dice += !targets;
    }
    inputs[0] = 1 - (float)escapes_from(escapes, view, view->rear) / 36;
    inputs[1] = squared((float)longest_run(view->closed & (BIT(view->rear) - 1)) / 6);
    inputs[2] = 1 - (float)fewest / 36;
    inputs[3] = (float)hindered / 144;
    inputs[4] = (float)steps / 24;
    inputs[5] = (float)dead_dice / 6;
}

static View view_of(const Rules *rules, const Side *me, const Side *him) {
    View view = {me, holding(me, 1), holding(me, 2), 0, closed_to(rules, me, him), 0, 0};
    view.free = view.held & ~me->pinned;
    view.prey = across(rules, holding(him, 1) & ~him->pinned) & ~view.closed;
    view.rear = highest(view.held);
    return view;
}

bool is_race(const Rules *rules, const Position *position) {
    int mine = highest(holding(&position->mine, 1)), his = highest(holding(&position->his, 1));
    return rules->parallel ? mine <= 12 && his <= 12 : mine + his < BAR;
}

void compute_inputs(const Rules *rules, const Escapes *escapes, const Position *position,
                    float inputs[COMPUTED_INPUTS]) {
    const Side *sides[] = {&position->mine, &position->his};
    float pips[2];
    for (int who = 0; who < 2; who++, inputs += SIDE_INPUTS) {
        View view = view_of(rules, sides[who], sides[!who]);
        if (rules->contact == CONTACT_BLOCK)
            blocking_inputs(&view, inputs);
        else
            hitting_inputs(&view, rules->contact == CONTACT_PIN, inputs);
        mobility_inputs(escapes, &view, inputs + 5);
        pips[who] = (float)pips_of(sides[who]);
        inputs[11] = squared((float)count_of(view.made & HOME_BOARD) / 6);
        inputs[12] = (float)view.rear / START;
        inputs[13] = (float)count_of(view.held & ~view.made) / 6;
        inputs[14] = __builtin_sqrtf(pips[who]) / 12;
    }
    inputs[0] = is_race(rules, position);
    inputs[1] = (pips[1] - pips[0] + 4) / __builtin_sqrtf(pips[0] + pips[1] + 1) / 3;
}
