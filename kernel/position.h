// The board, the variant descriptor, and the bit masks that everything else works on.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OFF = 0, HOME = 6, HALF_BOARD = 12, START = 24, BAR = 25, RESERVE = 26 };
enum { MAX_CHECKERS = 15 };
enum { FACES = 6, ROLLS = FACES * FACES, DISTINCT_ROLLS = 21, STEPS_OF_A_DOUBLE = 4 };
enum { CONTACT_HIT, CONTACT_PIN, CONTACT_BLOCK };
enum { MOTHER_NONE, MOTHER_STANDARD, MOTHER_INSTANT };

// Bit p stands for point p, in the numbering of the side that the mask belongs to.
typedef uint32_t Mask;

#define BIT(point) ((Mask)1 << (point))
#define BELOW(point) (BIT(point) - 1)
#define POINTS ((Mask)0x01fffffe)        // 1 to 24
#define HOME_BOARD ((Mask)0x7e)          // 1 to 6
#define START_QUARTER ((Mask)0x01f80000) // 19 to 24

typedef struct {
    uint8_t at[RESERVE + 1]; // checkers on each point; at[OFF] are borne off
    // No game has both of these rules, and sharing a byte keeps a side within 32.
    union {
        uint8_t started;     // under the last-roll rule: this side made the game's first play
        uint8_t plain_rolls; // with a ladder: the rolls that it has left before its doubles climb
    };
    Mask pinned;
} Side;

typedef struct {
    Side mine, his;
} Position;

// The fields of tavla.rules.Variant that bear on play. A new one also needs a line in
// description.c, and two in tavla/engine/structures.py.
typedef struct {
    int32_t checkers;
    int32_t parallel; // both sides move the same way round the board
    int32_t contact;  // a CONTACT_ value
    int32_t mother;   // a MOTHER_ value
    int32_t no_hit_and_run;
    int32_t runner; // the first checker must get below this point before a second leaves; or 0
    int32_t start_quarter;
    int32_t unblock;
    int32_t head;
    int32_t six_block;
    int32_t last_roll;
    int32_t opening_roll_plays;
    int32_t listed_head_exception;
    int32_t ladder;
    int32_t one_two;
    int32_t counts_checkers; // the chances describe a win's points; see chances.h
    int32_t plain_bearoff;   // none of the last three holds, so the bear-off table applies
} Rules;

// The distinct rolls are numbered 1-1, 2-1, 2-2, 3-1 and so on.
static inline int roll_number(int high, int low) { return high * (high - 1) / 2 + low - 1; }

static inline Position flipped(const Position *position) {
    return (Position){position->his, position->mine};
}

// The highest and the lowest point of a mask. An empty one gives OFF and BAR + 1.
static inline int highest(Mask mask) { return 31 - __builtin_clz(mask | 1); }
static inline int lowest(Mask mask) { return __builtin_ctz(mask | BIT(BAR + 1)); }
static inline int count_of(Mask mask) { return __builtin_popcount(mask); }

static inline Mask without_lowest(Mask mask) { return mask & (mask - 1); }

// A side is read as four words of eight bytes. Of the last word, only three bytes are points.
enum { SIDE_WORDS = 4, LAST_WORD = 3, LAST_WORD_POINTS = 0xffffff };

static inline uint64_t word_of(const Side *side, int index) {
    uint64_t word;
    __builtin_memcpy(&word, (const uint8_t *)side + 8 * index, sizeof word);
    return word;
}

// Bit i is set when byte i of `word` is at least `least`. Bytes must be under 128.
static inline Mask bytes_from(uint64_t word, int least) {
    const uint64_t ones = 0x0101010101010101;
    // The sum carries into the top bit of each byte that is large enough.
    uint64_t flags = (word + ones * (uint64_t)(128 - least)) >> 7 & ones;
    // The product gathers the eight flags in its top byte.
    return (Mask)(flags * 0x0102040810204080 >> 56);
}

// The points, the bar and the reserve on which a side has at least `least` checkers.
static inline Mask holding(const Side *side, int least) {
    Mask mask = bytes_from(word_of(side, LAST_WORD) & LAST_WORD_POINTS, least) << 8 * LAST_WORD;
    for (int i = 0; i < LAST_WORD; i++) mask |= bytes_from(word_of(side, i), least) << 8 * i;
    return mask & ~BIT(OFF);
}

// The same points in the other side's numbering.
static inline Mask across(const Rules *rules, Mask mask) {
    mask &= POINTS;
    if (rules->parallel) return (mask << HALF_BOARD | mask >> HALF_BOARD) & POINTS;
    // Reverse all 32 bits, which sends point p to 31 - p, and then shift it to BAR - p.
    mask = (mask & 0x55555555) << 1 | (mask >> 1 & 0x55555555);
    mask = (mask & 0x33333333) << 2 | (mask >> 2 & 0x33333333);
    mask = (mask & 0x0f0f0f0f) << 4 | (mask >> 4 & 0x0f0f0f0f);
    return __builtin_bswap32(mask) >> (31 - BAR);
}

static inline int point_across(const Rules *rules, int point) {
    if (!rules->parallel) return BAR - point;
    return point > HALF_BOARD ? point - HALF_BOARD : point + HALF_BOARD;
}

// The points on which `me` may not land.
static inline Mask closed_to(const Rules *rules, const Side *me, const Side *him) {
    int checkers_to_close = rules->contact == CONTACT_BLOCK ? 1 : 2;
    return across(rules, holding(him, checkers_to_close)) | me->pinned;
}

// Under the runner rule: the first checker has left the head, and has not reached its goal.
static inline bool runner_holds_head(const Rules *rules, Mask held) {
    return rules->runner && held & BELOW(START) && !(held & BELOW(rules->runner));
}

static inline int pips_of(const Side *side) {
    int pips = BAR * side->at[RESERVE];
    for (int point = 0; point <= BAR; point++) pips += point * side->at[point];
    return pips;
}

// SplitMix64's finaliser: the source of hash keys, dice and noise.
static inline uint64_t mixed(uint64_t x) {
    x += 0x9e3779b97f4a7c15;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

static inline uint64_t hash_of(const Position *position, uint64_t salt) {
    uint64_t mine = salt;
    uint64_t his = ~salt;
    for (int i = 0; i < SIDE_WORDS; i++) {
        mine = (mine ^ mine >> 29 ^ word_of(&position->mine, i)) * 0x9e3779b97f4a7c15;
        his = (his ^ his >> 31 ^ word_of(&position->his, i)) * 0xbf58476d1ce4e5b9;
    }
    return mixed(mine ^ (his << 32 | his >> 32));
}
