#include "csv.hpp"

#include <algorithm>

#include "number.hpp"

namespace carom::cli {
namespace {

bool ends_line(char c) { return c == '\n' || c == '\r'; }

/// No character of a number sorts before the comma, bar '+', so the first test nearly always
/// decides.
bool ends_field(char c) { return c <= ',' && (c == ',' || ends_line(c)); }

}  // namespace

std::string Field::value() const {
  if (!quoted) return std::string(text);
  std::string single;
  for (std::size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1) single += text[i];
  return single;
}

bool CsvCursor::next_record() {
  for (skip_blanks(); at_ < text_.size() && ends_line(text_[at_]); skip_blanks()) ++at_;
  has_field_ = at_ < text_.size();
  return has_field_;
}

Field CsvCursor::next_field() {
  skip_blanks();
  Field field;
  if (at_ < text_.size() && text_[at_] == '"') {
    field = {take_quoted(), true};
    skip_blanks();
    if (!at_field_end()) throw BadValue("there is text after the closing quote");
  } else {
    const std::string_view rest = text_.substr(at_);
    const auto size = static_cast<std::size_t>(
        std::find_if(rest.begin(), rest.end(), [](char c) { return ends_field(c); }) -
        rest.begin());
    field.text = trimmed(rest.substr(0, size));
    at_ += size;
  }
  has_field_ = at_ < text_.size() && text_[at_] == ',';
  if (has_field_) ++at_;
  return field;
}

void CsvCursor::skip_blanks() {
  while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\t')) ++at_;
}

bool CsvCursor::at_field_end() const { return at_ == text_.size() || ends_field(text_[at_]); }

std::string_view CsvCursor::take_quoted() {
  const std::size_t first = at_ + 1;
  std::size_t close = text_.find('"', first);
  while (close != std::string_view::npos && text_.substr(close, 2) == "\"\"") {
    close = text_.find('"', close + 2);
  }
  if (close == std::string_view::npos) throw BadValue("the quote is never closed");
  at_ = close + 1;
  return text_.substr(first, close - first);
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  std::size_t line = 1;
  for (std::size_t i = 0; i < offset; ++i) {
    if (ends_line(text[i]) && text.substr(i, 2) != "\r\n") ++line;
  }
  return line;
}

}  // namespace carom::cli
