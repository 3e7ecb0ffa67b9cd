// Work shared among the processor's cores.
#ifndef DAMIER_TOOLS_COMMON_JOBS_H
#define DAMIER_TOOLS_COMMON_JOBS_H

enum { MOST_JOBS = 256 };

// `job` is below the number of jobs, and no two calls with the same one run at once.
typedef void Task(void *context, int job, int item);

// The number of jobs that a --jobs option asks for: zero is one for each core.
int job_count(double asked);
// Runs the task once for each item below `items`, in any order, and waits for them all.
void share_items(int jobs, int items, Task *task, void *context);

#endif
