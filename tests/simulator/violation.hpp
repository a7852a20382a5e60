#pragma once

#include <string>
#include <string_view>

namespace snake::simulator {

/// The server broke a promise. It is no std::exception, which a hall would catch.
struct Violation {
  std::string what;
};

inline void expect(bool kept, std::string_view promise) {
  if (!kept) throw Violation{"expected that " + std::string(promise)};
}

}  // namespace snake::simulator
