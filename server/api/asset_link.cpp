#include "server/api/asset_link.hpp"

#include <fmt/format.h>
#include <stdexcept>

#include "client-web/assets.hpp"

namespace snake {

std::string_view asset_link(std::string_view file_name) {
  const std::string_view stem = file_name.substr(0, file_name.rfind('.'));
  const std::string_view extension = file_name.substr(stem.size());
  for (const Asset& asset : assets()) {
    const std::string_view link = asset.path.substr(1);  // It has the form STEM-HASH.EXTENSION.
    if (link.substr(0, link.rfind('-')) == stem && link.ends_with(extension)) return link;
  }
  throw std::logic_error(fmt::format("the client has no file {}", file_name));
}

}  // namespace snake
