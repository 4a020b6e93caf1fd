// Splits an argument at its commas and checks each number, keeping its text for exact arithmetic.
#include "args/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "output/format.hpp"
#include "read/formats/csv.hpp"
#include "read/trajectories.hpp"
#include "status.hpp"

namespace carom::cli {

CircleArgument read_circle(std::string_view argument, std::string_view which) {
  const std::string place = fmt::format("the {} circle, {}", which, quote(trimmed(argument)));
  const std::vector<std::string_view> items = items_of(argument);
  const std::size_t count = items.size();
  if (count != 3 && count != 5 && (count < 7 || count > 9)) {
    throw Failure(fmt::format(
        "{}, has {}; write X,Y,R or X,Y,R,VX,VY, which AX,AY then GROWTH then STOP may follow",
        place, counted(count, "field")));
  }
  constexpr std::array<std::string_view, 9> names{"x",  "y",  "r",      "vx",  "vy",
                                                  "ax", "ay", "growth", "stop"};
  const auto failure = [&](std::size_t i, const BadValue& bad) {
    return Failure(fmt::format("{}, field {} ({}): {} {}", place, i + 1, names[i], quote(items[i]),
                               bad.what()));
  };
  std::array<NumberArgument, 9> numbers;
  numbers.fill({"0", 0});
  numbers.back() = {"inf", forever};
  for (std::size_t i = 0; i < count; ++i) {
    const auto convert = names[i] == "r" ? read_length : names[i] == "stop" ? read_stop : read_real;
    try {
      numbers[i] = read_number_argument(items[i], convert);
    } catch (const BadValue& bad) {
      throw failure(i, bad);
    }
  }
  const auto& [x, y, r, vx, vy, ax, ay, growth, stop] = numbers;
  const Trajectory trajectory{x.value,  y.value,  r.value,      vx.value,  vy.value,
                              ax.value, ay.value, growth.value, stop.value};
  try {
    check_shrinking(trajectory);
  } catch (const BadValue& bad) {
    constexpr std::size_t growth_field = 7;
    throw failure(growth_field, bad);
  }
  using decimal::parse;
  return {.text = {x.text, y.text, r.text, vx.text, vy.text},
          .nearest = {x.value, y.value, r.value, vx.value, vy.value},
          .exact = {parse(x.text), parse(y.text), parse(r.text), parse(vx.text), parse(vy.text)},
          .trajectory = trajectory,
          .is_curved = count > 5,
          .is_rounded = std::any_of(numbers.begin(), numbers.end(), is_rounded)};
}

bool is_rounded(const NumberArgument& number) {
  return number.value != forever &&
         (decimal::parse(number.text) - decimal::Number(number.value)).sign() != 0;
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

Vec2 read_gravity(std::string_view argument) {
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 2) throw BadValue("is not GX,GY, such as 0,-9.81");
  return {read_real(items[0]), read_real(items[1])};
}

Vec2 read_size(std::string_view argument) {
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 2) throw BadValue("is not W,H");
  const Vec2 size{read_real(items[0]), read_real(items[1])};
  if (size.x <= 0 || size.y <= 0) throw BadValue("is not above 0 both ways");
  return size;
}

PeriodArgument read_period(std::string_view argument) {
  const std::vector<std::string_view> items = items_of(argument);
  if (items.size() != 2) throw BadValue("is not W,H");
  PeriodArgument period{read_number_argument(items[0], read_length),
                        read_number_argument(items[1], read_length)};
  if (period[0].value == 0 && period[1].value == 0) throw BadValue("is not above 0 either way");
  return period;
}

}  // namespace carom::cli
