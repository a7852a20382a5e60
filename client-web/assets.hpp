#pragma once

#include <span>
#include <string_view>

namespace snake {

/// One file of the browser client, embedded by the build.
struct Asset {
  std::string_view path;  ///< "/" for the page. Every other path holds a hash of its content.
  std::string_view content_type;
  std::string_view body;
  std::string_view gzipped;
};

std::span<const Asset> assets();

}  // namespace snake
