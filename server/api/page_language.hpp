#pragma once

#include <string_view>

namespace snake {

/// The language of the few texts that the server writes into the page, because no script can: those of the preview
/// card, and those for a browser that cannot run the game. They come from the client's catalogues.
class PageLanguage {
 public:
  /// Picks the best language for the value of an `Accept-Language` header, or else English.
  explicit PageLanguage(std::string_view accepted);

  std::string_view tag() const { return tag_; }
  /// `key` is one of the catalogue's keys that start with `page.`.
  std::string_view text(std::string_view key) const;

 private:
  std::string_view tag_ = "en";
};

}  // namespace snake
