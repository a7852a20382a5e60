#pragma once

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <string>

namespace snake::bots {

/// A random UUID, as the Battlesnake engine gives each game. Nobody can guess it, so it also serves as a player's key.
inline std::string random_id() { return boost::uuids::to_string(boost::uuids::random_generator()()); }

}  // namespace snake::bots
