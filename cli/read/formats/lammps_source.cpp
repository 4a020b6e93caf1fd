// The RowSource for a LAMMPS dump in text. Each time step has a few items, such as "ITEM: TIMESTEP"
// with its value on the next line. It ends with "ITEM: ATOMS", the names of the columns, and a row
// for each atom.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "output/format.hpp"
#include "read/row_source.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

constexpr std::string_view item_mark = "ITEM:";
constexpr std::string_view atoms_mark = "ITEM: ATOMS";

std::size_t after_blank_lines(std::string_view text, std::size_t offset) {
  while (offset < text.size() && (ends_line(text[offset]) || is_blank(text[offset]))) ++offset;
  return offset;
}

/// Whether two cells spell one value, as 0 and -0 do in the dump of a flat simulation.
bool same_number(std::string_view a, std::string_view b) {
  try {
    return a == b || read_real(a) == read_real(b);
  } catch (const BadValue&) {
    return false;
  }
}

/// The rows are those of all the time steps. A last column, "timestep", tells them apart.
class LammpsSource final : public RowSource {
 public:
  LammpsSource(const TextFile& text_file, const ReadOptions& options)
      : text_file_(text_file),
        text_(text_file.text()),
        on_progress_(options.on_progress),
        command_wraps_(options.wraps) {
    read_items();
    // This is LAMMPS's default, for which the usual advice to try --columns would lead nowhere.
    const auto has = [&](const char* name) {
      return std::count(names_.begin(), names_.end(), name) > 0;
    };
    if (has("xs") && !has("x") && !has("xu") && options.columns.empty()) reject_scaled("xs");
  }

  [[nodiscard]] Schema schema() const override {
    std::vector<std::string> header = names_;
    header.emplace_back("timestep");
    return {header, {}, header.size(), text_file_.place(top_), names_.size()};
  }

  Notation start(std::vector<ColumnBinding> bindings) override {
    bindings_ = std::move(bindings);
    for (const ColumnBinding& binding : bindings_) {
      constexpr std::array scaled{"xs", "ys", "zs", "xsu", "ysu", "zsu"};
      if (binding.column == names_.size()) continue;
      const std::string& name = names_[binding.column];
      if (std::count(scaled.begin(), scaled.end(), name) > 0) reject_scaled(name);
    }
    return {};
  }

  [[nodiscard]] std::size_t expected_rows() const override { return 0; }

  bool next_row(Cells& cells) override {
    while (offsets_.size() - steps_.back().first_row == steps_.back().atoms) {
      at_ = after_blank_lines(text_, at_);
      if (at_ == text_.size()) return false;
      if (!at_item()) reject_count("more");
      read_items();
    }
    at_ = after_blank_lines(text_, at_);
    if (at_ == text_.size() || at_item()) {
      reject_count("only " + grouped(offsets_.size() - steps_.back().first_row));
    }
    offsets_.push_back(at_);
    at_ = split(at_);
    if (fields_.size() != names_.size()) {
      text_file_.reject(offsets_.back(),
                        fmt::format("the row has {}, but {} names {}",
                                    counted(fields_.size(), "field"), atoms_mark, names_.size()));
    }
    if (z_column_ < names_.size()) {
      if (offsets_.size() == 1) first_z_ = fields_[z_column_].text;
      z_varies_ = z_varies_ || !same_number(fields_[z_column_].text, first_z_);
    }
    fields_.push_back({steps_.back().time});
    for (const ColumnBinding& binding : bindings_)
      cells[binding.role.index()] = fields_[binding.column];
    if (offsets_.size() % rows_between_reports == 0 && on_progress_) {
      on_progress_(static_cast<double>(at_) / static_cast<double>(text_.size()));
    }
    return true;
  }

  void read_row(std::size_t row, Cells& cells) const override {
    const std::vector<Field> fields = fields_of(row);
    for (const ColumnBinding& binding : bindings_)
      cells[binding.role.index()] = fields[binding.column];
  }

  [[nodiscard]] Field cell(std::size_t row, std::size_t column) const override {
    return column == names_.size() ? Field{step_of(row).time} : fields_of(row)[column];
  }

  [[nodiscard]] std::vector<Field> all_cells(std::size_t row) const override {
    std::vector<Field> fields = fields_of(row);
    fields.push_back({step_of(row).time});
    return fields;
  }

  [[nodiscard]] std::string place(std::size_t row,
                                  std::optional<std::size_t> column) const override {
    std::string line = text_file_.place(offsets_[row]);
    if (!column || *column == names_.size()) return line;
    return fmt::format("{}, column {} ({})", line, *column + 1, excerpt(names_[*column]));
  }

  [[nodiscard]] std::vector<std::string> remarks() const override {
    if (!is_periodic_ || command_wraps_) return {};
    return {"pairs across the periodic boundary do not count"};
  }

  [[nodiscard]] std::vector<std::string> warnings() const override {
    std::vector<std::string> warnings;
    if (z_varies_) warnings.emplace_back("z varies, but the atoms are compared as flat circles");
    std::set<std::string_view> seen;
    for (const Step& step : steps_) {
      if (seen.insert(step.time).second) continue;
      warnings.push_back(fmt::format("time step {} comes more than once, and is read as one frame",
                                     excerpt(step.time)));
      break;
    }
    return warnings;
  }

 private:
  struct Step {
    std::string_view time;
    std::size_t first_row;
    std::size_t atoms;
  };

  [[nodiscard]] bool at_item() const { return text_.substr(at_).starts_with(item_mark); }

  /// Fills `fields_`, and returns the end of the line.
  std::size_t split(std::size_t offset) {
    const Split split = split_row(text_, offset, ' ', fields_);
    if (split.fault != nullptr) text_file_.reject(split.end, split.fault);
    return split.end;
  }

  /// The whole number on the line that starts at `offset`.
  [[nodiscard]] std::size_t whole_at(std::size_t offset) const {
    const std::string_view text = trimmed(line_from(text_, offset));
    try {
      return read_whole<std::size_t>(text);
    } catch (const BadValue& bad) {
      text_file_.reject(offset, fmt::format("{} {}", quote(text), bad.what()));
    }
  }

  /// Starts a time step, and stops at its first row. Items such as the units are passed over.
  void read_items() {
    const std::size_t start = after_blank_lines(text_, at_);
    std::string_view time;
    std::optional<std::size_t> atoms;
    for (at_ = start; !text_.substr(at_).starts_with(atoms_mark);) {
      if (at_ == text_.size()) {
        text_file_.reject(start,
                          fmt::format("no {} follows; the dump may be cut short", atoms_mark));
      }
      const std::string_view line = trimmed(line_from(text_, at_));
      at_ = after_blank_lines(text_, after_line(text_, at_));
      if (line == "ITEM: TIMESTEP") time = trimmed(line_from(text_, at_));
      if (line == "ITEM: NUMBER OF ATOMS") atoms = whole_at(at_);
      if (line.starts_with("ITEM: BOX BOUNDS")) is_periodic_ = is_periodic_ || wraps_around(line);
    }
    if (time.empty() || !atoms) {
      text_file_.reject(at_, "ITEM: TIMESTEP and ITEM: NUMBER OF ATOMS must come before the atoms");
    }
    steps_.push_back({time, offsets_.size(), *atoms});
    read_names();
  }

  /// The line ends with the boundaries along x, y and z, where "pp" is periodic. A flat simulation
  /// is always periodic in z.
  static bool wraps_around(std::string_view bounds) {
    return bounds.substr(0, bounds.size() - 2).find("pp") != std::string_view::npos;
  }

  void read_names() {
    const std::size_t line = at_;
    at_ = split(line + atoms_mark.size());
    std::vector<std::string> names;
    names.reserve(fields_.size());
    for (const Field& field : fields_) names.emplace_back(field.text);
    if (names.empty()) text_file_.reject(line, fmt::format("{} names no columns", atoms_mark));
    if (names_.empty()) {
      names_ = std::move(names);
      top_ = line;
      const auto is_z = [](const std::string& name) { return name == "z" || name == "zu"; };
      z_column_ = static_cast<std::size_t>(std::find_if(names_.begin(), names_.end(), is_z) -
                                           names_.begin());
    } else if (names != names_) {
      text_file_.reject(line, "the columns differ from those of the first time step");
    }
  }

  [[noreturn]] void reject_scaled(std::string_view name) const {
    text_file_.reject(
        top_, quote(name) + " is a fraction of the box, not a length; dump x and y instead");
  }

  [[noreturn]] void reject_count(std::string_view found) const {
    const Step& step = steps_.back();
    text_file_.reject(at_, fmt::format("time step {} should have {}, but has {}",
                                       excerpt(step.time), counted(step.atoms, "atom"), found));
  }

  [[nodiscard]] const Step& step_of(std::size_t row) const {
    return *std::prev(std::partition_point(
        steps_.begin(), steps_.end(), [&](const Step& step) { return step.first_row <= row; }));
  }

  [[nodiscard]] std::vector<Field> fields_of(std::size_t row) const {
    std::vector<Field> fields;
    fields.reserve(names_.size() + 1);
    split_row(text_, offsets_[row], ' ', fields);
    fields.push_back({step_of(row).time});
    return fields;
  }

  const TextFile& text_file_;
  std::string_view text_;
  std::function<void(double)> on_progress_;
  bool command_wraps_;
  std::vector<std::string> names_;
  /// The offset of the first line that gives the names.
  std::size_t top_ = 0;
  std::vector<ColumnBinding> bindings_;
  std::vector<Step> steps_;
  std::vector<std::size_t> offsets_;
  std::size_t at_ = 0;
  std::vector<Field> fields_;
  /// The column of z, or one past the last column if there is none.
  std::size_t z_column_ = 0;
  std::string_view first_z_;
  bool z_varies_ = false;
  bool is_periodic_ = false;
};

}  // namespace

bool looks_like_lammps(std::string_view text) {
  constexpr std::array first_items{"ITEM: TIMESTEP", "ITEM: TIME", "ITEM: UNITS"};
  const std::string_view line = trimmed(line_from(text, after_blank_lines(text, 0)));
  return std::count(first_items.begin(), first_items.end(), line) > 0;
}

std::unique_ptr<RowSource> open_lammps(const TextFile& text_file, const ReadOptions& options) {
  return std::make_unique<LammpsSource>(text_file, options);
}

}  // namespace carom::cli
