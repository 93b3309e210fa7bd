// The course of a game: the dice, the cube and the result. tavla/rules/game.py is its twin.
#include "episode.h"

#include "../games.h"

static int roll_die(Episode *episode) { return 1 + (int)random_below(&episode->dice, FACES); }

static void roll(Episode *episode) {
    int die = roll_die(episode);
    episode->status.owed = rolled(die, roll_die(episode));
}

static void finish(Episode *episode, int winner, int value) {
    Status *status = &episode->status;
    bool only_singles = episode->terms.jacoby && status->cube_owner == NOBODY;
    int points = (only_singles && value > 1 ? 1 : value) * status->cube;
    status->points = winner == 0 ? points : -points;
    status->phase = PHASE_OVER;
}

static int value_of_win(const Terms *terms, const Side *winner, const Side *loser) {
    int checkers = terms->rules.checkers;
    bool is_by_the_mother = winner->at[OFF] != checkers;
    if (is_by_the_mother) return terms->scores_checkers ? checkers : 2;
    if (terms->scores_checkers) return checkers - loser->at[OFF];
    if (loser->at[OFF] || terms->highest_value == 1) return 1;
    return holding(loser, 1) & (START_QUARTER | BIT(BAR)) ? terms->highest_value : 2;
}

// Ends the game or hands the turn over, once the mover has played to `status.position`.
static void end_play(Episode *episode) {
    const Terms *terms = &episode->terms;
    Status *status = &episode->status;
    Position *position = &status->position;
    Position as_he_sees_it = flipped(position);
    Chances his;
    status->plays_made++;
    if (is_over(&terms->rules, &as_he_sees_it, &his)) {
        if (his.of[WIN] == 0)
            finish(episode, status->turn, value_of_win(terms, &position->mine, &position->his));
        else if (his.of[WIN] == 1)
            finish(episode, !status->turn, value_of_win(terms, &position->his, &position->mine));
        else
            finish(episode, status->turn, 0);
    } else if (status->plays_made == MOST_PLAYS_OF_A_GAME) {
        status->is_truncated = true;
        finish(episode, status->turn, 0);
    } else if (hand_over(&terms->rules, position, &status->owed, episode->plays.dice_used)) {
        status->turn = !status->turn;
    }
}

static bool may_double(const Episode *episode) {
    const Status *status = &episode->status;
    bool is_his = status->cube_owner == !status->turn;
    return episode->terms.has_cube && status->plays_made && !is_his && status->cube < HIGHEST_CUBE;
}

// Rolls for a side that cannot double, and passes for one that cannot move.
static void go_to_next_decision(Episode *episode) {
    Status *status = &episode->status;
    while (status->phase != PHASE_OVER) {
        if (status->owed.due == DUE_NAMING) {
            status->phase = PHASE_NAMING;
            return;
        }
        if (is_to_roll(&status->owed)) {
            status->phase = PHASE_ROLL;
            if (may_double(episode)) return;
            roll(episode);
        }
        status->phase = PHASE_PLAY;
        generate_plays(&episode->terms.rules, &status->position, &status->owed, &episode->plays);
        if (episode->plays.count) {
            begin_staging(episode);
            return;
        }
        end_play(episode);
    }
}

static int actor_of(const Status *status) {
    if (status->phase == PHASE_OVER) return NOBODY;
    return status->phase == PHASE_DOUBLED ? !status->turn : status->turn;
}

// Writes the legal actions and the observation of the side that must act, and returns that side.
static size_t offer_actions(Episode *episode) {
    const Status *status = &episode->status;
    while (episode->legal_count) episode->mask[episode->legal[--episode->legal_count]] = 0;
    switch (status->phase) {
    case PHASE_OVER:
        return NOBODY;
    case PHASE_PLAY:
        allow_steps(episode);
        break;
    case PHASE_NAMING:
        for (int face = 0; face < FACES; face++) allow(episode, ACTION_NAME + face);
        break;
    case PHASE_ROLL:
        allow(episode, ACTION_ROLL);
        allow(episode, ACTION_DOUBLE);
        break;
    default:
        allow(episode, ACTION_TAKE);
        allow(episode, ACTION_PASS);
        bool has_room = 4 * status->cube <= HIGHEST_CUBE;
        if (status->phase == PHASE_DOUBLED && episode->terms.beavers && has_room)
            allow(episode, ACTION_BEAVER);
    }
    size_t actor = (size_t)actor_of(status);
    tk_episode_observe(episode, actor, &episode->observation);
    return actor;
}

size_t tk_episode_begin(Episode *episode, size_t seed) {
    const Rules *rules = &episode->terms.rules;
    Status *status = &episode->status;
    *status = (Status){.position = episode->terms.start, .cube = 1, .cube_owner = NOBODY};
    tk_episode_reseed(episode, seed);
    do roll(episode);
    while (status->owed.die == status->owed.other_die);
    status->starter = status->owed.die > status->owed.other_die ? 0 : 1;
    status->turn = status->starter;
    if (!rules->opening_roll_plays) status->owed = rolled(0, 0);
    go_to_next_decision(episode);
    return offer_actions(episode);
}

// Whether he takes or beavers, the cube goes to the side that was doubled.
static void turn_cube(Status *status) {
    status->cube *= 2;
    status->cube_owner = !status->turn;
}

size_t tk_episode_act(Episode *episode, size_t action) {
    if (action >= ACTIONS || !episode->mask[action]) return REFUSED;
    Status *status = &episode->status;
    if (action < ACTION_NAME) {
        if (stage_step(episode, (int)action)) {
            status->position = episode->staging.play.position;
            end_play(episode);
            go_to_next_decision(episode);
        }
    } else if (action < ACTION_ROLL) {
        status->owed = named((int)action - ACTION_NAME + 1);
        go_to_next_decision(episode);
    } else if (action == ACTION_ROLL) {
        roll(episode);
        go_to_next_decision(episode);
    } else if (action == ACTION_DOUBLE) {
        status->phase = PHASE_DOUBLED;
    } else if (action == ACTION_BEAVER) {
        turn_cube(status);
        status->phase = PHASE_BEAVERED;
    } else if (action == ACTION_TAKE) {
        turn_cube(status);
        go_to_next_decision(episode);
    } else {
        finish(episode, !actor_of(status), 1);
    }
    return offer_actions(episode);
}

void tk_episode_resume(Episode *episode) {
    const Status *status = &episode->status;
    if (status->phase == PHASE_PLAY)
        generate_plays(&episode->terms.rules, &status->position, &status->owed, &episode->plays);
}

void tk_episode_reseed(Episode *episode, size_t seed) { episode->dice = mixed(seed); }
