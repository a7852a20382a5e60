#pragma once

#include <string>

#include "server/api/site.hpp"

namespace snake {

/// The JSON with which a browser installs the page as an app. Its links are relative, so it works under any path.
std::string web_manifest(const Site& site);

}  // namespace snake
