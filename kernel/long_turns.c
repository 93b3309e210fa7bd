#include "long_turns.h"

static float movers_equity(const Stakes *stakes, const Successor *end) {
    return dead_equity(stakes, PRESENT_CUBE, movers_chances(end));
}

bool is_more_owed(const Rules *rules, const Position *position, Owed owed, int used) {
    Position after = *position;
    hand_over(rules, &after, &owed, used);
    return !is_to_roll(&owed);
}

int dice_used(Evaluator *evaluator, const Position *position, const Owed *owed) {
    list_plays(evaluator, position, owed);
    return evaluator->plays.dice_used;
}

Successor cut_short(Evaluator *evaluator, const Base *base, const Position *result, Owed owed,
                    int used) {
    Successor end = {.position = *result};
    end.rolls_again = !hand_over(&evaluator->rules, &end.position, &owed, used);
    // However far a side's own ladder gets, its opponent has the next roll.
    if (end.rolls_again && owed.due == DUE_ROLL && owed.die) {
        end.position = flipped(&end.position);
        end.rolls_again = false;
    }
    end.chances = evaluate(evaluator, end.rolls_again ? NULL : base, &end.position);
    return end;
}

Successor follow_play(Evaluator *evaluator, const Stakes *stakes, const Position *result, Owed owed,
                      int used) {
    Position position = *result;
    if (!hand_over(&evaluator->rules, &position, &owed, used))
        return play_owed(evaluator, NULL, stakes, &position, owed);
    Stakes his_stakes = opposite_stakes(stakes);
    Successor end = play_owed(evaluator, NULL, &his_stakes, &position, owed);
    end.rolls_again = !end.rolls_again;
    return end;
}

static Successor play_best_double(Evaluator *evaluator, const Stakes *stakes,
                                  const Position *position) {
    Base base;
    base_for_successors(evaluator, position, &base);
    Successor best = play_owed(evaluator, &base, stakes, position, named(FACES));
    for (int die = 1; die < FACES; die++) {
        Successor end = play_owed(evaluator, &base, stakes, position, named(die));
        if (movers_equity(stakes, &end) > movers_equity(stakes, &best)) best = end;
    }
    return best;
}

Successor play_owed(Evaluator *evaluator, const Base *base, const Stakes *stakes,
                    const Position *position, Owed owed) {
    const Rules *rules = &evaluator->rules;
    const Plays *plays = &evaluator->plays;
    Chances ending;
    if (is_to_roll(&owed) || is_over(rules, position, &ending))
        return (Successor){*position, evaluate(evaluator, NULL, position), .rolls_again = true};
    if (owed.due == DUE_NAMING) return play_best_double(evaluator, stakes, position);

    list_plays(evaluator, position, &owed);
    int used = plays->dice_used;
    bool goes_on = is_more_owed(rules, position, owed, used);
    if (goes_on && plays->count == 1)
        return follow_play(evaluator, stakes, &plays->results[0], owed, used);

    Base own_base;
    if (!base) {
        base_for_successors(evaluator, position, &own_base);
        base = &own_base;
    }
    prune_plays(evaluator, base);
    int chosen = 0;
    Successor best = cut_short(evaluator, base, &plays->results[0], owed, used);
    for (int i = 1; i < plays->count; i++) {
        Successor end = cut_short(evaluator, base, &plays->results[i], owed, used);
        if (movers_equity(stakes, &end) <= movers_equity(stakes, &best)) continue;
        best = end;
        chosen = i;
    }
    return goes_on ? follow_play(evaluator, stakes, &plays->results[chosen], owed, used) : best;
}
