#include "server/room/directory.hpp"

#include "server/room/modes/mode.hpp"
#include "server/room/secrets.hpp"

namespace snake {

Directory::Directory(const Settings& own, std::optional<std::uint64_t> seed)
    : arena_(std::make_shared<Charter>(Charter{new_room_code(), own, seed.value_or(new_seed())})) {}

std::shared_ptr<const Charter> Directory::admit(const Join& join) const {
  if (join.mode) find_mode(*join.mode);
  if (join.room && *join.room != arena_->code) throw Refusal("no_such_room", "no room has that code");
  return arena_;
}

}  // namespace snake
