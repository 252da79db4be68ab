/* Running intvm for a test, in this process or another, and capturing what it prints. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "objects/output.h"
#include "tests/harness/harness.h"
#include "vm/vm.h"

enum { MAX_OUTPUT_BYTES = 1 << 28, MAX_SCREEN_BYTES = 1 << 20, PATIENCE_MILLISECONDS = 30000 };

void start_model(const char *name) {
    const Model *row = model_find(name);
    ck_assert_msg(row, "there is no model %s", name);
    vm_start(row);
}

static void redirect(int descriptor, const char *path, int flags) {
    int opened = open(path, flags, 0600);
    ck_assert_msg(opened >= 0 && dup2(opened, descriptor) >= 0, "%s: %s", path, strerror(errno));
    close(opened);
}

/* Calls `job` with standard output and standard error going to files. */
static Captured capture(int (*job)(const void *), const void *argument) {
    const char *out = test_printf("%s/.out%d", test_folder(), getpid());
    const char *err = test_printf("%s/.err%d", test_folder(), getpid());
    fflush(NULL);
    int real_out = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3);
    int real_err = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
    redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
    redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MAX_OUTPUT_BYTES, MAX_OUTPUT_BYTES});
    int status = job(argument);
    fflush(NULL);
    dup2(real_out, STDOUT_FILENO);
    dup2(real_err, STDERR_FILENO);
    close(real_out);
    close(real_err);
    return (Captured){test_read(out, NULL), test_read(err, NULL), status};
}

static int run_in_session(const void *text) {
    int status = session_run(&(Program){.name = "<test>", .text = text, .size = strlen(text)});
    output_flush();
    return status;
}

/* A sanitizer reports and exits, so its report must not go where standard error is captured. */
static void send_sanitizer_reports(intptr_t descriptor) {
    extern void __sanitizer_set_report_fd(intptr_t) __attribute__((weak));
    if (__sanitizer_set_report_fd)
        __sanitizer_set_report_fd(descriptor);
}

Captured run_text(Mode mode, const char *text) {
    static bool started;
    if (!started)
        session_start(mode);
    started = true;
    int real_err = dup(STDERR_FILENO);
    send_sanitizer_reports(real_err);
    Captured captured = capture(run_in_session, text);
    send_sanitizer_reports(STDERR_FILENO);
    close(real_err);
    return captured;
}

static int wait_for(pid_t child) {
    int status;
    while (waitpid(child, &status, 0) < 0)
        ck_assert_int_eq(errno, EINTR);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

typedef struct Job {
    int (*function)(const void *);
    const void *argument;
} Job;

static int fork_job(const void *argument) {
    const Job *job = argument;
    pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        int status = job->function(job->argument);
        output_flush();
        fflush(NULL);
        _exit(status);
    }
    return wait_for(child);
}

Captured run_forked(int (*job)(const void *argument), const void *argument) {
    return capture(fork_job, &(Job){job, argument});
}

static _Noreturn void execute(const char *const *arguments) {
    execvp(arguments[0], (char *const *)arguments);
    perror(arguments[0]);
    _exit(127);
}

typedef struct Command {
    const char *input_path;
    const char *const *arguments;
} Command;

static int execute_with_input(const void *argument) {
    const Command *command = argument;
    redirect(STDIN_FILENO, command->input_path, O_RDONLY);
    execute(command->arguments);
}

Captured run_command(const char *input, const char *const *arguments) {
    const char *path = input ? test_write(".in", input, strlen(input)) : "/dev/null";
    return run_forked(execute_with_input, &(Command){path, arguments});
}

Captured run_shell(const char *command) {
    return run_command(NULL, (const char *[]){"sh", "-c", command, NULL});
}

struct Pty {
    pid_t child;
    int descriptor;
    char *unread, *end; /* of what it has shown */
    size_t room;
};

Pty *pty_start(const char *const *arguments) {
    Pty *pty = test_allocate(sizeof *pty);
    pty->unread = pty->end = test_allocate(pty->room = MAX_SCREEN_BYTES);
    pty->child = forkpty(&pty->descriptor, NULL, NULL, &(struct winsize){24, 80, 0, 0});
    ck_assert_int_ge(pty->child, 0);
    if (pty->child == 0) {
        signal(SIGINT, SIG_DFL); /* a shell ignores it for the jobs it runs in the background */
        execute(arguments);
    }
    return pty;
}

void pty_type(Pty *pty, const char *keys) {
    ck_assert_int_eq(write(pty->descriptor, keys, strlen(keys)), strlen(keys));
}

/* False once the program has closed the terminal. */
static bool read_more(Pty *pty, const char *awaited) {
    struct pollfd ready = {pty->descriptor, POLLIN, 0};
    ck_assert_msg(poll(&ready, 1, PATIENCE_MILLISECONDS) == 1 && pty->room > 0,
                  "waited in vain for \"%s\" after:\n%s", awaited, pty->unread);
    char bytes[4096];
    ssize_t count = read(pty->descriptor, bytes, MIN(sizeof bytes, pty->room));
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] != '\r' && bytes[i] != '\0')
            *pty->end++ = bytes[i], pty->room--;
    return count > 0;
}

const char *pty_expect(Pty *pty, const char *text) {
    char *start = pty->unread, *found;
    while (!(found = strstr(start, text)))
        ck_assert_msg(read_more(pty, text), "it ended before \"%s\", after:\n%s", text, start);
    pty->unread = found + strlen(text);
    return test_printf("%.*s", (int)(pty->unread - start), start);
}

Captured pty_finish(Pty *pty) {
    while (read_more(pty, "the end"))
        continue;
    int status = wait_for(pty->child);
    close(pty->descriptor);
    return (Captured){pty->unread, "", status};
}
