/* WebAssembly has no C library. This is as much of <stdlib.h> as a rules file may use. */
#pragma once

#include <stddef.h>

static inline int abs(int number) { return number < 0 ? -number : number; }
static inline long long llabs(long long number) { return number < 0 ? -number : number; }
