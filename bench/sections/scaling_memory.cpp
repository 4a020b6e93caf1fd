// How the memory grows with the crowd. It is a program of its own, because it replaces operator new
// with one that counts and is slow.
#include <fmt/format.h>

#include <carom/search.hpp>
#include <span>

#include "harness/section.hpp"
#include "harness/table.hpp"
#include "scenes/scenes.hpp"
#include "support/allocations.hpp"

namespace carom::bench {
namespace {

/// Appends the peak working bytes and the result's bytes, each for one circle.
template <class Search>
void measure(const Search& search, std::size_t circles, Row& row) {
  test::reset_peak();
  const std::size_t before = test::allocations().bytes;
  const auto found = search();
  const std::size_t peak = test::allocations().peak_bytes - before;
  const std::size_t result = std::span(found).size_bytes();
  for (const std::size_t bytes : {peak - result, result}) {
    row.push_back(figure(static_cast<double>(bytes) / static_cast<double>(circles)));
  }
}

}  // namespace

void run_section(const Mode& mode) {
  Table table({"Circles", "Collisions, working", "Result", "Hits, working", "Result"}, 1);
  for (const std::size_t circles : mode.scaling_counts()) {
    const scenes::Crowd crowd = scenes::named("uniform").make(circles);
    Row row{with_commas(circles)};
    measure([&] { return find_collisions(crowd.view()); }, circles, row);
    measure([&] { return find_hits(crowd.view(), crowd.until); }, circles, row);
    table.add(row);
  }
  fmt::print(
      "Bytes a circle. Working memory is the peak that one call holds from `operator new`, less "
      "its result.\n\n");
  table.print();
}

}  // namespace carom::bench
