// The RowSource for JSON and JSON Lines. It chooses the one list in the file that holds the rows.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "output/format.hpp"
#include "read/formats/json_lists.hpp"
#include "read/formats/json_scanner.hpp"
#include "read/row_source.hpp"
#include "status.hpp"

namespace carom::cli {
namespace {

std::size_t width_of(const JsonFile& file, const JsonList& list) {
  if (list.size == 0) return 0;
  if (!list.keys.empty()) return list.keys.size();
  std::size_t width = 0;
  file.visit(list, 0, [&](std::size_t /*column*/, std::string_view /*text*/) { ++width; });
  return width;
}

bool could_hold(const JsonFile& file, const JsonList& list, const ColumnSpec& spec) {
  if (list.size == 0) return false;
  const bool is_named = list.holds_objects || !list.keys.empty();
  return (is_named ? spec.recognised(list.keys) : width_of(file, list)) >= spec.needed.size();
}

std::string paths_of(const std::vector<JsonList*>& lists) {
  constexpr std::size_t most = 5;
  std::string paths;
  for (std::size_t i = 0; i < std::min(lists.size(), most); ++i) {
    paths += (i == 0 ? "" : ", ") + quote(lists[i]->path);
  }
  return lists.size() > most ? paths + ", ..." : paths;
}

/// Such as {"x": [0, 1], "y": [0, 0], "r": [1, 1]}, which reads as one row of nested values.
bool is_by_columns(const JsonFile& file, const JsonList& list, const ColumnSpec& spec) {
  const auto is_nested = [](const std::string& key) { return key.find('.') != std::string::npos; };
  return list.size == 1 && !could_hold(file, list, spec) &&
         std::count_if(list.keys.begin(), list.keys.end(), is_nested) > 2;
}

JsonList choose_list(const TextFile& text_file, const ColumnSpec& spec, const ReadOptions& options,
                     JsonFile& file) {
  read_json(text_file, options, file);
  std::vector<JsonList>& lists = file.lists;
  std::vector<JsonList*> all;
  std::vector<JsonList*> likely;
  const bool for_walls = spec.content == Content::walls;
  // Walls and circles may share a file, under these keys.
  const std::string usual = for_walls                         ? "walls"
                            : spec.content == Content::tracks ? "tracks"
                            : spec.content == Content::pairs  ? "pairs"
                                                              : "circles";
  const bool has_usual = std::any_of(lists.begin(), lists.end(),
                                     [&](const JsonList& list) { return list.path == usual; });
  for (JsonList& list : lists) {
    all.push_back(&list);
    const bool is_likely = options.key ? list.path == *options.key
                           : has_usual ? list.path == usual
                                       : could_hold(file, list, spec);
    if (is_likely) likely.push_back(&list);
  }
  if (likely.size() == 1) return std::move(*likely.front());
  if (options.key) {
    throw Failure(fmt::format("{}: --key {} does not name one list; the file has {}",
                              text_file.name(), quote(*options.key), paths_of(all)));
  }
  // An empty list beside other values need not be the rows: it might be "errors": [].
  if (all.size() == 1 && (all[0]->size > 0 || all[0]->path.empty())) return std::move(*all[0]);
  throw Failure(fmt::format("{}: the rows may be under {}; {}", text_file.name(),
                            paths_of(likely.empty() ? all : likely),
                            for_walls ? "put them under \"walls\"" : "name the key with --key"));
}

class JsonSource final : public RowSource {
 public:
  JsonSource(const TextFile& text_file, const ColumnSpec& spec, const ReadOptions& options)
      : text_file_(text_file),
        list_(choose_list(text_file, spec, options, file_)),
        width_(width_of(file_, list_)) {
    if (spec.assignments.empty() && is_by_columns(file_, list_, spec)) {
      text_file.reject(0,
                       "there is no list of rows; save one object or array for each row, as pandas "
                       "does with orient=\"records\"");
    }
    if (list_.fault) text_file.reject(list_.fault->offset, list_.fault->cause);
    if (width_ == 0 && list_.size > 0) text_file.reject(file_.offset(list_, 0), "the row is empty");
  }

  [[nodiscard]] Schema schema() const override {
    return {list_.keys, {}, width_, text_file_.place(list_.size == 0 ? 0 : file_.offset(list_, 0))};
  }

  Notation start(std::vector<ColumnBinding> bindings) override {
    bindings_ = std::move(bindings);
    return {};
  }

  [[nodiscard]] std::size_t expected_rows() const override { return list_.size; }

  bool next_row(Cells& cells) override {
    if (next_ == list_.size) return false;
    read_row(next_++, cells);
    return true;
  }

  void read_row(std::size_t row, Cells& cells) const override {
    for (const ColumnBinding& binding : bindings_) cells[binding.role.index()] = {};
    std::size_t count = 0;
    file_.visit(list_, row, [&](std::size_t column, std::string_view text) {
      ++count;
      for (const ColumnBinding& binding : bindings_) {
        if (binding.column != column) continue;
        Field& cell = cells[binding.role.index()];
        if (cell.text.data() != nullptr)
          throw Failure(place(row, column) + ": the key is repeated");
        cell.text = text;
      }
    });
    if (!list_.holds_objects && count != width_) {
      throw Failure(fmt::format("{}: the row has {}, but should have {}", place(row, {}),
                                counted(count, "value"), width_));
    }
  }

  [[nodiscard]] Field cell(std::size_t row, std::size_t column) const override {
    Field found;
    file_.visit(list_, row, [&](std::size_t at, std::string_view text) {
      if (at == column) found.text = text;
    });
    return found;
  }

  [[nodiscard]] std::vector<Field> all_cells(std::size_t row) const override {
    std::vector<Field> fields(width_);
    file_.visit(list_, row,
                [&](std::size_t at, std::string_view text) { fields.at(at).text = text; });
    return fields;
  }

  [[nodiscard]] std::string place(std::size_t row,
                                  std::optional<std::size_t> column) const override {
    std::string place = fmt::format("{}, {}[{}]", text_file_.place(file_.offset(list_, row)),
                                    excerpt(list_.path), row);
    if (!column) return place;
    return list_.holds_objects ? place + '.' + excerpt(list_.keys[*column])
                               : fmt::format("{}[{}]", place, *column);
  }

  [[nodiscard]] std::vector<std::string> remarks() const override {
    if (list_.path.empty()) return {};
    return {"rows under " + quote(list_.path)};
  }

 private:
  const TextFile& text_file_;
  JsonFile file_;
  JsonList list_;
  std::size_t width_;
  std::vector<ColumnBinding> bindings_;
  std::size_t next_ = 0;
};

}  // namespace

bool looks_like_json(std::string_view text) {
  std::size_t at = after_json_blanks(text, 0);
  if (at >= text.size() || text[at] != '[') return at < text.size() && text[at] == '{';
  // Not a title such as [Results].
  at = after_json_blanks(text, at + 1);
  return at >= text.size() ||
         std::string_view("[]{(\"-0123456789").find(text[at]) != std::string_view::npos;
}

std::unique_ptr<RowSource> open_json(const TextFile& text_file, const ColumnSpec& spec,
                                     const ReadOptions& options) {
  return std::make_unique<JsonSource>(text_file, spec, options);
}

}  // namespace carom::cli
