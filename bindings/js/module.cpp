// What JavaScript needs beside the C API: the values of its macros, and a callback into the host.
#include <carom/carom.h>

extern "C" {

#ifdef __wasm__
__attribute__((import_module("host"), import_name("onEvent")))
#endif
bool host_on_event(void* user, const carom_event* event);

const void* carom_js_pair_defaults() {
  static const carom_pair_options defaults = CAROM_PAIR_DEFAULTS;
  return &defaults;
}

const void* carom_js_search_defaults() {
  static const carom_search_options defaults = CAROM_SEARCH_DEFAULTS;
  return &defaults;
}

const void* carom_js_query_defaults() {
  static const carom_query_options defaults = CAROM_QUERY_DEFAULTS;
  return &defaults;
}

const void* carom_js_world_defaults() {
  static const carom_world_options defaults = CAROM_WORLD_DEFAULTS;
  return &defaults;
}

const void* carom_js_disc_defaults() {
  static const carom_disc defaults = CAROM_DISC_DEFAULTS;
  return &defaults;
}

decltype(&host_on_event) carom_js_on_event() { return host_on_event; }
}
