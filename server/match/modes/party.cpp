// Party is a royale with short rounds. Its row in modes.cpp adds the power-ups, and a new map in each round.

#include "server/match/modes/referees.hpp"

namespace snake {

std::unique_ptr<Referee> make_party_referee() { return make_last_alive_referee({.ticks_between_moves = 30}); }

}  // namespace snake
