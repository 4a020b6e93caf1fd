// Imports JavaScript's callbacks, since JavaScript cannot make a C function pointer itself.
#include "module.h"

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif

extern "C" {
FROM_HOST("onEvent") bool host_on_event(void* user, const carom_event* event);
FROM_HOST("shouldPause") bool host_should_pause(void* user);
}

void carom_js_set_callbacks(carom_advance_options* options, bool on_event, bool should_pause) {
  if (on_event) options->on_event = host_on_event;
  if (should_pause) options->should_pause = host_should_pause;
}
