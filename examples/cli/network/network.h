/* Play over TCP. Each command takes the arguments from its own name on, and returns the status. */
#ifndef CLI_NETWORK_H
#define CLI_NETWORK_H

int host_command(int argc, char **argv);
int join_command(int argc, char **argv);

#endif
