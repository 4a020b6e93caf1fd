// Answers rows one at a time, where the library has no batch call for them: with an `until` for
// each row, in a periodic box, or against a wall.
#pragma once

#include <carom/validate.hpp>
#include <cstddef>
#include <initializer_list>
#include <string_view>

#include "gil.hpp"

namespace carom::python {

/// An argument of a row-wise call, and how many values it has. One value serves for every row.
struct Operand {
  std::string_view name;
  std::size_t size;
};

/// The number of rows that these arguments make. It throws if they disagree.
std::size_t count_rows(std::initializer_list<Operand> operands);

/// Throws the error of one row's call again, with "a.r" or "a[0].r" turned into "a[7].r".
[[noreturn]] void reject_row(const InvalidInput& error, std::size_t row,
                             std::initializer_list<Operand> operands);

/// Calls `answer(row)` for each row, without the GIL.
template <class Answer>
void for_each_row(std::initializer_list<Operand> operands, const Answer& answer) {
  const std::size_t count = count_rows(operands);
  without_gil([&] {
    std::size_t row = 0;
    try {
      for (; row < count; ++row) answer(row);
    } catch (const InvalidInput& error) {
      reject_row(error, row, operands);
    }
  });
}

}  // namespace carom::python
