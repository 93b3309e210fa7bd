#include "net.h"

// The compiler turns these vectors into AVX2, SSE, NEON or wasm SIMD.
#ifdef __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { BLOCK = 8 }; // vectors that are summed in registers

typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef float Outputs __attribute__((vector_size(4 * PADDED_OUTCOMES), aligned(4), may_alias));
typedef int32_t Ints __attribute__((vector_size(4 * LANES), aligned(4)));
typedef uint32_t Bits __attribute__((vector_size(4 * LANES), aligned(4)));

static inline Floats relu(Floats x) { return (Floats)((Ints)x & (x > 0)); }

static const float *second_layer(const Net *net) {
    return net->weights + (INPUTS + 1) * net->width;
}

static const float *pruning_layer(const Net *net) {
    return second_layer(net) + (net->width / 2 + 1) * HIDDEN +
           (HIDDEN + 1) * (HIDDEN + PADDED_OUTCOMES);
}

static const uint16_t *halves_of(const Net *net) {
    return (const uint16_t *)(net->weights + net->count);
}

// From IEEE half precision: shift the bits into place, then correct the exponent's bias.
void widen(Net *net) {
    const uint16_t *halves = halves_of(net);
    for (int i = 0; i < net->count; i++) {
        uint32_t bits = (uint32_t)(halves[i] & 0x8000) << 16 | (uint32_t)(halves[i] & 0x7fff) << 13;
        __builtin_memcpy(&net->weights[i], &bits, sizeof bits);
        net->weights[i] *= 0x1p112f;
    }
}

// Adding rows is bound by memory, so where the CPU can widen them itself it reads the halves.
static inline Floats weights_at(const Net *net, ptrdiff_t index) {
#if defined(__AVX2__) && defined(__F16C__)
    typedef _Float16 Halves __attribute__((vector_size(2 * LANES), aligned(2), may_alias));
    return __builtin_convertvector(*(const Halves *)(halves_of(net) + index), Floats);
#else
    return *(const Floats *)(net->weights + index);
#endif
}

static inline void add_rows(const Net *net, const float *matrix, int width, const Changes *changes,
                            const float *from, float *to) {
    for (int column = 0; column < width; column += BLOCK * LANES) {
        Floats sums[BLOCK];
        for (int k = 0; k < BLOCK; k++) sums[k] = ((const Floats *)(from + column))[k];
        for (int i = 0; i < changes->count; i++) {
            ptrdiff_t row = matrix - net->weights + changes->input[i] * width + column;
            for (int k = 0; k < BLOCK; k++)
                sums[k] += changes->amount[i] * weights_at(net, row + k * LANES);
        }
        for (int k = 0; k < BLOCK; k++) ((Floats *)(to + column))[k] = sums[k];
    }
}

static void add_computed(const float *from, const float *to, Changes *changes) {
    int count = changes->count;
    for (int i = 0; i < COMPUTED_INPUTS; i++) {
        changes->input[count] = BOARD_INPUTS + i;
        changes->amount[count] = to[i] - from[i];
        count += to[i] != from[i];
    }
    changes->count = count;
}

void drop_anchor(const Net *net, const Position *position, const float computed[COMPUTED_INPUTS],
                 Anchor *anchor) {
    static const Position empty;
    static const float zeros[COMPUTED_INPUTS];
    const float *pruning = pruning_layer(net);
    Changes changes;
    board_changes(&empty, position, &changes);
    add_rows(net, pruning, PRUNING_WIDTH, &changes, pruning + BOARD_INPUTS * PRUNING_WIDTH,
             anchor->pruning_sums);
    add_computed(zeros, computed, &changes);
    add_rows(net, net->weights, net->width, &changes, net->weights + INPUTS * net->width,
             anchor->sums);
    anchor->position = *position;
    __builtin_memcpy(anchor->computed, computed, sizeof anchor->computed);
}

// Bit i is set when values[i] is positive, for 32 values.
static inline uint32_t positives(const float *values) {
    Ints bits = {0}, lane_bits;
    for (int lane = 0; lane < LANES; lane++) lane_bits[lane] = 1 << lane;
    for (int i = 32 - LANES; i >= 0; i -= LANES)
        bits = (Ints)((Bits)bits << LANES) | (lane_bits & (*(const Floats *)(values + i) > 0));
    uint32_t mask = 0;
    for (int lane = 0; lane < LANES; lane++) mask |= (uint32_t)bits[lane];
    return mask;
}

enum { ROW = HIDDEN / LANES, CHAINS = 8 / ROW }; // separate sums need not wait for each other

static inline void add_row(Floats sums[ROW], float amount, const float *row) {
    for (int k = 0; k < ROW; k++) sums[k] += amount * ((const Floats *)row)[k];
}

static inline void finish_layer(Floats sums[CHAINS][ROW], const float *biases, float *out) {
    for (int k = 0; k < ROW; k++) {
        Floats total = ((const Floats *)biases)[k];
        for (int chain = 0; chain < CHAINS; chain++) total += sums[chain][k];
        ((Floats *)out)[k] = relu(total);
    }
}

// About three quarters of the second layer's inputs are zero, and are skipped.
static inline void sparse_layer(const float *matrix, const float *in, int inputs, float *out) {
    Floats sums[CHAINS][ROW] = {0};
    for (int first = 0; first < inputs; first += 64) {
        uint64_t live = positives(in + first);
        if (first + 32 < inputs) live |= (uint64_t)positives(in + first + 32) << 32;
        while (live)
            for (int chain = 0; chain < CHAINS; chain++, live &= live - 1) {
                int i = live ? first + __builtin_ctzll(live) : inputs; // in[inputs] is zero
                add_row(sums[chain], in[i], matrix + i * HIDDEN);
            }
    }
    finish_layer(sums, matrix + inputs * HIDDEN, out);
}

static inline void dense_layer(const float *matrix, const float *in, float *out) {
    Floats sums[CHAINS][ROW] = {0};
    for (int i = 0; i < HIDDEN; i += CHAINS)
        for (int chain = 0; chain < CHAINS; chain++)
            add_row(sums[chain], in[i + chain], matrix + (i + chain) * HIDDEN);
    finish_layer(sums, matrix + HIDDEN * HIDDEN, out);
}

static inline Chances output_layer(const float *matrix, const float *in) {
    const Outputs *rows = (const Outputs *)matrix;
    Outputs sums[4] = {rows[HIDDEN]};
    for (int i = 0; i < HIDDEN; i += 4)
        for (int chain = 0; chain < 4; chain++) sums[chain] += in[i + chain] * rows[i + chain];
    // 1 / (1 + e^-x), from the series for e^(-x/64) squared six times: there is no libm here.
    Outputs x = (sums[0] + sums[1] + (sums[2] + sums[3])) * (-1.0f / 64);
    for (int i = 0; i < PADDED_OUTCOMES; i++)
        x[i] = x[i] < -0.25f ? -0.25f : x[i] > 0.25f ? 0.25f : x[i];
    Outputs power = 1 + x * (1 + x * (0.5f + x * (1.0f / 6 + x * (1.0f / 24))));
    for (int i = 0; i < 6; i++) power *= power;
    Outputs sigmoids = 1 / (1 + power);
    Chances chances;
    __builtin_memcpy(&chances, &sigmoids, sizeof chances);
    return chances;
}

Chances net_chances(const Net *net, const Anchor *anchor, const Position *position,
                    const float computed[COMPUTED_INPUTS]) {
    Changes changes;
    board_changes(&anchor->position, position, &changes);
    add_computed(anchor->computed, computed, &changes);
    _Alignas(64) float sums[MAX_WIDTH], second[HIDDEN], third[HIDDEN];
    add_rows(net, net->weights, net->width, &changes, anchor->sums, sums);

    int half = net->width / 2;
    for (int i = 0; i < half; i += LANES)
        *(Floats *)(sums + i) = relu(*(Floats *)(sums + i)) * relu(*(Floats *)(sums + half + i));
    sums[half] = 0;
    const float *layer = second_layer(net);
    sparse_layer(layer, sums, half, second);
    dense_layer(layer += (half + 1) * HIDDEN, second, third);
    return output_layer(layer + (HIDDEN + 1) * HIDDEN, third);
}

float pruning_score(const Net *net, const Anchor *anchor, const Position *position) {
    const float *layer = pruning_layer(net), *last = layer + (BOARD_INPUTS + 1) * PRUNING_WIDTH;
    Changes changes;
    board_changes(&anchor->position, position, &changes);
    _Alignas(64) float sums[PRUNING_WIDTH];
    add_rows(net, layer, PRUNING_WIDTH, &changes, anchor->pruning_sums, sums);
    Floats total = {0};
    for (int i = 0; i < PRUNING_WIDTH; i += LANES)
        total += relu(*(Floats *)(sums + i)) * *(const Floats *)(last + i);
    float score = 0;
    for (int lane = 0; lane < LANES; lane++) score += total[lane];
    return score;
}
