#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "server/api/page_language.hpp"
#include "server/api/site.hpp"
#include "server/net/http.hpp"

namespace snake {

/// The client's HTML, with what only the server knows: the title, the `Site` and the modes for the client to read, and
/// the preview card (Open Graph) that a chat shows for a link. Any thread may use it.
///
/// The card says only what kind of link it is. Nothing is looked up, so it cannot give away a name, or tell whether a
/// room's code is real.
class GamePage {
 public:
  struct Body {
    std::string html;
    std::string gzipped;
  };

  GamePage(std::string_view html, Site site);

  /// The plain page is made once for each language and address that it is asked for in. The page of an invitation or a
  /// replay is made afresh, because a quicker answer would tell that someone has used its code.
  std::shared_ptr<const Body> body_for(const HttpRequest& request);

 private:
  /// A client can make up any number of addresses. At this many, the kept pages are dropped.
  static constexpr std::size_t max_plain_pages = 32;

  std::shared_ptr<const Body> make_body(const std::string& card, const PageLanguage& language) const;

  std::string_view html_;
  Site site_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Body>> plain_pages_;  ///< By the page's language and URL.
};

}  // namespace snake
