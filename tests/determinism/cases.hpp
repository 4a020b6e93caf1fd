// The cases that every binding replays: calls of the C++ API, with their results.
//
// Each line is a JSON object with the `name` of the call, its `args`, its `options` if it is given
// any, and its `result` if it has one. "Index", "World", "Crowd" and the two that end in ".load"
// make the object whose methods the later names that begin with "index.", "world." or "crowd."
// call. "crowd.step" and "find_wall_encounters" take that index after their `args`.
#pragma once

#include <string>
#include <vector>

#include "determinism/json.hpp"

namespace carom::corpus {

/// Stands for options or a result that a case does not have.
inline const Json none;

class Cases {
 public:
  void add(const char* name, const std::vector<Json>& arguments, const Json& options,
           const Json& result) {
    text_ += R"({"name":)" + Json(name).text + R"(,"args":)" + Json(arguments).text;
    if (!options.text.empty()) text_ += R"(,"options":)" + options.text;
    if (!result.text.empty()) text_ += R"(,"result":)" + result.text;
    text_ += "}\n";
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

void add_tracks(Cases& cases);
void add_periodic_boxes(Cases& cases);

}  // namespace carom::corpus
