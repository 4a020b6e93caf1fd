// All that carom.wasm exports: the C API, and the addresses of the callbacks that lead into
// JavaScript. bindings/abi generates src/abi.ts from this header.
#ifndef CAROM_JS_MODULE_H
#define CAROM_JS_MODULE_H

#include <carom/carom.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Points the callbacks that are wanted at the functions of `host` in src/wasm.ts.
CAROM_API void carom_js_set_callbacks(carom_advance_options* options, bool on_event,
                                      bool should_pause);

#ifdef __cplusplus
}
#endif

#endif
