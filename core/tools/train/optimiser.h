// Fits the model with Adam.
#ifndef DAMIER_TOOLS_TRAIN_OPTIMISER_H
#define DAMIER_TOOLS_TRAIN_OPTIMISER_H

#include "tools/train/model.h"

// A weight of the model is its own part plus the parts that it shares with its kin, so that a
// pattern seldom seen in one place borrows from the others.
typedef struct {
    Model own;
    float outputs[LAYER_COUNT][2][NEURON_COUNT];              // all stages
    float by_phase[WINDOW_COUNT][WINDOW_STATES][PHASE_COUNT]; // both views, with opposite signs
    float by_window[WINDOW_COUNT][WINDOW_STATES];             // and both phases
    float by_state[WINDOW_STATES];                            // and all windows
} Parameters;

typedef struct {
    Model base; // what the values are added to: zero, or the model being refined
    Parameters values;
    Parameters mean_gradients;
    Parameters mean_squares;
    long steps;
} Optimiser;

typedef struct {
    float rate;
    float decay;      // of the hidden layer, for each unit of rate
    float table_pull; // toward zero, on each entry of the tables, for each sample
} StepSize;

void start_optimiser(Optimiser *optimiser, Variant variant, Random *random);
// The values then learn only corrections, so that what the new games never show is kept.
void start_refining(Optimiser *optimiser, const Weights *weights);
void compose_model(const Optimiser *optimiser, Model *model);
// `gradient->own` holds the model's gradient, summed over `samples`; the rest is scratch space.
// Leaves it all zero.
void take_step(Optimiser *optimiser, Parameters *gradient, size_t samples, StepSize size);

#endif
