// A play made one step at a time. A step is offered only if a legal play can still follow from it.
// Which plays are legal is left to generate_plays.
#include "episode.h"

static int action_of(int source, int die) { return FACES * (source - 1) + die - 1; }

static bool is_same(const Position *one, const Position *other) {
    for (int i = 0; i < SIDE_WORDS; i++)
        if (word_of(&one->mine, i) != word_of(&other->mine, i) ||
            word_of(&one->his, i) != word_of(&other->his, i))
            return false;
    return true;
}

static bool is_listed(const Plays *plays, const Position *position) {
    for (int i = 0; i < plays->count; i++)
        if (is_same(&plays->results[i], position)) return true;
    return false;
}

static Turn turn_in(Episode *episode) {
    const Status *status = &episode->status;
    return turn_of(&episode->terms.rules, &status->position, &status->owed, &episode->plays);
}

static Mask sources_of(const Turn *turn, const Staging *staging, int die) {
    if (!staging->dice_left[die]) return 0;
    const PartialPlay *play = &staging->play;
    return sources_for(turn->rules, &play->position.mine, play->held, turn->open, play->heads_left,
                       die);
}

static bool make_step(const Turn *turn, Staging *staging, int source, int die) {
    staging->dice_left[die]--;
    staging->actions[staging->steps_made++] = (uint8_t)action_of(source, die);
    return step(turn, &staging->play, source, die);
}

// The last checker may be taken straight off, with dice to spare.
static bool is_finished(const Turn *turn, const Staging *staging) {
    return staging->steps_made == turn->plays->dice_used || !staging->play.held;
}

static bool is_legal_end(const Turn *turn, const Staging *end) {
    bool has_no_dice_left = end->steps_made == (turn->is_double ? STEPS_OF_A_DOUBLE : 2);
    if (has_no_dice_left && !turn->rules->start_quarter && !turn->rules->unblock) return true;
    return is_listed(turn->plays, &end->play.position);
}

// Looks for steps that finish the play: on `goal`, or anywhere legal if that is NULL.
static bool find_end(const Turn *turn, const Staging *staging, const Position *goal, Staging *end) {
    if (is_finished(turn, staging)) {
        *end = *staging;
        return goal ? is_same(goal, &end->play.position) : is_legal_end(turn, end);
    }
    for (int die = FACES; die; die--)
        for (Mask left = sources_of(turn, staging, die); left; left &= ~BIT(highest(left))) {
            Staging after = *staging;
            if (make_step(turn, &after, highest(left), die) && find_end(turn, &after, goal, end))
                return true;
        }
    return false;
}

void begin_staging(Episode *episode) {
    const Owed *owed = &episode->status.owed;
    Turn turn = turn_in(episode);
    Staging *staging = &episode->staging;
    *staging = (Staging){.play = before_any_step(&turn, &episode->status.position, owed->die)};
    staging->dice_left[owed->other_die] = 1;
    staging->dice_left[owed->die] = turn.is_double ? (uint8_t)owed->steps : 1;
}

void allow_steps(Episode *episode) {
    Turn turn = turn_in(episode);
    Mask sources[FACES + 1];
    Mask all_sources = 0;
    for (int die = 1; die <= FACES; die++) {
        sources[die] = sources_of(&turn, &episode->staging, die);
        all_sources |= sources[die];
    }
    for (; all_sources; all_sources = without_lowest(all_sources)) {
        int source = __builtin_ctz(all_sources); // `lowest` is for masks without the reserve
        for (int die = 1; die <= FACES; die++) {
            if (!(sources[die] & BIT(source))) continue;
            Staging after = episode->staging;
            Staging end;
            if (make_step(&turn, &after, source, die) && find_end(&turn, &after, NULL, &end))
                allow(episode, action_of(source, die));
        }
    }
}

// Makes a step that was allowed, and says whether it finishes the play.
bool stage_step(Episode *episode, int action) {
    Turn turn = turn_in(episode);
    make_step(&turn, &episode->staging, action / FACES + 1, action % FACES + 1);
    return is_finished(&turn, &episode->staging);
}

size_t tk_episode_path(Episode *episode, const Position *result, uint8_t *actions) {
    if (episode->status.phase != PHASE_PLAY || !is_listed(&episode->plays, result)) return 0;
    Turn turn = turn_in(episode);
    Staging end;
    if (!find_end(&turn, &episode->staging, result, &end)) return 0;
    size_t count = 0;
    for (int i = episode->staging.steps_made; i < end.steps_made; i++)
        actions[count++] = end.actions[i];
    return count;
}
