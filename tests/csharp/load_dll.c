// Loads the package's Windows library as .NET does, by name, with nothing else beside it. The
// second call fails, which takes an exception through the C++ runtime that is linked in.
#include <carom/carom.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

#define FIND(library, name) ((__typeof__(&(name)))(void (*)(void))GetProcAddress(library, #name))

int main(void) {
  const HMODULE library = LoadLibraryA("carom_c");
  if (library == NULL) {
    printf("carom_c.dll did not load: error %lu\n", GetLastError());
    return 1;
  }
  const carom_circle a = {0, 0, 1, 1, 0};
  carom_circle b = {6, 0, 1, 0, 0};
  carom_hit hit = {0};
  const carom_status good = FIND(library, carom_first_hit)(&a, &b, CAROM_FOREVER, NULL, &hit);
  b.r = -1;
  const carom_status bad = FIND(library, carom_first_hit)(&a, &b, CAROM_FOREVER, NULL, &hit);
  const char* const message = FIND(library, carom_error_message)();
  printf("They meet at %g, and then %s\n", hit.time, message);
  return good != CAROM_OK || hit.time != 4 || bad != CAROM_INVALID_INPUT ||
         strcmp(message, "b.r is negative") != 0;
}
