#include "tools/common/jobs.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "ai/score.h"
#include "tools/common/options.h"

typedef struct {
    Task *task;
    void *context;
    int items;
    atomic_int next_job;
    atomic_int next_item;
} Queue;

int job_count(double asked) {
    if (asked > MOST_JOBS) quit("--jobs takes %d at most", MOST_JOBS);
    return asked >= 1 ? (int)asked : clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
}

static void *take_items(void *shared) {
    Queue *queue = shared;
    int job = queue->next_job++;
    for (int item; (item = queue->next_item++) < queue->items;)
        queue->task(queue->context, job, item);
    return NULL;
}

void share_items(int jobs, int items, Task *task, void *context) {
    Queue queue = {.task = task, .context = context, .items = items};
    pthread_t threads[MOST_JOBS];
    for (int i = 1; i < jobs; i++)
        if (pthread_create(&threads[i], NULL, take_items, &queue) != 0)
            quit("Cannot start a thread");
    take_items(&queue);
    for (int i = 1; i < jobs; i++)
        pthread_join(threads[i], NULL);
}
