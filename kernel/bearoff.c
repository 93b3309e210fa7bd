#include "bearoff.h"

// Ranks a board by its checkers on the 6-point, on the 6 and 5, and so on, as a combination.
// Any step lowers the rank, so the table can be filled in order.
static int rank_of(const Bearoff *table, const uint8_t *at) {
    int rank = 0;
    int checkers = 0;
    for (int k = 1; k <= HOME; k++) {
        checkers += at[HOME + 1 - k];
        rank += table->choose[checkers + k - 1][k];
    }
    return rank;
}

// The boards that one step of a die can lead to.
typedef struct {
    int count;
    int ranks[HOME];
} Steps;

static Steps steps_of(const Bearoff *table, uint8_t *at, int die) {
    Steps steps = {0};
    for (int source = HOME; source; source--) {
        if (!at[source] || (source < die && steps.count)) continue;
        int target = source > die ? source - die : OFF;
        at[source]--;
        at[target]++;
        steps.ranks[steps.count++] = rank_of(table, at);
        at[source]++;
        at[target]--;
    }
    return steps;
}

// The best board after one of `steps` and then `more` steps of `die`, or `best` if none beats it.
static int best_after(const Bearoff *table, const Steps *steps, int die, int more, int best) {
    for (int i = 0; i < steps->count; i++) {
        int end = more ? table->best[steps->ranks[i]][die - 1][more - 1] : steps->ranks[i];
        if (best == NO_BOARD || table->mean[end] < table->mean[best]) best = end;
    }
    return best;
}

static void add_roll(Bearoff *table, int rank, int end, float chance) {
    for (int n = 1; n < MOST_ROLLS; n++) table->rolls[rank][n] += chance * table->rolls[end][n - 1];
    table->mean[rank] += chance * (1 + table->mean[end]);
}

static void add_board(BoardSet *set, int board) {
    set->words[board / 64] |= (uint64_t)1 << board % 64;
}

static void add_boards(BoardSet *set, BoardSet more) {
    for (int i = 0; i < SET_WORDS; i++) set->words[i] |= more.words[i];
}

static BoardSet after_step(const Bearoff *table, BoardSet boards, int die) {
    BoardSet after = {0};
    for (int board; (board = take_board(&boards)) != NO_BOARD;)
        add_boards(&after, table->short_steps[board][die - 1]);
    return after;
}

// Gives a board the next short number, and lists all its plays.
static void add_short_board(Bearoff *table, int rank, const Steps steps[FACES + 1]) {
    int board = table->short_count++;
    table->short_number[rank] = (uint8_t)board;
    BoardSet *after_die = table->short_steps[board];
    for (int die = 1; die <= FACES; die++)
        for (int i = 0; i < steps[die].count; i++)
            add_board(&after_die[die - 1], table->short_number[steps[die].ranks[i]]);
    for (int high = 1; high <= FACES; high++)
        for (int low = 1; low <= high; low++) {
            BoardSet plays = after_step(table, after_die[high - 1], low);
            add_boards(&plays, after_step(table, after_die[low - 1], high));
            if (high == low) plays = after_step(table, after_step(table, plays, high), high);
            table->short_plays[board][roll_number(high, low)] = plays;
        }
}

static void solve(Bearoff *table, uint8_t *at, int rank) {
    Steps steps[FACES + 1];
    for (int die = 1; die <= FACES; die++) {
        steps[die] = steps_of(table, at, die);
        for (int more = 0; more < 3; more++)
            table->best[rank][die - 1][more] =
                (uint16_t)best_after(table, &steps[die], die, more, NO_BOARD);
        int after_double = best_after(table, &steps[die], die, STEPS_OF_A_DOUBLE - 1, NO_BOARD);
        add_roll(table, rank, after_double, 1.0f / ROLLS);
        for (int low = 1; low < die; low++) {
            int high_first = best_after(table, &steps[die], low, 1, NO_BOARD);
            add_roll(table, rank, best_after(table, &steps[low], die, 1, high_first), 2.0f / ROLLS);
        }
    }
    int pips = 0;
    for (int point = 1; point <= HOME; point++) pips += point * at[point];
    if (pips <= SHORT_PIPS) add_short_board(table, rank, steps);
}

// Visits, in rank order, every way to put `checkers` on the points from `point` to the sixth.
static void solve_all(Bearoff *table, uint8_t *at, int point, int checkers) {
    if (point == HOME) {
        at[HOME] = (uint8_t)checkers;
        solve(table, at, rank_of(table, at));
        return;
    }
    for (int above = 0; above <= checkers; above++) {
        at[point] = (uint8_t)(checkers - above);
        solve_all(table, at, point + 1, above);
    }
}

void build_bearoff(Bearoff *table) {
    for (int n = 0; n <= MAX_CHECKERS + HOME; n++) {
        table->choose[n][0] = 1;
        for (int k = 1; n && k <= HOME; k++)
            table->choose[n][k] = table->choose[n - 1][k - 1] + table->choose[n - 1][k];
    }
    table->rolls[0][0] = 1; // the empty board needs no roll
    table->short_count = 1; // and stays as it is, whatever the die
    for (int die = 1; die <= FACES; die++) add_board(&table->short_steps[0][die - 1], 0);
    uint8_t at[HOME + 1] = {0};
    for (int checkers = 1; checkers <= MAX_CHECKERS; checkers++) solve_all(table, at, 1, checkers);
}

bool is_bearoff(const Rules *rules, const Position *position) {
    return rules->plain_bearoff && position->mine.at[OFF] && position->his.at[OFF] &&
           !((holding(&position->mine, 1) | holding(&position->his, 1)) & ~HOME_BOARD);
}

int short_board_of(const Bearoff *table, const Side *side) {
    return table->short_number[rank_of(table, side->at)];
}

float mean_rolls_of(const Bearoff *table, const Side *side) {
    return table->mean[rank_of(table, side->at)];
}

Chances bearoff_chances(const Bearoff *table, const Rules *rules, const Position *position) {
    const float *mine = table->rolls[rank_of(table, position->mine.at)];
    const float *his = table->rolls[rank_of(table, position->his.at)];
    float win = 0;
    float he_needs_as_many = 0;
    for (int n = MOST_ROLLS - 1; n; n--) {
        he_needs_as_many += his[n];
        win += mine[n] * he_needs_as_many;
        // Under the last-roll rule, finishing in the same round is a draw.
        if (rules->last_roll) win += mine[n] / 2 * (position->his.started ? his[n - 1] : -his[n]);
    }
    return (Chances){{[WIN] = win < 1 ? win : 1}};
}
