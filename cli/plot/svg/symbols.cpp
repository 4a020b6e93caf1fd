// The table of colours, strokes and shapes for each Symbol. A change of style goes here.
#include "plot/svg/symbols.hpp"

#include <fmt/format.h>

#include <array>

#include "plot/svg/text.hpp"

namespace carom::plot {
namespace {

enum class Shape { disc, bar, line, arrow, frame, dot, square, diamond, cross, triangle };

struct Style {
  /// The class of its group, for those who restyle the picture.
  std::string_view name;
  std::string_view meaning;
  Shape shape;
  std::string_view fill;
  std::string_view stroke;
  double stroke_width;
  std::string_view more = {};
};

// The hues are Okabe and Ito's, which stay apart under colour blindness. Fills let through what
// lies under them, since a large circle may cover small ones.
constexpr std::string_view tinted = R"( fill-opacity=".18")";
constexpr std::array<Style, symbol_count> styles{{
    {"wall", "wall", Shape::bar, "#768390", "#768390", 0, R"( stroke-linecap="round")"},
    {"clear", "no collision", Shape::disc, "#8c959f", "#6e7781", 1, tinted},
    {"hit", "collides later", Shape::disc, "url(#dots)", "#007a5a", 1.5},
    {"in-contact", "in contact at the start", Shape::disc, "url(#bars)", "#8a5a00", 1.5},
    {"touching", "touching", Shape::disc, "#56b4e9", "#0072b2", 3, tinted},
    {"overlapping", "overlapping", Shape::disc, "url(#hatch)", "#d55e00", 1.5},
    {"second-set", "second set", Shape::square, "#1f2328", "none", 0},
    {"box", "the box", Shape::frame, "none", "#1f2328", 1.5},
    {"rim", "the outer circle", Shape::disc, "none", "#1f2328", 1.5},
    {"path", "path", Shape::arrow, "none", "#424a53", 1, R"( stroke-opacity=".7")"},
    {"ghost", "at impact", Shape::disc, "none", "#007a5a", 1.3, R"( stroke-dasharray="4 2.5")"},
    {"miss-ghost", "at closest approach", Shape::disc, "none", "#424a53", 1.3,
     R"( stroke-dasharray="1.5 2.5")"},
    {"image", "image across the box", Shape::disc, "none", "#a0338a", 1.5,
     R"( stroke-dasharray="7 2 1.5 2")"},
    {"gap", "least gap", Shape::line, "none", "#1f2328", 2.5},
    {"impact-point", "point of impact", Shape::dot, "#004d39", "#fff", 0.8},
    {"contact-point", "contact at the start", Shape::square, "#fff", "#5c3c00", 1.5},
    {"touch-point", "point of touch", Shape::diamond, "#fff", "#004a75", 1.5},
    {"overlap-point", "middle of an overlap", Shape::cross, "none", "#7a1f00", 2},
    {"outside", "leaves", Shape::triangle, "#a0338a", "#fff", 0.8},
}};

const Style& style_of(Symbol symbol) { return styles[static_cast<std::size_t>(symbol)]; }

}  // namespace

Symbol disc_symbol(ResultType type) {
  constexpr std::array<Symbol, type_count> symbols{Symbol::overlapping, Symbol::touching,
                                                   Symbol::in_contact,  Symbol::hit,
                                                   Symbol::clear,       Symbol::clear};
  return symbols[static_cast<std::size_t>(type)];
}

Symbol point_symbol(ResultType type) {
  constexpr std::array symbols{Symbol::overlap_point, Symbol::touch_point, Symbol::contact_point,
                               Symbol::impact_point};
  return symbols.at(static_cast<std::size_t>(type));
}

std::string_view meaning(Symbol symbol) { return style_of(symbol).meaning; }

std::string_view definitions() {
  return R"svg(<defs>
<pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" fill="#d55e00">
<path d="M0 0h5v5H0z" opacity=".1"/>
<path d="M-1 1l2-2M0 5l5-5M4 6l2-2" stroke="#d55e00" stroke-opacity=".6"/></pattern>
<pattern id="bars" width="4" height="4" patternUnits="userSpaceOnUse" fill="#e69f00">
<path d="M0 0h4v4H0z" opacity=".12"/><path d="M0 1h4v1H0z" opacity=".8"/></pattern>
<pattern id="dots" width="4" height="4" patternUnits="userSpaceOnUse" fill="#009e73">
<path d="M0 0h4v4H0z" opacity=".12"/><circle cx="2" cy="2" r=".8" opacity=".7"/></pattern>
<marker id="arrow" markerWidth="8" markerHeight="6" refX="8" refY="3" orient="auto">
<path d="M0 0l8 3-8 3z" fill="#424a53" stroke="none"/></marker>
</defs>
)svg";
}

std::string styled(Symbol symbol, std::string_view elements, double weight) {
  const Style& style = style_of(symbol);
  return fmt::format("<g class=\"{}\" fill=\"{}\" stroke=\"{}\" stroke-width=\"{}\"{}{}>\n{}</g>\n",
                     style.name, style.fill, style.stroke, rounded(style.stroke_width * weight),
                     style.more, style.shape == Shape::arrow ? " marker-end=\"url(#arrow)\"" : "",
                     elements);
}

std::string mark_at(Symbol symbol, Vec2 at, double size) {
  const double x = rounded(at.x);
  const double y = rounded(at.y);
  const auto path = [&](std::string_view outline, double scale) {
    const double half = rounded(size * scale);
    return fmt::format("<path d=\"M{} {}{}\"/>\n", x, y,
                       fmt::format(fmt::runtime(outline), half, 2 * half));
  };
  switch (style_of(symbol).shape) {
    case Shape::square:
      return path("m-{0}-{0}h{1}v{1}h-{1}z", 0.75);
    case Shape::diamond:
      return path("m0-{0}l{0} {0}-{0} {0}-{0}-{0}z", 1.1);
    case Shape::cross:
      return path("m-{0}-{0}l{1} {1}m0-{1}l-{1} {1}", 0.9);
    case Shape::triangle:
      return path("m0-{0}l{0} {1}h-{1}z", 1.3);
    default:
      return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", x, y, rounded(size * 0.85));
  }
}

std::string sample_at(Symbol symbol, Vec2 at) {
  const double x = rounded(at.x);
  const double y = rounded(at.y);
  switch (style_of(symbol).shape) {
    case Shape::disc:
      return styled(symbol, fmt::format(R"(<circle cx="{}" cy="{}" r="8"/>)", x, y));
    case Shape::bar:
      return styled(symbol, fmt::format(R"(<path d="M{} {}m-8 0h16" stroke-width="6"/>)", x, y));
    case Shape::line:
    case Shape::arrow:
      return styled(symbol, fmt::format(R"(<path d="M{} {}m-11 0h22"/>)", x, y));
    case Shape::frame:
      return styled(symbol, fmt::format(R"(<path d="M{} {}m-9-7h18v14h-18z"/>)", x, y));
    default:
      return styled(symbol, mark_at(symbol, at, 4));
  }
}

}  // namespace carom::plot
