/* The fresh process that a REPL sets aside before it starts its VM, to make reports in. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "explain/explain.h"
#include "explain/run/process.h"
#include "explain/text.h"

/* Pointers to functions and to static data mean the same in a fork. The text follows. */
typedef struct Request {
    int (*report)(const Job *job);
    Job job;
} Request;

static int fresh_socket = -1;

static _Noreturn void serve(int socket) {
    signal(SIGINT, SIG_IGN);
    for (Request request; process_receive(socket, &request, sizeof request);) {
        char *text = must_have(calloc(request.job.program.size + 1, 1));
        if (!process_receive(socket, text, request.job.program.size))
            _exit(0);
        request.job.program.text = text;
        pid_t reporter = process_fork();
        if (!reporter) {
            signal(SIGINT, SIG_DFL);
            request.report(&request.job);
            fflush(stdout);
            _exit(0);
        }
        waitpid(reporter, NULL, 0);
        free(text);
        process_send(socket, "", 1);
    }
    _exit(0);
}

void fresh_keep(void) {
    int sockets[2];
    process_connect(sockets);
    bool is_fresh = !process_fork();
    close(sockets[is_fresh ? 1 : 0]);
    if (is_fresh)
        serve(sockets[0]);
    fresh_socket = sockets[1];
}

void fresh_call(int (*report)(const Job *job), const Job *job) {
    Request request = {report, {.model = job->model, .mode = job->mode, .timeout = job->timeout}};
    request.job.program = (Program){
        .name = "<stdin>", .size = job->program.size, .script_size = job->program.script_size};
    char done;
    fflush(stdout);
    if (!process_send(fresh_socket, &request, sizeof request) ||
        !process_send(fresh_socket, job->program.text, job->program.size) ||
        !process_receive(fresh_socket, &done, 1))
        fputs("intvm: the process that makes reports has ended\n", stderr);
}
