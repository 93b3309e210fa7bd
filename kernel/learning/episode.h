// One game of the learning environment, played one action at a time. tavla.learning.episode is its
// only caller. This folder is left out of the wasm build.
#pragma once

#include "../kernel.h"
#include "../steps.h"

// A step's action is FACES * (source - 1) + (die - 1). The six doubles that can be named follow.
enum {
    ACTION_NAME = RESERVE * FACES,
    ACTION_ROLL = ACTION_NAME + FACES,
    ACTION_DOUBLE,
    ACTION_TAKE,
    ACTION_PASS,
    ACTION_BEAVER,
    ACTIONS
};
enum { PHASE_ROLL, PHASE_PLAY, PHASE_NAMING, PHASE_DOUBLED, PHASE_BEAVERED, PHASE_OVER };

// A call that acts answers with the side that must act next, 0 or 1, or else with one of these.
enum { NOBODY = 2, REFUSED };

// The cube stops here, so that rewards are bounded.
enum { HIGHEST_CUBE = 64 };

// Far beyond any real game. A position in which nobody can ever move must not hang the caller.
enum { MOST_PLAYS_OF_A_GAME = 10000 };

enum { UNITS_OF_A_POINT = 4 };

typedef struct {
    float points[START][UNITS_OF_A_POINT];
    float pinned[START];
    float bar;
    float reserve;
    float off;
} SideFeatures;

// docs/learning.md describes each of these.
typedef struct {
    SideFeatures mine;
    SideFeatures his;
    float is_my_turn;
    float phase[PHASE_OVER];
    float dice_left[FACES];
    float is_ladder;
    float is_passed;
    float is_named;
    float is_one_two;
    float heads_left;
    float hitters[HOME];
    float plain_rolls[2];
    float i_started;
    float cube;
    float owns_cube[2];
} Observation;

// What stays the same through a game.
typedef struct {
    Rules rules;
    Position start;
    int32_t has_cube;
    int32_t jacoby;
    int32_t beavers;
    int32_t highest_value;
    int32_t scores_checkers;
} Terms;

// The game between two plays.
typedef struct {
    Position position; // seen by the side whose turn it is
    Owed owed;
    int32_t phase; // a PHASE_ value
    int32_t turn;
    int32_t starter;
    int32_t plays_made;
    int32_t cube;
    int32_t cube_owner; // NOBODY while it is in the centre
    int32_t points;     // that side 0 has won, once the game is over
    int32_t is_truncated;
} Status;

// The play that is being made.
typedef struct {
    PartialPlay play;
    uint8_t dice_left[FACES + 1]; // by face
    uint8_t steps_made;
    uint8_t actions[STEPS_OF_A_DOUBLE];
} Staging;

// It holds no pointer, so the bytes before `plays` can be copied to save a game.
typedef struct {
    Terms terms;
    Status status;
    Staging staging;
    uint64_t dice;
    Observation observation; // of the side that must act
    uint8_t mask[ACTIONS];
    uint8_t legal[ACTIONS]; // the actions of the mask, in order
    uint8_t legal_count;
    Plays plays; // of `status.owed`
} Episode;

EXPORT size_t tk_episode_fact_count(void);
EXPORT const Fact *tk_episode_facts(void);

// Begins a game on the episode's `terms`, and plays on to its first decision.
EXPORT size_t tk_episode_begin(Episode *episode, size_t seed);

// Makes one action, and plays on to the next decision. A refused action changes nothing.
EXPORT size_t tk_episode_act(Episode *episode, size_t action);

// Lists `plays` again, after the rest has been copied from another episode.
EXPORT void tk_episode_resume(Episode *episode);

// Replaces the dice that are still to come.
EXPORT void tk_episode_reseed(Episode *episode, size_t seed);

EXPORT void tk_episode_observe(const Episode *episode, size_t side, Observation *observation);

// Writes both sides' features after each of `plays`, unless `features` is NULL. Returns the count.
EXPORT size_t tk_episode_afterstates(const Episode *episode, SideFeatures *features);

// Writes the actions that lead on from the staged steps to `result`, and returns how many they are.
EXPORT size_t tk_episode_path(Episode *episode, const Position *result, uint8_t *actions);

// From staging.c.
void begin_staging(Episode *episode);
void allow_steps(Episode *episode);
bool stage_step(Episode *episode, int action);

static inline void allow(Episode *episode, int action) {
    episode->mask[action] = 1;
    episode->legal[episode->legal_count++] = (uint8_t)action;
}
