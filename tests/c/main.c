// The C API from C99. Every expected figure has a closed form.
#include "check.h"
#include "parts.h"

int main(void) {
  CHECK(strcmp(carom_error_message(), "") == 0);
  CHECK(strchr(carom_version(), '.') != NULL);
  CHECK(strlen(carom_instruction_set()) > 0);
  test_defaults();
  test_pairs();
  test_searches();
  test_index();
  test_solids();
  test_curved();
  test_periodic();
  test_tracks();
  test_crowd();
  test_separate();
  test_world();
  test_world_forces();
  puts("passed");
  return 0;
}
