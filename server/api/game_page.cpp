#include "server/api/game_page.hpp"

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>
#include <vector>

#include "common/text/html.hpp"
#include "server/api/asset_link.hpp"
#include "server/match/mode.hpp"
#include "server/net/origin.hpp"
#include "server/store/gzip.hpp"

namespace snake {
namespace {

std::string meta_element(std::string_view name, std::string_view content) {
  return fmt::format(R"(<meta {}="{}" content="{}">)", name.starts_with("og:") ? "property" : "name", name,
                     escape_html(content));
}

/// Returns `name=value` as the URL spells it, or nothing. Unlike `HttpRequest::parameter` this refuses no query,
/// because a link must open whatever a chat has added to it.
std::string_view query_pair(std::string_view target, std::string_view name) {
  for (const char separator : {'?', '&'}) {
    const std::size_t start = target.find(fmt::format("{}{}=", separator, name));
    if (start == std::string_view::npos) continue;
    const std::string_view rest = target.substr(start + 1);
    return rest.substr(0, rest.find('&'));
  }
  return {};
}

/// The default rules of each mode, as a JSON list. The form for a new game is built from them.
std::string modes_element() {
  std::vector<std::string> rules;
  for (const Mode& mode : all_modes()) rules.push_back(rules_text(preset(mode).rules()));
  return meta_element("modes", fmt::format("[{}]", fmt::join(rules, ",")));
}

struct PreviewCard {
  std::string title;
  std::string_view description;
  std::string query;
};

PreviewCard card_for(std::string_view target, const std::string& title, const PageLanguage& language) {
  for (const std::string_view kind : {"replay", "room"}) {
    const std::string_view pair = query_pair(target, kind);
    if (pair.empty()) continue;
    const std::string heading(language.text(fmt::format("page.{}.title", kind)));
    return {boost::replace_first_copy(heading, "{title}", title), language.text(fmt::format("page.{}.text", kind)),
            fmt::format("?{}", pair)};
  }
  return {title, language.text("page.home.text"), ""};
}

/// As in the client, a `lang` in the URL comes before the browser's languages.
PageLanguage language_for(const HttpRequest& request) {
  const std::string_view pair = query_pair(request.target, "lang");
  return PageLanguage(fmt::format("{},{}", pair.substr(pair.find('=') + 1), request.header("accept-language")));
}

/// It is empty if the request does not name its host. A forged header misleads only the client that sent it.
std::string page_url(const Site& site, const HttpRequest& request) {
  if (!site.public_url.empty()) return site.public_url;
  const bool uses_tls = request.header("x-forwarded-proto").starts_with("https");
  const std::string url = fmt::format("{}://{}{}", uses_tls ? "https" : "http", request.header("host"),
                                      request.header("x-forwarded-prefix"));
  return clean_page_url(url).value_or("");
}

std::string card_elements(const PreviewCard& card, const Site& site, const std::string& url,
                          const PageLanguage& language) {
  std::string html = meta_element("og:type", "website") + meta_element("og:site_name", site.title) +
                     meta_element("og:title", card.title) + meta_element("og:description", card.description);
  if (!url.empty()) {
    html += meta_element("og:url", url + card.query) +
            meta_element("og:image", fmt::format("{}{}", url, asset_link("preview.png"))) +
            meta_element("og:image:width", "1200") + meta_element("og:image:height", "630") +
            meta_element("og:image:alt", language.text("page.picture")) +
            meta_element("twitter:card", "summary_large_image");
  }
  return html;
}

}  // namespace

GamePage::GamePage(std::string_view html, Site site) : html_(html), site_(std::move(site)) {}

std::shared_ptr<const GamePage::Body> GamePage::body_for(const HttpRequest& request) {
  const PageLanguage language = language_for(request);
  const PreviewCard card = card_for(request.target, site_.title, language);
  const std::string url = page_url(site_, request);
  if (!card.query.empty()) return make_body(card_elements(card, site_, url, language), language);

  const std::string key = fmt::format("{} {}", language.tag(), url);
  const std::scoped_lock lock(mutex_);
  if (const auto kept = plain_pages_.find(key); kept != plain_pages_.end()) return kept->second;
  if (plain_pages_.size() == max_plain_pages) plain_pages_.clear();
  return plain_pages_.emplace(key, make_body(card_elements(card, site_, url, language), language)).first->second;
}

std::shared_ptr<const GamePage::Body> GamePage::make_body(const std::string& card, const PageLanguage& language) const {
  constexpr std::array reach_names{"local", "network", "container"};
  static const std::string modes = modes_element();
  const std::string head = fmt::format("<title>{}</title>", escape_html(site_.title)) +
                           meta_element("application-name", site_.title) +
                           meta_element("reach", reach_names.at(static_cast<std::size_t>(site_.reach))) +
                           meta_element("public-url", site_.public_url) + modes + card;
  std::string html =
      boost::replace_first_copy(std::string(html_), R"(lang="en")", fmt::format(R"(lang="{}")", language.tag()));
  for (const std::string_view key : {"page.home.text", "page.needsScript", "page.oldBrowser"})
    boost::replace_first(html, fmt::format("{{{}}}", key), escape_html(language.text(key)));
  boost::replace_first(html, "<title>Snake Arena</title>", head);
  return std::make_shared<const Body>(Body{html, gzip(html)});
}

}  // namespace snake
