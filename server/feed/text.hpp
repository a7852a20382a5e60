#pragma once

#include <fmt/compile.h>
#include <fmt/format.h>
#include <string_view>

#include "common/game/geometry.hpp"

namespace snake {

/// The text of a tick is written straight into a buffer, which is some thirty times quicker than a JSON tree.
/// Each item of a list ends in a comma, so that ready lists can be joined; `end_list` takes off the last.
class Text {
 public:
  template <class Format, class... Args>
  void write(const Format& format, const Args&... args) {
    fmt::format_to(fmt::appender(buffer_), format, args...);
  }
  void add(std::string_view text) { buffer_.append(text.data(), text.data() + text.size()); }
  void add(char character) { buffer_.push_back(character); }
  void add_cell(Cell cell) { write(FMT_COMPILE("[{},{}],"), cell.x, cell.y); }
  void add_rect(std::string_view name, Rect rect) {
    write(FMT_COMPILE(R"(,"{}":{{"x":{},"y":{},"width":{},"height":{}}})"), name, rect.x, rect.y, rect.width,
          rect.height);
  }

  /// Writes `,"name":[...]` with the items that `fill` adds.
  template <class Fill>
  void add_list(std::string_view name, Fill fill) {
    add(",\"");
    add(name);
    add("\":[");
    fill();
    end_list();
  }

  /// As `add_list`, but writes nothing for an empty list.
  template <class Fill>
  void add_list_if_any(std::string_view name, Fill fill) {
    const std::size_t start = buffer_.size();
    add_list(name, fill);
    if (buffer_[buffer_.size() - 2] == '[') buffer_.resize(start);
  }

  void clear() { buffer_.clear(); }
  std::size_t size() const { return buffer_.size(); }
  std::string_view view() const { return {buffer_.data(), buffer_.size()}; }

 private:
  void end_list() {
    if (view().back() == ',') buffer_.resize(buffer_.size() - 1);
    buffer_.push_back(']');
  }

  fmt::memory_buffer buffer_;
};

}  // namespace snake
