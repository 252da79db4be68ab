/* A job's defaults, and its name in a report. */
#include "explain/job.h"

#include "explain/text.h"

const char *const mode_titles[MODE_COUNT] = {"script", "REPL", "IPython"};
const char *const mechanism_names[MECHANISM_NAME_COUNT] = {"small-ints", "constant-pool", "folding",
                                                           "free-list"};

const char *job_without(const Job *job) {
    Buffer text = {0};
    for (int i = 0; i < MECHANISM_NAME_COUNT; i++)
        if (job->model.without & 1U << i)
            buffer_printf(&text, "%s%s", text.size ? ", " : " without ", mechanism_names[i]);
    return text_keep_buffer(&text);
}

const char *job_title(const Job *job) {
    return text_format("Python %s%s, %s", job->model.name, job_without(job),
                       mode_titles[job->mode]);
}

Job job_limited(const Job *job, Mode mode) {
    Job limited = *job;
    limited.mode = mode;
    limited.timeout = job->timeout > 0 ? job->timeout : DEFAULT_TIMEOUT;
    return limited;
}

Mode job_typed_mode(const Job *job) {
    return job->mode == MODE_SCRIPT ? MODE_REPL : job->mode;
}
