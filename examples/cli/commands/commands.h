/* Each command takes the arguments from its own name on, and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

int play_command(int argc, char **argv);
int host_command(int argc, char **argv);
int join_command(int argc, char **argv);
int analyze_command(int argc, char **argv);
int solve_command(int argc, char **argv);
int judge_command(int argc, char **argv);
int review_command(int argc, char **argv);
int puzzle_command(int argc, char **argv);
int show_command(int argc, char **argv);
int diagram_command(int argc, char **argv);
int convert_command(int argc, char **argv);
int merge_command(int argc, char **argv);
int find_command(int argc, char **argv);
int deepen_command(int argc, char **argv);

#endif
