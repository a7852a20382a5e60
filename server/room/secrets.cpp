#include "server/room/secrets.hpp"

#include <cerrno>
#include <fmt/format.h>
#include <string_view>
#include <sys/random.h>
#include <system_error>
#include <unistd.h>

namespace snake {

std::uint64_t new_seed() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) throw std::system_error(errno, std::generic_category(), "getentropy");
  return bits;
}

std::string new_token() { return fmt::format("{:016x}{:016x}", new_seed(), new_seed()); }

std::string new_room_code() {
  constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
  std::string code;
  for (std::uint64_t bits = new_seed(); code.size() < 6; bits /= alphabet.size()) {
    code += alphabet[bits % alphabet.size()];
  }
  return code;
}

}  // namespace snake
