// What the user asked for.
#pragma once

#include <array>
#include <carom/search.hpp>
#include <optional>
#include <string>
#include <vector>

#include "status.hpp"

namespace carom::cli {

enum class Format { csv, json, table };

/// A number given to a flag: as the user wrote it, and the nearest double.
struct Written {
  std::string text;
  double value = 0;
};

/// X0, Y0, X1, Y1.
using WrittenBox = std::array<Written, 4>;

/// The options that bear on an answer, rather than on how it is shown.
struct Question {
  Written until{"inf", forever};
  Written tolerance{"0", 0};
  Start start = Start::report;
  /// Answer for the nearest doubles, rather than for the numbers as written.
  bool as_doubles = false;
  std::optional<WrittenBox> inside;
  unsigned threads = 0;
  std::size_t max_pairs = SearchOptions{}.max_pairs;
};

struct Request {
  Status (*command)(const Request&) = nullptr;
  /// Circles or file names, as many as the command takes.
  std::vector<std::string> operands;
  Question question;
  std::optional<Format> format;
  std::optional<std::string> plot;
  bool y_down = false;
  bool check = false;
  bool steps = false;
};

}  // namespace carom::cli
