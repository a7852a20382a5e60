#pragma once

#include <boost/container/deque.hpp>
#include <span>
#include <utility>

#include "common/game/board.hpp"
#include "common/game/random.hpp"
#include "server/match/settings.hpp"

namespace snake {

/// Keeps the amount of food that a mode asks for on the board. The remains of dead snakes are extra food, up to a
/// limit, and disappear after a while.
class FoodSpawner {
 public:
  FoodSpawner(Board& board, const Settings& settings) : board_(&board), settings_(&settings) {}

  void drop_remains(const Snake& dead, Tick now);
  /// Gives the food on these cells, which scissors have cut off, the limit and the lifetime of remains.
  void treat_as_remains(std::span<const Cell> cells, Tick now);
  /// Removes the remains that have expired, and adds food until the board has its usual amount.
  void replenish(Random& random, Tick now);
  /// Removes all food.
  void clear();

 private:
  struct Remains {
    Cell cell;
    Tick expires_at;
  };

  int usual_amount() const;
  int max_amount() const { return (3 * usual_amount()) + 100; }
  Tick expiry(Tick now) const;
  void follow_closing_walls();

  Board* board_;
  const Settings* settings_;
  boost::container::deque<Remains> remains_;  // Unlike the standard one, it takes no memory until it is used.
  /// The walls and the number of snakes when the board's sealed areas were last found.
  std::pair<Rect, std::size_t> sealed_for_;
};

}  // namespace snake
