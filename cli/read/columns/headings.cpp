// Splits a heading into words and looks them up in tables. A new spelling goes in those tables.
#include "read/columns/headings.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "read/number.hpp"

namespace carom::cli {
namespace {

/// In bytes. It is far above any name in the tables, and bounds the work on a long cell.
constexpr std::size_t longest_heading = 100;

/// In these tables, each list of words starts and ends with a space. Two spaces in a row list the
/// empty word, which is how a bare `x` matches. Write a new spelling in lower case, with no
/// separators. Only ASCII is folded to lower case, so list other capitals too.
struct Spelling {
  Quantity quantity;
  std::string_view usual;
  std::string_view weak = {};
};

/// In the order of the quantities.
constexpr std::array<Spelling, quantity_count> spellings{{
    {Quantity::id, " id "},
    {Quantity::t, " "},
    {Quantity::x, " easting "},
    {Quantity::y, " northing "},
    {Quantity::r,
     " r rad radius radii raio straal rayon radio raggio radie promień радиус Радиус 半径 "},
    {Quantity::diameter,
     " diameter diam dia diametre diamètre diametro diámetro diâmetro durchmesser 直径 ", " d "},
    {Quantity::left, " left bx xmin minx "},
    {Quantity::top, " top by ymin miny "},
    {Quantity::width, " width ", " w "},
    {Quantity::height, " height ", " h "},
    {Quantity::vx, " ", " dx "},
    {Quantity::vy, " ", " dy "},
    {Quantity::mass, " mass masse massa masa ", " m "},
    {Quantity::restitution, " restitution "},
    {Quantity::layer, " layer "},
    {Quantity::mask, " mask "},
    {Quantity::group, " group "},
    {Quantity::ax, " "},
    {Quantity::ay, " "},
    {Quantity::growth, " growth growthrate "},
    {Quantity::stop, " stop stoptime "},
}};

/// Words that stand before or after the letter of an axis.
struct Affix {
  Quantity along_x;
  Quantity along_y;
  std::size_t part;
  std::string_view words;
  bool weak = false;
};

constexpr std::array<Affix, 6> affixes{{
    {Quantity::x, Quantity::y, 0,
     "  c pos position center centre centro centroid coord coordinate loc location "},
    {Quantity::x, Quantity::y, 0, " p m 0 ", true},
    {Quantity::vx, Quantity::vy, 0, " v vel velocity speed mov move "},
    {Quantity::ax, Quantity::ay, 0, " a acc accel acceleration "},
    {Quantity::x, Quantity::y, 1, " start from "},
    {Quantity::x, Quantity::y, 2, " end to "},
}};

constexpr std::array<std::pair<Unit, std::string_view>, 10> units{{
    {{"pixels", 0}, " px pix pixel pixels "},
    {{"nm", 1e-9}, " nm "},
    {{"µm", 1e-6}, " um \u00B5m \u03BCm micron microns "},
    {{"mm", 1e-3}, " mm "},
    {{"cm", 1e-2}, " cm "},
    {{"dm", 1e-1}, " dm "},
    {{"m", 1}, " m meter meters metre metres "},
    {{"km", 1e3}, " km "},
    {{"inches", 0.0254}, " in inch inches "},
    {{"feet", 0.3048}, " ft foot feet "},
}};

constexpr std::string_view other_units = " s sec ms kg g per unit units tick frame ";

constexpr std::string_view degrees = " deg degree degrees \u00B0 \u00B0e \u00B0n ";

constexpr std::string_view geographic =
    " lon lng long longitude decimallongitude lat latitude decimallatitude ";

/// The names of a column of frames or times, and the words that may stand beside such a name.
constexpr std::string_view frame_words =
    " frame frames slice slices step timestep timepoint snapshot tick iteration ";
constexpr std::string_view time_words = " t time timestamp datetime ";
constexpr std::string_view sequence_affixes =
    "  id no nr num number idx index n z pos position centroid elapsed sim image video ";

/// In a file of tracks: what an id may be named after, and more names for the time.
constexpr std::string_view tracked_words =
    " track trajectory traj agent robot ped pedestrian person vehicle ship vessel mmsi object "
    "particle ";
constexpr std::string_view clock_words = " basedatetime timeutc timestamputc datetimeutc unixtime ";

bool lists(std::string_view words, std::string_view word) {
  return words.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

std::optional<Unit> unit_named(std::string_view word) {
  for (const auto& [unit, words] : units) {
    if (lists(words, word)) return unit;
  }
  return std::nullopt;
}

bool is_unit(std::string_view word) { return unit_named(word) || lists(other_units, word); }

struct Words {
  std::vector<std::string> outside;
  std::vector<std::string> in_brackets;
};

Words words_of(std::string_view heading) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> lookalikes{
      {{"\uFF08", "("}, {"\uFF09", ")"}, {"\u00A0", " "}, {"\u200B", ""}, {"\uFEFF", ""}}};
  std::string text = case_folded(heading);
  for (const auto& [from, to] : lookalikes) {
    for (std::size_t at = 0; (at = text.find(from)) != std::string::npos;) {
      text.replace(at, from.size(), to);
    }
  }
  Words words;
  std::string word;
  bool in_brackets = false;
  for (const char c : text + ' ') {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0) {
      word += c;
      continue;
    }
    if (!word.empty()) (in_brackets ? words.in_brackets : words.outside).push_back(word);
    word.clear();
    in_brackets = c == '(' || c == '[' || (in_brackets && c != ')' && c != ']');
  }
  return words;
}

std::string joined(const std::vector<std::string>& words) {
  std::string whole;
  for (const std::string& word : words) whole += word;
  return whole;
}

/// Whether any word is in the list, but for a number at its end as in "lat2".
bool has_word(const Words& words, std::string_view list) {
  const auto is_listed = [&](std::string_view word) {
    return lists(list, word.substr(0, word.find_last_not_of("0123456789") + 1));
  };
  return std::any_of(words.outside.begin(), words.outside.end(), is_listed) ||
         std::any_of(words.in_brackets.begin(), words.in_brackets.end(), is_listed);
}

/// Whether the key is a word of the list, with perhaps one of `sequence_affixes` on either side.
bool names_sequence(std::string_view key, std::string_view list) {
  for (std::size_t cut = 0; cut < key.size(); ++cut) {
    const std::string_view front = key.substr(0, cut);
    const std::string_view back = key.substr(cut);
    if (lists(sequence_affixes, front) && lists(list, back)) return true;
    if (lists(list, front) && lists(sequence_affixes, back)) return true;
  }
  return false;
}

/// Without the digits that a unit may hold: the powers of "um^2", "m2" and "s-1", and the 1 of
/// "1/s".
std::string without_powers(std::string_view text) {
  std::string rest = case_folded(text);
  for (const std::string_view power : {"\u00B2", "\u00B3", "\u207B", "\u00B9", "1/"}) {
    for (std::size_t at = 0; (at = rest.find(power)) != std::string::npos;) {
      rest.replace(at, power.size(), " ");
    }
  }
  for (std::size_t at = 1; at < rest.size(); ++at) {
    if (rest[at] < '1' || rest[at] > '9') continue;
    const std::size_t base = rest.find_last_not_of("^*-{", at - 1);
    if (base < at && rest[base] >= 'a' && rest[base] <= 'z') rest[at] = ' ';
  }
  return rest;
}

Heading look_up_whole(std::string_view key) {
  if (key.empty()) return {};
  for (const Spelling& spelling : spellings) {
    if (lists(spelling.usual, key)) return {spelling.quantity, false, {}};
    if (lists(spelling.weak, key)) return {spelling.quantity, true, {}};
  }
  for (const Affix& affix : affixes) {
    for (const char axis : {'x', 'y'}) {
      if ((key.front() == axis && lists(affix.words, key.substr(1))) ||
          (key.back() == axis && lists(affix.words, key.substr(0, key.size() - 1)))) {
        return {Role(axis == 'x' ? affix.along_x : affix.along_y, affix.part), affix.weak, {}};
      }
    }
  }
  return {};
}

/// A 1 or a 2 anywhere, as in x1 and v2x, says which circle of a pair or end of a wall is meant.
Heading look_up(std::string key) {
  const std::size_t digit = key.find_first_of("12");
  if (digit == std::string::npos) return look_up_whole(key);
  const std::size_t part = key[digit] == '1' ? 1 : 2;
  Heading heading = look_up_whole(key.erase(digit, 1));
  if (heading.role) heading.role->part = part;
  return heading;
}

}  // namespace

Heading read_heading(std::string_view text, bool curved) {
  // Rows are tried as headers too, so their numbers must cost little.
  if (text.size() > longest_heading ||
      text.find_first_not_of("0123456789.,;+-eE \t") > text.size()) {
    return {};
  }
  Words words = words_of(text);
  std::optional<Unit> unit = unit_named(joined(words.in_brackets));
  const bool is_angle = has_word(words, degrees) || has_word(words, geographic);
  std::vector<std::string>& name = words.outside;
  // On its own, "in" is more often "inner" than "inches".
  for (bool last = true; name.size() > 1 && is_unit(name.back()); last = false) {
    if (last && name.back() == "in") break;
    if (last && !unit) unit = unit_named(name.back());
    name.pop_back();
  }
  Heading heading = look_up(joined(name));
  if (!heading.role) heading = look_up(joined(name) + joined(words.in_brackets));
  if (!curved && heading.role && heading.role->is_curved()) heading.role.reset();
  heading.unit = unit;
  heading.in_degrees = is_angle && !unit;
  return heading;
}

Heading read_track_heading(std::string_view text) {
  Heading heading = read_heading(text);
  if (heading.role || text.size() > longest_heading) return heading;
  const std::string key = joined(words_of(text).outside);
  const std::optional<Sequence> sequence = sequence_named(text);
  if (sequence == Sequence::times || lists(clock_words, key)) return {Quantity::t, false, {}};
  if (sequence || key == "date") return {Quantity::t, true, {}};
  if (names_sequence(key, tracked_words)) return {Quantity::id, false, {}};
  if (key == "name") return {Quantity::id, true, {}};
  return heading;
}

bool names_tracks(const std::vector<std::string>& header) {
  const auto names = [&](Role role) {
    return std::any_of(header.begin(), header.end(), [&](const std::string& text) {
      return read_track_heading(text).role == role;
    });
  };
  return names(Quantity::id) && names(Quantity::t);
}

void add_unit(Heading& heading, std::string_view text) {
  if (text.size() > longest_heading) return;
  const Words words = words_of(text);
  const std::optional<Unit> unit = unit_named(joined(words.outside) + joined(words.in_brackets));
  if (!unit && !has_word(words, degrees)) return;
  heading.unit = unit;
  heading.in_degrees = !unit;
}

std::optional<Sequence> sequence_named(std::string_view text) {
  if (text.size() > longest_heading) return std::nullopt;
  std::vector<std::string> name = words_of(text).outside;
  // A last word such as "frame" may be the name, as in "video frame", or a unit.
  for (; !name.empty(); name.pop_back()) {
    if (names_sequence(joined(name), frame_words)) return Sequence::frames;
    if (names_sequence(joined(name), time_words)) return Sequence::times;
    if (!is_unit(name.back())) break;
  }
  return std::nullopt;
}

bool speaks_of_diameter(std::string_view text) {
  if (text.size() > longest_heading) return false;
  const Words words = words_of(text);
  const auto has_name = [&](Quantity quantity) {
    return has_word(words, spellings[static_cast<std::size_t>(quantity)].usual);
  };
  return (has_name(Quantity::diameter) || has_word(words, " dbh ")) && !has_name(Quantity::r);
}

bool looks_like_unit(std::string_view text) {
  if (text.size() > longest_heading) return false;
  const std::string base = without_powers(text);
  if (base.find_first_of("0123456789") != std::string::npos) return false;
  const Words words = words_of(base);
  return std::all_of(words.outside.begin(), words.outside.end(),
                     [](const std::string& word) { return is_unit(word) || lists(degrees, word); });
}

std::string case_folded(std::string_view text) {
  std::string lower(trimmed(text));
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

}  // namespace carom::cli
