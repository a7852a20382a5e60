#pragma once

#include <cstddef>

namespace snake {

/// Starts loading memory into the cache, and does not wait for it.
inline void prefetch_bytes(const void* start, std::size_t size) {
  constexpr std::size_t cache_line = 64;
  for (std::size_t at = 0; at < size; at += cache_line) __builtin_prefetch(static_cast<const char*>(start) + at);
}

/// Does that for the start of an object. A type that this is used on should put the fields that every tick reads first.
template <class Object>
void prefetch_object(const Object& object, std::size_t size = 128) {
  prefetch_bytes(&object, size);
}

}  // namespace snake
