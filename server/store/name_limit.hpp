#pragma once

#include <string>

#include "server/limits/limits.hpp"
#include "server/store/query.hpp"
#include "server/store/records.hpp"

namespace snake {

/// Stops one address from filling a leaderboard with made-up names. A player who brings more new names than a family
/// would, or an address that brings more than a class would,
/// loses those places again and may bring no more for a while.
///
/// It counts in temporary tables, so that a transaction which fails takes its counts back too.
class NameLimit {
 public:
  NameLimit(SQLite::Database& connection, const Limits& limits);

  /// Returns whether the score may be entered under this key. A name that has a place in the mode always may.
  bool admit(const std::string& key, const Score& score);

 private:
  void count_name(const std::string& key, const Score& score);
  /// `source` is the score's player or its address.
  void block(const Score& score, const std::string& source);
  /// At the score's address, the players who brought at least `min_names` names lose their places.
  void remove_places(const Score& score, int min_names);

  const Limits* limits_;
  Query has_place_;
  Query forget_names_;
  Query forget_floods_;
  Query is_flooding_;
  Query count_of_player_;
  Query count_of_address_;
  Query count_players_;
  Query add_name_;
  Query add_flood_;
  Query remove_places_;
};

}  // namespace snake
