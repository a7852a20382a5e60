#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/game/random.hpp"
#include "server/room/outbox.hpp"
#include "tests/simulator/scene.hpp"

namespace snake::simulator {

/// Holds what one joined client is sent to the protocol's promises. Each call throws Violation if one is broken.
class Reader {
 public:
  Reader(std::string_view welcome, Scene& scene, Tally& tally, std::uint64_t seed, Time now);

  void read(std::string_view message);
  /// `skipped` if the client lags, and never gets it.
  void read_update(std::string_view text, bool skipped, Time now);
  /// Call when the hall has done all that is due.
  void check_up_to_date(Time now) const;

  Seq next_seq() { return ++last_seq_; }
  Tick tick() const { return tick_; }
  const Scene& scene() const { return *scene_; }
  PlayerId id() const { return mirror_.id(); }
  const std::string& token() const { return token_; }
  bool came_to_play() const { return came_to_play_; }
  /// Null unless the newest update was parsed.
  const Mirror* picture() const { return parsed_ ? &mirror_ : nullptr; }

 private:
  void read_header(std::string_view text, Time now);
  void read_picture(std::string_view text, bool delta);

  Scene* scene_;
  Tally* tally_;
  Random random_;
  Mirror mirror_;
  std::string token_;
  bool came_to_play_ = false;
  Tick welcomed_at_ = 0;
  Tick tick_ = 0;
  Time updated_;
  Seq ack_ = 0;
  Seq last_seq_ = 0;
  bool parsed_ = false;
  Tick life_ends_at_ = -1;
  Tick round_changes_at_ = -1;
};

}  // namespace snake::simulator
