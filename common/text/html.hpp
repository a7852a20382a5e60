#pragma once

#include <boost/algorithm/string/replace.hpp>
#include <string>
#include <string_view>

namespace snake {

/// Makes text safe to put in an element, or in an attribute with double quotes.
inline std::string escape_html(std::string_view text) {
  std::string html(text);
  boost::replace_all(html, "&", "&amp;");
  boost::replace_all(html, "<", "&lt;");
  boost::replace_all(html, ">", "&gt;");
  boost::replace_all(html, "\"", "&quot;");
  return html;
}

}  // namespace snake
