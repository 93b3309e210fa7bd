// Random games in the kernel's generator, checking the invariants after every play.
#include "../../kernel/kernel.h"

static bool is_sound(const Rules *rules, const Side *me, const Side *him) {
    int checkers = 0;
    for (int point = 0; point <= RESERVE; point++) checkers += me->at[point];
    Mask shared = holding(me, 1) & across(rules, holding(him, 1));
    return checkers == rules->checkers && shared == (me->pinned | across(rules, him->pinned)) &&
           !(me->pinned & holding(me, 2)) && !(me->pinned & across(rules, him->pinned)) &&
           (rules->contact == CONTACT_HIT || !me->at[BAR]) &&
           (rules->one_two || !me->at[RESERVE]) && (rules->contact == CONTACT_PIN || !me->pinned);
}

// Returns how many games broke an invariant or did not end.
EXPORT size_t faulty_games(Context *context, size_t games) {
    const Rules *rules = &context->rules;
    Plays *plays = &context->evaluator.plays;
    size_t faulty = 0;
    uint64_t random = 0;
    for (size_t game = 0; game < games; game++) {
        Position position = context->position;
        Chances end;
        Owed owed = rolled(0, 0);
        bool sound = true;
        for (int turn = 0; sound && !is_over(rules, &position, &end); turn++) {
            uint64_t bits = mixed(++random);
            int die = 1 + (int)(bits % 6);
            if (is_to_roll(&owed)) owed = rolled(die, 1 + (int)(bits / 6 % 6));
            if (owed.due == DUE_NAMING) owed = named(die);
            generate_plays(rules, &position, &owed, plays);
            Position after = plays->count ? plays->results[bits / 36 % plays->count] : position;
            sound = turn < 10000 && is_sound(rules, &after.mine, &after.his) &&
                    is_sound(rules, &after.his, &after.mine) && !plays->overflowed &&
                    (!plays->count || pips_of(&after.mine) < pips_of(&position.mine));
            position = after;
            hand_over(rules, &position, &owed, plays->dice_used);
        }
        faulty += !sound;
    }
    return faulty;
}
