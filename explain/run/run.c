/* Starting each run and its replay, as many at once as there are processors to use. */
#include "explain/run/run.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "explain/causes/evidence.h"
#include "explain/run/process.h"
#include "explain/text.h"
#include "objects/guard.h"
#include "vm/vm.h"

enum { MOST_AT_ONCE = 4 };

typedef struct Worker {
    Run *run; /* NULL while idle */
    Journal *journal;
    Evidence *evidence;
    pid_t runner, replayer; /* 0 once ended */
    int wait_status;
} Worker;

/* A run that prints as a plain one does keeps this handler, and gets a KeyboardInterrupt. */
static void note_interrupt(int signal) {
    interrupted = signal;
}

/* The alarm kills the process, wherever it is: no `except` can catch that. */
static void limit_time(double seconds) {
    enum { MICROSECONDS = 1000000, LONGEST = 100000000 };
    if (seconds <= 0)
        return;
    int64_t time = (int64_t)((seconds < LONGEST ? seconds : LONGEST) * MICROSECONDS) + 1;
    signal(SIGALRM, SIG_DFL);
    setitimer(ITIMER_REAL,
              &(struct itimerval){.it_value = {time / MICROSECONDS, time % MICROSECONDS}}, NULL);
}

static _Noreturn void be_runner(const Worker *worker, int feed) {
    const Job *job = &worker->run->job;
    const Observer *observer = job->observer;
    if (!job->passes_output)
        process_silence();
    else if (job->timeout > 0)
        setvbuf(stdout, NULL, _IOLBF, 0); /* or the alarm would lose what was printed */
    if (!job->passes_output)
        signal(SIGINT, SIG_DFL);
    limit_time(job->timeout);
    journal_watch(worker->journal, job);
    if (worker->evidence)
        watch_start(worker->evidence, job, feed);
    if (observer)
        observer->start(observer->context);
    vm_start(&job->model);
    session_start(job->mode);
    int status = session_run(&job->program);
    if (observer && observer->finish)
        observer->finish(observer->context);
    journal_finish(worker->journal);
    _exit(status);
}

static _Noreturn void be_replayer(const Worker *worker, int feed) {
    const Job *job = &worker->run->job;
    signal(SIGINT, SIG_IGN); /* it still has to catch up with an interrupted run */
    Model bare = replay_start(worker->evidence, job, feed);
    process_silence();
    vm_start(&bare);
    session_start(job->mode);
    _exit(session_run(&job->program));
}

static void start(Worker *worker, Run *run) {
    *worker = (Worker){.run = run, .journal = journal_new()};
    int feed[2] = {-1, -1};
    if (run->job.finds_causes) {
        worker->evidence = evidence_new(&run->job);
        process_connect(feed);
        if (!(worker->replayer = process_fork())) {
            close(feed[1]);
            be_replayer(worker, feed[0]);
        }
        close(feed[0]);
    }
    if (!(worker->runner = process_fork()))
        be_runner(worker, feed[1]);
    if (run->job.finds_causes)
        close(feed[1]);
}

/* Waits for a process to end. Returns the worker that this leaves with none, or NULL. */
static Worker *await_process(Worker *workers) {
    int status;
    pid_t ended = wait(&status);
    for (Worker *worker = workers; worker < workers + MOST_AT_ONCE; worker++) {
        if (ended < 0 && worker->runner && interrupted)
            kill(worker->runner, SIGINT);
        if (ended == worker->runner) {
            worker->runner = 0;
            worker->wait_status = status;
        } else if (ended == worker->replayer) {
            worker->replayer = 0;
        }
        if (worker->run && !worker->runner && !worker->replayer)
            return worker;
    }
    return NULL;
}

static void collect(Worker *worker) {
    journal_read(worker->journal, worker->run, worker->wait_status);
    if (worker->evidence)
        evidence_read(worker->evidence, worker->run);
    worker->run = NULL;
}

bool runs_perform(Run *runs, size_t count) {
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, &before);
    signal(SIGCHLD, SIG_DFL);
    interrupted = false;

    Worker workers[MOST_AT_ONCE] = {0};
    long limit = MAX(sysconf(_SC_NPROCESSORS_ONLN), 1), busy = 0;
    for (size_t started = 0;;) {
        for (int i = 0; i < MOST_AT_ONCE && i < limit && started < count && !interrupted; i++) {
            if (!workers[i].run) {
                start(&workers[i], &runs[started++]);
                busy++;
            }
        }
        if (!busy)
            break;
        Worker *worker = await_process(workers);
        if (worker) {
            collect(worker);
            busy--;
        }
    }
    sigaction(SIGINT, &before, NULL);
    return !interrupted;
}

void run_free(Run *run) {
    free(run->output);
    free(run->pieces);
    free(run->ids);
    free(run->failures);
    free(run->findings);
    free(run->sequence);
}
