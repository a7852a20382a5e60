#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

namespace snake::bots {

/// A file that a flag names for the results. Its calls throw std::system_error if it cannot be written.
class OutputFile {
 public:
  /// Tries the file at once, so that a long run is not wasted. What it holds stays as it is until `write`.
  OutputFile(std::string flag, std::filesystem::path path) : flag_(std::move(flag)), path_(std::move(path)) {
    std::error_code ignored;
    const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path_, ignored));
    put("", std::ios::app);
    if (!existed) std::filesystem::remove(path_, ignored);
  }

  void write(const std::string& text) const { put(text, std::ios::trunc); }

 private:
  void put(const std::string& text, std::ios::openmode mode) const {
    std::ofstream file(path_, mode);
    file << text << std::flush;
    if (!file) throw std::system_error(errno, std::generic_category(), flag_ + " cannot write " + path_.string());
  }

  std::string flag_;
  std::filesystem::path path_;
};

}  // namespace snake::bots
