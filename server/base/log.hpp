#pragma once

#include <cstdint>
#include <exception>
#include <fmt/format.h>
#include <string>
#include <string_view>

namespace snake {

/// While this object lives, the log goes to standard error from a thread of its own, and no caller waits for it. The
/// rate of each kind of line is limited.
/// A line's first words tell its kind, so they must be fixed text and never a client's.
class Log {
 public:
  Log(const std::string& level, bool as_json);
  Log(const Log&) = delete;
  Log& operator=(const Log&) = delete;
  ~Log();
};

enum class LogLevel : std::uint8_t { debug, info, warning, error };

/// How many lines could not be written, because standard error was blocked or failed.
std::size_t dropped_log_lines();

void write_log(LogLevel level, fmt::string_view format, fmt::format_args values);

/// Logs as an error what went wrong, and why. It does not throw, even if there is no memory left.
void log_failure(std::string_view what, const std::exception& error);

/// Logs at the level `info`, however often it is called. It is for what only an admin can cause.
void log_audit(std::string_view message);

// Pass any text that is not the server's own through `json_string`, so that it cannot forge a line.

template <class... Values>
void log_debug(fmt::format_string<const Values&...> format, const Values&... values) {
  write_log(LogLevel::debug, format, fmt::make_format_args(values...));
}
template <class... Values>
void log_info(fmt::format_string<const Values&...> format, const Values&... values) {
  write_log(LogLevel::info, format, fmt::make_format_args(values...));
}
template <class... Values>
void log_warning(fmt::format_string<const Values&...> format, const Values&... values) {
  write_log(LogLevel::warning, format, fmt::make_format_args(values...));
}
template <class... Values>
void log_error(fmt::format_string<const Values&...> format, const Values&... values) {
  write_log(LogLevel::error, format, fmt::make_format_args(values...));
}

}  // namespace snake
