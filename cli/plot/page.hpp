// The document: a heading, the overview, any close-ups, the legend and the notes.
#pragma once

#include <string>

#include "subject.hpp"

namespace carom::plot {

std::string page(const Subject& subject);

}  // namespace carom::plot
