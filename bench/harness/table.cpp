#include "harness/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace carom::bench {
namespace {

/// In UTF-8, every byte but a continuation starts a character.
std::size_t characters(const std::string& text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

Table::Table(Row header, std::size_t labels) : rows_{std::move(header)}, labels_(labels) {}

void Table::add(Row row) { rows_.push_back(std::move(row)); }

void Table::print() const {
  std::vector<std::size_t> widths(rows_[0].size(), 3);
  for (const Row& row : rows_) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      widths[i] = std::max(widths[i], characters(row.at(i)));
    }
  }
  const auto print_row = [&](const Row& row) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const std::string padding(widths[i] - characters(row[i]), ' ');
      fmt::print("| {} ", i < labels_ ? row[i] + padding : padding + row[i]);
    }
    fmt::print("|\n");
  };
  Row rule;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    rule.push_back(std::string(widths[i] - 1, '-') + (i < labels_ ? '-' : ':'));
  }
  print_row(rows_[0]);
  print_row(rule);
  std::for_each(rows_.begin() + 1, rows_.end(), print_row);
  fmt::print("\n");
  std::fflush(stdout);
}

std::string figure(double value) {
  if (!std::isfinite(value)) return "–";
  if (value >= 99.95) return with_commas(static_cast<std::size_t>(std::round(value)));
  const int decimals = value > 0 ? 2 - static_cast<int>(std::floor(std::log10(value))) : 0;
  return fmt::format("{:.{}f}", value, decimals);
}

std::string multiple(double ratio) {
  if (!std::isfinite(ratio)) return figure(ratio);
  return (ratio < 1 ? fmt::format("{:.2f}", ratio) : figure(ratio)) + "×";
}

std::string with_commas(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

double geometric_mean(std::span<const double> values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

}  // namespace carom::bench
