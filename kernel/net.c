#include "net.h"

// The compiler turns these vectors into AVX2, SSE, NEON or wasm SIMD.
#ifdef __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int32_t Ints __attribute__((vector_size(4 * LANES), aligned(4)));

enum { BLOCK = 8 }; // vectors that are summed in registers

static inline Floats relu(Floats x) { return (Floats)((Ints)x & (x > 0)); }

static const float *second_layer(const Net *net) {
    return net->weights + (INPUTS + 1) * net->width;
}

static const float *pruning_layer(const Net *net) {
    return second_layer(net) + (net->width / 2 + 1) * HIDDEN +
           (HIDDEN + 1) * (HIDDEN + PADDED_OUTCOMES);
}

static inline void add_rows(const float *matrix, int width, const Changes *changes,
                            const float *from, float *to) {
    for (int column = 0; column < width; column += BLOCK * LANES) {
        Floats sums[BLOCK];
        for (int k = 0; k < BLOCK; k++) sums[k] = ((const Floats *)(from + column))[k];
        for (int i = 0; i < changes->count; i++) {
            const Floats *row = (const Floats *)(matrix + changes->input[i] * width + column);
            for (int k = 0; k < BLOCK; k++) sums[k] += changes->amount[i] * row[k];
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
    add_rows(pruning, PRUNING_WIDTH, &changes, pruning + BOARD_INPUTS * PRUNING_WIDTH,
             anchor->pruning_sums);
    add_computed(zeros, computed, &changes);
    add_rows(net->weights, net->width, &changes, net->weights + INPUTS * net->width, anchor->sums);
    anchor->position = *position;
    __builtin_memcpy(anchor->computed, computed, sizeof anchor->computed);
}

// A layer whose inputs are mostly zero: only positive ones count, which is also their ReLU.
static inline void sparse_layer(const float *matrix, const float *in, int inputs, float *out,
                                int outputs) {
    int live[MAX_WIDTH / 2], count = 0;
    for (int i = 0; i < inputs; i++) {
        live[count] = i;
        count += in[i] > 0;
    }
    Floats sums[HIDDEN / LANES];
    for (int k = 0; k < outputs / LANES; k++)
        sums[k] = ((const Floats *)(matrix + inputs * outputs))[k];
    for (int i = 0; i < count; i++)
        for (int k = 0; k < outputs / LANES; k++)
            sums[k] += in[live[i]] * ((const Floats *)(matrix + live[i] * outputs))[k];
    for (int k = 0; k < outputs / LANES; k++) ((Floats *)out)[k] = sums[k];
}

// 1 / (1 + e^-x), from the series for e^(x/64) squared six times: there is no libm here.
static inline float sigmoid(float x) {
    x = (x < -16 ? -16 : x > 16 ? 16 : x) / -64;
    float power = 1 + x * (1 + x * (0.5f + x * (1.0f / 6 + x * (1.0f / 24))));
    for (int i = 0; i < 6; i++) power *= power;
    return 1 / (1 + power);
}

Chances net_chances(const Net *net, const Anchor *anchor, const Position *position,
                    const float computed[COMPUTED_INPUTS]) {
    Changes changes;
    board_changes(&anchor->position, position, &changes);
    add_computed(anchor->computed, computed, &changes);
    _Alignas(32) float sums[MAX_WIDTH], second[HIDDEN], third[HIDDEN], out[PADDED_OUTCOMES];
    add_rows(net->weights, net->width, &changes, anchor->sums, sums);

    int half = net->width / 2;
    for (int i = 0; i < half; i += LANES)
        *(Floats *)(sums + i) = relu(*(Floats *)(sums + i)) * relu(*(Floats *)(sums + half + i));
    const float *layer = second_layer(net);
    sparse_layer(layer, sums, half, second, HIDDEN);
    sparse_layer(layer += (half + 1) * HIDDEN, second, HIDDEN, third, HIDDEN);
    sparse_layer(layer + (HIDDEN + 1) * HIDDEN, third, HIDDEN, out, PADDED_OUTCOMES);

    for (int i = 0; i < PADDED_OUTCOMES; i++) out[i] = sigmoid(out[i]);
    Chances chances;
    __builtin_memcpy(&chances, out, sizeof chances);
    return chances;
}

float pruning_score(const Net *net, const Anchor *anchor, const Position *position) {
    const float *layer = pruning_layer(net), *last = layer + (BOARD_INPUTS + 1) * PRUNING_WIDTH;
    Changes changes;
    board_changes(&anchor->position, position, &changes);
    _Alignas(32) float sums[PRUNING_WIDTH];
    add_rows(layer, PRUNING_WIDTH, &changes, anchor->pruning_sums, sums);
    Floats total = {0};
    for (int i = 0; i < PRUNING_WIDTH; i += LANES)
        total += relu(*(Floats *)(sums + i)) * *(const Floats *)(last + i);
    float score = 0;
    for (int lane = 0; lane < LANES; lane++) score += total[lane];
    return score;
}
