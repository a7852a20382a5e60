#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace snake::bots {

/// The line of a program's log that most probably says why it exited, made safe for a terminal. Only what follows the
/// first `skipped_bytes` is read. The result is empty if the program printed nothing.
std::string read_last_words(const std::filesystem::path& log, std::uintmax_t skipped_bytes);

}  // namespace snake::bots
