#include "last_rolls.h"

enum { EMPTY_BOARD = 0 };

bool is_last_rolls(const Rules *rules, const Position *position) {
    return !rules->last_roll && is_bearoff(rules, position) &&
           pips_of(&position->mine) <= SHORT_PIPS && pips_of(&position->his) <= SHORT_PIPS;
}

static float larger(float a, float b) { return a > b ? a : b; }

static const ExactValue *after_play(LastRolls *, const Bearoff *, int, int, int);

// Each entry takes its own best play, since that can depend on who holds the cube.
static ExactValue best_play(LastRolls *known, const Bearoff *table, int side, BoardSet plays,
                            int his) {
    ExactValue best = *after_play(known, table, side, take_board(&plays), his);
    for (int mine; (mine = take_board(&plays)) != NO_BOARD;) {
        const ExactValue *other = after_play(known, table, side, mine, his);
        for (int level = 0; level < CUBE_LEVELS; level++)
            for (int owner = 0; owner < OWNERS; owner++)
                best.at[level][owner] = larger(best.at[level][owner], other->at[level][owner]);
        best.win = larger(best.win, other->win);
    }
    return best;
}

// The value to the side to roll, if he does not double.
static ExactValue undoubled(LastRolls *known, const Bearoff *table, int side, int mine, int his) {
    ExactValue sum = {0};
    for (int high = 1; high <= FACES; high++)
        for (int low = 1; low <= high; low++) {
            BoardSet plays = table->short_plays[mine][roll_number(high, low)];
            ExactValue best = best_play(known, table, side, plays, his);
            float throws = high == low ? 1 : 2;
            for (int level = 0; level < CUBE_LEVELS; level++)
                for (int owner = 0; owner < OWNERS; owner++)
                    sum.at[level][owner] += throws * best.at[level][owner];
            sum.win += throws * best.win;
        }
    for (int level = 0; level < CUBE_LEVELS; level++)
        for (int owner = 0; owner < OWNERS; owner++) sum.at[level][owner] /= ROLLS;
    sum.win /= ROLLS;
    return sum;
}

// The equity of the side to roll if he doubles from this level, or the least float if he may not.
static float doubled(const Stakes *stakes, const ExactValue *value, int level) {
    bool is_last = level == CUBE_LEVELS - 1;
    if (!is_last && stakes->i_may_double[level])
        return after_double(stakes, level, value->at[level + 1][HIS]);
    // For points, the level past the last is the last one twice over.
    if (is_last && stakes->for_points && !stakes->cubeless)
        return after_double(stakes, level, 2 * value->at[level][HIS]);
    return -__FLT_MAX__;
}

static ExactValue solve(LastRolls *known, const Bearoff *table, int side, int mine, int his) {
    ExactValue value = {.win = 1};
    if (mine == EMPTY_BOARD) {
        for (int level = 0; level < CUBE_LEVELS; level++)
            for (int owner = 0; owner < OWNERS; owner++)
                value.at[level][owner] = known->stakes[side].win[level][SINGLE];
        return value;
    }
    ExactValue reply = undoubled(known, table, !side, his, mine);
    for (int level = 0; level < CUBE_LEVELS; level++) {
        float if_he_doubles = doubled(&known->stakes[!side], &reply, level);
        value.at[level][CENTRE] = -larger(reply.at[level][CENTRE], if_he_doubles);
        value.at[level][HIS] = -larger(reply.at[level][MINE], if_he_doubles);
        value.at[level][MINE] = -reply.at[level][HIS];
    }
    value.win = 1 - reply.win;
    return value;
}

static const ExactValue *after_play(LastRolls *known, const Bearoff *table, int side, int mine,
                                    int his) {
    ExactValue *value = &known->after_play[side][his][mine];
    if (value->generation != known->generation) {
        *value = solve(known, table, side, mine, his);
        value->generation = known->generation;
    }
    return value;
}

// Whether two stakes are the same in a game that cannot end in a gammon.
static bool are_alike(const Stakes *a, const Stakes *b) {
    for (int level = 0; level < CUBE_LEVELS; level++)
        if (a->win[level][SINGLE] != b->win[level][SINGLE] ||
            a->lose[level][SINGLE] != b->lose[level][SINGLE] ||
            a->i_may_double[level] != b->i_may_double[level] ||
            a->he_may_double[level] != b->he_may_double[level])
            return false;
    return a->for_points == b->for_points;
}

// Which side has these stakes. If neither has, all that was known is forgotten.
static int side_with(LastRolls *known, const Stakes *stakes) {
    for (int side = 0; side < 2; side++)
        if (are_alike(&known->stakes[side], stakes)) return side;
    known->stakes[0] = *stakes;
    known->stakes[1] = opposite_stakes(stakes);
    known->generation++;
    return 0;
}

Value last_rolls_value(LastRolls *known, const Bearoff *table, const Stakes *stakes,
                       const Position *position) {
    int side = side_with(known, stakes);
    int mine = short_board_of(table, &position->mine);
    int his = short_board_of(table, &position->his);
    ExactValue exact = undoubled(known, table, side, mine, his);
    Value value = {.chances = {{[WIN] = exact.win}}};
    for (int level = 0; level < FOLLOWED_LEVELS; level++)
        for (int owner = 0; owner < OWNERS; owner++)
            value.equities.at[level][owner] = exact.at[level][owner];
    return value;
}
