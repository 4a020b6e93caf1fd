// The whole public API. docs/api.md states the contract that every call keeps.
#pragma once

#include <carom/attempt.hpp>
#include <carom/batch.hpp>
#include <carom/circles.hpp>
#include <carom/crowd.hpp>
#include <carom/curved.hpp>
#include <carom/index.hpp>
#include <carom/pair.hpp>
#include <carom/periodic.hpp>
#include <carom/search.hpp>
#include <carom/separate.hpp>
#include <carom/shapes.hpp>
#include <carom/solids.hpp>
#include <carom/tracks.hpp>
#include <carom/validate.hpp>
#include <carom/version.hpp>
#include <carom/wall.hpp>
#include <carom/world.hpp>
