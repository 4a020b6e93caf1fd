// Parses the numbers, boxes and circles that are given on the command line.
#pragma once

#include <carom/curved.hpp>
#include <carom/shapes.hpp>
#include <string>
#include <string_view>

#include "decimal/number.hpp"
#include "read/number.hpp"
#include "request.hpp"

namespace carom::cli {

/// A circle on the command line: as typed, as the nearest doubles, and exactly.
struct CircleArgument {
  struct Text {
    std::string x, y, r, vx, vy;
  } text;
  MovingCircle nearest;
  decimal::Circle exact;
  /// `nearest`, with any acceleration, growth and stop.
  Trajectory trajectory;
  /// Whether an acceleration was typed, even one of 0.
  bool is_curved = false;
  /// Whether any number differs from its nearest double.
  bool is_rounded = false;
};

/// X,Y,R[,VX,VY[,AX,AY[,GROWTH[,STOP]]]]. `which` is "first" or "second", for the message of a
/// Failure.
CircleArgument read_circle(std::string_view argument, std::string_view which);

/// Whether the number as typed differs from its nearest double.
bool is_rounded(const NumberArgument& number);

// These throw BadValue.

/// Parses a number with `convert`, which is one of the functions of read/number.hpp.
NumberArgument read_number_argument(std::string_view text,
                                    double (*convert)(std::string_view, Notation));

/// X0,Y0,X1,Y1, with X0 <= X1 and Y0 <= Y1.
BoxArgument read_box(std::string_view argument);

/// X,Y,R, with R not negative.
ContainerArgument read_container(std::string_view argument);

/// GX,GY.
Vec2 read_gravity(std::string_view argument);

/// W,H, both above 0.
Vec2 read_size(std::string_view argument);

/// W,H, of which one may be 0.
PeriodArgument read_period(std::string_view argument);

}  // namespace carom::cli
