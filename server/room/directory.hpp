#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "server/room/command.hpp"

namespace snake {

/// Knows which rooms there are, and picks one for each newcomer. Any thread may call it.
class Directory {
 public:
  Directory(const Settings& own, std::optional<std::uint64_t> seed);

  /// The room for this `join`. Throws Refusal, or BadInput for an unknown mode.
  std::shared_ptr<const Charter> admit(const Join& join) const;

 private:
  std::shared_ptr<const Charter> arena_;
};

}  // namespace snake
