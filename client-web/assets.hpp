#pragma once

#include <span>
#include <string_view>

namespace snake {

/// A file embedded by the build.
struct Asset {
  std::string_view path;
  std::string_view content_type;
  std::string_view body;
  std::string_view gzipped;
};

/// A message of the client's catalogues whose key starts with `page.`.
struct PageText {
  std::string_view language;
  std::string_view key;
  std::string_view text;
};

/// The browser client. The page is at "/", and every other path holds a hash of its content.
std::span<const Asset> assets();
/// The admin page, at "/admin", and the files that only it uses.
std::span<const Asset> admin_assets();
/// The files of common/protocol/schema, under /api.
std::span<const Asset> schemas();
std::span<const PageText> page_texts();

}  // namespace snake
