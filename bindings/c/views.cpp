// Checks the type of each of the caller's columns, and makes a strided C++ column of it.
#include "views.hpp"

#include <cstring>
#include <string>

#include "guard.hpp"

namespace carom::c {
namespace {

bool is_left_out(const carom_column& column) { return column.first == nullptr && column.type == 0; }

class Reader {
 public:
  Reader(const char* name, std::size_t count) : name_(name), count_(count) {}

  /// This never makes a constant column, which has no length. So the view gets its length from it
  /// even if all the other columns are constants.
  [[nodiscard]] Column<double> strided(const carom_column& column, const char* field) const {
    if (column.type == CAROM_FLOAT) return values<double, float>(column);
    if (column.type == CAROM_DOUBLE || count_ == 0) return values<double, double>(column);
    if (is_left_out(column)) fail(field, " is missing");
    fail(field, ".type is not CAROM_DOUBLE or CAROM_FLOAT");
  }

  [[nodiscard]] Column<double> numbers(const carom_column& column, const char* field) const {
    // A float stays in memory: widening it here would lose a subnormal in a process that flushes.
    if (column.type == CAROM_DOUBLE && is_constant(column)) return only<double>(column);
    return strided(column, field);
  }

  [[nodiscard]] Column<double> velocities(const carom_column& column, const char* field) const {
    return is_left_out(column) ? 0.0 : numbers(column, field);
  }

  [[nodiscard]] Column<std::uint32_t> integers(const carom_column& column,
                                               const char* field) const {
    if (column.type == CAROM_UINT32) return integers_of<std::uint32_t>(column);
    if (column.type == CAROM_UINT16) return integers_of<std::uint16_t>(column);
    if (column.type == CAROM_UINT8) return integers_of<std::uint8_t>(column);
    if (!is_left_out(column)) fail(field, ".type is not CAROM_UINT32, CAROM_UINT16 or CAROM_UINT8");
    if (count_ > 0) fail(field, " is missing");
    return 0U;
  }

  [[nodiscard]] Filters filters(const carom_filters& given_filters) const {
    Filters all;
    read_filter(given_filters.layer, "filters.layer", all.layer);
    read_filter(given_filters.mask, "filters.mask", all.mask);
    read_filter(given_filters.group, "filters.group", all.group);
    return all;
  }

 private:
  void read_filter(const carom_column& column, const char* field,
                   Column<std::uint32_t>& out) const {
    if (!is_left_out(column)) out = integers(column, field);
  }

  template <class T>
  [[nodiscard]] Column<std::uint32_t> integers_of(const carom_column& column) const {
    if (is_constant(column)) return only<T>(column);
    return values<std::uint32_t, T>(column);
  }

  [[nodiscard]] bool is_constant(const carom_column& column) const {
    return column.stride == 0 && column.first != nullptr && count_ > 0;
  }

  template <class T>
  static T only(const carom_column& column) {
    T value = 0;
    std::memcpy(&value, column.first, sizeof value);
    return value;
  }

  template <class Value, class T>
  [[nodiscard]] Column<Value> values(const carom_column& column) const {
    return {static_cast<const T*>(column.first), count_, column.stride};
  }

  [[noreturn]] void fail(const char* field, const char* cause) const {
    reject(std::string(name_) + "." + field, cause);
  }

  const char* name_;
  std::size_t count_;
};

}  // namespace

Circles view(const carom_circles* circles, const char* name) {
  const auto& [count, x, y, r, vx, vy, filters] = given(circles, name);
  const Reader reader(name, count);
  return {Columns{reader.strided(x, "x"), reader.numbers(y, "y"), reader.numbers(r, "r"),
                  reader.velocities(vx, "vx"), reader.velocities(vy, "vy")},
          reader.filters(filters)};
}

Column<double> view_option(const carom_column& column, std::size_t count, const char* field,
                           const Column<double>& otherwise) {
  return is_left_out(column) ? otherwise : Reader("options", count).numbers(column, field);
}

Walls view(const carom_walls* walls) {
  if (walls == nullptr) return {};
  static_assert(sizeof(Wall) == sizeof(carom_wall) && offsetof(Wall, r) == offsetof(carom_wall, r));
  return {given(reinterpret_cast<const Wall*>(walls->walls), walls->count, "walls.walls"),
          Reader("walls", walls->count).filters(walls->filters)};
}

Trajectories view(const carom_trajectories* trajectories, const char* name) {
  static_assert(sizeof(Trajectory) == sizeof(carom_trajectory) &&
                offsetof(Trajectory, stop) == offsetof(carom_trajectory, stop));
  const auto& [count, first, filters] = given(trajectories, name);
  if (first == nullptr && count > 0) reject(name, ".trajectories is null");
  return {std::span(reinterpret_cast<const Trajectory*>(first), count),
          Reader(name, count).filters(filters)};
}

Tracks view(const carom_tracks* tracks, const char* name) {
  const auto& [count, id, t, x, y, r] = given(tracks, name);
  const Reader reader(name, count);
  return {reader.integers(id, "id"), reader.strided(t, "t"), reader.numbers(x, "x"),
          reader.numbers(y, "y"), reader.numbers(r, "r")};
}

}  // namespace carom::c

carom_circles carom_view_circles(const carom_circle* circles, size_t count) {
  const auto column = [&](double carom_circle::*field) {
    return carom_column{circles == nullptr ? nullptr : &(circles->*field), sizeof(carom_circle),
                        CAROM_DOUBLE};
  };
  return {count,
          column(&carom_circle::x),
          column(&carom_circle::y),
          column(&carom_circle::r),
          column(&carom_circle::vx),
          column(&carom_circle::vy),
          {}};
}
