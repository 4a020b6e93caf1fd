// Finds which image of b each result is with, from the result's point.
#include "plot/still/periodic_images.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace carom::plot {
namespace {

/// A judgement that bounds the size of the file.
constexpr std::size_t most_images = 400;

}  // namespace

std::vector<PeriodicImage> periodic_images(const PlotData& data) {
  std::vector<PeriodicImage> images;
  const CircleSet& circles = data.circles;
  const auto add = [&](const Result& result) {
    const Vec2 shift = circles.shift_toward(result.b, result.time, result.point);
    if ((shift.x == 0 && shift.y == 0) || images.size() == most_images) return;
    images.push_back(
        {result.b, shifted(circles.at(result.b, result.time), shift), result.type, std::nullopt});
    images.push_back({result.a, shifted(circles.at(result.a, result.time), {-shift.x, -shift.y}),
                      result.type, Vec2{result.point.x - shift.x, result.point.y - shift.y}});
  };
  for (const Result& event : data.ghosted()) add(event);
  for (const Result& contact : data.contacts) add(contact);
  return images;
}

void draw_images(Canvas& canvas, const PlotData& data, const std::vector<PeriodicImage>& images) {
  for (const PeriodicImage& image : images) {
    canvas.disc(Symbol::image, image.circle, data.circles.name(image.id));
    if (image.point) canvas.mark(point_symbol(image.type), *image.point);
  }
}

void name_images(Labels& labels, const PlotData& data, const Viewport& viewport,
                 const std::vector<PeriodicImage>& images) {
  for (const PeriodicImage& image : images) {
    if (!viewport.sees(image.circle)) continue;
    Circle placed = viewport.place_circle(image.circle);
    placed.r = std::max(placed.r, least_radius);
    labels.avoid(placed);
    if (image.point) labels.avoid_mark(viewport.place(*image.point));
    labels.name(placed, data.circles.name(image.id) + "\u2032");
  }
}

std::string note_on_images(const std::vector<PeriodicImage>& images) {
  return fmt::format(
      "A pair that meets across the box is marked twice, with an image of each circle beside the "
      "other.{}",
      images.size() < most_images
          ? ""
          : fmt::format(" Only the first {} such pairs have images.", most_images / 2));
}

}  // namespace carom::plot
