#pragma once

#include <cstddef>

namespace snake {

/// Starts loading the cache line of this address, and does not wait for it.
inline void prefetch_line(const void* address) {
  __builtin_prefetch(address);
  // Without this, GCC concludes that a function which only prefetches does nothing, and removes the calls to it.
  asm volatile("");
}

inline void prefetch_bytes(const void* start, std::size_t size) {
  constexpr std::size_t cache_line = 64;
  const auto* bytes = static_cast<const char*>(start);
  for (std::size_t at = 0; at < size; at += cache_line) prefetch_line(bytes + at);
  // The memory seldom starts with a line, so its last byte may lie in one more.
  if (size > 0) prefetch_line(bytes + size - 1);
}

inline void prefetch_between(const void* start, const void* end) {
  prefetch_bytes(start, static_cast<const char*>(end) - static_cast<const char*>(start));
}

/// Loads the first 128 bytes of an object.
/// A type that this is used on should put the fields that every tick reads first.
template <class Object>
void prefetch_object(const Object& object) {
  prefetch_bytes(&object, 128);
}

}  // namespace snake
