// Markdown tables that also line up in a terminal, and the figures that go in them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace carom::bench {

using Row = std::vector<std::string>;

class Table {
 public:
  /// The first `labels` columns are words, aligned left. The rest are figures, aligned right.
  Table(Row header, std::size_t labels);

  void add(Row row);
  void print() const;

 private:
  std::vector<Row> rows_;
  std::size_t labels_;
};

/// Three significant digits, without an exponent. A dash for `unmeasured`.
std::string figure(double value);

/// Such as "1.50×".
std::string multiple(double ratio);

/// Such as "100,000".
std::string with_commas(std::size_t count);

/// `unmeasured` if any of the values is.
double geometric_mean(std::span<const double> values);

}  // namespace carom::bench
