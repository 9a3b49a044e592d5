/* What the scripts in docs/completions ask of the program: stairwell --complete WORD... */
#pragma once

/* The last word is the one being typed. Prints "files", "folders" or "nothing", for what the shell
 * should offer if no candidate fits, and then a line for each candidate, with a tab before any
 * description. For "--name=value" the candidates are values alone. */
void print_completions(char *const *words, int count);
