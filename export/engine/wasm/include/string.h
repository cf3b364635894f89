/* WebAssembly has no C library. This is as much of <string.h> as a rules file may use. */
#pragma once

#include <stddef.h>

/* The compiler calls these too, and must not turn their loops into calls to themselves. */
#define NOUGHTS_PLAIN_LOOPS __attribute__((no_builtin))

NOUGHTS_PLAIN_LOOPS void* memcpy(void* restrict to, const void* restrict from, size_t count) {
  for (size_t i = 0; i < count; ++i) ((char*)to)[i] = ((const char*)from)[i];
  return to;
}

NOUGHTS_PLAIN_LOOPS void* memmove(void* to, const void* from, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    const size_t at = to < from ? i : count - 1 - i;
    ((char*)to)[at] = ((const char*)from)[at];
  }
  return to;
}

NOUGHTS_PLAIN_LOOPS void* memset(void* to, int byte, size_t count) {
  for (size_t i = 0; i < count; ++i) ((char*)to)[i] = (char)byte;
  return to;
}

NOUGHTS_PLAIN_LOOPS int memcmp(const void* one, const void* other, size_t count) {
  int difference = 0;
  for (size_t i = 0; i < count && difference == 0; ++i)
    difference = ((const unsigned char*)one)[i] - ((const unsigned char*)other)[i];
  return difference;
}

NOUGHTS_PLAIN_LOOPS void* memchr(const void* bytes, int byte, size_t count) {
  for (const unsigned char* at = bytes; count > 0; ++at, --count) {
    if (*at == (unsigned char)byte) return (void*)at;
  }
  return NULL;
}
