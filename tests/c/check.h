// Assertions that need neither C++ nor exceptions. The first that fails ends the program.
#ifndef CAROM_TESTS_C_CHECK_H
#define CAROM_TESTS_C_CHECK_H

#include <carom/carom.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void check_at(bool holds, const char* claim, const char* file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: %s is false\nThe last error: %s\n", file, line, claim,
          carom_error_message());
  abort();
}

#define CHECK(claim) check_at(claim, #claim, __FILE__, __LINE__)
#define OK(call) CHECK((call) == CAROM_OK)
#define REFUSED(call, text) \
  CHECK((call) == CAROM_INVALID_INPUT && strstr(carom_error_message(), text) != NULL)
#define IS_AT(vector, across, up) CHECK((vector).x == (across) && (vector).y == (up))

#endif
