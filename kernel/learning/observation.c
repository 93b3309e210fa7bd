// What a learner sees. Every feature lies between 0 and 1.
#include "episode.h"

// A point's units say whether it has one, two and three checkers, and how many more.
#define UNITS(n) {(n) >= 1, (n) >= 2, (n) >= 3, (n) > 3 ? ((n) - 3.0f) / (MAX_CHECKERS - 3) : 0}
#define UNITS4(n) UNITS(n), UNITS(n + 1), UNITS(n + 2), UNITS(n + 3)
static const float UNITS_BY_COUNT[MAX_CHECKERS + 1][UNITS_OF_A_POINT] = {UNITS4(0), UNITS4(4),
                                                                         UNITS4(8), UNITS4(12)};
enum { MOST_HEADS = 2, MOST_PLAIN_ROLLS = 3 };

static void describe_side(const Rules *rules, const Side *side, SideFeatures *features) {
    for (int point = 1; point <= START; point++) {
        __builtin_memcpy(features->points[point - 1], UNITS_BY_COUNT[side->at[point]],
                         sizeof UNITS_BY_COUNT[0]);
        features->pinned[point - 1] = 0;
    }
    for (Mask pinned = side->pinned; pinned; pinned = without_lowest(pinned))
        features->pinned[lowest(pinned) - 1] = 1;
    float checkers = (float)rules->checkers;
    features->bar = side->at[BAR] / checkers;
    features->reserve = side->at[RESERVE] / checkers;
    features->off = side->at[OFF] / checkers;
}

static void describe_play(const Episode *episode, Observation *observation) {
    const Rules *rules = &episode->terms.rules;
    const Staging *staging = &episode->staging;
    const Owed *owed = &episode->status.owed;
    for (int die = 1; die <= FACES; die++)
        observation->dice_left[die - 1] = (float)staging->dice_left[die] / STEPS_OF_A_DOUBLE;
    observation->is_ladder = is_ladder(rules, &staging->play.position.mine, owed);
    observation->is_passed = owed->due == DUE_PASSED;
    observation->is_named = owed->due == DUE_NAMED;
    observation->is_one_two = is_one_two(rules, owed);
    observation->heads_left = (float)staging->play.heads_left / MOST_HEADS;
    for (int point = 1; point <= HOME; point++)
        observation->hitters[point - 1] = staging->play.hitters >> point & 1;
}

void tk_episode_observe(const Episode *episode, size_t side, Observation *observation) {
    const Rules *rules = &episode->terms.rules;
    const Status *status = &episode->status;
    bool is_playing = status->phase == PHASE_PLAY;
    bool is_my_turn = (int)side == status->turn;
    const Position *position = is_playing ? &episode->staging.play.position : &status->position;
    const Side *me = is_my_turn ? &position->mine : &position->his;
    const Side *him = is_my_turn ? &position->his : &position->mine;
    describe_side(rules, me, &observation->mine);
    describe_side(rules, him, &observation->his);

    const size_t board_size = offsetof(Observation, is_my_turn);
    __builtin_memset((char *)observation + board_size, 0, sizeof *observation - board_size);
    if (status->phase != PHASE_OVER) {
        observation->is_my_turn = is_my_turn;
        observation->phase[status->phase] = 1;
    }
    if (is_playing) describe_play(episode, observation);
    if (rules->ladder) {
        observation->plain_rolls[0] = (float)me->plain_rolls / MOST_PLAIN_ROLLS;
        observation->plain_rolls[1] = (float)him->plain_rolls / MOST_PLAIN_ROLLS;
    }
    observation->i_started = (int)side == status->starter;
    observation->cube = (float)__builtin_ctz((unsigned)status->cube) / __builtin_ctz(HIGHEST_CUBE);
    observation->owns_cube[0] = status->cube_owner == (int)side;
    observation->owns_cube[1] = status->cube_owner == !side;
}

size_t tk_episode_afterstates(const Episode *episode, SideFeatures *features) {
    if (episode->status.phase != PHASE_PLAY) return 0;
    const Plays *plays = &episode->plays;
    for (int i = 0; features && i < plays->count; i++) {
        describe_side(&episode->terms.rules, &plays->results[i].mine, &features[2 * i]);
        describe_side(&episode->terms.rules, &plays->results[i].his, &features[2 * i + 1]);
    }
    return (size_t)plays->count;
}
