// Splits an argument at its commas and checks each number, keeping its text for exact arithmetic.
#include "args/values.hpp"

#include <fmt/format.h>

#include <array>
#include <vector>

#include "output/format.hpp"
#include "read/formats/csv.hpp"
#include "status.hpp"

namespace carom::cli {

CircleArgument read_circle(std::string_view argument, std::string_view which) {
  const std::string place = fmt::format("the {} circle, {}", which, quote(trimmed(argument)));
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 3 && items.size() != 5) {
    throw Failure(fmt::format("{}, has {}; write X,Y,R or X,Y,R,VX,VY", place,
                              counted(items.size(), "field")));
  }
  constexpr std::array<std::string_view, 5> names{"x", "y", "r", "vx", "vy"};
  std::array<NumberArgument, 5> numbers;
  numbers.fill({"0", 0});
  for (std::size_t i = 0; i < items.size(); ++i) {
    try {
      numbers[i] = read_number_argument(items[i], names[i] == "r" ? read_length : read_real);
    } catch (const BadValue& bad) {
      throw Failure(fmt::format("{}, field {} ({}): {} {}", place, i + 1, names[i], quote(items[i]),
                                bad.what()));
    }
  }
  const auto& [x, y, r, vx, vy] = numbers;
  using decimal::parse;
  return {{x.text, y.text, r.text, vx.text, vy.text},
          {x.value, y.value, r.value, vx.value, vy.value},
          {parse(x.text), parse(y.text), parse(r.text), parse(vx.text), parse(vy.text)}};
}

NumberArgument read_number_argument(std::string_view text,
                                    double (*convert)(std::string_view, Notation)) {
  if (text.find(',') != std::string_view::npos) throw BadValue("has a comma; write a point");
  const double value = convert(text, {});
  return {plain_number(text), value};
}

BoxArgument read_box(std::string_view argument) {
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 4) throw BadValue("is not X0,Y0,X1,Y1");
  BoxArgument box;
  for (std::size_t i = 0; i < box.size(); ++i) box[i] = read_number_argument(items[i], read_real);
  if (box[0].value > box[2].value || box[1].value > box[3].value) {
    throw BadValue("is inside out; X0,Y0 is the least corner and X1,Y1 the greatest");
  }
  return box;
}

ContainerArgument read_container(std::string_view argument) {
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 3) throw BadValue("is not X,Y,R");
  ContainerArgument circle;
  for (std::size_t i = 0; i < circle.size(); ++i)
    circle[i] = read_number_argument(items[i], read_real);
  if (circle[2].value < 0) throw BadValue("has a negative radius");
  return circle;
}

Vec2 read_size(std::string_view argument) {
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 2) throw BadValue("is not W,H");
  const Vec2 size{read_real(items[0]), read_real(items[1])};
  if (size.x <= 0 || size.y <= 0) throw BadValue("is not above 0 both ways");
  return size;
}

}  // namespace carom::cli
