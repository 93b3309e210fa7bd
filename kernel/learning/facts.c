// The episode's description of itself, which tavla/learning/layout.py reads and checks.
#include "episode.h"

#define CONSTANT(name) {#name, name}
#define SIZE(type) {#type, sizeof(type)}
#define FIELD(type, field) {#type "." #field, offsetof(type, field)}

static const Fact FACTS[] = {
    CONSTANT(ACTION_NAME),
    CONSTANT(ACTION_ROLL),
    CONSTANT(ACTION_DOUBLE),
    CONSTANT(ACTION_TAKE),
    CONSTANT(ACTION_PASS),
    CONSTANT(ACTION_BEAVER),
    CONSTANT(ACTIONS),
    CONSTANT(PHASE_ROLL),
    CONSTANT(PHASE_PLAY),
    CONSTANT(PHASE_NAMING),
    CONSTANT(PHASE_DOUBLED),
    CONSTANT(PHASE_BEAVERED),
    CONSTANT(PHASE_OVER),
    CONSTANT(NOBODY),
    CONSTANT(REFUSED),
    CONSTANT(HIGHEST_CUBE),

    SIZE(Terms),
    FIELD(Terms, rules),
    FIELD(Terms, start),
    FIELD(Terms, has_cube),
    FIELD(Terms, jacoby),
    FIELD(Terms, beavers),
    FIELD(Terms, highest_value),
    FIELD(Terms, scores_checkers),

    SIZE(Status),
    FIELD(Status, position),
    FIELD(Status, owed),
    FIELD(Status, phase),
    FIELD(Status, turn),
    FIELD(Status, starter),
    FIELD(Status, plays_made),
    FIELD(Status, cube),
    FIELD(Status, cube_owner),
    FIELD(Status, points),
    FIELD(Status, is_truncated),

    SIZE(Observation),
    FIELD(Observation, mine),
    FIELD(Observation, his),
    FIELD(Observation, is_my_turn),
    FIELD(Observation, phase),
    FIELD(Observation, dice_left),
    FIELD(Observation, is_ladder),
    FIELD(Observation, is_passed),
    FIELD(Observation, is_named),
    FIELD(Observation, is_one_two),
    FIELD(Observation, heads_left),
    FIELD(Observation, hitters),
    FIELD(Observation, plain_rolls),
    FIELD(Observation, i_started),
    FIELD(Observation, cube),
    FIELD(Observation, owns_cube),

    SIZE(Episode),
    FIELD(Episode, terms),
    FIELD(Episode, status),
    FIELD(Episode, staging.steps_made),
    FIELD(Episode, staging.actions),
    FIELD(Episode, observation),
    FIELD(Episode, mask),
    FIELD(Episode, legal),
    FIELD(Episode, legal_count),
    FIELD(Episode, plays),
    FIELD(Episode, plays.results),
};

size_t tk_episode_fact_count(void) { return sizeof FACTS / sizeof *FACTS; }

const Fact *tk_episode_facts(void) { return FACTS; }
