#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

namespace snake::bots {

/// The file that `--report` names. Its calls throw std::system_error if it cannot be written.
class ReportFile {
 public:
  /// Tries the file at once, so that a long run is not wasted. An earlier report stays as it is until `write`.
  explicit ReportFile(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code ignored;
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path_, ignored));
    put("", std::ios::app);
    if (!existed) std::filesystem::remove(path_, ignored);
  }

  void write(const std::string& html) const { put(html, std::ios::trunc); }

 private:
  void put(const std::string& text, std::ios::openmode mode) const {
    std::ofstream file(path_, mode);
    file << text << std::flush;
    if (!file) throw std::system_error(errno, std::generic_category(), "--report cannot write " + path_.string());
  }

  std::filesystem::path path_;
};

}  // namespace snake::bots
