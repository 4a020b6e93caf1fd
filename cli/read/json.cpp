#include "read/json.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <unordered_map>
#include <utility>

#include "display.hpp"
#include "read/limits.hpp"

namespace carom::cli {
namespace {

/// Paths are cut here, or a long key would be copied for each value under it.
constexpr std::size_t longest_path = 200;

/// An iterator whose position can be seen from outside the parser, which does not report it.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return **at; }
  Cursor& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const Cursor& other) const { return *at == *other.at; }

  const char** at;
};

/// Takes the parser's events.
class Collector {
 public:
  /// With `lines`, the values at the top are the rows.
  Collector(const Document& document, const ReadOptions& options, bool lines)
      : document_(document), options_(options), at_(document.text().data()) {
    if (lines) start_array(0);
  }

  /// Parses one value. False if another follows.
  bool parse() {
    const std::string_view text = document_.text();
    const char* end = text.data() + text.size();
    nlohmann::json::sax_parse(Cursor{&at_}, Cursor{&end}, this,
                              nlohmann::json::input_format_t::json, false, true);
    std::size_t next = text.find_first_not_of(" \t\r\n", offset());
    while (next < text.size() && text.substr(next, 2) == "//") {
      next = text.find_first_not_of(" \t\r\n", after_line(text, next));
    }
    return next >= text.size();
  }

  std::vector<JsonList> finish() {
    if (!frames_.empty()) end_array();
    for (JsonList& list : lists_) {
      const auto found = headers_.find(list.path.substr(0, list.path.rfind('.') + 1));
      if (list.holds_objects || found == headers_.end()) continue;
      if (list.path.ends_with("data") || list.path.ends_with("rows") || lists_.size() == 1) {
        list.keys = std::exchange(found->second, {});
      }
    }
    return std::move(lists_);
  }

  bool null() { return value(""); }
  bool boolean(bool truth) { return value(truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return value(std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return value(std::to_string(number)); }
  bool number_float(double /*nearest*/, const std::string& text) { return value(text); }
  bool string(const std::string& text) { return value(text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(false); }
  bool start_array(std::size_t /*size*/) { return open(true); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    extend_path(name);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const nlohmann::json::exception& error) {
    const std::size_t last = std::max<std::size_t>(offset(), 1) - 1;
    if (error.id == 406) document_.reject(last, quote(token) + " is too large for a double");
    // The library's message has its own idea of the line, and may quote any amount of the file.
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    const std::size_t read = cause.find("; last read");
    std::string message = "bad JSON: " + printable(cause.substr(0, read));
    if (read != std::string_view::npos) {
      message += " at " + quote(line_from(document_.text(), last));
    }
    document_.reject(last, message);
  }

 private:
  struct Frame {
    bool is_array = false;
    /// Of its own path, without that of the value being read in it.
    std::size_t path_size = 0;
    std::size_t values = 0;
  };

  [[nodiscard]] std::size_t offset() const {
    return static_cast<std::size_t>(at_ - document_.text().data());
  }

  void extend_path(std::string_view name) {
    path_.resize(frames_.back().path_size);
    if (path_.size() >= longest_path) return;
    if (!path_.empty()) path_ += '.';
    path_ += name.substr(0, longest_path);
  }

  void flaw(std::string cause) {
    if (!list_.fault) list_.fault = {offset() - 1, std::move(cause)};
  }

  /// Names a value that is in an array in a row.
  void count_value() {
    if (list_depth_ == 0 || frames_.size() <= list_depth_ + 1 || !frames_.back().is_array) return;
    const std::size_t index = frames_.back().values++;
    extend_path(index < 3 ? std::string(1, "xyz"[index]) : std::to_string(index));
  }

  bool open(bool is_array) {
    if (frames_.size() == deepest_json) {
      document_.reject(offset(), "the JSON is nested deeper than the limit of " +
                                     counted(deepest_json, "level"));
    }
    count_value();
    if (list_depth_ == 0 && is_array) {
      list_.path = std::exchange(path_, {});
      list_depth_ = frames_.size() + 1;
    } else if (list_depth_ != 0 && frames_.size() == list_depth_) {
      open_row(!is_array);
    }
    frames_.push_back({is_array, path_.size()});
    return true;
  }

  void open_row(bool is_object) {
    if (list_.size() == 0) list_.holds_objects = is_object;
    if (list_.holds_objects != is_object) flaw("the list mixes objects and arrays");
    list_.add_row(offset() - 1);
    path_.clear();
    next_column_ = 0;
    if (list_.size() % rows_between_reports == 0 && options_.on_progress) {
      options_.on_progress(static_cast<double>(offset()) /
                           static_cast<double>(document_.text().size()));
    }
  }

  bool close() {
    if (frames_.size() == list_depth_) close_list();
    frames_.pop_back();
    return true;
  }

  void close_list() {
    path_ = list_.path;
    const std::size_t parent = path_.rfind('.') + 1;
    const std::string_view name = std::string_view(path_).substr(parent);
    if (list_.size() > 0 || strays_.empty()) {
      lists_.push_back(std::move(list_));
    } else if (name == "columns" || name == "header" || name == "fields") {
      headers_[path_.substr(0, parent)] = std::move(strays_);
    }
    list_ = {};
    strays_.clear();
    columns_ = decltype(columns_)();
    list_depth_ = 0;
  }

  bool value(std::string_view text) {
    if (text.size() > longest_line) {
      document_.reject(offset(),
                       "a value is longer than the limit of " + counted(longest_line, "byte"));
    }
    if (list_depth_ == 0) return true;
    if (frames_.size() == list_depth_) {
      flaw("a lone value stands among the rows");
      if (strays_.size() < most_columns) strays_.emplace_back(text);
      return true;
    }
    count_value();
    const std::size_t column = list_.holds_objects ? column_of_path() : next_column_;
    if (column < most_columns) {
      list_.add_cell(column, text);
    } else {
      flaw("the rows have more than the limit of " + counted(most_columns, "field"));
    }
    next_column_ = column + 1;
    return true;
  }

  std::size_t column_of_path() {
    std::vector<std::string>& keys = list_.keys;
    if (next_column_ < keys.size() && keys[next_column_] == path_) return next_column_;
    if (keys.size() > most_columns) return most_columns;
    const auto [entry, is_new] = columns_.try_emplace(path_, keys.size());
    if (is_new) keys.push_back(path_);
    return entry->second;
  }

  const Document& document_;
  const ReadOptions& options_;
  const char* at_;
  std::vector<Frame> frames_;
  /// From the top, or from the row if within one.
  std::string path_;
  std::vector<JsonList> lists_;
  /// Arrays of column names, as pandas writes them, by the path of the object that holds each.
  std::unordered_map<std::string, std::vector<std::string>> headers_;

  JsonList list_;
  /// How many frames are open directly inside the list; 0 outside any list.
  std::size_t list_depth_ = 0;
  std::unordered_map<std::string, std::size_t> columns_;
  std::size_t next_column_ = 0;
  std::vector<std::string> strays_;
};

}  // namespace

std::vector<JsonList> read_json_lists(const Document& document, const ReadOptions& options) {
  if (Collector whole(document, options, false); whole.parse()) {
    std::vector<JsonList> lists = whole.finish();
    if (!lists.empty()) return lists;
  }
  Collector lines(document, options, true);
  while (!lines.parse()) {
  }
  return lines.finish();
}

}  // namespace carom::cli
