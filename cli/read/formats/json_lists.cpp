// Walks JSON by recursive descent, and flattens each row's nested values into cells.
#include "read/formats/json_lists.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "read/formats/json_scanner.hpp"
#include "read/limits.hpp"

namespace carom::cli {
namespace {

/// Paths are cut to this many bytes, or a long key would be copied for each value under it. The
/// value is a judgement, far above any real path.
constexpr std::size_t longest_path = 200;

std::string path_to(std::string_view parent, std::string_view name) {
  std::string path(parent.substr(0, longest_path));
  if (path.size() == longest_path) return path;
  if (!path.empty()) path += '.';
  return path.append(name.substr(0, longest_path));
}

/// The path of the parent with its final point, or empty at the top level.
std::string parent_of(const std::string& path) { return path.substr(0, path.rfind('.') + 1); }

class ListCollector {
 public:
  ListCollector(const TextFile& text_file, const ReadOptions& options, JsonFile& file)
      : size_(text_file.text().size()),
        options_(options),
        file_(file),
        scanner_(text_file, file.unescaped) {
    file.lists.clear();
    file.rows.clear();
    file.cells.clear();
  }

  /// Reads the file as one JSON value. Returns false if it is several, or holds no list.
  bool take_lists() {
    seek_lists("");
    for (JsonList& list : file_.lists) {
      const auto found = headers_.find(parent_of(list.path));
      if (list.holds_objects || found == headers_.end()) continue;
      if (list.path.ends_with("data") || list.path.ends_with("rows") || file_.lists.size() == 1) {
        list.keys = std::exchange(found->second, {});
      }
    }
    return scanner_.at_end() && !file_.lists.empty();
  }

  void take_lines() {
    while (!scanner_.at_end()) take_row();
    file_.lists.push_back(std::move(list_));
  }

 private:
  void seek_lists(const std::string& path) {
    if (scanner_.peek() == '{') {
      scanner_.members([&](std::string_view key) { seek_lists(path_to(path, key)); });
    } else if (scanner_.peek() == '[') {
      take_list(path);
    } else {
      scanner_.scalar();
    }
  }

  void take_list(const std::string& path) {
    list_ = {.path = path, .first_row = file_.rows.size()};
    columns_ = decltype(columns_)();
    lone_values_.clear();
    scanner_.elements([&] { take_row(); });
    const std::string parent = parent_of(path);
    const std::string_view name = std::string_view(path).substr(parent.size());
    if (list_.size > 0 || lone_values_.empty()) {
      file_.lists.push_back(std::move(list_));
    } else if (name == "columns" || name == "header" || name == "fields") {
      headers_[parent].assign(lone_values_.begin(), lone_values_.end());
    }
  }

  void take_row() {
    const char opening = scanner_.peek();
    const std::size_t offset = scanner_.offset();
    if (opening != '{' && opening != '[') {
      record_fault("a lone value stands among the rows");
      const std::string_view text = scanner_.scalar();
      if (lone_values_.size() < most_columns) lone_values_.push_back(text);
      return;
    }
    if (list_.size == 0) list_.holds_objects = opening == '{';
    if (list_.holds_objects != (opening == '{')) record_fault("the list mixes objects and arrays");
    next_column_ = 0;
    if (opening == '{') {
      scanner_.members([&](std::string_view key) { take_value(key); });
    } else {
      scanner_.elements([&] { take_value({}); });
    }
    file_.rows.push_back({offset, file_.cells.size()});
    ++list_.size;
    if (file_.rows.size() % rows_between_reports == 0) note_progress();
  }

  void take_value(std::string_view path) {
    if (const char next = scanner_.peek(); next == '{' || next == '[') {
      take_nested(path);
      return;
    }
    const std::string_view text = scanner_.scalar();
    const std::size_t column = list_.holds_objects ? column_of(path) : next_column_;
    next_column_ = column + 1;
    if (column >= most_columns) {
      record_fault("the rows have more than the limit of 100,000 fields");
      return;
    }
    file_.cells.push_back(
        {text.data(), static_cast<std::uint32_t>(text.size()), static_cast<std::uint32_t>(column)});
  }

  void take_nested(std::string_view path) {
    if (scanner_.peek() == '{') {
      scanner_.members([&](std::string_view key) { take_value(path_to(path, key)); });
      return;
    }
    std::size_t index = 0;
    scanner_.elements([&] {
      take_value(path_to(path, index < 3 ? std::string(1, "xyz"[index]) : std::to_string(index)));
      ++index;
    });
  }

  std::size_t column_of(std::string_view path) {
    std::vector<std::string>& keys = list_.keys;
    if (next_column_ < keys.size() && keys[next_column_] == path) return next_column_;
    if (keys.size() > most_columns) return most_columns;
    const auto [entry, is_new] = columns_.try_emplace(std::string(path), keys.size());
    if (is_new) keys.emplace_back(path);
    return entry->second;
  }

  void record_fault(const char* cause) {
    if (!list_.fault) list_.fault = {scanner_.offset(), cause};
  }

  /// Reports progress. The first report also reserves memory for the whole file, at the rate so far
  /// and an eighth more, but for no more than one item in 6 bytes.
  void note_progress() {
    const double done = static_cast<double>(scanner_.offset()) / static_cast<double>(size_);
    if (options_.on_progress) options_.on_progress(done);
    if (file_.rows.size() != rows_between_reports) return;
    const auto make_room = [&](auto& items) {
      const double expected = 1.125 * static_cast<double>(items.size()) / done;
      items.reserve(std::min(static_cast<std::size_t>(expected), size_ / 6));
    };
    make_room(file_.rows);
    make_room(file_.cells);
  }

  std::size_t size_;
  const ReadOptions& options_;
  JsonFile& file_;
  JsonScanner scanner_;
  /// Arrays of column names, as pandas writes them, by the path of the object that holds each.
  std::unordered_map<std::string, std::vector<std::string>> headers_;

  JsonList list_;
  std::unordered_map<std::string, std::size_t> columns_;
  std::size_t next_column_ = 0;
  std::vector<std::string_view> lone_values_;
};

}  // namespace

void read_json(const TextFile& text_file, const ReadOptions& options, JsonFile& file) {
  if (!ListCollector(text_file, options, file).take_lists()) {
    ListCollector(text_file, options, file).take_lines();
  }
}

}  // namespace carom::cli
