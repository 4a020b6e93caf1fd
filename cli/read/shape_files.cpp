// Turns rows into circles and walls. A size that is scaled, or a centre that comes from a corner,
// is worked out exactly and rounded once.
#include "read/shape_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "decimal/fixed_point.hpp"
#include "output/format.hpp"
#include "read/trajectories.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

constexpr std::optional<double> absent;

/// Whether a number surely has at most so many significant digits. It counts characters, less the
/// exponent and the zeros before it.
bool has_digits_within(std::string_view text, std::size_t most) {
  if (text.size() <= most) return true;
  // Programs that pad with zeros write exponents such as e+01.
  if (const char mark = text[text.size() - 4]; mark == 'e' || mark == 'E') text.remove_suffix(4);
  return text.find_last_not_of('0') + 1 <= most;
}

}  // namespace

CircleParser::CircleParser(const Reader& reader, const ReadOptions& options)
    : reader_(reader),
      corner_(options.corner),
      radius_text_(options.radius),
      radius_(decimal::parse(radius_text_.value_or("0"))),
      nearest_radius_(decimal::nearest(radius_)),
      scale_text_(options.radius_scale),
      scale_(decimal::parse(scale_text_.value_or("1"))) {}

MovingCircle CircleParser::read(const Row& row, std::size_t part) {
  MovingCircle circle{reader_.read<read_real>(row, {Quantity::x, part}),
                      reader_.read<read_real>(row, {Quantity::y, part}), 0,
                      reader_.read<read_real>(row, {Quantity::vx, part}, 0.0),
                      reader_.read<read_real>(row, {Quantity::vy, part}, 0.0)};
  bool is_nearest = !corner_ && !scale_text_;
  if (reader_.has({Quantity::r, part})) {
    circle.r = reader_.read<read_length>(row, {Quantity::r, part});
  } else if (reader_.has({Quantity::diameter, part})) {
    const double whole = reader_.read<read_length>(row, {Quantity::diameter, part});
    circle.r = whole / 2;
    is_nearest = is_nearest && (whole == 0 || circle.r > std::numeric_limits<double>::min());
  } else if (radius_text_) {
    circle.r = nearest_radius_;
  } else {
    const double across = reader_.read<read_length>(row, Quantity::width);
    if (across != reader_.read<read_length>(row, Quantity::height)) ++non_square_boxes_;
  }
  if (is_nearest) return circle;
  const decimal::Circle exact = written(row, part);
  if (corner_) {
    circle.x = nearest(row, exact.x);
    circle.y = nearest(row, exact.y);
  }
  circle.r = nearest(row, exact.r);
  return circle;
}

Trajectory CircleParser::trajectory(const Row& row, std::size_t part,
                                    const MovingCircle& start) const {
  const Role growth{Quantity::growth, part};
  Trajectory path{start.x,
                  start.y,
                  start.r,
                  start.vx,
                  start.vy,
                  reader_.read<read_real>(row, {Quantity::ax, part}, 0.0),
                  reader_.read<read_real>(row, {Quantity::ay, part}, 0.0),
                  reader_.read<read_real>(row, growth, 0.0),
                  reader_.read<read_stop>(row, {Quantity::stop, part}, forever)};
  try {
    if (scale_text_ && path.growth != 0) {
      path.growth = decimal::nearest(reader_.exact(row, growth) * scale_);
      if (path.growth == 0 || std::isinf(path.growth)) {
        throw BadValue("is beyond the range of doubles once it is scaled");
      }
    }
    check_shrinking(path);
  } catch (const BadValue& bad) {
    reader_.reject_cell(row, growth, bad);
  }
  return path;
}

decimal::Circle CircleParser::written(const Row& row, std::size_t part) const {
  const auto cell = [&](Quantity quantity) { return reader_.exact(row, {quantity, part}); };
  const auto half = [](const decimal::Number& number) { return number * decimal::Number(0.5); };
  const auto scaled = [&](const decimal::Number& size) {
    return scale_text_ ? size * scale_ : size;
  };
  decimal::Circle circle{
      cell(Quantity::x), cell(Quantity::y), {}, cell(Quantity::vx), cell(Quantity::vy)};
  if (const std::optional<Role> size = size_column(part); size || radius_text_) {
    const decimal::Number given = size ? cell(size->quantity) : radius_;
    circle.r = scaled(size == Role(Quantity::diameter, part) ? half(given) : given);
    if (!corner_) return circle;
    return {circle.x + circle.r, circle.y + circle.r, circle.r, circle.vx, circle.vy};
  }
  const decimal::Number across = half(scaled(cell(Quantity::width)));
  const decimal::Number down = half(scaled(cell(Quantity::height)));
  return {circle.x + across, circle.y + down, half(across + down), circle.vx, circle.vy};
}

decimal::ShortNumbers CircleParser::short_numbers(const Row& row) const {
  using decimal::most_short_digits;
  const auto is_short = [&](Role role, std::size_t most = most_short_digits) {
    return has_digits_within(row.cells[role.index()].text, most);
  };
  if (corner_ || scale_text_ || !is_short(Quantity::x) || !is_short(Quantity::y))
    return decimal::ShortNumbers::none;
  // Halving a diameter may add a digit.
  const std::optional<Role> size = size_column(0);
  const bool has_short_radius =
      size ? is_short(*size, most_short_digits - (size->quantity == Quantity::r ? 0 : 1))
           : radius_text_ && has_digits_within(*radius_text_, most_short_digits);
  if (!has_short_radius) return decimal::ShortNumbers::none;
  return is_short(Quantity::vx) && is_short(Quantity::vy)
             ? decimal::ShortNumbers::all
             : decimal::ShortNumbers::centre_and_radius;
}

std::optional<Role> CircleParser::size_column(std::size_t part) const {
  for (const Role role : {Role(Quantity::r, part), Role(Quantity::diameter, part)}) {
    if (reader_.has(role)) return role;
  }
  return std::nullopt;
}

bool CircleParser::uses_given_radius() const {
  const auto lacks_size = [&](std::size_t part) {
    return reader_.has({Quantity::x, part}) && !size_column(part);
  };
  return radius_text_ && (lacks_size(0) || lacks_size(1) || lacks_size(2));
}

std::string CircleParser::read_summary() const {
  std::string line = reader_.read_summary();
  if (uses_given_radius()) line += "; radius " + excerpt(radius_text_.value_or(""));
  if (scale_text_) line += "; sizes times " + excerpt(*scale_text_);
  if (corner_) line += "; x and y are corners";
  if (non_square_boxes_ > 0) {
    line += fmt::format("; the diameter is the mean of unequal sides in {}",
                        counted(non_square_boxes_, "row"));
  }
  return line;
}

double CircleParser::nearest(const Row& row, const decimal::Number& number) const {
  const double value = decimal::nearest(number);
  if (std::isinf(value) || (value == 0 && number.sign() != 0)) {
    throw Failure(fmt::format("{}: the circle's centre or radius comes out too {} for a double",
                              reader_.place(row.index), value == 0 ? "small" : "large"));
  }
  return value;
}

void FilterColumns::read(const Reader& reader, const Row& row) {
  constexpr std::uint32_t (*whole)(std::string_view, Notation) = read_whole<std::uint32_t>;
  if (reader.has(Quantity::layer)) layers.push_back(reader.read<whole>(row, Quantity::layer, 1U));
  if (reader.has(Quantity::mask))
    masks.push_back(reader.read<whole>(row, Quantity::mask, 0xFFFFFFFFU));
  if (reader.has(Quantity::group)) groups.push_back(reader.read<whole>(row, Quantity::group, 0U));
}

Filters FilterColumns::view() const {
  Filters filters;
  if (!layers.empty()) filters.layer = layers;
  if (!masks.empty()) filters.mask = masks;
  if (!groups.empty()) filters.group = groups;
  return filters;
}

std::string FilterColumns::remarks() const {
  std::string text;
  if (const auto dead = static_cast<std::size_t>(std::count(layers.begin(), layers.end(), 0U));
      dead > 0) {
    text += "; layer 0 leaves out " + counted(dead, "row");
  }
  if (!groups.empty()) text += "; pairs within a group do not count";
  return text;
}

CircleFile::CircleFile(TextFile text_file, Content content, const ReadOptions& options)
    : reader(std::move(text_file), content, options), parser(reader, options) {
  circles.reserve(reader.expected_rows());
  short_numbers.reserve(reader.expected_rows());
  if (has_ids()) ids.reserve(reader.expected_rows());
  for (Row row; reader.next(row);) {
    circles.push_back(parser.read(row, 0));
    if (options.curved) trajectories.push_back(parser.trajectory(row, 0, circles.back()));
    short_numbers.push_back(parser.short_numbers(row));
    if (has_ids()) ids.push_back(reader.id(row));
    filters.read(reader, row);
    if (reader.has(Quantity::mass))
      masses.push_back(reader.read<read_mass>(row, Quantity::mass, absent));
    if (reader.has(Quantity::restitution)) {
      restitutions.push_back(reader.read<read_fraction>(row, Quantity::restitution, absent));
    }
  }
  if (reader.frame_column()) frames.emplace(reader, circles.size());
}

PairFile::PairFile(TextFile text_file, const ReadOptions& options)
    : reader(std::move(text_file), Content::pairs, options), parser(reader, options) {
  first.reserve(reader.expected_rows());
  second.reserve(reader.expected_rows());
  for (Row row; reader.next(row);) {
    first.push_back(parser.read(row, 1));
    second.push_back(parser.read(row, 2));
    if (options.curved) {
      first_trajectories.push_back(parser.trajectory(row, 1, first.back()));
      second_trajectories.push_back(parser.trajectory(row, 2, second.back()));
    }
    if (reader.has(Quantity::id)) ids.push_back(reader.id(row));
  }
}

std::array<decimal::Circle, 2> PairFile::written(std::size_t row) const {
  const Row both = reader.row(row);
  return {parser.written(both, 1), parser.written(both, 2)};
}

WallFile::WallFile(TextFile text_file, const ReadOptions& options)
    : reader(std::move(text_file), Content::walls, options) {
  for (Row row; reader.next(row);) {
    walls.push_back({reader.read<read_real>(row, {Quantity::x, 1}),
                     reader.read<read_real>(row, {Quantity::y, 1}),
                     reader.read<read_real>(row, {Quantity::x, 2}),
                     reader.read<read_real>(row, {Quantity::y, 2}),
                     reader.read<read_length>(row, Quantity::r, 0.0)});
    filters.read(reader, row);
  }
}

}  // namespace carom::cli
