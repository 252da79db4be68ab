/* Fresh processes. A process runs one model once, so each run of a report is a fork of a process
 * that has not started the VM. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Zeroed memory that later forks share, so what a child wrote survives its being killed. Pages
 * cost nothing until they are touched. */
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);

/* fork, for a child that must not outlive its parent. Ends the process if there can be none. */
pid_t process_fork(void);
/* A pair of sockets, for a later fork to keep one each. */
void process_connect(int sockets[2]);
/* Both move all `size` bytes, or fail because the other end is closed. */
bool process_send(int socket, const void *bytes, size_t size);
bool process_receive(int socket, void *bytes, size_t size);

/* Sends this process's standard output and error nowhere. */
void process_silence(void);
