#pragma once

#include <string_view>

namespace snake {

/// The link from the page to the client's file that has this name in `client-web/src`, such as "preview.png". Throws if
/// the build did not embed that file.
std::string_view asset_link(std::string_view file_name);

}  // namespace snake
