// Lays out --help. CLI11's own layout varies with its version, and newer ones reflow the examples.
#pragma once

#include <string>

namespace CLI {
class App;
}

namespace carom::cli {

/// The help of the command that was chosen, or of the program if none was.
std::string help_page(const CLI::App& program);

}  // namespace carom::cli
