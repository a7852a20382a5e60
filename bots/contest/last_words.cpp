#include "bots/contest/last_words.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <fstream>

#include "bots/net/printable.hpp"

namespace snake::bots {

std::string read_last_words(const std::filesystem::path& log, std::uintmax_t skipped_bytes) {
  constexpr std::size_t max_bytes = 300;
  std::ifstream file(log, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(skipped_bytes));
  std::string last;
  std::string last_error;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(' ') && line.find("Error") != std::string::npos) last_error = line;
    boost::trim(line);
    if (!line.empty()) last = line;
  }
  // Node.js follows an uncaught error with its stack, and then with its own version.
  if (last.starts_with("Node.js v") && !last_error.empty()) last = last_error;
  return printable(last, max_bytes);
}

}  // namespace snake::bots
