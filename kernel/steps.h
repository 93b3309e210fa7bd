// One step: one checker moved by one die. tavla/rules/steps.py is its twin.
#pragma once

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

static inline bool has_six_in_a_row(Mask mask) {
    Mask pairs = mask & mask >> 1;
    return pairs & pairs >> 2 & pairs >> 4;
}

// The points from which a checker can move by `die`, the hit-and-run ban and walls aside.
static inline Mask sources_for(const Rules *rules, const Side *me, Mask held, Mask open,
                               int heads_left, int die) {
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
static inline bool step(const Turn *turn, PartialPlay *play, int source, int die) {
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

// One checker may leave the head, or two on a first roll whose double one checker cannot finish.
static inline int heads_allowed(const Turn *turn, const Side *me, int die) {
    if (!turn->is_double || me->at[START] != turn->rules->checkers) return 1;
    if (turn->rules->listed_head_exception) return die == 3 || die == 4 || die == 6 ? 2 : 1;
    for (int point = START - die; point >= START - STEPS_OF_A_DOUBLE * die; point -= die)
        if (!(turn->open & BIT(point))) return 2;
    return 1;
}

static inline Turn turn_of(const Rules *rules, const Position *position, const Owed *owed,
                           Plays *plays) {
    const Side *him = &position->his;
    Turn turn = {.rules = rules, .plays = plays, .is_double = owed->die == owed->other_die};
    turn.open = POINTS & ~closed_to(rules, &position->mine, him);
    if (rules->six_block && !him->at[OFF]) turn.wall_zone = BELOW(lowest(holding(him, 1)));
    return turn;
}

static inline PartialPlay before_any_step(const Turn *turn, const Position *position, int die) {
    return (PartialPlay){
        .position = *position,
        .key = mixed(turn->plays->generation),
        .held = holding(&position->mine, 1),
        .heads_left = turn->rules->head ? heads_allowed(turn, &position->mine, die) : 0,
    };
}
