/* Forks, shared memory, and the fresh process that a REPL keeps for its reports. */
#include "explain/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "explain/text.h"

void *shared_new(size_t size) {
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return must_have(memory == MAP_FAILED ? NULL : memory);
}

void shared_free(void *memory, size_t size) {
    munmap(memory, size);
}

static _Noreturn void cannot_start(void) {
    fprintf(stderr, "intvm: cannot start a process for the report: %s\n", strerror(errno));
    exit(STATUS_REFUSED);
}

pid_t process_fork(void) {
    fflush(stdout);
    pid_t child = fork();
    if (child < 0)
        cannot_start();
#ifdef __linux__
    if (!child)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    return child;
}

void process_connect(int sockets[2]) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0)
        cannot_start();
}

int process_count_processors(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

void process_silence(void) {
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

bool process_send(int socket, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

bool process_receive(int socket, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t received = recv(socket, (char *)bytes + done, size - done, MSG_WAITALL);
        if (!received || (received < 0 && errno != EINTR))
            return false;
        done += received > 0 ? (size_t)received : 0;
    }
    return true;
}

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
