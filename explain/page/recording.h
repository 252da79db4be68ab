/* Records a run's steps for the page. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "explain/heap/steps.h"
#include "explain/job.h"

typedef struct StepRecording {
    Observer observer;
    const Program *program;
    FILE *file;
    Tally *tally;
} StepRecording;

/* Makes the job's run record its steps. The run ends at the page's limits. */
void page_recording_prepare(StepRecording *prepared, Job *job);

/* After the run: adds "steps" and "complete" to `into`, and ends the recording. */
void page_recording_collect(StepRecording *finished, json_t *into);
