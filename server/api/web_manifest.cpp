#include "server/api/web_manifest.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "server/api/asset_link.hpp"

namespace snake {

std::string web_manifest(const Site& site) {
  constexpr const char* page_background = "#070a14";
  auto icons = nlohmann::ordered_json::array();
  for (const int size : {192, 512}) {
    icons.push_back({{"src", asset_link(fmt::format("icon-{}.png", size))},
                     {"sizes", fmt::format("{0}x{0}", size)},
                     {"type", "image/png"},
                     {"purpose", "any maskable"}});
  }
  const nlohmann::ordered_json manifest{{"name", site.title},
                                        {"start_url", "./"},
                                        {"scope", "./"},
                                        {"display", "standalone"},
                                        {"background_color", page_background},
                                        {"theme_color", page_background},
                                        {"icons", icons}};
  return manifest.dump();
}

}  // namespace snake
