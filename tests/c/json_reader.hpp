// Reads one line of the cases that tests/determinism/cases.cpp writes, by recursive descent. It
// knows only the JSON that is written there, which has no spaces and no escapes.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <vector>

namespace carom::replay {

/// Its texts point into the line that it was read from.
struct Value {
  enum class Type { null, number, text, list };

  /// The field of this name, or null.
  const Value& operator[](std::string_view name) const {
    static const Value absent;
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&](const Value& item) { return item.key == name; });
    return found == items.end() ? absent : *found;
  }

  [[nodiscard]] bool is_null() const { return type == Type::null; }

  /// An object is a list whose items have keys, and true and false are the numbers 1 and 0.
  Type type = Type::null;
  double number = 0;
  std::string_view text;
  std::string_view key;
  std::vector<Value> items;
};

inline std::string_view read_text(const char*& at) {
  const char* const first = at + 1;
  at = std::strchr(first, '"') + 1;
  return {first, static_cast<std::size_t>(at - 1 - first)};
}

/// Leaves `at` just after the value.
inline Value read_value(const char*& at) {
  Value value;
  if (*at == '[' || *at == '{') {
    const bool has_keys = *at++ == '{';
    value.type = Value::Type::list;
    while (*at != ']' && *at != '}') {
      if (*at == ',') ++at;
      const std::string_view key = has_keys ? read_text(at) : "";
      if (has_keys) ++at;
      value.items.push_back(read_value(at));
      value.items.back().key = key;
    }
    ++at;
  } else if (*at == '"') {
    value.type = Value::Type::text;
    value.text = read_text(at);
  } else if (*at == 'n') {
    at += std::strlen("null");
  } else if (*at == 't' || *at == 'f') {
    value.type = Value::Type::number;
    value.number = *at == 't' ? 1 : 0;
    at += std::strlen(*at == 't' ? "true" : "false");
  } else {
    char* end = nullptr;
    value.type = Value::Type::number;
    value.number = std::strtod(at, &end);
    at = end;
  }
  return value;
}

}  // namespace carom::replay
