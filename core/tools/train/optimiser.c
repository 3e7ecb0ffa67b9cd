#include "tools/train/optimiser.h"

#include <math.h>
#include <string.h>

// These keep the quantised weights and their sums within their integers, and a scale above zero.
#define MOST_INPUT 2.0F
#define MOST_OWN_OUTPUT 0.6F
#define MOST_SHARED_OUTPUT 1.38F
#define MOST_SCALE_CHANGE 0.95F
#define MOST_SHIFT 3.9F

static float random_around_zero(Random *random, float most) {
    return most * ((float)random_below(random, 2001) / 1000 - 1);
}

// The other rows stay zero, which costs the download nothing.
static bool layer_has_feature(const Rules *rules, int layer, int feature) {
    return contains(rules->board.squares, square_from_number(feature % SQUARE_COUNT + 1)) &&
           (layer == ONLY_MEN || rules->goal != FIRST_KING) &&
           layer != (feature < 2 * SQUARE_COUNT ? ONLY_KINGS : ONLY_MEN);
}

void start_optimiser(Optimiser *optimiser, Variant variant, Random *random) {
    memset(optimiser, 0, sizeof *optimiser);
    Parameters *values = &optimiser->values;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (int i = 0; i < NEURON_COUNT; i++) {
            values->own.layers[layer].empty_board[i] = 0.2F;
            for (int feature = 0; feature < FEATURE_COUNT; feature++)
                if (layer_has_feature(variant_rules(variant), layer, feature))
                    values->own.layers[layer].features[feature][i] =
                        random_around_zero(random, 0.08F);
            values->outputs[layer][0][i] = random_around_zero(random, 0.1F);
            values->outputs[layer][1][i] = -values->outputs[layer][0][i];
        }
    }
}

void start_refining(Optimiser *optimiser, const Weights *weights) {
    memset(optimiser, 0, sizeof *optimiser);
    restore_model(weights, &optimiser->base);
}

static void keep_within(void *field, size_t bytes, float limit) {
    float *values = field;
    for (size_t i = 0; i < bytes / sizeof *values; i++)
        values[i] = fminf(fmaxf(values[i], -limit), limit);
}

// A correction must not carry a weight past the limit that a first fit keeps to.
static void add_base(Model *restrict model, const Model *restrict base) {
    for (size_t i = 0; i < sizeof *model / sizeof(float); i++)
        ((float *)model)[i] += ((const float *)base)[i];
    for (ModelLayer *layer = model->layers; layer < model->layers + LAYER_COUNT; layer++) {
        keep_within(layer->empty_board, sizeof layer->empty_board, MOST_INPUT);
        keep_within(layer->features, sizeof layer->features, MOST_INPUT);
        keep_within(layer->outputs, sizeof layer->outputs, MOST_OWN_OUTPUT + MOST_SHARED_OUTPUT);
    }
    keep_within(model->scale_changes, sizeof model->scale_changes, MOST_SCALE_CHANGE);
    keep_within(model->shifts, sizeof model->shifts, MOST_SHIFT);
}

void compose_model(const Optimiser *restrict optimiser, Model *restrict model) {
    const Parameters *parameters = &optimiser->values;
    memcpy(model, &parameters->own, offsetof(Model, windows));
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            for (int view = 0; view < 2; view++)
                for (int i = 0; i < NEURON_COUNT; i++)
                    model->layers[layer].outputs[stage][view][i] +=
                        parameters->outputs[layer][view][i];
    for (int window = 0; window < WINDOW_COUNT; window++) {
        for (int state = 0; state < WINDOW_STATES; state++) {
            for (int phase = 0; phase < PHASE_COUNT; phase++) {
                float shared = parameters->by_phase[window][state][phase] +
                               parameters->by_window[window][state] + parameters->by_state[state];
                model->windows[0][window][state][phase] =
                    parameters->own.windows[0][window][state][phase] + shared;
                model->windows[1][window][state][phase] =
                    parameters->own.windows[1][window][state][phase] - shared;
            }
        }
    }
    add_base(model, &optimiser->base);
}

static void share_gradient(Parameters *gradient) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        for (int stage = 0; stage < STAGE_COUNT; stage++)
            for (int view = 0; view < 2; view++)
                for (int i = 0; i < NEURON_COUNT; i++)
                    gradient->outputs[layer][view][i] +=
                        gradient->own.layers[layer].outputs[stage][view][i];
    for (int window = 0; window < WINDOW_COUNT; window++) {
        for (int state = 0; state < WINDOW_STATES; state++) {
            float both_phases = 0;
            for (int phase = 0; phase < PHASE_COUNT; phase++) {
                float shared = gradient->own.windows[0][window][state][phase] -
                               gradient->own.windows[1][window][state][phase];
                gradient->by_phase[window][state][phase] = shared;
                both_phases += shared;
            }
            gradient->by_window[window][state] = both_phases;
            gradient->by_state[state] += both_phases;
        }
    }
}

// How one field of Parameters is trained; rate, decay and pull multiply those of the step.
typedef struct {
    size_t offset;
    size_t bytes;
    float rate;
    float decay;
    float pull;
    float limit;
} Group;

#define FIELD(name) offsetof(Parameters, name), sizeof(((Parameters *)0)->name)

// Of the first layer; the others follow it.
static const Group LAYER_GROUPS[] = {
    {FIELD(own.layers[0].empty_board), 1, 0, 0, MOST_INPUT},
    {FIELD(own.layers[0].features), 1, 1, 0, MOST_INPUT},
    {FIELD(own.layers[0].outputs), 0.5F, 2, 0, MOST_OWN_OUTPUT},
    {FIELD(own.layers[0].king_mobility), 1, 0, 0, 4},
};

static const Group GROUPS[] = {
    {FIELD(outputs), 1, 1, 0, MOST_SHARED_OUTPUT},
    {FIELD(own.scale_changes), 2, 0, 0.2F, MOST_SCALE_CHANGE},
    {FIELD(own.shifts), 2, 0, 0.2F, MOST_SHIFT},
    {FIELD(own.windows), 0.3F, 0, 3, 2},
    {FIELD(by_phase), 0.3F, 0, 2, 2},
    {FIELD(by_window), 0.3F, 0, 2, 2},
    {FIELD(by_state), 0.3F, 0, 2, 2},
};

static float *floats_at(Parameters *parameters, size_t offset) {
    return (float *)((char *)parameters + offset);
}

static void step_group(Optimiser *optimiser, Parameters *gradient, const Group *group,
                       float per_sample, StepSize size) {
    const float mean_memory = 0.9F;
    const float square_memory = 0.999F;
    float *restrict values = floats_at(&optimiser->values, group->offset);
    float *restrict means = floats_at(&optimiser->mean_gradients, group->offset);
    float *restrict squares = floats_at(&optimiser->mean_squares, group->offset);
    float *restrict slopes = floats_at(gradient, group->offset);
    float steps = (float)optimiser->steps;
    float rate = size.rate * group->rate * sqrtf(1 - powf(square_memory, steps)) /
                 (1 - powf(mean_memory, steps));
    float kept = 1 - size.rate * size.decay * group->decay;
    float pull = size.table_pull * group->pull;
    float limit = group->limit;
    for (size_t i = 0; i < group->bytes / sizeof(float); i++) {
        float slope = slopes[i] * per_sample + pull * values[i];
        slopes[i] = 0;
        means[i] += (1 - mean_memory) * (slope - means[i]);
        squares[i] += (1 - square_memory) * (slope * slope - squares[i]);
        float value = values[i] * kept - rate * means[i] / sqrtf(squares[i] + 1e-14F);
        values[i] = fminf(fmaxf(value, -limit), limit);
    }
}

void take_step(Optimiser *optimiser, Parameters *gradient, size_t samples, StepSize size) {
    share_gradient(gradient);
    optimiser->steps++;
    for (size_t i = 0; i < sizeof LAYER_GROUPS / sizeof *LAYER_GROUPS; i++) {
        Group group = LAYER_GROUPS[i];
        for (int layer = 0; layer < LAYER_COUNT; layer++, group.offset += sizeof(ModelLayer))
            step_group(optimiser, gradient, &group, 1 / (float)samples, size);
    }
    for (size_t i = 0; i < sizeof GROUPS / sizeof *GROUPS; i++)
        step_group(optimiser, gradient, &GROUPS[i], 1 / (float)samples, size);
}
