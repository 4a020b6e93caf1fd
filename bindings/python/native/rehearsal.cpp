// Tries a value on a stand-in, and moves the library's complaint to the caller's place.
#include "rehearsal.hpp"

#include <carom/validate.hpp>
#include <string>
#include <string_view>

namespace carom::python {

Rehearsal::Rehearsal(const WorldOptions& options)
    : world_(options),
      movable_(world_.add({})),
      immovable_(world_.add({.mass = forever})),
      sensor_(world_.add({.sensor = true})) {}

void Rehearsal::check(Setter set, const Disc& disc, double value, const Place& place) {
  try {
    (world_.*set)(disc.sensor ? sensor_ : disc.mass == forever ? immovable_ : movable_, value);
  } catch (const InvalidInput& error) {
    // Its subject is the value, as in "radius is negative", or else "disc 0", the stand-in.
    std::string_view words = error.what();
    const bool names_disc = words.starts_with("disc ");
    words.remove_prefix(words.find(' ', names_disc ? words.find(' ') + 1 : 0));
    throw InvalidInput(place.text().append(names_disc ? ": the disc" : "").append(words));
  }
}

}  // namespace carom::python
