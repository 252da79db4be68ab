/* Forks, and the memory and sockets that they share. */
#include "explain/run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "explain/text.h"
#include "vm/session.h"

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
