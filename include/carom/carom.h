// The whole C API, for C99 and later. docs/c.md describes it. Each function does what the C++ call
// of the same name does, to the bit, and keeps the contract in docs/api.md.
#ifndef CAROM_CAROM_H
#define CAROM_CAROM_H

#include <carom/c/circles.h>
#include <carom/c/crowd.h>
#include <carom/c/curved.h>
#include <carom/c/index.h>
#include <carom/c/pair.h>
#include <carom/c/periodic.h>
#include <carom/c/search.h>
#include <carom/c/separate.h>
#include <carom/c/solids.h>
#include <carom/c/status.h>
#include <carom/c/tracks.h>
#include <carom/c/world.h>
#include <carom/c/world_queries.h>
#include <carom/c/world_solids.h>

#endif
