#pragma once

#include "server/api/route.hpp"
#include "server/api/store_reader.hpp"
#include "server/cluster/cluster.hpp"
#include "server/match/mode.hpp"

namespace snake {

/// Reads the names of a mode and a period, either of which may be empty. Throws BadInput.
LeaderboardId choose_leaderboard(const std::string& mode, const std::string& period, const Mode& default_mode);
/// The best scores of all the nodes, less what an admin has removed.
/// A name that holds a blocked word is not masked yet.
Leaderboard listed_scores(Database& database, const Cluster& cluster, const Policy& policy, const LeaderboardId& id,
                          const Limits& limits);

/// /api/scores. A request that names no mode gets the leaderboard of `default_mode`.
Routes score_routes(StoreReader reader, const Cluster& cluster, const Moderation& moderation, const Mode& default_mode,
                    const Limits& limits);

}  // namespace snake
