#include "bots/contest/entrant.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <set>
#include <utility>

#include "bots/net/url.hpp"
#include "common/json/bad_input.hpp"
#include "common/protocol/game_enums.hpp"
#include "common/protocol/limits.hpp"
#include "common/protocol/names.hpp"

namespace snake::bots {
namespace {

/// Whether it is a URL, or one without its scheme, such as `127.0.0.1:8000` or `localhost:8000/snake`.
bool is_web_address(std::string_view source) {
  if (boost::istarts_with(source, "http://") || boost::istarts_with(source, "https://")) return true;
  const std::string_view authority = source.substr(0, source.find('/'));
  const std::size_t colon = authority.find_last_not_of("0123456789");
  const bool has_port = colon != std::string_view::npos && authority[colon] == ':' && colon + 1 < authority.size();
  return has_port && source.find_first_of(" \t") == std::string_view::npos;
}

Entrant read_entrant(const std::string& flag, std::size_t number) {
  const std::size_t equals = std::min(flag.find('='), flag.size());
  Entrant entrant{.name = clean_name(flag.substr(0, equals)),
                  .source = boost::trim_copy(flag.substr(std::min(equals + 1, flag.size())))};
  if (entrant.name.empty() || entrant.source.empty() || flag.find("://") < equals) {
    throw BadInput(fmt::format(
        "--bot number {} must be a name, = and what plays, all in quotes, as in: --bot 'Ada=python3 ada.py'", number));
  }

  const auto is_source = [&](std::string_view word) { return boost::iequals(word, entrant.source); };
  const auto& levels = enum_names<BotLevel>;
  if (const auto level = std::ranges::find_if(levels, is_source) - levels.begin(); level < std::ssize(levels)) {
    entrant.kind = Entrant::Kind::house;
    entrant.level = static_cast<BotLevel>(level);
  } else if (is_source("remote")) {
    entrant.kind = Entrant::Kind::remote;
  } else if (is_web_address(entrant.source)) {
    entrant.kind = Entrant::Kind::battlesnake;
    parse_http_url(entrant.source, "the URL of " + entrant.name);
  }
  return entrant;
}

}  // namespace

std::vector<Entrant> read_entrants(const std::vector<std::string>& flags) {
  if (flags.size() < 2 || std::cmp_greater(flags.size(), hosted_room_bounds.players)) {
    throw BadInput(fmt::format("give from 2 to {} entrants, as in: --bot 'Ada=python3 ada.py' --bot House=normal",
                               hosted_room_bounds.players));
  }
  std::vector<Entrant> entrants;
  std::set<std::string> names;
  for (const std::string& flag : flags) {
    const Entrant& entrant = entrants.emplace_back(read_entrant(flag, entrants.size() + 1));
    if (names.insert(name_key(entrant.name)).second) continue;
    throw BadInput(
        fmt::format("two entrants are called {}. Names must differ in their first {} characters, and by "
                    "more than letter case or spacing",
                    entrant.name, max_name_graphemes));
  }
  return entrants;
}

}  // namespace snake::bots
